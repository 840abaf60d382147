package trick

import (
	"cmp"
	"context"
	"math"
	"slices"

	"kernelscope/engine"
	"kernelscope/engine/kernel"
)

// Term is a multiple of a formula in x and y. The formula of a constant is empty.
type Term struct {
	Times   float64 `json:"times"`
	Formula string  `json:"formula"`
}

// Worked is f in full, as the kernel sees x and y. What is 0 but for rounding is 0.
type Worked struct {
	Coef []float64 `json:"coef"`
	B    float64   `json:"b"`
	// Weights has each feature with its part of w, and Collapsed the terms of w·T + b that are not 0. Both need a finite map.
	Weights   []Term `json:"weights,omitempty"`
	Collapsed []Term `json:"collapsed,omitempty"`
}

// Clean returns 0 for a value that is only the rounding in numbers of some size.
func Clean(value, size float64) float64 {
	if math.Abs(value) <= 1e-11*size {
		return 0
	}
	return value
}

// Size returns how large a model's scores are.
func Size(m *engine.Model, scores []float64) float64 {
	size := max(-slices.Min(scores), slices.Max(scores))
	if m.Bounded() {
		return max(size, m.Traits.Edge)
	}
	return size
}

// Work writes a model out.
func Work(ctx context.Context, m *engine.Model) (*Worked, error) {
	scores, err := m.Scores(ctx)
	if err != nil {
		return nil, err
	}
	size := Size(m, scores)
	worked := &Worked{Coef: m.Coef, B: Clean(m.B, size)}
	if value, constant := m.Constant(); constant && Clean(value-m.B, max(size, math.Abs(m.B))) != 0 {
		// A constant feature makes up the difference, and the model has forgotten its weight.
		worked.Collapsed = []Term{{Times: value}}
		return worked, nil
	}
	w, explicit := m.Weights()
	names := kernel.TraitsOf(m.Features()).Features
	if !explicit || len(names) < len(w) {
		return worked, nil
	}
	reach, lifted := make([]float64, len(w)), make([]float64, len(w))
	for _, p := range m.Points {
		m.Features().Features(lifted, m.Scaler.Apply(p))
		for d, feature := range lifted {
			reach[d] = max(reach[d], math.Abs(feature))
		}
	}
	constant := m.B
	for d, weight := range w {
		term := Term{Clean(weight, size/cmp.Or(reach[d], 1)), names[d]}
		worked.Weights = append(worked.Weights, term)
		if poly, is := m.Features().(*kernel.Poly); is {
			term = Term{term.Times * poly.Monomials()[d].Weight, poly.Monomials()[d].Powers()}
		}
		if term.Formula == "" {
			constant += term.Times
		} else if term.Times != 0 {
			worked.Collapsed = append(worked.Collapsed, term)
		}
	}
	if constant = Clean(constant, size); constant != 0 || worked.Collapsed == nil {
		worked.Collapsed = append(worked.Collapsed, Term{Times: constant})
	}
	return worked, nil
}
