package solver

import (
	"math"
	"slices"

	"kernelscope/engine/vec"
)

const (
	// priceBlock is how many points are searched for a violator at a time. Where crowding chooses among them, half as many do.
	priceBlock = 128
	// worthwhile is the share of the recent violations that ends that search.
	worthwhile = 0.15
	// crowdedBasis is the limit from which a step costs enough to be worth choosing with care.
	crowdedBasis = 128
	// crowdingGain is half the fall in a pivot's logarithm for a unit of crowding. Anything from 0.7 to 1.25 does about as well, and the least is best where C is vast.
	crowdingGain = 0.7
)

// residuals returns the true r[from:to], in a vector that the next call reuses.
func (n *newton) residuals(from, to int) []float64 {
	r := n.spare[from:to]
	copy(r, n.r[from:to])
	n.subtract(r, from, n.members, n.deltas)
	return r
}

// copyResiduals writes every true residual to dst, unless the solve fails first.
func (n *newton) copyResiduals(dst []float64) {
	for from := 0; from < len(dst) && n.err == nil; from += priceBlock {
		copy(dst[from:], n.residuals(from, min(from+priceBlock, len(dst))))
	}
}

// price returns a violator and its r − b. It looks at a block of points at a
// time, and at all of them only if it finds none as bad as the recent ones.
func (n *newton) price(slack float64) (j int, slope float64) {
	b := n.residuals(n.members[0], n.members[0]+1)[0]
	block := n.block
	enough := max(slack, worthwhile*n.typical)
	for seen := 0; seen < len(n.rounds) && math.Abs(slope) <= enough && n.running(); seen++ {
		from := n.rounds[n.cursor] * block
		to := min(from+block, len(n.r))
		worst := vec.Extremes(n.residuals(from, to), n.up[from:to], n.down[from:to])
		if worst.Top-b > math.Abs(slope) {
			j, slope = from+worst.TopAt, worst.Top-b
		}
		if b-worst.Bottom > math.Abs(slope) {
			j, slope = from+worst.BottomAt, worst.Bottom-b
		}
		n.cursor = (n.cursor + 1) % len(n.rounds)
	}
	n.typical += (math.Abs(slope) - n.typical) / 4
	if n.crowding != nil && math.Abs(slope) > slack && n.running() {
		// Rounding leaves the members, which are the most crowded, a little unlevel.
		from := j / block * block
		least := max(slack, 2*n.noise(j, n.members[0]), math.Abs(slope)/1000)
		if better, its := n.mostGainful(n.spare[from:min(from+block, len(n.r))], from, b, least); its != 0 && !slices.Contains(n.members, better) {
			return better, its
		}
	}
	return j, slope
}

// mostGainful returns the violator in a block whose drive should gain most, and its r − b. The gain is
// the violation squared over the pivot, which falls about exponentially with the point's crowding.
func (n *newton) mostGainful(r []float64, from int, b, least float64) (j int, slope float64) {
	best := math.Inf(-1)
	for k, residual := range r {
		i := from + k
		if residual+n.up[i]-b > least || b-(residual+n.down[i]) > least {
			if gain := math.Log(math.Abs(residual-b)) + crowdingGain*n.crowding[i]; gain > best {
				best, j, slope = gain, i, residual-b
			}
		}
	}
	return j, slope
}

// crowd adds a member's part in each point's crowding, or with a sign of −1 takes it away.
func (n *newton) crowd(member int, sign float64) {
	if n.crowding != nil {
		row := n.row(member)
		b := n.layout.band(member)
		vec.Mul(n.spare[:len(row)], row, row)
		vec.Axpy(n.crowding[b.from:b.to], sign/(n.largest*n.largest), n.spare)
	}
}
