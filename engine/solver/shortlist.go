package solver

import (
	"math"
	"slices"

	"kernelscope/engine/vec"
)

const (
	// crowdedBasis is the limit from which a step costs enough to be worth choosing with care.
	crowdedBasis = 128
	// crowdingGain is half the fall in a pivot's logarithm for a unit of crowding. Anything from 0.7 to 1.25 does about as well, and the least is best where C is vast.
	crowdingGain = 0.7
	// A shortlist has up to mostListed points, whose gains are within leniency of the usual.
	mostListed, leniency = 16, 1
)

// shortlist is the best violators of the block that was last priced. One point's residual
// costs far less than a block's, so they take their turns for as long as they stay good.
type shortlist struct {
	// waiting is what is left of all, the best first.
	all, waiting []candidate
	// usual is the mean gain of recent blocks' best, and least is the smallest violation that counts.
	usual, least float64
}

// candidate is a point, and the logarithm of the root of what its drive should gain.
type candidate struct {
	point int
	gain  float64
}

// gain is that of a point whose r − b is the slope, or −∞ if it is no violator. A drive gains the violation
// squared over the pivot, which falls about exponentially with the point's crowding.
func (n *newton) gain(i int, slope, least float64) float64 {
	if slope+n.up[i] > least || -(slope+n.down[i]) > least {
		return math.Log(math.Abs(slope)) + crowdingGain*n.crowding[i]
	}
	return math.Inf(-1)
}

// drawUp makes a block's shortlist, and returns the best of it with its r − b.
func (n *newton) drawUp(r []float64, from int, b float64) (j int, slope float64) {
	l, cut := &n.list, math.Inf(-1)
	l.all = l.all[:0]
	for k, residual := range r {
		if gain := n.gain(from+k, residual-b, l.least); gain > cut {
			place := len(l.all)
			for place > 0 && l.all[place-1].gain < gain {
				place--
			}
			if l.all = slices.Insert(l.all, place, candidate{from + k, gain}); len(l.all) > mostListed {
				l.all, cut = l.all[:mostListed], l.all[mostListed].gain
			}
		}
	}
	if len(l.all) == 0 {
		return 0, 0
	}
	best := l.all[0]
	l.waiting, l.usual = l.all[1:], l.usual+(best.gain-l.usual)/8
	return best.point, r[best.point-from] - b
}

// nextListed returns the next of the shortlist that is still good, and its r − b, which is 0 if there is none.
func (n *newton) nextListed(b, slack float64) (j int, slope float64) {
	l := &n.list
	for len(l.waiting) > 0 && l.waiting[0].gain > l.usual-leniency {
		j, l.waiting = l.waiting[0].point, l.waiting[1:]
		slope = n.residuals(j, j+1)[0] - b
		if n.gain(j, slope, max(slack, l.least)) > l.usual-leniency && !slices.Contains(n.members, j) {
			return j, slope
		}
	}
	l.waiting = nil
	return 0, 0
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
