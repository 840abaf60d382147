package solver

import (
	"math"

	"kernelscope/engine/vec"
)

// stepToMargin is Margin by Newton steps under a tether.
func (s *state) stepToMargin(sum, least float64) (found Solution, margin float64) {
	// Any tether that is stiff beside the kernel holds the sum closely, and a stiffer one only adds rounding.
	// Below half the least margin, a slack of a few dozen times it is enough to tell that ρ will not come back.
	const stiffness, tightening, hopeless = 16, 256, 32
	// A search that outgrows its basis is wasted, and one of 2,000 points seldom needs more than this.
	const leastBasis = 1280
	t := &tether{gram: s.gram, labels: s.t, sum: sum, stiffness: stiffness * s.largest}
	s.gram = t
	vec.Axpy(s.r, t.margin(s.a)-1, s.t)
	n := s.newNewton(min(max(leastBasis, 3*s.free/2), largestBasis, s.n), &s.memory)
	margin = max(t.margin(s.a), least)
	// Violations count in proportion to ρ, which shows itself only as they fall.
	for slack, going := margin, n.gather(); going; slack = min(slack/tightening, margin) {
		going = n.search(slack, math.MaxInt) && n.running()
		pull := t.margin(s.a)
		margin = max(pull, least)
		going = going && slack > margin*rough/4 && (pull > least/2 || slack > hopeless*least)
	}
	return Solution{Converged: !n.factor.full()}, margin
}

// tether adds ½·stiffness·(sum − Σ|aᵢ|)² to the objective in place of its linear term. That is one more
// feature, in proportion to the label, so Newton steps take it in their stride. SMO's would zigzag.
type tether struct {
	gram
	labels         []float64
	sum, stiffness float64
}

// margin is the tether's pull, which stands where the labels' 1 did.
func (t *tether) margin(a []float64) float64 { return t.stiffness * (t.sum - vec.Dot(a, t.labels)) }

func (t *tether) entries(dst []float64, i int, others []int) {
	t.gram.entries(dst, i, others)
	for k, j := range others {
		dst[k] += t.stiffness * t.labels[i] * t.labels[j]
	}
}

func (t *tether) move(r []float64, i int, delta float64) {
	t.gram.move(r, i, delta)
	vec.Axpy(r, -t.stiffness*t.labels[i]*delta, t.labels)
}

func (t *tether) subtract(dst []float64, from int, points []int, deltas []float64) {
	t.gram.subtract(dst, from, points, deltas)
	growth := 0.0
	for k, i := range points {
		growth += t.labels[i] * deltas[k]
	}
	vec.Axpy(dst, -t.stiffness*growth, t.labels[from:])
}
