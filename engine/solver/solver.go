// Package solver finds the soft-margin SVM's multipliers. It minimises
//
//	½ Σ αᵢαⱼyᵢyⱼK(xᵢ, xⱼ) − Σ αᵢ   subject to   0 ≤ αᵢ ≤ C and Σ αᵢyᵢ = 0,
//
// which gives the decision function f(p) = Σ αᵢyᵢK(xᵢ, p) + b.
package solver

import (
	"time"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

// Tolerance is the largest violation of the optimality conditions that a
// converged solution may have.
const Tolerance = 1e-3

// Problem is what to solve. The sample holds both classes, and C is positive.
type Problem struct {
	geom.Sample
	Kernel kernel.Kernel
	C      float64
}

// Settings is how to solve it. The zero value is ready to use.
type Settings struct {
	// TimeLimit, if positive, ends the search with the best solution so far.
	TimeLimit time.Duration
	// Target is the violation at which to stop. Zero leaves it to the solver,
	// which aims at 10⁻⁷, or at 10⁻⁴ if hundreds of points are free.
	Target float64
	// Observe, if set, is called on the solver's goroutine after every
	// iteration. current builds the solution as it stands, at a cost in
	// proportion to the points (times the free ones, in a Newton step). It is
	// valid only during the call, and never reports convergence.
	Observe func(step Step, current func() Solution)
}

// Step describes one iteration.
type Step struct {
	Iteration int
	// Changed lists the points whose α moved: a pair, or more in a Newton
	// step. It is valid only during the call to Observe.
	Changed []int
}

// Solution is a feasible point of the problem.
type Solution struct {
	// Alpha is exactly 0 off the support vectors and exactly C at the bound.
	Alpha      []float64
	B          float64
	Objective  float64
	Violation  float64 // of the optimality conditions, at its largest
	Iterations int
	Converged  bool // whether Violation is within Tolerance
}
