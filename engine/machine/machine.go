// Package machine defines the learners. Each ends in a kernel expansion,
// f(p) = Σ aᵢK(xᵢ, p) + b, and has a file with its Family and a line in Families.
package machine

import (
	"context"
	"errors"
	"math"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/param"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

// Families lists the machines in the picker's order, the default first.
var Families = []Family{
	svmFamily,
	nuFamily,
	logisticFamily,
	perceptronFamily,
	svrFamily,
	ridgeFamily,
	oneClassFamily,
	pcaFamily,
}

// Family is a kind of machine. Controls, links and validation follow from it.
type Family struct {
	Name  string       `json:"name"`
	Title locale.Words `json:"title"`
	// Params are its own numbers. Penalised reports that it takes C too.
	Params    []param.Param `json:"params,omitempty"`
	Penalised bool          `json:"penalised,omitempty"`
	// Weighs reports that classes may have weights, and Hardens that slack may be forbidden.
	Weighs  bool               `json:"weighs,omitempty"`
	Hardens bool               `json:"hardens,omitempty"`
	Build   func(Spec) Machine `json:"-"`
}

// Spec is a choice of machine from a family.
type Spec struct {
	Params map[string]float64
	Hard   bool
}

// Machine is a learner.
type Machine interface {
	Traits() Traits
	// Learn finds the expansion. Input that it cannot use gets a *locale.Error.
	Learn(ctx context.Context, in Input, s solver.Settings) (Result, error)
}

// Bounded is a margin machine: one whose result solves a problem of package solver.
// That gives it slack, and each point a role.
type Bounded interface {
	Pose(in Input) solver.Problem
}

// Limited is a machine with a parameter that the data limits. Its refusals offer the nearest value allowed, as Offered reads it.
type Limited interface {
	// Limit returns the refusal, if any, that holds for all of some inputs, given the most that any has offered, or 0.
	Limit(inputs []Input, offered float64) error
}

// Offered returns the value that an error offers in place of the one refused, or 0.
func Offered(err error) float64 {
	if refusal, ok := errors.AsType[*locale.Error](err); ok {
		return locale.Number[float64](refusal, "nearest")
	}
	return 0
}

// Task is what a machine is for.
type Task string

// The tasks. Only the first uses labels.
const (
	Classify Task = "classify" // f > 0 for the second class
	Regress  Task = "regress"  // f is y, and the kernel sees (x, 0)
	Detect   Task = "detect"   // f > 0 among the data
	Describe Task = "describe" // f is a coordinate
)

// Traits is what pictures and panels need to know of a machine.
type Traits struct {
	Task Task `json:"task"`
	// Edge is how far from the boundary, in f, the two dashed levels are. With 0 there are none.
	Edge float64 `json:"-"`
	// Contours are further values of f to draw.
	Contours []float64 `json:"-"`
	// Dense reports that every point has a coefficient, so that having one is no distinction.
	Dense bool `json:"dense,omitempty"`
	// Stepwise reports that Settings.Observe sees one search from start to end, which can be replayed.
	Stepwise bool `json:"stepwise,omitempty"`
	// Definite reports that it needs a true kernel.
	Definite bool `json:"definite,omitempty"`
	// Hard promises that no point has slack.
	Hard bool `json:"-"`
}

// Input is what a machine learns from, as the kernel sees it.
type Input struct {
	Points []geom.Point
	Kernel kernel.Kernel
	// Targets are −1 and 1, both present, to Classify, and y to Regress. Other tasks have none.
	// Only Pose meets a class target of 0, which is a point to leave out.
	Targets []float64
	C       float64
	// Weights multiply each point's C. Nil means 1.
	Weights []float64
}

// Penalty is point i's own C.
func (in Input) Penalty(i int) float64 {
	if in.Weights == nil {
		return in.C
	}
	return in.C * in.Weights[i]
}

// spread is about the squared distance across the data in the feature space.
func (in Input) spread() (widest float64) {
	first := in.Points[0]
	own := in.Kernel.Eval(first, first)
	for i := 0; i < len(in.Points); i += 1 + len(in.Points)/256 {
		p := in.Points[i]
		widest = max(widest, math.Abs(own+in.Kernel.Eval(p, p)-2*in.Kernel.Eval(first, p)))
	}
	if widest < 1e-200 {
		return 1
	}
	return widest
}

// Result is what a machine has learnt.
type Result struct {
	solver.Solution
	// Settled, if set, is the machine with what it took from the data filled in.
	Settled Machine
	// Axes, if set, are three orthonormal directions in which to show the feature space. The Solution is one of them.
	Axes []Axis
}

// Axis is a direction of the feature space, as the expansion that measures along it.
type Axis struct {
	solver.Solution
	// Number counts from 1. Share is its part of the data's variance.
	Number int
	Share  float64
}

// solve is Learn for a margin machine.
func solve(ctx context.Context, m Bounded, in Input, s solver.Settings) (Result, error) {
	solution, err := solver.Solve(ctx, m.Pose(in), s)
	return Result{Solution: solution}, err
}

// blank returns the input's problem with every bound at 0.
func blank(in Input, linear []float64) solver.Problem {
	n := len(in.Points)
	return solver.Problem{Points: in.Points, Kernel: in.Kernel, Linear: linear, Lower: make([]float64, n), Upper: make([]float64, n)}
}
