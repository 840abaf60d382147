package engine_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"sync"
	"testing"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

func sample(rows ...[3]float64) geom.Sample {
	var s geom.Sample
	for _, row := range rows {
		s.Points, s.Labels = append(s.Points, geom.Point{X: row[0], Y: row[1]}), append(s.Labels, row[2])
	}
	return s
}

func generate(name string, n int, noise float64, seed int64) geom.Sample {
	g, _ := datasets.Find(name)
	return g.Train(n, noise, seed)
}

func parse(u, v, w string) kernel.Kernel {
	k, err := kernel.ParseMap([3]string{u, v, w})
	if err != nil {
		panic(err)
	}
	return k
}

func train(t *testing.T, p engine.Problem) *engine.Model {
	t.Helper()
	m, err := engine.Train(t.Context(), p, engine.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	if !m.Converged {
		t.Fatal("not converged")
	}
	return m
}

func TestRefusalsNameTheCause(t *testing.T) {
	pair := sample([3]float64{1, 2, 1}, [3]float64{-3, 4, -1})
	huge := sample([3]float64{1e200, 2, 1}, [3]float64{-3, 4, -1})
	linear := kernel.Linear{}
	for _, c := range []struct {
		problem engine.Problem
		want    string
	}{
		{engine.Problem{Kernel: linear, C: 1}, "no points"},
		{engine.Problem{Sample: sample([3]float64{0, 0, 1}), Kernel: linear, C: 1}, "Add a point of class -1"},
		{engine.Problem{Sample: sample([3]float64{0, 0, 1}, [3]float64{0, math.NaN(), -1}), Kernel: linear, C: 1}, "point 2 has a coordinate"},
		{engine.Problem{Sample: sample([3]float64{0, 0, 1}, [3]float64{0, 1, 0}), Kernel: linear, C: 1}, "label 0"},
		{engine.Problem{Sample: geom.Sample{Points: pair.Points}, Kernel: linear, C: 1}, "labels"},
		{engine.Problem{Sample: pair, Kernel: linear}, "C must"},
		{engine.Problem{Sample: pair, Kernel: linear, C: math.Inf(1)}, "C must"},
		{engine.Problem{Sample: pair, C: 1}, "kernel"},
		{engine.Problem{Sample: pair, Kernel: kernel.RBF{}, C: 1}, "sigma"},
		{engine.Problem{Sample: pair, Kernel: kernel.NewPoly(0, 1), C: 1}, "degree"},
		{engine.Problem{Sample: pair, Kernel: parse("x", "y", "log(x)"), C: 1}, "formula 3: “log(x)” is undefined or not finite at point 2, (-3, 4)"},
		{engine.Problem{Sample: pair, Kernel: parse("sqrt(y)", "y", "x"), C: 1, Standardize: true}, "point 1, (1, 2), once the data is standardised"},
		{engine.Problem{Sample: huge, Kernel: linear, C: 1}, "overflows at point 1"},
		{engine.Problem{Sample: huge, Kernel: kernel.Sigmoid{}, C: 1}, "overflows"},
		{engine.Problem{Sample: pair, Kernel: parse("x", "y", "1e200"), C: 1}, "overflows"},
	} {
		_, err := engine.Train(t.Context(), c.problem, engine.Settings{})
		refusal, ok := errors.AsType[*locale.Error](err)
		if !ok || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want a refusal with %q", err, c.want)
		} else if text := refusal.In(locale.Chinese); strings.Contains(text, "{") || text == refusal.Key {
			t.Errorf("the translation is incomplete: %s", text)
		}
	}
}

func TestScaler(t *testing.T) {
	root := math.Sqrt(2.0 / 3)
	for _, c := range []struct {
		column          [3]float64
		mean, deviation float64
	}{
		{[3]float64{1, 2, 3}, 2, root},
		{[3]float64{0.1, 0.1, 0.1}, 0.1, 1},
		{[3]float64{0.3, math.Nextafter(0.3, 1), 0.3}, 0.3, 1},
		{[3]float64{}, 0, 1},
		{[3]float64{1e15 + 1, 1e15 + 2, 1e15 + 3}, 1e15 + 2, root},
		{[3]float64{-1.5e308, 0, 1.5e308}, 0, 1.5e308 * root},
		{[3]float64{1e-300, 2e-300, 3e-300}, 2e-300, 1e-300 * root},
	} {
		s := engine.NewScaler([]geom.Point{{Y: c.column[0]}, {Y: c.column[1]}, {Y: c.column[2]}})
		if !(math.Abs(s.Mean.Y-c.mean) <= 1e-15*c.deviation && math.Abs(s.Deviation.Y/c.deviation-1) < 1e-15) {
			t.Errorf("%v: mean %g and deviation %g, want %g and %g", c.column, s.Mean.Y, s.Deviation.Y, c.mean, c.deviation)
		}
	}
}

func TestMovingTheDataFarAwayChangesNothing(t *testing.T) {
	near, far := generate("moons", 300, 0.25, 2), generate("moons", 300, 0.25, 2)
	for i, p := range near.Points {
		far.Points[i] = geom.Point{X: p.X + 1.7e9, Y: p.Y - 3e7}
		near.Points[i] = geom.Point{X: far.Points[i].X - 1.7e9, Y: far.Points[i].Y + 3e7}
	}
	for _, k := range []kernel.Kernel{kernel.Linear{}, kernel.NewPoly(1, 1), kernel.RBF{Sigma: 0.5}, parse("x", "y", "x+y")} {
		for _, c := range []float64{0.01, 1, 1e4} {
			want, got := train(t, engine.Problem{Sample: near, Kernel: k, C: c}), train(t, engine.Problem{Sample: far, Kernel: k, C: c})
			for i := range near.Points {
				if a, b := got.Decision(far.Points[i]), want.Decision(near.Points[i]); !(math.Abs(a-b) < 0.01) {
					t.Fatalf("%T, C = %g: f is %g far away and %g near", k, c, a, b)
				}
			}
		}
	}
}

