package solver

import (
	"context"
	"slices"
)

// Margin nearly solves a classifier's problem, whose Linear is its labels, with Σ|aᵢ| held at
// about sum and the margins free to lie at any ±ρ. It returns ρ, or least if that is more.
// The solution over ρ is then a start for Solve, under the bounds over ρ. Converged reports that the
// start is as good as Margin can make it; if not, the free points outgrew what the given start led it to expect.
func Margin(ctx context.Context, p Problem, sum, least float64, settings Settings) (found Solution, margin float64, err error) {
	s := newState(ctx, p, settings)
	defer s.memory.release()
	if s.start(p); s.err != nil {
		return Solution{}, 0, s.err
	}
	if s.hasty = false; s.rank() > 0 {
		found, margin = s.leapToMargin(sum, least)
	} else {
		found, margin = s.stepToMargin(sum, least)
	}
	found.Coef, found.Iterations = s.solution(s.r).Coef, s.iterations
	return found, margin, s.err
}

// leapToMargin holds the sum in an interior-point search, whose price on it is ρ. One that fails leaves the start as it is.
func (s *state) leapToMargin(sum, least float64) (found Solution, margin float64) {
	found.Converged = true
	m := newInterior(s, s.memory.zeros(s.n), &s.memory)
	m.hold(s.t[:s.n], sum)
	m.scale = least * sum
	wanted, closed := m.solve()
	if margin = -m.w[s.rank()+1]; closed && margin < least {
		m, margin = newInterior(s, scaled(least, s.t), &s.memory), least
		wanted, closed = m.solve()
	}
	if !closed {
		return found, 1
	}
	if s.iterations++; s.balance(wanted) {
		for i, a := range wanted {
			s.advance(i, a-s.a[i])
		}
		if s.noisy(1 / margin) {
			found.Plane = &Plane{W: m.w[:s.rank()], Origin: slices.Clone(s.gram.(*featureGram).centre), Level: m.w[s.rank()]}
		}
	}
	return found, margin
}
