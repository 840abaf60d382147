// Package engine trains a kernel machine, by default a soft-margin SVM, on points in the plane.
//
// Train checks a Problem, standardises it if asked and has package solver find
// the coefficients. The Model that it returns takes points in the units they
// came in. Package picture draws it.
package engine

import (
	"context"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

// Problem is what to train on. A model keeps its slices, so they must not change.
type Problem struct {
	geom.Sample
	Kernel kernel.Kernel
	C      float64
	// Standardize shows the kernel each column with mean 0 and deviation 1.
	// The model still takes points in the sample's units.
	Standardize bool
	// Machine is the learner. Nil means the SVM.
	Machine machine.Machine
}

// Settings is how to train. The zero value is ready to use.
type Settings = solver.Settings

// Train solves the problem. Input that it cannot use gets a *locale.Error.
func Train(ctx context.Context, p Problem, s Settings) (*Model, error) {
	m, err := prepare(p)
	if err != nil {
		return nil, err
	}
	solution, err := solver.Solve(ctx, m.posed, s)
	if err != nil {
		return nil, err
	}
	if _, err := m.adopt(solution); err != nil {
		return nil, err
	}
	return m.judge(ctx, s.Target)
}

// NewModel builds the model for a solution, such as one that Observe reports.
func NewModel(p Problem, s solver.Solution) (*Model, error) {
	m, err := prepare(p)
	if err != nil {
		return nil, err
	}
	if len(s.Coef) != len(p.Points) {
		return nil, locale.Refuse("error.engine.lengths", "field", "coef", "count", len(s.Coef), "points", len(p.Points))
	}
	return m.adopt(s)
}

// prepare returns a model of the checked and scaled problem, with no solution yet.
func prepare(p Problem) (*Model, error) {
	if err := check(p); err != nil {
		return nil, err
	}
	if p.Machine == nil {
		p.Machine = machine.SVM{}
	}
	posed, err := p.Machine.Pose(p.Labels, p.C)
	if err != nil {
		return nil, err
	}
	m := &Model{Problem: p, Scaler: identity, posed: posed, scoring: make(chan struct{}, 1)}
	if p.Standardize {
		m.Scaler = NewScaler(p.Points)
	}
	m.posed.Points, m.posed.Kernel = m.Scaler.ApplyAll(p.Points), p.Kernel
	ridge, saturates := p.Kernel.(kernel.Ridge)
	for i, point := range m.posed.Points {
		// The solver adds four kernel values to get a curvature.
		const headroom = 4
		size, inner := math.Abs(p.Kernel.Eval(point, point)), 0.0
		if saturates {
			inner = ridge.Logistic().Slope*point.Dot(point) + ridge.Logistic().Offset
		}
		if !geom.Finite(point.X, point.Y, headroom*size, headroom*inner) {
			return nil, m.refusePoint(i)
		}
		m.kernelSize = max(m.kernelSize, size)
	}
	return m, nil
}

func check(p Problem) error {
	unfit := slices.IndexFunc(p.Points, func(q geom.Point) bool { return !geom.Finite(q.X, q.Y) })
	switch invalid := kernel.TraitsOf(p.Kernel).Invalid; {
	case len(p.Labels) != len(p.Points):
		return locale.Refuse("error.engine.lengths", "field", "labels", "count", len(p.Labels), "points", len(p.Points))
	case unfit >= 0:
		return locale.Refuse("error.engine.point", "index", unfit+1)
	case len(p.Points) == 0:
		return locale.Refuse("error.engine.empty")
	case p.C <= 0 || !geom.Finite(p.C):
		return locale.Refuse("error.engine.positive", "field", "C")
	case p.Kernel == nil:
		return locale.Refuse("error.engine.kernel")
	case invalid != "":
		return locale.Refuse("error.engine.positive", "field", "kernel."+invalid)
	}
	return nil
}

// refusePoint says why the kernel is not finite at training point i.
func (m *Model) refusePoint(i int) error {
	place := []any{"index", i + 1, "x", m.Points[i].X, "y", m.Points[i].Y}
	explicit, ok := kernel.AsExplicit(m.Kernel)
	if traits := kernel.TraitsOf(m.Kernel); ok && traits.Typed {
		features, key := make([]float64, explicit.Dim()), "error.engine.map"
		explicit.Features(features, m.posed.Points[i])
		if m.Standardize {
			key = "error.engine.map.standardized"
		}
		if d := slices.IndexFunc(features, func(v float64) bool { return !geom.Finite(v) }); d >= 0 {
			return locale.Refuse(key, append(place, "formula", d+1, "source", traits.Features[d])...)
		}
	}
	return locale.Refuse("error.engine.overflow.point", place...)
}
