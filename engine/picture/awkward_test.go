package picture_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/pace"
	"kernelscope/engine/picture"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

func moved(s geom.Sample, move func(geom.Point) geom.Point) geom.Sample {
	for i, p := range s.Points {
		s.Points[i] = move(p)
	}
	return s
}

func TestEveryIslandOfATinySigmaIsDrawn(t *testing.T) {
	s := generate("moons", 101, 0.2, 1)
	for _, sigma := range []float64{1e-4, 1e-6, 1e-12, 1e-200, 5e-324} {
		m := train(t, s, kernel.RBF{Sigma: sigma}, 10)
		p := draw(t, m, picture.Options{Window: window})
		checkPicture(t, m, p)
		// b is 1/101, so each of the 50 negative points is an island of this radius.
		radius := sigma * math.Sqrt(2*math.Log(102))
		if len(p.Boundary.Lines) != 50 || vertices(p.Boundary.Lines) > 50*12 {
			t.Fatalf("σ = %g: %d islands of %d vertices", sigma, len(p.Boundary.Lines), vertices(p.Boundary.Lines))
		}
		for _, line := range p.Boundary.Lines {
			nearest := math.Inf(1)
			for _, q := range s.Points {
				nearest = min(nearest, math.Hypot(line[0].X-q.X, line[0].Y-q.Y))
			}
			if math.Abs(nearest-radius) > 0.01*radius+1e-10 {
				t.Fatalf("σ = %g: an island's radius is %g, want %g", sigma, nearest, radius)
			}
		}
	}
}

func TestAwkwardData(t *testing.T) {
	for name, move := range map[string]func(geom.Point) geom.Point{
		"far off":       func(p geom.Point) geom.Point { return geom.Point{X: p.X + 1.7e9, Y: p.Y} },
		"unlike scales": func(p geom.Point) geom.Point { return geom.Point{X: p.X / 100, Y: 30 * p.Y} },
		"on a line":     func(p geom.Point) geom.Point { return geom.Point{X: p.X, Y: 0.1} },
		"on a lattice":  func(p geom.Point) geom.Point { return geom.Point{X: math.Round(3 * p.X), Y: math.Round(3 * p.Y)} },
		"minute":        func(p geom.Point) geom.Point { return geom.Point{X: p.X * 1e-30, Y: p.Y * 1e-30} },
		"with outliers": func(p geom.Point) geom.Point { return geom.Point{X: p.X / (1.001 + math.Sin(99*p.Y)), Y: p.Y} },
	} {
		s := moved(generate("xor", 80, 0.1, 1), move)
		for _, k := range []string{"linear", "rbf", "rbf-0.02", "rbf-1e-6", "tanh-10", "quadratic"} {
			for _, standardize := range []bool{false, true} {
				if name == "far off" && k == "quadratic" && !standardize {
					continue // Its features have no digits left.
				}
				t.Run(fmt.Sprint(name, "/", k, "/", standardize), func(t *testing.T) {
					m := fit(t, engine.Problem{Sample: s, Kernel: kernels[k], C: 10, Standardize: standardize})
					checkPicture(t, m, draw(t, m, picture.Options{Window: frame(s.Points)}))
				})
			}
		}
	}
}

func TestAKernelWithOnlyEvalIsDrawn(t *testing.T) {
	m := train(t, generate("circles", 30, 0.1, 1), laplace{}, 10)
	p := draw(t, m, picture.Options{Window: window})
	checkPicture(t, m, p)
	if p.Lift.Kind != picture.Projection || len(p.Boundary.Lines) == 0 {
		t.Errorf("kind %s with %d lines", p.Lift.Kind, len(p.Boundary.Lines))
	}
}

func TestAConstantHasNoLinesAndNoPlane(t *testing.T) {
	// Every place has both labels.
	twins := generate("moons", 20, 0.1, 1)
	for i, p := range twins.Points {
		twins.Points, twins.Labels = append(twins.Points, p), append(twins.Labels, -twins.Labels[i])
	}
	// With one more positive point, f is 1.
	uneven := geom.Sample{Points: append(slices.Clip(twins.Points), twins.Points[0]), Labels: append(slices.Clip(twins.Labels), 1)}
	for name, s := range map[string]geom.Sample{"linear": uneven, "paraboloid": uneven, "cubic": twins, "rbf": twins, "sigmoid": twins} {
		m := train(t, s, kernels[name], 7)
		p := draw(t, m, picture.Options{Window: window})
		checkPicture(t, m, p)
		if lines := len(p.Boundary.Lines) + len(p.Upper.Lines) + len(p.Lower.Lines); lines > 0 || p.Lift.HasPlane || p.Lift.Plane != nil {
			t.Errorf("%s: %d lines, and the plane %v", name, lines, p.Lift.Plane)
		}
	}
}

func TestAPlateauAtALevelHasNoContoursOfNoise(t *testing.T) {
	// Far from this cluster f is b, give or take rounding.
	s := moved(generate("blobs", 200, 0.1, 1), func(p geom.Point) geom.Point { return geom.Point{X: p.X / 10, Y: p.Y / 10} })
	for _, b := range []float64{-1, 0, 1e-17, 1} {
		solution := solver.Solution{Coef: s.Labels, B: b}
		m, err := engine.NewModel(engine.Problem{Sample: s, Kernel: kernel.RBF{Sigma: 0.1}, C: 1}, solution)
		if err != nil {
			t.Fatal(err)
		}
		p := draw(t, m, picture.Options{Window: window})
		checkPicture(t, m, p)
		for _, level := range []picture.Level{p.Lower, p.Boundary, p.Upper} {
			if len(level.Lines) != 1 {
				t.Errorf("b = %g: %d lines at a level, want 1", b, len(level.Lines))
			}
		}
		// With no bias, the nearer blob decides.
		for _, side := range []float64{-1, 1} {
			if corner := (geom.Point{X: 1.3 * side, Y: 1.3 * side}); encloses(p.Boundary.Region, corner) != (cmp.Or(b, side) > 0) {
				t.Errorf("b = %g: the plateau at %v is in the wrong region", b, corner)
			}
		}
	}
}

