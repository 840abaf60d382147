package trick

import (
	"math"
	"slices"
	"testing"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
)

// bounded draws a problem for each margin machine, with weights where it takes them.
func (d dice) bounded() map[string]engine.Problem {
	draw := func(name string, m machine.Machine) engine.Problem {
		g, _ := datasets.Find(name)
		k := []kernel.Kernel{kernel.RBF{Sigma: d.between(0.3, 0.8)}, kernel.NewPoly(3, 1)}[d.IntN(2)]
		return engine.Problem{Sample: g.Train(30+d.IntN(60), 0.2, d.Int64N(1000)), Kernel: k, C: d.scale(0.3, 30), Machine: m, Standardize: d.IntN(2) == 0}
	}
	weighted, balanced, hard := draw("moons", nil), draw("moons", nil), draw("moons", machine.SVM{Hard: true})
	weighted.ClassWeights, balanced.Balanced, hard.Kernel = []float64{d.scale(0.2, 5), 1}, true, kernel.RBF{Sigma: 0.2}
	balanced.Sample = balanced.Where(func(i int) bool { return balanced.Labels[i] > 0 || i%3 == 0 })
	return map[string]engine.Problem{
		"weighted": weighted, "balanced": balanced, "hard": hard, "nu": draw("moons", machine.NuSVM{Nu: d.between(0.4, 0.7)}),
		"one-class": draw("moons", machine.OneClass{Nu: d.between(0.1, 0.5)}), "svr": draw("sine", machine.SVR{Epsilon: 0.1}),
	}
}

func forMarginMachines(t *testing.T, property func(t *testing.T, m *engine.Model)) {
	forSeeds(t, 6, func(t *testing.T, d dice) {
		for name, p := range d.bounded() {
			t.Run(name, func(t *testing.T) { property(t, train(t, p)) })
		}
	})
}

func TestSupportVectorsAloneKeepEveryMachinesProblem(t *testing.T) {
	forMarginMachines(t, func(t *testing.T, m *engine.Model) {
		reduced := must(OnSupportVectors(t.Context(), m, engine.Settings{}))
		pinned := slices.ContainsFunc(m.Support, func(i int) bool { return !m.AtBound(i) })
		for _, p := range m.Points {
			near(t, "f less b", reduced.Decision(p)-reduced.B, m.Decision(p)-m.B, 1e-3)
			if pinned {
				near(t, "f", reduced.Decision(p), m.Decision(p), 1e-3)
			}
		}
	})
}

// square is aᵀKa, one Eval at a time.
func square(m *engine.Model) (sum float64) {
	points := m.Scaler.ApplyAll(m.Points)
	for _, i := range m.Support {
		for _, j := range m.Support {
			sum += m.Coef[i] * m.Coef[j] * m.Kernel.Eval(points[i], points[j])
		}
	}
	return sum
}

func TestThePrimalAndTheDualCloseInOnTheOptimum(t *testing.T) {
	forMarginMachines(t, func(t *testing.T, m *engine.Model) {
		b := must(NewBalance(t.Context(), m))
		allowed := 1e-4 * max(1, math.Abs(*b.Dual))
		near(t, "½‖w‖²", *b.Complexity, square(m)/2, allowed)
		near(t, "the primal", *b.Primal, *b.Dual, allowed)
		steps := must(Brackets(t.Context(), m, engine.Settings{}))
		near(t, "the last dual", steps[len(steps)-1].Dual, *b.Dual, allowed)
		for _, s := range steps {
			if s.Dual > *b.Dual+allowed || s.Primal != nil && *s.Primal < *b.Dual-allowed {
				t.Fatalf("the optimum %v is outside step %d, whose dual is %v", *b.Dual, s.Iteration, s.Dual)
			}
		}
		if (steps[0].Primal == nil) != m.Traits.Hard {
			t.Errorf("the first primal is %v", steps[0].Primal)
		}
	})
}

