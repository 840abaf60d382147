package solver

import (
	"math"
	"testing"

	"kernelscope/datasets"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

// evalOnly hides all that a kernel offers beyond the two required methods.
type evalOnly struct{ kernel.Kernel }

// svm is the problem that most of these tests pose.
type svm struct {
	geom.Sample
	Kernel kernel.Kernel
	C      float64
}

func (p svm) posed() Problem {
	posed := Problem{Points: p.Points, Kernel: p.Kernel, Linear: p.Labels}
	for _, y := range p.Labels {
		posed.Lower, posed.Upper = append(posed.Lower, min(0, y*p.C)), append(posed.Upper, max(0, y*p.C))
	}
	return posed
}

func alphas(s Solution) []float64 {
	sizes := make([]float64, len(s.Coef))
	for i, a := range s.Coef {
		sizes[i] = math.Abs(a)
	}
	return sizes
}

func generated(name string, n int, noise float64, k kernel.Kernel, c float64) svm {
	generator, _ := datasets.Find(name)
	return svm{generator.Train(n, noise, 1), k, c}
}

func listed(k kernel.Kernel, c float64, rows ...[3]float64) svm {
	p := svm{Kernel: k, C: c}
	for _, row := range rows {
		p.Points, p.Labels = append(p.Points, geom.Point{X: row[0], Y: row[1]}), append(p.Labels, row[2])
	}
	return p
}

func mustSolve(t testing.TB, p svm, settings Settings) Solution {
	t.Helper()
	s, err := Solve(t.Context(), p.posed(), settings)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// decide returns f(at) by the definition, and a bound on its rounding error.
func decide(p svm, s Solution, at geom.Point) (f, rounding float64) {
	for i, alpha := range alphas(s) {
		if alpha != 0 {
			term := alpha * p.Labels[i] * p.Kernel.Eval(p.Points[i], at)
			f, rounding = f+term, rounding+math.Abs(term)
		}
	}
	return f + s.B, 1e-9 + 32*epsilon*rounding
}

func checkFeasible(t testing.TB, p svm, s Solution) {
	t.Helper()
	balance, total := 0.0, 0.0
	for i, alpha := range alphas(s) {
		if !(s.Coef[i] == alpha*p.Labels[i] && alpha <= p.C) {
			t.Fatalf("α[%d] = %g is outside [0, %g]", i, alpha, p.C)
		}
		balance, total = balance+alpha*p.Labels[i], total+alpha
	}
	if len(alphas(s)) != len(p.Points) || math.Abs(balance) > 1e-10*total {
		t.Fatalf("Σαy = %g over %d multipliers that sum to %g", balance, len(alphas(s)), total)
	}
	if !geom.Finite(s.B, s.Objective, s.Violation) {
		t.Fatalf("b = %g, objective %g, violation %g", s.B, s.Objective, s.Violation)
	}
}

// checkTruthful compares what a solution says of itself with plain sums of Eval.
func checkTruthful(t testing.TB, p svm, s Solution) {
	t.Helper()
	checkFeasible(t, p, s)
	top, bottom := math.Inf(-1), math.Inf(1)
	var objective, total, rounding, free, freeSum float64
	for i, alpha := range alphas(s) {
		f, slack := decide(p, s, p.Points[i])
		y := p.Labels[i]
		if y > 0 && alpha < p.C || y < 0 && alpha > 0 {
			top = max(top, y-f)
		}
		if y < 0 && alpha < p.C || y > 0 && alpha > 0 {
			bottom = min(bottom, y-f)
		}
		if 0 < alpha && alpha < p.C {
			free, freeSum = free+1, freeSum+y-f
		}
		objective += alpha*y*(f-s.B)/2 - alpha
		total, rounding = total+alpha, max(rounding, slack)
	}
	offCentre := (top + bottom) / 2
	if free > 0 {
		offCentre = freeSum / free
	}
	if violation := max(0, top-bottom); math.Abs(violation-s.Violation) > 2*rounding {
		t.Fatalf("violation is %g, reported as %g", violation, s.Violation)
	}
	if math.Abs(offCentre) > 2*rounding {
		t.Fatalf("b is off by %g, with %g free points", offCentre, free)
	}
	if math.Abs(objective-s.Objective) > 2*rounding*total {
		t.Fatalf("objective is %g, reported as %g", objective, s.Objective)
	}
	if s.Converged && s.Violation > Tolerance {
		t.Fatalf("converged with a violation of %g", s.Violation)
	}
}

func checkOptimal(t testing.TB, p svm, s Solution) {
	t.Helper()
	checkTruthful(t, p, s)
	if !s.Converged {
		t.Fatalf("not converged: violation %g after %d iterations", s.Violation, s.Iterations)
	}
}
