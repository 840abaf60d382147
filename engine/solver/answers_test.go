package solver

import (
	"encoding/json"
	"errors"
	"math"
	"os"
	"slices"
	"testing"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/locale"
)

type kernelSpec struct {
	Name            string
	Degree          int
	C, Sigma, Gamma float64
	Map             [3]string
}

func (k kernelSpec) build(t *testing.T) kernel.Kernel {
	switch k.Name {
	case "linear":
		return kernel.Linear{}
	case "poly":
		return kernel.NewPoly(k.Degree, k.C)
	case "rbf":
		return kernel.RBF{Sigma: k.Sigma}
	case "tanh":
		return kernel.Tanh{Gamma: k.Gamma, Offset: k.C}
	}
	parsed, err := kernel.ParseMap(k.Map)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

type answer struct {
	Name, Refusal string
	Scene         struct {
		Data        struct{ Points [][3]float64 }
		Kernel      kernelSpec
		C           float64
		Standardize bool
	}
	Objective float64
	Probes    [][2]float64
	Decision  []float64
}

// The answers with an objective are CVXOPT's; the rest are small awkward inputs.
func TestIndependentAnswers(t *testing.T) {
	for _, file := range []string{"reference", "awkward"} {
		text, err := os.ReadFile("../testdata/" + file + ".json")
		var answers []answer
		if err != nil || json.Unmarshal(text, &answers) != nil {
			t.Fatalf("cannot read %s: %v", file, err)
		}
		for _, want := range answers {
			// Scaling and refusing bad data are the engine's jobs, and are tested there.
			if !want.Scene.Standardize && want.Refusal != "required" {
				t.Run(want.Name, want.check)
			}
		}
	}
}

func (want answer) check(t *testing.T) {
	k := want.Scene.Kernel.build(t)
	for _, k := range []kernel.Kernel{k, evalOnly{k}} {
		p := listed(k, want.Scene.C, want.Scene.Data.Points...)
		s := mustSolve(t, p, Settings{})
		checkOptimal(t, p, s)
		if want.Objective != 0 && math.Abs(s.Objective-want.Objective) > 1e-5 {
			t.Errorf("%T: objective %v, want %v", k, s.Objective, want.Objective)
		}
		for i, probe := range want.Probes {
			if f, _ := decide(p, s, geom.Point{X: probe[0], Y: probe[1]}); math.Abs(f-want.Decision[i]) > 1e-4 {
				t.Errorf("%T: f(%v) = %v, want %v", k, probe, f, want.Decision[i])
			}
		}
	}
}

func TestTwoPointsInClosedForm(t *testing.T) {
	for _, half := range []float64{1e-3, 1, 1e18, 1e100} {
		for _, c := range []float64{1e-6, 0.1, 1e9} {
			s := mustSolve(t, listed(kernel.Linear{}, c, [3]float64{half, 0, 1}, [3]float64{-half, 0, -1}), Settings{})
			want := min(c, 1/(2*half*half))
			if !s.Converged || math.Abs(alphas(s)[0]/want-1) > 1e-14 || alphas(s)[0] != alphas(s)[1] || math.Abs(s.B) > 1e-14 {
				t.Errorf("points at ±%g, C = %g: got %+v, want α = %g and b = 0", half, c, s, want)
			}
		}
	}
}

func TestFeaturesFarFromTheOrigin(t *testing.T) {
	const shift = 1 << 31
	near := generated("moons", 200, 0.25, kernel.Linear{}, 100)
	far := near
	far.Points = slices.Clone(near.Points)
	for i := range far.Points {
		far.Points[i].X += shift
		near.Points[i].X = far.Points[i].X - shift
	}
	want, got := mustSolve(t, near, Settings{}), mustSolve(t, far, Settings{})
	slope := 0.0
	for i, alpha := range alphas(want) {
		slope += alpha * near.Labels[i] * near.Points[i].X
		if math.Abs(alphas(got)[i]-alpha) > 1e-6 {
			t.Fatalf("α[%d] = %v, want %v", i, alphas(got)[i], alpha)
		}
	}
	if b := want.B - slope*shift; !got.Converged || math.Abs(got.B-b) > 0.01 {
		t.Errorf("b = %v, want %v; converged: %v", got.B, b, got.Converged)
	}
}

func TestFeaturesAgreeWithEval(t *testing.T) {
	for degree := 1; degree <= 8; degree++ {
		for _, c := range []float64{0.01, 1, 100} {
			p := generated("moons", 200, 0.25, kernel.NewPoly(degree, 1), c)
			hidden := svm{p.Sample, evalOnly{p.Kernel}, c}
			first, second := mustSolve(t, p, Settings{Target: 1e-9}), mustSolve(t, hidden, Settings{Target: 1e-9})
			for _, at := range p.Points {
				f, _ := decide(p, first, at)
				if g, _ := decide(p, second, at); math.Abs(f-g) > 1e-7*max(1, math.Abs(f)) {
					t.Fatalf("degree %d, C = %g: f(%v) is %v by features and %v by Eval", degree, c, at, f, g)
				}
			}
		}
	}
}

func TestSupportVectorsAloneGiveTheSameModel(t *testing.T) {
	for _, k := range []kernel.Kernel{kernel.Linear{}, kernel.NewPoly(3, 1), kernel.RBF{Sigma: 0.4}, kernel.RBF{Sigma: 0.05}} {
		p := generated("moons", 300, 0.25, k, 10)
		whole, kept := mustSolve(t, p, Settings{}), svm{Kernel: k, C: p.C}
		for i, alpha := range alphas(whole) {
			if alpha > 0 {
				kept.Points, kept.Labels = append(kept.Points, p.Points[i]), append(kept.Labels, p.Labels[i])
			}
		}
		again := mustSolve(t, kept, Settings{})
		for _, at := range p.Points {
			f, _ := decide(p, whole, at)
			if g, _ := decide(kept, again, at); math.Abs(f-g) > 1e-6 {
				t.Fatalf("%v: f(%v) went from %v to %v", k, at, f, g)
			}
		}
	}
}

// pole is finite only between a point and itself.
type pole struct{}

func (pole) Definite() bool { return false }

func (pole) Eval(a, b geom.Point) float64 {
	if a == b {
		return 1
	}
	return math.Inf(1)
}

func TestOverflowIsRefused(t *testing.T) {
	poly := kernel.NewPoly(8, 1)
	for _, k := range []kernel.Kernel{poly, evalOnly{poly}, kernel.NewPoly(8, -1), pole{}} {
		p := listed(k, 1, [3]float64{3e42, 0, 1}, [3]float64{-3e42, 0, -1})
		_, err := Solve(t.Context(), p.posed(), Settings{Observe: func(Step, func() Solution) { t.Errorf("%T: a step was reported", k) }})
		if refusal, ok := errors.AsType[*locale.Error](err); !ok || refusal.Key != "error.solver.overflow" {
			t.Errorf("%T: got %v, want the overflow refused", k, err)
		}
	}
}

func TestRoundingEndsTheSearch(t *testing.T) {
	poly := kernel.NewPoly(12, 1)
	for _, k := range []kernel.Kernel{poly, evalOnly{poly}} {
		p := generated("moons", 500, 0.4, k, 1)
		for i, at := range p.Points {
			p.Points[i] = geom.Point{X: 40 + 15*at.X, Y: 60000 + 20000*at.Y}
		}
		s := mustSolve(t, p, Settings{})
		checkFeasible(t, p, s)
		if _, explicit := k.(kernel.Explicit); s.Converged && !explicit || s.Iterations > 20*len(p.Points) {
			t.Errorf("%T: converged %v, objective %g, %d iterations", k, s.Converged, s.Objective, s.Iterations)
		}
	}
}
