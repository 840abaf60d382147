package solver

import (
	"cmp"
	"math"
	"slices"
)

// Violation returns the largest breach of the optimality conditions by these
// coefficients, given f at each point.
func (p Problem) Violation(coef, scores []float64) float64 {
	top, bottom := 0.0, 0.0
	for i, a := range coef {
		r := p.Linear[i] - scores[i]
		if a < p.Upper[i] {
			top = max(top, r)
		}
		if a > p.Lower[i] {
			bottom = min(bottom, r)
		}
	}
	return top - bottom
}

// Loss returns the primal objective less ½‖w‖² and the bias's term, given f at
// each point. For the SVM it is C times the sum of the slacks.
func (p Problem) Loss(scores []float64) (loss float64) {
	for i, score := range scores {
		r := p.Linear[i] - score
		loss += max(p.Lower[i]*r, p.Upper[i]*r)
	}
	return loss
}

// BestShift returns what to add to every score for the least Loss.
func (p Problem) BestShift(scores []float64) float64 {
	order, slope := make([]int, len(scores)), 0.0
	for i := range order {
		order[i], slope = i, slope-p.Upper[i]
	}
	residual := func(i int) float64 { return p.Linear[i] - scores[i] }
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(residual(i), residual(j)) })
	for _, i := range order {
		if slope += p.Upper[i] - p.Lower[i]; slope >= 0 {
			return residual(i)
		}
	}
	return math.NaN()
}
