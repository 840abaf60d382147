package machine_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/solver"
)

// newtonMiss is how far one exact Newton step, by LU on the whole of K, moves f at the probes.
// For ridge regression that is the error itself.
func newtonMiss(t *testing.T, m *engine.Model) (worst float64) {
	t.Helper()
	n, k := len(m.Points), gram(m, m.Points, m.Points)
	system, right := mat.NewDense(n+1, n+1, nil), mat.NewVecDense(n+1, nil)
	ridge, regression := m.Machine.(machine.Ridge)
	for i, f := range decisions(m, m.Points) {
		y, c := m.Targets[i], m.C
		if m.ClassWeights != nil {
			c *= m.ClassWeights[geom.Class(y)]
		}
		wrong := 1 / (1 + math.Exp(y*f))
		pull, weight := c*y*wrong, c*wrong*(1-wrong)
		if regression {
			pull, weight = (y-f)/ridge.Lambda, 1/ridge.Lambda
		} else {
			system.Set(i, n, weight)
			system.Set(n, i, 1)
		}
		floats.ScaleTo(system.RawRowView(i)[:n], weight, k.RawRowView(i))
		system.Set(i, i, system.At(i, i)+1)
		right.SetVec(i, pull+weight*f)
	}
	if regression {
		system.Set(n, n, 1)
	}
	var next mat.VecDense
	if err := next.SolveVec(system, right); err != nil && !errors.As(err, new(mat.Condition)) {
		t.Fatal(err)
	}
	places := probes(m.Points)
	for i, want := range times(gram(m, places, m.Points), next.RawVector().Data[:n]) {
		want += next.AtVec(n)
		worst = max(worst, math.Abs(m.Decision(places[i])-want)/max(1, math.Abs(want)))
	}
	return worst
}

func TestLogisticAndRidgeReachTheOptimum(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 5))
	for round := range 240 {
		p := randomProblem(r, 400)
		p.Machine = machine.Logistic{}
		if round%2 == 0 {
			p.Machine = machine.Ridge{Lambda: between(r, 1e-6, 100)}
		} else if round%4 == 1 {
			p.ClassWeights = []float64{between(r, 0.1, 10), 1}
		}
		m := train(t, p)
		if miss := newtonMiss(t, m); !m.Converged || !(miss < 1e-3) {
			t.Errorf("%s: f is out by %g, with violation %g", describe(p), miss, m.Violation)
		}
		sums := times(gram(m, m.Points, m.Points), m.Coef)
		if floats.AddConst(m.B, sums); !m.Cancels() && !floats.EqualApprox(sums, decisions(m, m.Points), 1e-4) {
			t.Errorf("%s: the coefficients do not give f", describe(p))
		}
	}
}

// Too many points to store K, so it is applied by other means. At the optimum, each coefficient is its point's pull.
func TestThousandsOfPointsMeetTheConditions(t *testing.T) {
	typed, _ := kernel.ParseFormula("exp(-dist^2)")
	for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 0.4}, kernel.RBF{Sigma: 0.02}, typed} {
		for _, learner := range []machine.Machine{machine.Logistic{}, machine.Ridge{Lambda: 0.1}} {
			m := train(t, engine.Problem{Sample: moons(3000, 1), Kernel: k, C: 10, Machine: learner})
			for i, f := range times(gram(m, m.Points[:50], m.Points), m.Coef) {
				y := m.Targets[i]
				pull := 10 * y / (1 + math.Exp(y*(f+m.B)))
				if m.Traits.Task == machine.Regress {
					pull = 10 * (y - f)
				}
				if !m.Converged || math.Abs(pull-m.Coef[i]) > 2e-3 {
					t.Fatalf("%s: a coefficient is %g, not %g", describe(m.Problem), m.Coef[i], pull)
				}
			}
		}
	}
}

// Overlap at a high C takes so many products that their directions are recycled many times over.
func TestASteepLogisticLossMeetsTheConditions(t *testing.T) {
	const c = 1e4
	g, _ := datasets.Find("xor")
	for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 0.12}, kernel.RBF{Sigma: 0.25}, kernel.Laplacian{Sigma: 3}} {
		checkPulls(t, train(t, engine.Problem{Sample: g.Train(900, 0.4, 2), Kernel: k, C: c, Machine: machine.Logistic{}}))
	}
}

// Here the directions that are kept from step to step lose their conjugacy.
func TestASteepLossUnderAGrowingKernelMeetsTheConditions(t *testing.T) {
	g, _ := datasets.Find("circles")
	k, err := kernel.ParseFormula("(dot+1)^2 * exp(-2*dist^2)")
	if err != nil {
		t.Fatal(err)
	}
	checkPulls(t, train(t, engine.Problem{Sample: g.Train(2000, 0.45, 0), Kernel: k, C: 1e5, Standardize: true, Machine: machine.Logistic{}}))
}

func checkPulls(t *testing.T, m *engine.Model) {
	t.Helper()
	for i, f := range times(gram(m, m.Points, m.Points), m.Coef) {
		if pull := m.C * m.Targets[i] / (1 + math.Exp(m.Targets[i]*(f+m.B))); !m.Converged || math.Abs(pull-m.Coef[i]) > 2e-4*m.C {
			t.Fatalf("%s: a coefficient is %g, not %g; converged: %v", describe(m.Problem), m.Coef[i], pull, m.Converged)
		}
	}
}