func TestScoresAreTheSumOfKernels(t *testing.T) {
	s := generate("spirals", 600, 0.1, 1)
	for _, k := range []kernel.Kernel{
		kernel.Linear{}, kernel.NewPoly(4, 0.5), kernel.NewPoly(3, -1), kernel.RBF{Sigma: 1}, kernel.RBF{Sigma: 0.03},
		kernel.Sigmoid{Offset: 1}, kernel.Tanh{Gamma: 2, Offset: -1}, parse("x", "y", "x*y"),
	} {
		m := train(t, engine.Problem{Sample: s, Kernel: k, C: 3, Standardize: true})
		scores, err := m.Scores(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		square := 0.0
		for i, p := range s.Points {
			want := m.B
			for j, q := range s.Points {
				want += m.Alpha[j] * s.Labels[j] * k.Eval(m.Scaler.Apply(q), m.Scaler.Apply(p))
			}
			if !(math.Abs(scores[i]-want) < 1e-9*(10+math.Abs(want))) {
				t.Fatalf("%T: score %d is %g, want %g", k, i, scores[i], want)
			}
			square += m.Alpha[i] * s.Labels[i] * want
		}
		if width, ok := m.Margin(); ok != k.Definite() || ok && math.Abs(width*math.Sqrt(square)-2) > 1e-6 {
			t.Errorf("%T: margin %g, %t, with ‖w‖² = %g", k, width, ok, square)
		}
	}
}

func TestScoresAreCachedUnlessCancelled(t *testing.T) {
	m := train(t, engine.Problem{Sample: generate("xor", 50, 0.1, 1), Kernel: kernel.RBF{Sigma: 0.5}, C: 1})
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := m.Scores(cancelled); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	var all [4][]float64
	var group sync.WaitGroup
	for i := range all {
		group.Go(func() { all[i], _ = m.Scores(t.Context()) })
	}
	group.Wait()
	for _, scores := range all {
		if len(scores) != 50 || &scores[0] != &all[0][0] {
			t.Fatal("the scores were not computed exactly once")
		}
	}
}

func TestRolesAgreeWithAlphaAndScore(t *testing.T) {
	m := train(t, engine.Problem{Sample: generate("moons", 200, 0.3, 1), Kernel: kernel.RBF{Sigma: 0.4}, C: 5})
	unconverged := m.Solution
	unconverged.Converged = false
	byScore, err := engine.NewModel(m.Problem, unconverged)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[engine.Role]bool{}
	for i, p := range m.Points {
		score := m.Decision(p)
		role, reach := m.Role(i, score), m.Labels[i]*score
		seen[role] = true
		right := map[engine.Role]bool{
			engine.Outside:       m.Alpha[i] == 0 && reach > 1-solver.Tolerance,
			engine.OnMargin:      math.Abs(reach-1) < solver.Tolerance,
			engine.Inside:        m.Alpha[i] == m.C && reach > 0,
			engine.Misclassified: m.Alpha[i] == m.C && reach <= 0,
		}[role]
		if !right || byScore.Role(i, score) != role {
			t.Errorf("α = %g and y·f = %g gave role %d, or %d by score", m.Alpha[i], reach, role, byScore.Role(i, score))
		}
	}
	if len(seen) != 4 {
		t.Errorf("only the roles %v came up", seen)
	}
}

// ringed returns a few points in the middle of many, for which no line beats a constant.
func ringed(inner, outer int) geom.Sample {
	var rows [][3]float64
	for i := range inner + outer {
		radius, label := 1.0, -1.0
		if i < inner {
			radius, label = 0.2, 1
		}
		rows = append(rows, [3]float64{radius * math.Cos(2.4*float64(i)), radius * math.Sin(2.4*float64(i)), label})
	}
	return sample(rows...)
}

func TestAZeroWIsToldFromASmallOne(t *testing.T) {
	for _, c := range []float64{1e-6, 0.01, 1, 1e4, 1e9} {
		flat := train(t, engine.Problem{Sample: ringed(20, 80), Kernel: kernel.Linear{}, C: c})
		value, constant := flat.Constant()
		if _, hasMargin := flat.Margin(); !constant || value != -1 || hasMargin || flat.Decision(geom.Point{X: 9}) != -1 {
			t.Errorf("C = %g: constant is %g, %t", c, value, constant)
		}
		for _, k := range []kernel.Kernel{kernel.Linear{}, kernel.RBF{Sigma: 10}, kernel.Sigmoid{}} {
			blobs := generate("blobs", 40, 0.1, 1)
			m := train(t, engine.Problem{Sample: blobs, Kernel: k, C: c})
			if _, constant := m.Constant(); constant || engine.Class(m.Decision(blobs.Points[0])) != blobs.Labels[0] {
				t.Errorf("%T, C = %g: blobs are not separated", k, c)
			}
		}
	}
	twins := sample([3]float64{0.1, 0.2, 1}, [3]float64{0.7, 0.3, 1}, [3]float64{0.7, 0.3, -1}, [3]float64{0.1, 0.2, -1})
	for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 1}, kernel.Sigmoid{}, kernel.NewPoly(5, 1)} {
		if value, constant := train(t, engine.Problem{Sample: twins, Kernel: k, C: 3}).Constant(); !constant || value != 0 {
			t.Errorf("%T on points with both labels: constant is %g, %t", k, value, constant)
		}
	}
}