func TestEveryPointMeetsItsCondition(t *testing.T) {
	forMarginMachines(t, func(t *testing.T, m *engine.Model) {
		losses := must(Losses(t.Context(), m))
		for i, p := range m.Points {
			want, score := Free, m.Decision(p)
			if m.Coef[i] == 0 {
				want = Idle
			} else if m.Alpha[i] == m.Cap(i) {
				want = Capped
			}
			near(t, "the slack", losses[i], LossOf(m).At(Measure(m, i, score), m.Traits.Edge), m.Tolerance())
			if got := ConditionOf(m, i, score); got != want {
				t.Errorf("point %d meets %d, want %d", i, got, want)
			}
			if want == Free && ConditionOf(m, i, score+0.1) != Broken {
				t.Errorf("point %d passes off its margin", i)
			}
		}
	})
}

func TestSmoothLossesAddUpToWhatWasMinimised(t *testing.T) {
	for _, learner := range []machine.Machine{machine.Logistic{}, machine.Ridge{Lambda: 0.3}} {
		p := moons(60, kernel.RBF{Sigma: 0.5}, 3)
		p.Machine, p.ClassWeights = learner, []float64{2, 1}
		m := train(t, p)
		near(t, "the primal", *must(NewBalance(t.Context(), m)).Primal, m.Objective, 1e-3)
	}
}

func TestTheOptimumIsBracketedOnEverydayUnits(t *testing.T) {
	p := moons(120, kernel.NewPoly(3, 1), 10)
	for i, at := range p.Points {
		p.Points[i] = geom.Point{X: 40 + 5*at.X, Y: 4000 + 900*at.Y}
	}
	m := train(t, p)
	if m.Plane == nil || !m.Converged {
		t.Fatal("the proximal method did not solve it")
	}
	optimum := *must(NewBalance(t.Context(), m)).Primal
	for _, s := range must(Brackets(t.Context(), m, engine.Settings{})) {
		if s.Dual > optimum*(1+1e-4) || *s.Primal < optimum*(1-1e-4) {
			t.Fatalf("the optimum %v is not between %v and %v at step %d", optimum, s.Dual, *s.Primal, s.Iteration)
		}
	}
}

func TestALeapIsRecordedWhateverTheStride(t *testing.T) {
	g, _ := datasets.Find("checkerboard")
	r := must(Record(t.Context(), engine.Problem{Sample: g.Train(1000, 0.1, 1), Kernel: kernel.NewPoly(8, 1), C: 1e4}, engine.Settings{}))
	k := slices.IndexFunc(r.Frames, func(f Frame) bool { return f.Leap })
	if k < 0 || r.Stride == 1 || !r.At(r.Frames[k].Iterations).Leap {
		t.Errorf("the leap is frame %d, at a stride of %d", k, r.Stride)
	}
}

func TestAnEstimateThatASampleCannotGiveIsLeftOut(t *testing.T) {
	m, penalties := train(t, moons(2000, kernel.RBF{Sigma: 0.03}, 1)), []float64{0.01, 0.1, 30, 1000}
	whole := must(NewTradeoff(t.Context(), m, penalties, 2000, engine.Settings{})).Trades
	sampled := must(NewTradeoff(t.Context(), m, penalties, 600, engine.Settings{})).Trades
	if len(whole) != len(penalties) || len(sampled) == 0 {
		t.Fatalf("%d whole and %d sampled", len(whole), len(sampled))
	}
	for _, trade := range sampled {
		want := whole[slices.Index(penalties, trade.C)]
		near(t, "the log of Σξ", math.Log(trade.Total), math.Log(want.Total), math.Ln2)
		near(t, "the log of ½‖w‖²", math.Log(*trade.Complexity), math.Log(*want.Complexity), math.Ln2)
	}
}

func TestALargerCTradesMarginForSlack(t *testing.T) {
	penalties := []float64{0.01, 0.1, 1}
	m := train(t, moons(3000, kernel.RBF{Sigma: 0.5}, 1))
	sampled := must(NewTradeoff(t.Context(), m, penalties, 600, engine.Settings{}))
	whole := must(NewBalance(t.Context(), m))
	if sampled.Used != 600 || sampled.Total != 3000 || len(sampled.Trades) != len(penalties) {
		t.Fatalf("got %+v", sampled)
	}
	near(t, "the estimate of CΣξ", *sampled.Trades[2].Paid, *whole.Paid, 0.25**whole.Paid)
	near(t, "the estimate of ½‖w‖²", *sampled.Trades[2].Complexity, *whole.Complexity, 0.25**whole.Complexity)
	exact := must(NewTradeoff(t.Context(), m, []float64{0.01, 0.1, 1, 10, 100}, 3000, engine.Settings{}))
	if len(exact.Trades) != 5 {
		t.Fatalf("got %+v", exact)
	}
	for _, trades := range [][]Trade{sampled.Trades, exact.Trades} {
		for k, trade := range trades[1:] {
			near(t, "CΣξ", *trade.Paid, trade.C*trade.Total, 1e-9**trade.Paid)
			if last := trades[k]; *trade.Complexity <= *last.Complexity || trade.Total >= last.Total {
				t.Errorf("C = %v gives no longer w or no less slack", trade.C)
			}
		}
	}
}

