// Package engine trains a soft-margin support vector machine on points in the plane.
//
// Train checks a Problem, standardises it if asked and has package solver find
// the multipliers. The Model that it returns takes points in the units they
// came in. Package picture draws it.
package engine

import (
	"context"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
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
}

// Settings is how to train. The zero value is ready to use.
type Settings = solver.Settings

// Train solves the problem. Input that it cannot use gets a *locale.Error.
func Train(ctx context.Context, p Problem, s Settings) (*Model, error) {
	m, err := prepare(p)
	if err != nil {
		return nil, err
	}
	scaled := solver.Problem{Sample: geom.Sample{Points: m.scaled, Labels: p.Labels}, Kernel: p.Kernel, C: p.C}
	solution, err := solver.Solve(ctx, scaled, s)
	if err != nil {
		return nil, err
	}
	return m.adopt(solution)
}

// NewModel builds the model for a solution, such as one that Observe reports.
func NewModel(p Problem, s solver.Solution) (*Model, error) {
	m, err := prepare(p)
	if err != nil {
		return nil, err
	}
	if len(s.Alpha) != len(p.Points) {
		return nil, locale.Refuse("error.engine.lengths", "field", "alpha", "count", len(s.Alpha), "points", len(p.Points))
	}
	return m.adopt(s)
}

// prepare returns a model of the checked and scaled problem, with no solution yet.
func prepare(p Problem) (*Model, error) {
	if err := checkSample(p.Sample); err != nil {
		return nil, err
	}
	if err := checkSettings(p); err != nil {
		return nil, err
	}
	m := &Model{Problem: p, Scaler: identity, scoring: make(chan struct{}, 1)}
	if p.Standardize {
		m.Scaler = NewScaler(p.Points)
	}
	m.scaled = m.Scaler.ApplyAll(p.Points)
	for i := range m.scaled {
		if err := m.checkKernelAt(i); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func checkSample(s geom.Sample) error {
	if len(s.Labels) != len(s.Points) {
		return locale.Refuse("error.engine.lengths", "field", "labels", "count", len(s.Labels), "points", len(s.Points))
	}
	for i, p := range s.Points {
		if !geom.Finite(p.X, p.Y) {
			return locale.Refuse("error.engine.point", "index", i+1)
		}
		if math.Abs(s.Labels[i]) != 1 {
			return locale.Refuse("error.engine.label", "index", i+1, "label", s.Labels[i])
		}
	}
	if len(s.Points) == 0 {
		return locale.Refuse("error.engine.empty")
	}
	if only := s.Labels[0]; !slices.Contains(s.Labels, -only) {
		return locale.Refuse("error.engine.class", "present", only, "missing", -only)
	}
	return nil
}

func checkSettings(p Problem) error {
	positive := func(v float64) bool { return v > 0 && geom.Finite(v) }
	if !positive(p.C) {
		return locale.Refuse("error.engine.positive", "field", "C")
	}
	switch k := p.Kernel.(type) {
	case nil:
		return locale.Refuse("error.engine.kernel")
	case kernel.RBF:
		if !positive(k.Sigma) {
			return locale.Refuse("error.engine.positive", "field", "kernel.sigma")
		}
	case *kernel.Poly:
		if k.Degree() < 1 {
			return locale.Refuse("error.engine.positive", "field", "kernel.degree")
		}
	}
	return nil
}

// checkKernelAt refuses training point i if the kernel is not finite there.
func (m *Model) checkKernelAt(i int) error {
	p, given := m.scaled[i], m.Points[i]
	// The solver adds four kernel values to get a curvature.
	const headroom = 4
	size := 1.0
	switch k := m.Kernel.(type) {
	case kernel.RBF:
	case kernel.Sigmoid:
		size = p.X*p.X + p.Y*p.Y + k.Offset
	case kernel.Tanh:
		size = k.Gamma*(p.X*p.X+p.Y*p.Y) + k.Offset
	case *kernel.Map:
		lifted := k.Lift(p)
		for d, value := range lifted {
			if geom.Finite(value) {
				continue
			}
			key := "error.engine.map"
			if m.Standardize {
				key = "error.engine.map.standardized"
			}
			return locale.Refuse(key, "formula", d+1, "source", k.Formulas[d].Source, "index", i+1, "x", given.X, "y", given.Y)
		}
		size = lifted.Dot(lifted)
	default:
		size = k.Eval(p, p)
	}
	if !geom.Finite(p.X, p.Y, headroom*size) {
		return locale.Refuse("error.engine.overflow.point", "index", i+1, "x", given.X, "y", given.Y)
	}
	m.kernelSize = max(m.kernelSize, math.Abs(m.Kernel.Eval(p, p)))
	return nil
}
