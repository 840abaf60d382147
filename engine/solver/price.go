package solver

import (
	"math"
	"slices"

	"kernelscope/engine/vec"
)

const (
	// priceBlock is how many points are searched for a violator at a time. For a shortlist, twice as many are.
	priceBlock = 128
	// worthwhile is the share of the recent violations that ends that search.
	worthwhile = 0.15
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
	var b float64
	if n.crowding == nil {
		b = n.residuals(n.members[0], n.members[0]+1)[0]
	} else {
		// With no finite feature map, r lacks only the members' deltas.
		b = n.r[n.members[0]] - vec.Dot(n.deltas, n.origin)
		if j, slope = n.nextListed(b, slack); slope != 0 {
			return j, slope
		}
	}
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
		n.list.least = max(slack, 2*n.noise(j, n.members[0]), math.Abs(slope)/1000)
		if better, its := n.drawUp(n.spare[from:min(from+block, len(n.r))], from, b); its != 0 && !slices.Contains(n.members, better) {
			return better, its
		}
	}
	return j, slope
}