func TestAMembersChartsAreOfItsOwnPoints(t *testing.T) {
	g, _ := datasets.Find("three")
	for _, rest := range []bool{false, true} {
		p := engine.Problem{Sample: g.Train(90, 0.2, 1), Kernel: kernel.RBF{Sigma: 0.5}, C: 2, ClassWeights: []float64{1, 2, 3}, OneVsRest: rest}
		m := train(t, p).Members()[2]
		b, steps := must(NewBalance(t.Context(), m)), must(Brackets(t.Context(), m, engine.Settings{}))
		near(t, "the last dual", steps[len(steps)-1].Dual, *b.Primal, 1e-3)
		if middle := steps[len(steps)/2].Dual; middle <= 0 || middle > *b.Dual {
			t.Errorf("half way the dual is %v, and at the end %v", middle, *b.Dual)
		}
		near(t, "the primal at its C", *must(NewTradeoff(t.Context(), m, []float64{2}, 600, engine.Settings{})).Trades[0].Primal, *b.Primal, 1e-3)
	}
}

func TestEveryMistakeOfThePerceptronCanBeReplayed(t *testing.T) {
	p := moons(200, kernel.Linear{}, 1)
	p.Machine = machine.Perceptron{Epochs: 50}
	r := must(Record(t.Context(), p, engine.Settings{}))
	var w geom.Point
	coef, b, mistakes := make([]float64, len(p.Points)), 0.0, 0
	for pass := 1; pass <= 50; pass++ {
		for i, y := range p.Labels {
			if y*(w.Dot(p.Points[i])+b) > 0 {
				continue
			}
			w.X, w.Y, coef[i], b, mistakes = w.X+y*p.Points[i].X, w.Y+y*p.Points[i].Y, coef[i]+y, b+y, mistakes+1
			if f := r.At(mistakes); !slices.Equal(f.Coef, coef) || f.B != b || int(f.Changed[0]) != i || r.Pass(mistakes) != pass {
				t.Fatalf("mistake %d is at %v in pass %d, want %d in %d", mistakes, f.Changed, r.Pass(mistakes), i, pass)
			}
		}
	}
	if r.Stride == 1 || len(r.Mistakes) != mistakes {
		t.Errorf("%d of %d mistakes are listed, at a stride of %d", len(r.Mistakes), mistakes, r.Stride)
	}
}

func TestTheCollapsedPolynomialIsF(t *testing.T) {
	learners := []machine.Machine{
		machine.SVM{}, machine.Logistic{}, machine.Perceptron{Epochs: 5}, machine.SVR{Epsilon: 0.1},
		machine.Ridge{Lambda: 0.1}, machine.OneClass{Nu: 0.5}, machine.PCA{Component: 1},
	}
	forSeeds(t, 20, func(t *testing.T, d dice) {
		p := moons(4+d.IntN(8), []kernel.Kernel{d.explicit(), kernel.NewScaledPoly(1+d.IntN(2), 3, 2)}[d.IntN(2)], 3)
		for _, p.Machine = range learners {
			m, q, sum := train(t, p), d.point(), 0.0
			for _, term := range must(Work(t.Context(), m)).Collapsed {
				value := []float64{1}
				if term.Formula != "" {
					must(kernel.ParseMap([]string{term.Formula})).Features(value, m.Scaler.Apply(q))
				}
				sum += term.Times * value[0]
			}
			near(t, "the polynomial", sum, m.Decision(q), 1e-6*max(1, math.Abs(sum)))
		}
	})
}