func TestUndefinedPartsAndPoles(t *testing.T) {
	right := moved(generate("moons", 100, 0.1, 1), func(p geom.Point) geom.Point { return geom.Point{X: 0.7 + p.X/2, Y: p.Y} })
	for source, undefinedOnTheLeft := range map[string]bool{"log(x)": true, "sqrt(x)": true, "1/x": false, "y/(x+0.31)^3": false} {
		m := train(t, right, parse("x", "y", source), 10)
		p := draw(t, m, picture.Options{Window: window})
		checkPicture(t, m, p)
		for x := -1.39; x < 1.4; x += 0.05 {
			q := geom.Point{X: x, Y: 0.4}
			if encloses(p.Undefined, q) != (undefinedOnTheLeft && x < 0) || encloses(p.Boundary.Region, q) != (m.Decision(q) > 0) {
				t.Errorf("%s: %v, with f = %g, is in the wrong region", source, q, m.Decision(q))
			}
		}
		for k, level := range []picture.Level{p.Lower, p.Boundary, p.Upper} {
			for _, line := range level.Lines {
				for _, v := range line {
					if f := m.Decision(v); !(math.Abs(f-float64(k-1)) < 1e-3) {
						t.Fatalf("%s: f = %g at %v, on level %d", source, f, v, k-1)
					}
				}
			}
		}
	}
}

func TestAWildMapStaysBounded(t *testing.T) {
	for _, source := range []string{"sin(1e6*x)", "sin(1e6*x*y)", "1/sin(1e5*(x+y^2))", "sin(1/(x*y))"} {
		m := train(t, generate("circles", 200, 0.1, 1), parse("x", "y", source), 10)
		p := draw(t, m, picture.Options{Window: window})
		checkPicture(t, m, p)
		if count := vertices(p.Boundary.Region); count > 150_000 {
			t.Errorf("%s: %d vertices", source, count)
		}
	}
}

func TestTheSameModelGivesTheSamePicture(t *testing.T) {
	m := train(t, generate("spirals", 200, 0.05, 1), kernels["rbf-0.02"], 10)
	first := draw(t, m, picture.Options{Window: window})
	draw(t, train(t, generate("xor", 50, 0.1, 1), kernels["rbf-1e-3"], 1), picture.Options{Window: window})
	second := draw(t, m, picture.Options{Window: window})
	first.Lift.At, second.Lift.At = nil, nil
	if !reflect.DeepEqual(first, second) {
		t.Error("the pictures differ")
	}
}

func TestABadWindowIsRefused(t *testing.T) {
	m := train(t, generate("xor", 20, 0.1, 1), kernels["rbf"], 1)
	for _, w := range []geom.Window{{}, {XMin: 1, YMax: 1}, {XMax: math.NaN(), YMax: 1}, {XMin: -1e308, XMax: 1e308, YMax: 1}} {
		_, err := picture.DrawFlat(t.Context(), m, picture.Options{Window: w})
		if _, refused := errors.AsType[*locale.Error](err); !refused {
			t.Errorf("%v: got %v", w, err)
		}
	}
}

// fuse cancels a computation at one of its checks.
type fuse struct {
	left   int
	cancel func()
}

func (*fuse) Cores() int { return 1 }
func (f *fuse) Yield() {
	if f.left--; f.left < 0 {
		f.cancel()
	}
}

func TestCancellingAtAnyMomentGivesAnError(t *testing.T) {
	m := train(t, generate("checkerboard", 60, 0.05, 1), kernels["rbf-1e-3"], 10)
	checkPicture(t, m, afterEveryCancellation(t, func(ctx context.Context) (*picture.Picture, error) {
		return picture.Draw(ctx, m, picture.Options{Window: window})
	}))
	// This one leaves its stored triangle and its local preconditioner half made.
	steep := engine.Problem{Sample: generate("moons", 600, 0.3, 1), Kernel: kernel.RBF{Sigma: 0.05}, C: 1e3, Machine: machine.Logistic{}}
	if !afterEveryCancellation(t, func(ctx context.Context) (*engine.Model, error) { return engine.Train(ctx, steep, engine.Settings{}) }).Converged {
		t.Error("left to finish, logistic regression does not converge")
	}
}

// afterEveryCancellation cancels some work later and later, and returns what it gives once it finishes first.
func afterEveryCancellation[Result any](t *testing.T, work func(context.Context) (Result, error)) Result {
	for checks := 0; ; checks += 1 + checks/20 {
		ctx, cancel := context.WithCancel(t.Context())
		f := &fuse{checks, cancel}
		result, err := work(pace.With(ctx, f))
		cancel()
		if f.left >= 0 && err == nil {
			return result
		}
		if f.left >= 0 || !errors.Is(err, context.Canceled) {
			t.Fatalf("cancelled at check %d: got %v", checks, err)
		}
	}
}
