package trick

import (
	"math"

	"kernelscope/engine"
)

// Condition is which of a margin machine's optimality conditions falls to a point, by its α.
type Condition int

// The conditions.
const (
	Idle   Condition = iota // α = 0, so it is on the margin or beyond
	Free                    // α is between its bounds, so it is on the margin
	Capped                  // α is at its cap, so it is on the margin or short of it
	Broken                  // f is not where α puts it
)

// clearance is how far a point is beyond its margin, in f. In regression that is into the tube, from the edge that it pulls on.
func clearance(m *engine.Model, i int, score float64) float64 {
	measure := Measure(m, i, score)
	switch {
	case LossOf(m) != Tube:
		return measure - m.Traits.Edge
	case m.Coef[i] == 0:
		return m.Traits.Edge - math.Abs(measure)
	}
	return m.Traits.Edge - math.Copysign(1, m.Coef[i])*measure
}

// ConditionOf returns the condition that training point i meets, to within the solver's tolerance.
func ConditionOf(m *engine.Model, i int, score float64) Condition {
	switch gap, allowed := clearance(m, i, score), m.Tolerance(); {
	case m.Coef[i] == 0 && gap >= -allowed:
		return Idle
	case m.AtBound(i) && gap <= allowed:
		return Capped
	case m.Coef[i] != 0 && math.Abs(gap) <= allowed:
		return Free
	}
	return Broken
}

// RoleOf is the model's Role, but for a point that lies on the margin with α at a bound, as many in a book's exercise do.
func RoleOf(m *engine.Model, i int, score float64) engine.Role {
	if m.Bounded() && math.Abs(clearance(m, i, score)) <= m.Tolerance()/1e4 {
		return engine.OnMargin
	}
	return m.Role(i, score)
}
