package engine

import (
	"context"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/solver"
)

// judge holds a new model to its own f, which is not quite the solver's where
// rounding is large. One that has not converged must at least beat a constant.
func (m *Model) judge(ctx context.Context, target float64) (*Model, error) {
	allowed := max(solver.Tolerance, target)
	if m.Violation <= allowed && m.rounding < m.Tolerance()/100 {
		return m, nil
	}
	scores, err := m.Scores(ctx)
	if err != nil {
		return nil, err
	}
	m.Violation = max(m.Violation, m.posed.Violation(m.Coef, scores))
	if m.Converged = m.Violation <= solver.Tolerance; m.Violation <= allowed || m.posed.Start != nil {
		return m, nil
	}
	norm, err := m.Norm(ctx)
	if err != nil {
		return nil, err
	}
	shrunk := make([]float64, len(scores))
	// objective is the primal's for a share of f, with the best bias.
	objective := func(share float64) (value, shift float64) {
		shift = m.posed.BestShift(floats.ScaleTo(shrunk, share, scores))
		floats.AddConst(shift, shrunk)
		return share*norm*share*norm/2 + m.posed.Loss(shrunk), shift
	}
	lowest, shift := objective(0)
	if norm*norm/2+m.posed.Loss(scores) <= lowest {
		return m, nil
	}
	// It is convex in the share, so once past the constant's it falls until the best.
	share, spread := 0.0, floats.Max(scores)-floats.Min(scores)
	for next := 1.0; next*spread > m.Tolerance(); next /= 2 {
		if value, by := objective(next); value < lowest {
			share, lowest, shift = next, value, by
		} else if share > 0 {
			break
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return m.shrink(ctx, share, shift, norm)
}

// shrink makes f a share of itself, plus a shift.
func (m *Model) shrink(ctx context.Context, share, shift, norm float64) (*Model, error) {
	s := m.Scaled(share, shift)
	s.Objective = share*norm*share*norm/2 - floats.Dot(s.Coef, m.posed.Linear) + m.posed.Epsilon*floats.Norm(s.Coef, 1)
	m, err := m.sibling().adopt(s)
	if err != nil {
		return nil, err
	}
	scores, err := m.Scores(ctx)
	if err != nil {
		return nil, err
	}
	m.Violation = m.posed.Violation(m.Coef, scores)
	return m, nil
}
