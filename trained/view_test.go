package trained

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"kernelscope/engine/formula"
	"kernelscope/engine/geom"
	"kernelscope/engine/picture"
	"kernelscope/scene"
)

func mustDraw(t *testing.T, fit *Fit, v scene.View) *picture.Picture {
	t.Helper()
	p, err := fit.Draw(t.Context(), v)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTheUprightLiftIsTheProjectionsHeightOverTheInput(t *testing.T) {
	for _, k := range []string{`"rbf"`, `"laplacian"`, `"poly"`, `"poly","degree":7`} {
		fit := mustTrain(t, `{"data":{"name":"moons"},"kernel":{"name":`+k+`}}`)
		upright, projected := mustDraw(t, fit, scene.View{Upright: true}).Lift, mustDraw(t, fit, scene.View{}).Lift
		// ‖w‖² = Σ aᵢaⱼK(xᵢ, xⱼ), and w·T(p) = Σ aᵢK(xᵢ, p).
		m, square := fit.Model, 0.0
		along := func(p geom.Point) (sum float64) {
			for _, i := range m.Support {
				sum += m.Coef[i] * m.Kernel.Eval(m.Points[i], p)
			}
			return sum
		}
		for _, i := range m.Support {
			square += m.Coef[i] * along(m.Points[i])
		}
		for i, p := range m.Points {
			if got, want := upright.Points[i], along(p)/math.Sqrt(square); got[0] != p.X || got[1] != p.Y || math.Abs(got[2]-want) > 1e-8 {
				t.Fatalf("%s: point %d is at %v, want the height %g", k, i, got, want)
			}
		}
		if upright.Kind != picture.Raised || math.Abs(upright.Box.Max[2]-projected.Box.Max[2])+math.Abs(upright.Box.Min[2]-projected.Box.Min[2]) > 1e-9 {
			t.Errorf("%s: a %s lift in %v would jump on its way to %v", k, upright.Kind, upright.Box, projected.Box)
		}
	}
}

func TestOutliersDoNotFlattenTheRest(t *testing.T) {
	fit := mustTrain(t, `{"data":{"name":"penguins"},"standardize":true,"kernel":{"name":"poly","degree":7}}`)
	p := mustDraw(t, fit, scene.View{Upright: true})
	var distances []float64
	for _, v := range p.Lift.Points {
		distances = append(distances, math.Abs(v[2]+p.Lift.Offset/p.Lift.Normal[2])/(p.Lift.Box.Max[2]-p.Lift.Box.Min[2]))
	}
	slices.Sort(distances)
	words := fit.Words(Report{Definite: true}, &p.Flat, &p.Lift)
	if median := distances[len(distances)/2]; median < 0.03 || words.Beyond == 0 || !slices.Contains(words.Caption, "space.beyond") {
		t.Errorf("the median point is %g of the box from the plane, and the words are %+v", median, words)
	}
}

func TestEveryOpeningViewShowsTheGap(t *testing.T) {
	for _, data := range scene.Datasets() {
		if data.ClassCount() != 2 {
			continue
		}
		for _, k := range []string{`"map"`, `"map","map":["x","y","x*y"]`, `"linear"`, `"poly","degree":2,"c":0`} {
			lift := mustDraw(t, mustTrain(t, fmt.Sprintf(`{"data":{"name":%q},"kernel":{"name":%s}}`, data.Name, k)), scene.View{}).Lift
			eye, _, _ := Home(&lift).Basis()
			var normal geom.Vec3
			for axis, half := range (geom.Vec3{1, 1, scene.BoxHeight}) {
				normal[axis] = lift.Normal[axis] * (lift.Box.Max[axis] - lift.Box.Min[axis]) / half
			}
			if facing := math.Abs(normal.Dot(eye)) / math.Sqrt(normal.Dot(normal)); facing > 0.6 || facing < 0.05 {
				t.Errorf("%s under %s faces the eye by %g", data.Name, k, facing)
			}
		}
	}
	if lift := mustDraw(t, mustTrain(t, `{}`), scene.View{}).Lift; Home(&lift) != scene.DefaultCamera {
		t.Errorf("the opening scene is seen from %v", Home(&lift))
	}
}

func TestAnEquationIsF(t *testing.T) {
	const square = `"data":{"points":[[1,1,1],[-1,-1,1],[1,-1,-1],[-1,1,-1]]}`
	for text, want := range map[string]string{
		`{"data":{"points":[[3,3,1],[4,3,1],[1,1,-1]]},"kernel":{"name":"linear"}}`: "f = 0.5 x + 0.5 y − 2",
		`{` + square + `,"kernel":{"name":"poly","degree":2}}`:                      "f = x·y",
		`{` + square + `,"kernel":{"name":"rbf"}}`:                                  "",
		`{"data":{"points":[[2001,1,1],[2000,1,-1]]},"kernel":{"name":"linear"}}`:   "",
	} {
		if got := mustTrain(t, text).Equation(); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
	typed := strings.NewReplacer("f = ", "", " − ", "-", " + ", "+", "−", "-", " ", "*", "·", "*", "²", "^2", "³", "^3", "π", "pi")
	for _, k := range []string{`"map"`, `"poly","degree":2`, `"map","map":["-x","y/2","sin(1.5*pi*x)"]`} {
		fit := mustTrain(t, `{"data":{"name":"moons"},"kernel":{"name":`+k+`}}`)
		parsed, err := formula.Parse(typed.Replace(fit.Equation()))
		if err != nil {
			t.Fatal(fit.Equation(), err)
		}
		for _, p := range fit.Model.Points {
			if got, want := parsed.Eval(p.X, p.Y), fit.Model.Decision(p); math.Abs(got-want) > 0.03 {
				t.Fatalf("%s gives %g at %v, want %g", fit.Equation(), got, p, want)
			}
		}
	}
}

func TestDegenerateModelsSayWhatTheyAre(t *testing.T) {
	const periodic = `"kernel":{"name":"formula","k":"exp(cos(2*pi*(ax-bx))) + ay*by"},"standardize":true`
	for text, want := range map[string]struct {
		verdict, missing string
		borders          bool
	}{
		`{"data":{"name":"moons"},` + periodic + `,"machine":{"name":"one-class"}}`:                                 {verdict: "verdict.flush"},
		`{"data":{"name":"moons"},"kernel":{"name":"rbf","sigma":10},"machine":{"name":"one-class"}}`:               {borders: true},
		`{"data":{"name":"moons","n":20},"kernel":{"name":"laplacian","sigma":0.1},"machine":{"name":"one-class"}}`: {verdict: "verdict.grazing"},
		`{"data":{"name":"three"},"kernel":{"name":"linear"},"machine":{"strategy":"ovr"}}`:                         {"verdict.oneClass", "space.noPlane", false},
	} {
		fit := mustTrain(t, text)
		fit.Together = fit.Model.Committee != nil
		p := mustDraw(t, fit, scene.View{})
		report, err := fit.Report(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		words := fit.Words(report, &p.Flat, &p.Lift)
		if strings.Join(words.Verdict, " ") != want.verdict || words.Missing != want.missing || len(p.Borders()) > 0 != want.borders {
			t.Errorf("%s: %v and %q, with %d borders", text, words.Verdict, words.Missing, len(p.Borders()))
		}
	}
}
