package solver

import (
	"context"
	"math"
	"time"

	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
)

// attempts is how many searches in a row may fail to halve the violation before
// rounding is taken to be the cause.
const attempts = 2

// Solve finds the coefficients. The same problem and Target give the same bits,
// unless the time limit is reached. If the kernel overflows on the data the
// error is a *locale.Error; any other is the context's.
func Solve(ctx context.Context, p Problem, settings Settings) (Solution, error) {
	if err := pace.Check(ctx); err != nil {
		return Solution{}, err
	}
	s := &state{clock: clock{ctx: ctx}, observe: settings.Observe}
	defer s.memory.release()
	if settings.TimeLimit > 0 {
		s.deadline = time.Now().Add(settings.TimeLimit)
	}
	s.start(p)
	plan := newPlan(s, settings.Target)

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
	if s.err != nil {
		return Solution{}, s.err
	}
	if !geom.Finite(best.B, best.Objective, best.Violation) {
		return Solution{}, errOverflow()
	}
	best.Iterations, best.Converged = s.iterations, best.Violation <= Tolerance
	return best, nil
}
