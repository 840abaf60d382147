// Package engine trains a kernel machine, by default a soft-margin SVM, on points in the plane.
//
// Train checks a Problem, standardises it if asked and has its machine find
// the coefficients. The Model that it returns takes points in the units they
// came in. Package picture draws it.
package engine

import (
	"context"
	"slices"

	"kernelscope/engine/machine"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

// Settings is how to train. The zero value is ready to use.
type Settings = solver.Settings

// Train solves the problem. Input that it cannot use gets a *locale.Error.
// For more than two classes it returns the first member of a Committee.
func Train(ctx context.Context, p Problem, s Settings) (*Model, error) {
	m, err := prepare(p)
	if err != nil {
		return nil, err
	}
	if m.Votes() {
		return m.trainCommittee(ctx, s)
	}
	return m.learn(ctx, s)
}

// NewModel builds the model for a solution, such as one that Observe reports.
func NewModel(p Problem, s solver.Solution) (*Model, error) {
	m, err := prepare(p)
	if err != nil {
		return nil, err
	}
	if len(s.Coef) != len(p.Points) || m.Votes() {
		return nil, locale.Refuse("error.engine.lengths", "field", "coef", "count", len(s.Coef), "points", len(p.Points))
	}
	return m.adopt(s)
}

// learn trains a prepared model of one expansion.
func (m *Model) learn(ctx context.Context, s Settings) (*Model, error) {
	in, seen := m.seenInput()
	r, err := m.Machine.Learn(ctx, in, s)
	if err != nil {
		return nil, err
	}
	if seen != nil {
		coef := make([]float64, len(m.Points))
		for k, i := range seen {
			coef[i] = r.Coef[k]
		}
		r.Coef = coef
	}
	if r.Settled != nil {
		m.Machine, m.Traits = r.Settled, r.Settled.Traits()
	}
	for _, axis := range r.Axes {
		along, err := m.sibling().adopt(axis.Solution)
		if err != nil {
			return nil, err
		}
		m.Axes = append(m.Axes, Axis{along, axis.Number, axis.Share, slices.Equal(axis.Coef, r.Coef)})
	}
	if _, err := m.adopt(r.Solution); err != nil || !m.Bounded() {
		return m, err
	}
	if m, err = m.judge(ctx, s.Target); err != nil || !m.Traits.Hard {
		return m, err
	}
	return m, m.checkSeparated(ctx)
}

// seenInput returns what the machine learns from and, unless that is every point, their indices.
func (m *Model) seenInput() (in machine.Input, seen []int) {
	if m.Pair[0] == Rest || m.Pair[0] == m.Pair[1] {
		return m.input, nil
	}
	in = machine.Input{Kernel: m.Kernel, C: m.C}
	for i, target := range m.Targets {
		if target == 0 {
			continue
		}
		seen, in.Points, in.Targets = append(seen, i), append(in.Points, m.input.Points[i]), append(in.Targets, target)
		if m.input.Weights != nil {
			in.Weights = append(in.Weights, m.input.Weights[i])
		}
	}
	return in, seen
}

// checkSeparated refuses a hard margin that has not put every point on its own side.
func (m *Model) checkSeparated(ctx context.Context) error {
	scores, err := m.Scores(ctx)
	for i, score := range scores {
		if m.AtBound(i) || m.Slack(i, score) >= 1 {
			return machine.Inseparable()
		}
	}
	return err
}
