package solver

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
)

func TestObserveTellsEveryIterationTruthfully(t *testing.T) {
	sawPair, sawNewton := false, false
	forSeeds(t, 40, func(t *testing.T, d dice) {
		p := d.problem(40)
		last := Solution{Coef: make([]float64, len(p.Points))}
		observed := mustSolve(t, p, Settings{Observe: func(step Step, current func() Solution) {
			now := current()
			checkTruthful(t, p, now)
			if step.Iteration != last.Iterations+1 || now.Iterations != step.Iteration || now.Converged {
				t.Fatalf("after iteration %d came %+v with %+v", last.Iterations, step, now)
			}
			if now.Objective > last.Objective-1e-7*last.Objective {
				t.Fatalf("iteration %d raised the objective from %v to %v", step.Iteration, last.Objective, now.Objective)
			}
			for i := range alphas(now) {
				if moved := now.Coef[i] != last.Coef[i]; moved != slices.Contains(step.Changed, i) {
					t.Fatalf("%+v: α[%d] went from %v to %v", step, i, alphas(last)[i], alphas(now)[i])
				}
			}
			sawPair, sawNewton = sawPair || len(step.Changed) == 2, sawNewton || len(step.Changed) > 2
			last = now
		}})
		if observed.Iterations != last.Iterations {
			t.Errorf("%d iterations, of which %d were observed", observed.Iterations, last.Iterations)
		}
		if alone := mustSolve(t, p, Settings{}); !reflect.DeepEqual(alone, observed) {
			t.Error("observing changed the solution")
		}
	})
	if !sawPair || !sawNewton {
		t.Errorf("saw a pair: %v; saw a Newton step: %v", sawPair, sawNewton)
	}
}

func TestSameBitsEveryTime(t *testing.T) {
	problems, first := make([]svm, 40), make([]Solution, 40)
	for i := range problems {
		problems[i] = newDice(i).problem(50 + 7*i)
		first[i] = mustSolve(t, problems[i], Settings{})
	}
	// In another order, and at once, each solve gets memory that others have used.
	err := pace.Each(t.Context(), len(problems), func(k int) error {
		i := len(problems) - 1 - k
		again, err := Solve(t.Context(), problems[i].posed(), Settings{})
		if !reflect.DeepEqual(again, first[i]) {
			t.Errorf("problem %d was solved differently", i)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestTargetIsMet(t *testing.T) {
	p := generated("moons", 200, 0.25, kernel.RBF{Sigma: 0.4}, 10)
	for _, target := range []float64{0.5, 1e-3, 1e-11, 1e-300} {
		s := mustSolve(t, p, Settings{Target: target})
		checkTruthful(t, p, s)
		if s.Violation > max(target, 1e-12) || s.Converged != (target <= Tolerance) {
			t.Errorf("target %g: violation %g, converged %v", target, s.Violation, s.Converged)
		}
	}
}

func TestCancellation(t *testing.T) {
	for _, k := range []kernel.Kernel{kernel.NewPoly(8, 1), kernel.RBF{Sigma: 0.2}} {
		for _, at := range []int{0, 1, 1500} {
			ctx, cancel := context.WithCancel(t.Context())
			if at == 0 {
				cancel()
			}
			last := 0
			_, err := Solve(ctx, generated("xor", 2000, 0.5, k, 1e4).posed(), Settings{Observe: func(step Step, _ func() Solution) {
				if last = step.Iteration; last == at {
					cancel()
				}
			}})
			cancel()
			if !errors.Is(err, context.Canceled) || last > at+200 {
				t.Errorf("%T cancelled at iteration %d: got %v at iteration %d", k, at, err, last)
			}
		}
	}
}

func TestTimeLimitGivesTheBestSoFar(t *testing.T) {
	const limit = 50 * time.Millisecond
	for _, k := range []kernel.Kernel{kernel.NewPoly(8, 1), kernel.RBF{Sigma: 0.2}} {
		for _, pauseAt := range []int{1, 700} {
			p := generated("xor", 600, 0.5, k, 1e4)
			s := mustSolve(t, p, Settings{TimeLimit: limit, Observe: func(step Step, _ func() Solution) {
				if step.Iteration == pauseAt {
					time.Sleep(limit)
				}
			}})
			checkTruthful(t, p, s)
			if s.Converged {
				t.Errorf("%T converged in %d iterations, though time ran out at %d", k, s.Iterations, pauseAt)
			}
		}
	}
}
