// Package solver finds the coefficients of a margin machine. It minimises
//
//	½ Σ aᵢaⱼK(xᵢ, xⱼ) − Σ tᵢaᵢ + ε Σ |aᵢ|   subject to   lowerᵢ ≤ aᵢ ≤ upperᵢ and a fixed Σ aᵢ,
//
// which gives the decision function f(p) = Σ aᵢK(xᵢ, p) + b.
package solver

import (
	"errors"
	"slices"
	"time"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

// Tolerance is the largest violation of the optimality conditions that a
// converged solution may have.
const Tolerance = 1e-3

// Problem is what to solve. Each list has an entry for every point.
type Problem struct {
	Points []geom.Point
	Kernel kernel.Kernel
	// Linear is t, which f equals wherever a coefficient is on neither bound.
	Linear, Lower, Upper []float64
	// Start lies within the bounds, and fixes Σ aᵢ. Nil means all 0.
	Start []float64
	// StartPlane, if set, is that of a solution close to Start. The search goes on from it in the primal.
	StartPlane *Plane
	// Free, if set, is how many coefficients are expected to end on neither bound, which saves trying smaller bases.
	Free int
	// Epsilon is how far f may then be from t. With it, every lower is below 0 and every upper above.
	Epsilon float64
	// Unit is the size of f that violations are measured in. Zero means 1.
	Unit float64
	// Strict lets the search end with ErrBound once a coefficient reaches a bound other than 0.
	Strict bool
	// Hasty lets it end with ErrLaborious once it proves to need many Newton steps, a large
	// basis, a leap or the primal. Only Coef and Iterations are then valid.
	Hasty bool
}

// ErrBound ends a Strict search.
var ErrBound = errors.New("a coefficient has reached its bound")

// ErrLaborious ends a Hasty search.
var ErrLaborious = errors.New("the search needs many Newton steps")

// Settings is how to solve it. The zero value is ready to use.
type Settings struct {
	// TimeLimit, if positive, ends the search with the best solution so far.
	TimeLimit time.Duration
	// Target is the violation at which to stop. Zero leaves it to the solver,
	// which aims at 10⁻⁷, or at 10⁻⁴ if hundreds of points are free.
	Target float64
	// Rows, if set, carries the kernel's rows over to the next problem.
	Rows *Rows
	// Abreast is how many of a committee's members may train at once, where cores are to spare and
	// the solver KeepsEveryRow. Each takes its own memory. It changes no result, and does not go with Observe.
	Abreast int
	// Observe, if set, is called on the solver's goroutine after every
	// iteration. current builds the solution as it stands, at a cost in
	// proportion to the points (times the free ones, in a Newton step). It is
	// valid only during the call, and never reports convergence.
	Observe func(step Step, current func() Solution)
}

// Step describes one iteration.
type Step struct {
	Iteration int
	// Changed lists the points whose coefficient moved: a pair, or more in a Newton
	// step. It is valid only during the call to Observe.
	Changed []int
	// Leap marks the one iteration that stands for a whole interior-point search.
	Leap bool
}

// Solution is a feasible point of the problem.
type Solution struct {
	// Coef holds each aᵢ. One that has reached a bound is exactly on it.
	Coef       []float64
	B          float64
	Objective  float64
	Violation  float64 // of the optimality conditions, at its largest
	Iterations int
	Converged  bool // whether Violation is within Tolerance
	// Plane is set where a sum over Coef would cancel away the digits of f.
	Plane *Plane
}

// Scaled returns the solution whose f is a share of this one's, plus a shift. The Objective is the caller's to mend.
func (s Solution) Scaled(share, shift float64) Solution {
	s.Coef, s.B = scaled(share, s.Coef), share*s.B+shift
	if p := s.Plane; p != nil {
		s.Plane = &Plane{scaled(share, p.W), p.Origin, share*p.Level + shift, share * p.Rounding}
	}
	return s
}

func scaled(share float64, values []float64) []float64 {
	values = slices.Clone(values)
	floats.Scale(share, values)
	return values
}

// Plane is f(p) = W·(T(p) − Origin) + Level, for an explicit kernel's features T.
type Plane struct {
	W, Origin []float64
	Level     float64
	// Rounding estimates the error in f at the points.
	Rounding float64
}
