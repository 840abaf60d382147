package solver

import (
	"cmp"
	"math"
	"slices"
)

// Range returns where the optimality conditions put f at point i, given its coefficient.
func (p Problem) Range(i int, a float64) (low, high float64) {
	low, high = math.Inf(-1), math.Inf(1)
	if a < p.Upper[i] {
		low = p.Linear[i] - math.Copysign(p.Epsilon, a+0) // Adding 0 turns −0 into 0.
	}
	if a > p.Lower[i] {
		high = p.Linear[i] + math.Copysign(p.Epsilon, 0-a)
	}
	return low, high
}

// Violation returns the largest breach of the optimality conditions by these
// coefficients, given f at each point.
func (p Problem) Violation(coef, scores []float64) float64 {
	under, over := 0.0, 0.0
	for i, a := range coef {
		low, high := p.Range(i, a)
		under, over = max(under, low-scores[i]), max(over, scores[i]-high)
	}
	return (under + over) / p.unit()
}

// Shortfall returns what f lacks at point i to be on its margin, with its sign, or 0 if it is there or beyond.
func (p Problem) Shortfall(i int, score float64) float64 {
	low, high := p.Range(i, 0)
	if score < low {
		return low - score
	} else if score > high {
		return high - score
	}
	return 0
}

// Loss returns the primal objective less ½‖w‖² and the bias's term, given f at
// each point. For the SVM it is Σ Cᵢξᵢ.
func (p Problem) Loss(scores []float64) (loss float64) {
	for i, score := range scores {
		r := p.Shortfall(i, score)
		loss += max(p.Lower[i]*r, p.Upper[i]*r)
	}
	return loss
}

// BestShift returns what to add to every score for the least Loss.
func (p Problem) BestShift(scores []float64) float64 {
	type kink struct{ at, rise float64 }
	kinks, slope := make([]kink, 0, 2*len(scores)), 0.0
	for i, score := range scores {
		r := p.Linear[i] - score
		kinks, slope = append(kinks, kink{r - p.Epsilon, p.Upper[i]}, kink{r + p.Epsilon, -p.Lower[i]}), slope-p.Upper[i]
	}
	slices.SortFunc(kinks, func(a, b kink) int { return cmp.Compare(a.at, b.at) })
	for _, k := range kinks {
		if slope += k.rise; slope >= 0 {
			return k.at
		}
	}
	return math.NaN()
}