func TestRidgeFollowsTheUnitsOfY(t *testing.T) {
	for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 0.4}, kernel.NewPoly(5, 1)} {
		p := engine.Problem{Sample: moons(60, 2), Kernel: k, C: 1, Machine: machine.Ridge{Lambda: 0.01}}
		want := decisions(train(t, p), p.Points)
		for _, unit := range []float64{1e-30, 1e30} {
			p.Sample = moons(60, 2)
			for i := range p.Points {
				p.Points[i].Y *= unit
			}
			got := decisions(train(t, p), p.Points)
			if floats.Scale(1/unit, got); !floats.EqualApprox(got, want, 1e-6) {
				t.Errorf("%s differs in units of %g", describe(p), unit)
			}
		}
	}
}

func TestRidgeIsExactToTheSpreadOfYFarFromZero(t *testing.T) {
	for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 0.03}, kernel.Laplacian{Sigma: 0.4}, kernel.NewPoly(5, 1)} {
		p := engine.Problem{Sample: moons(300, 2), Kernel: k, C: 1, Machine: machine.Ridge{Lambda: 0.01}}
		for i := range p.Points {
			p.Points[i].Y += 1e5
		}
		if m := train(t, p); !m.Converged || newtonMiss(t, m) > 1e-9 {
			t.Errorf("%s: out by %g of f", describe(p), newtonMiss(t, m))
		}
	}
}

func TestLogisticStepsCanBeReplayed(t *testing.T) {
	for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 0.4}, kernel.NewPoly(3, 1)} {
		p, seen := engine.Problem{Sample: moons(80, 3), Kernel: k, C: 10, Machine: machine.Logistic{}}, []float64{}
		start, _ := engine.Train(t.Context(), p, engine.Settings{Target: math.MaxFloat64})
		m, _ := engine.Train(t.Context(), p, engine.Settings{Observe: func(_ solver.Step, current func() solver.Solution) {
			seen = append(seen, -current().Objective)
		}})
		if start.Converged || start.Iterations != 0 || len(start.Support) != 0 || math.Abs(start.Objective-800*math.Ln2) > 1e-9 {
			t.Errorf("%s starts at %+v", describe(p), start.Solution)
		}
		if len(seen) != m.Iterations || !slices.IsSorted(seen) || !reflect.DeepEqual(m.Solution, train(t, p).Solution) {
			t.Errorf("%s took %d steps, through %v", describe(p), m.Iterations, seen)
		}
	}
}

var learners = []machine.Machine{machine.Logistic{}, machine.Perceptron{Epochs: 50}, machine.Ridge{Lambda: 0.1}, machine.PCA{Component: 1}}

func TestLearnersRepeatStopAndRefuse(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, learner := range learners {
		for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 0.03}, kernel.NewPoly(4, 1)} {
			p := engine.Problem{Sample: moons(300, 4), Kernel: k, C: 100, Machine: learner}
			if !reflect.DeepEqual(train(t, p).Solution, train(t, p).Solution) {
				t.Errorf("%s does not repeat", describe(p))
			}
			if _, err := engine.Train(cancelled, p, engine.Settings{}); !errors.Is(err, context.Canceled) {
				t.Errorf("%s, cancelled: %v", describe(p), err)
			}
			// The components of explicit features take no search.
			direct := learner.Traits().Task == machine.Describe && kernel.SpaceOf(k) == kernel.Finite
			if m, err := engine.Train(t.Context(), p, engine.Settings{TimeLimit: time.Nanosecond}); err != nil || m.Converged != direct {
				t.Errorf("%s, with no time: %v", describe(p), err)
			}
		}
		p := engine.Problem{Sample: moons(20000, 4), Kernel: kernel.Laplacian{Sigma: 0.4}, C: 1, Machine: learner}
		if _, err := engine.Train(t.Context(), p, engine.Settings{}); refusal(err) != "error.machine.points" && refusal(err) != "error.machine.passes" {
			t.Errorf("%s: %v", describe(p), err)
		}
	}
}

// Where the kernel cannot tell the points apart, each machine has an answer in closed form.
func TestLearnersOnPointsThatCoincide(t *testing.T) {
	for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 1}, kernel.Laplacian{Sigma: 1}, kernel.Linear{}, kernel.NewPoly(3, 1)} {
		for _, n := range []int{3, 30} {
			at := geom.Point{Y: 2}
			p := engine.Problem{Kernel: k, C: 10, Machine: machine.Logistic{}}
			p.Points, p.Labels = slices.Repeat([]geom.Point{at}, n), slices.Repeat([]float64{1, 1, -1}, n/3)
			if m := train(t, p); !m.Converged || math.Abs(m.Decision(at)-math.Ln2) > 1e-6 {
				t.Errorf("%s: f = %g", describe(p), m.Decision(at))
			}
			p.Machine = machine.Ridge{Lambda: 0.1}
			mass := float64(n) * k.Eval(geom.Point{}, geom.Point{})
			if m := train(t, p); !m.Converged || math.Abs(m.Decision(at)-2*mass/(mass+0.1)) > 1e-6 {
				t.Errorf("%s: f = %g", describe(p), m.Decision(at))
			}
			p.Machine = machine.PCA{Component: 1}
			if _, err := engine.Train(t.Context(), p, engine.Settings{}); refusal(err) != "error.machine.component" {
				t.Errorf("%s: %v", describe(p), err)
			}
		}
	}
}
