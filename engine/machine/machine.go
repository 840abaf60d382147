// Package machine defines the learners. Each ends in a kernel expansion,
// f(p) = Σ aᵢK(xᵢ, p) + b, and alone knows what the labels have to do with it.
package machine

import (
	"kernelscope/engine/solver"
)

// Families lists the machines, the default first.
var Families = []Family{
	svmFamily,
}

// Family is a kind of machine.
type Family struct {
	Name    string
	Machine Machine
}

// Machine turns labels into a problem for the solver, and f back into labels.
type Machine interface {
	// Pose returns the problem, but for its points and its kernel. Labels that
	// it cannot learn from get a *locale.Error.
	Pose(labels []float64, c float64) (solver.Problem, error)
	// Edge is the |f| of the margins.
	Edge() float64
	// Predict returns the label that a value of f stands for.
	Predict(score float64) float64
	// Slack is how far a point falls short of its margin. Beyond that it is negative.
	Slack(label, score float64) float64
	// BeatsConstant reports whether a model with these scores and this ‖w‖²
	// is better, beyond rounding, than any with w = 0.
	BeatsConstant(labels, scores []float64, c, square float64) bool
}
