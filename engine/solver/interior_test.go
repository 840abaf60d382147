package solver

import (
	"math"
	"slices"
	"testing"

	"kernelscope/engine/kernel"
)

// Newton steps from the start are the other solver.
func TestALeapLandsOnTheOptimum(t *testing.T) {
	forSeeds(t, 30, func(t *testing.T, d dice) {
		p := generated("checkerboard", 150+d.IntN(200), d.between(0.1, 0.5), kernel.NewPoly(5+d.IntN(4), d.scale(0.3, 3)), d.scale(1, 1e4))
		solved := func(search func(*state)) Solution {
			s := &state{clock: clock{ctx: t.Context()}}
			s.start(p.posed())
			search(s)
			s.refresh()
			return s.solution(s.r)
		}
		leapt, stepped := solved((*state).leap), solved(func(s *state) { s.newton(exact, s.rank()+1, math.MaxInt) })
		checkTruthful(t, p, leapt)
		if leapt.Iterations != 1 || math.Abs(leapt.Objective/stepped.Objective-1) > 1e-6 {
			t.Errorf("%d iterations reached %v, and Newton steps %v", leapt.Iterations, leapt.Objective, stepped.Objective)
		}
	})
}

func TestALeapIsObservedLikeAnyStep(t *testing.T) {
	p := generated("checkerboard", 600, 0.4, kernel.NewPoly(8, 1), 1e4)
	last, leaps := make([]float64, len(p.Points)), 0
	found := mustSolve(t, p, Settings{Observe: func(step Step, current func() Solution) {
		now := current()
		if step.Leap {
			leaps++
			checkTruthful(t, p, now)
			for i, a := range now.Coef {
				if a != last[i] != slices.Contains(step.Changed, i) {
					t.Errorf("a[%d] went from %v to %v", i, last[i], a)
				}
			}
		}
		last = now.Coef
	}})
	checkOptimal(t, p, found)
	if leaps != 1 || found.Iterations > 3*len(p.Points) {
		t.Errorf("%d leaps in %d iterations", leaps, found.Iterations)
	}
}

// With w = 0 every split of the α's is optimal, and an interior point would make all the points support vectors.
func TestALeapToNoUniqueOptimumIsNotTaken(t *testing.T) {
	var rows [][3]float64
	for i := range 40 {
		rows = append(rows, [3]float64{math.Cos(float64(i)), math.Sin(float64(i)), 1})
	}
	s := &state{clock: clock{ctx: t.Context()}}
	s.start(listed(kernel.Linear{}, 1, append(rows, [3]float64{0, 0, -1})...).posed())
	if s.leap(); s.iterations != 0 || s.free != 0 {
		t.Errorf("%d iterations left %d points free", s.iterations, s.free)
	}
}
