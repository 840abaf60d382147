package solver

import (
	"context"
	"errors"
	"math"
	"time"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
)

// attempts is how many searches in a row may fail to halve the violation before
// rounding is taken to be the cause.
const attempts = 2

// mostNoise is the rounding in f at which explicit features are handed to the primal method.
const mostNoise = Tolerance / 100

var errNoisy = errors.New("rounding exceeds mostNoise")

// Solve finds the coefficients. The same problem and Target give the same bits,
// unless the time limit is reached. If the kernel overflows on the data the
// error is a *locale.Error; any other is ErrBound, ErrLaborious or the context's.
func Solve(ctx context.Context, p Problem, settings Settings) (Solution, error) {
	if err := pace.Check(ctx); err != nil {
		return Solution{}, err
	}
	if p.Epsilon > 0 || p.unit() != 1 {
		return solveRestated(ctx, p, settings)
	}
	s := newState(ctx, p, settings)
	features, explicit := kernel.AsExplicit(p.Kernel)
	if explicit && p.StartPlane != nil {
		s.total = totalOf(p.Start)
		warm := newPrimal(p, features, s)
		if found, err := warm.solve(settings.Target); err != nil || found.Converged || warm.last.expired {
			return found, err
		}
		// The start's leeway can hide a violation in rounding, where a search of its own would not.
		p.StartPlane = nil
	}
	s.wary = explicit
	found, err := s.solve(p, settings.Target)
	stuck := err == nil && explicit && !s.expired && found.Violation > max(mostNoise, settings.Target)
	if stuck || errors.Is(err, errNoisy) {
		s.err = nil
		return newPrimal(p, features, s).solve(settings.Target)
	}
	return found, err
}

func newState(ctx context.Context, p Problem, settings Settings) *state {
	s := &state{strict: p.Strict, clock: clock{ctx: ctx}, observe: settings.Observe, kept: settings.Rows}
	if settings.TimeLimit > 0 {
		s.deadline = time.Now().Add(settings.TimeLimit)
	}
	return s
}

// solve works on the dual.
func (s *state) solve(p Problem, target float64) (Solution, error) {
	defer s.memory.release()
	s.start(p)
	plan := newPlan(s, target, p.Free)

	// A search works on running residuals, which drift. Fresh ones judge it.
	best := Solution{Violation: math.Inf(1)}
	for failures := 0; s.err == nil && failures < attempts; {
		goal := plan.search(s)
		s.tidy()
		s.refresh()
		found := s.solution(s.r)
		if failures++; found.Violation < best.Violation/2 {
			failures = 0
		}
		if found.Violation < best.Violation {
			best = found
		}
		if found.Violation <= goal || s.expired {
			break
		}
	}
	if errors.Is(s.err, ErrLaborious) {
		return s.solution(s.r), s.err
	}
	if s.err != nil {
		return Solution{}, s.err
	}
	if !geom.Finite(best.B, best.Objective, best.Violation) {
		return Solution{}, errOverflow()
	}
	best.Iterations, best.Converged = s.iterations, best.Violation <= Tolerance
	return best, nil
}
