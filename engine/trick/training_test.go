package trick

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/solver"
)

// spreadOfDifference is how much two models' f differ, beyond a constant. With no
// point on the margin b is not unique, so only then may the constant be other than 0.
func spreadOfDifference(t *testing.T, a, b *engine.Model) float64 {
	low, high := math.Inf(1), math.Inf(-1)
	for _, p := range a.Points {
		gap := a.Decision(p) - b.Decision(p)
		low, high = min(low, gap), max(high, gap)
	}
	if slices.ContainsFunc(a.Alpha, func(alpha float64) bool { return alpha > 0 && alpha < a.C }) {
		if d := must(Compare(t.Context(), a, b, geom.Bounds(a.Points))); !d.Same || d.Largest < max(-low, high) {
			t.Errorf("the difference is %+v, and between %v and %v at the points", d, low, high)
		}
	}
	return high - low
}

func TestBothTrainingsAgree(t *testing.T) {
	forSeeds(t, 50, func(t *testing.T, d dice) {
		p := d.problem(d.explicit())
		byFeatures, byKernel, err := TrainTwice(t.Context(), p, p.Kernel.(kernel.Explicit), engine.Settings{})
		if err != nil {
			t.Fatal(err)
		}
		near(t, "the objective", byKernel.Objective, byFeatures.Objective, 1e-6*math.Abs(byFeatures.Objective))
		near(t, "the difference in f", spreadOfDifference(t, byFeatures, byKernel), 0, 1e-3)
	})
}

// twoFaced has one kernel's features and another's values.
type twoFaced struct{ kernel.Linear }

func (twoFaced) Eval(a, b geom.Point) float64 { return kernel.RBF{Sigma: 0.3}.Eval(a, b) }

func TestEachTrainingKeepsToItsRoad(t *testing.T) {
	byFeatures, byKernel, err := TrainTwice(t.Context(), moons(100, nil, 10), twoFaced{}, engine.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	near(t, "by features", byFeatures.Objective, train(t, moons(100, kernel.Linear{}, 10)).Objective, 1e-4)
	near(t, "by kernel", byKernel.Objective, train(t, moons(100, kernel.RBF{Sigma: 0.3}, 10)).Objective, 1e-4)
	if d := must(Compare(t.Context(), byFeatures, byKernel, geom.Bounds(byKernel.Points))); d.Same || d.Largest < 1 {
		t.Errorf("a line and a curve differ by %+v", d)
	}
}

func TestSupportVectorsAloneGiveTheSameModel(t *testing.T) {
	forSeeds(t, 60, func(t *testing.T, d dice) {
		m := train(t, d.problem(d.definite()))
		steps := 0
		reduced := must(OnSupportVectors(t.Context(), m, engine.Settings{Observe: func(_ solver.Step, current func() solver.Solution) {
			if steps++; len(current().Coef) != len(m.Support) {
				t.Fatal("the solver saw other points than the support vectors")
			}
		}}))
		if steps == 0 {
			t.Error("nothing was trained")
		}
		near(t, "the change in f", spreadOfDifference(t, m, reduced), 0, 1e-3)
	})
}

func TestGramOfADefiniteKernelHasNoNegativeEigenvalue(t *testing.T) {
	forSeeds(t, 40, func(t *testing.T, d dice) {
		m := train(t, d.problem(d.definite()))
		g := must(NewGram(t.Context(), m, true, 0))
		if explicit, ok := m.Kernel.(kernel.Explicit); g.Below > 0 || ok && g.Above > explicit.Dim() {
			t.Errorf("%d eigenvalues are above 0 and %d below", g.Above, g.Below)
		}
		var diagonal, sum float64
		for row, i := range g.Indices {
			p := m.Scaler.Apply(m.Points[i])
			diagonal, sum = diagonal+m.Kernel.Eval(p, p), sum+g.Eigenvalues[row]
			near(t, "an entry", g.Shares[row]*g.Largest, m.Kernel.Eval(m.Scaler.Apply(m.Points[g.Indices[0]]), p), 1e-12*g.Largest)
			if (m.Labels[i] > 0) != (row < g.Blocks[0].Count) {
				t.Fatalf("row %d is of class %v", row, m.Labels[i])
			}
		}
		near(t, "the eigenvalues' sum", sum, diagonal, 1e-10*diagonal)
	})
}

func TestGramVerdictIgnoresScale(t *testing.T) {
	for _, unit := range []float64{1e-30, 1, 1e30} {
		p := moons(100, kernel.NewPoly(2, 0), 1)
		for i := range p.Points {
			p.Points[i] = geom.Point{X: p.Points[i].X / unit, Y: p.Points[i].Y / unit}
		}
		m := must(engine.NewModel(p, solver.Solution{Coef: make([]float64, 100)}))
		if g := must(NewGram(t.Context(), m, true, 0)); g.Above != 3 || g.Below != 0 {
			t.Errorf("in units of %v, %d eigenvalues are above 0 and %d below", unit, g.Above, g.Below)
		}
	}
	for _, k := range []kernel.Kernel{kernel.Sigmoid{}, kernel.Tanh{Gamma: 0.5}, kernel.NewPoly(2, -1)} {
		if g := must(NewGram(t.Context(), train(t, moons(100, k, 1)), true, 0)); g.Below == 0 {
			t.Errorf("%T passes as a dot product", k)
		}
	}
}

func TestGramSamplesEvenARareClass(t *testing.T) {
	p := moons(3000, kernel.Linear{}, 1)
	for i := range p.Labels[1:] {
		p.Labels[1+i] = -1
	}
	g := must(NewGram(t.Context(), train(t, p), true, 0))
	if distinct := len(slices.Compact(slices.Sorted(slices.Values(g.Indices)))); distinct != GramSize || g.Blocks[0].Count != 1 {
		t.Errorf("%d points, of which %d are positive", distinct, g.Blocks[0].Count)
	}
}

func TestRecordingIsTheSolversOwnPath(t *testing.T) {
	forSeeds(t, 30, func(t *testing.T, d dice) {
		p, room := d.problem(d.kernel()), []int{3, 10, mostFrames}[d.IntN(3)]
		r, m := must(record(t.Context(), p, engine.Settings{}, room)), train(t, p)
		last := len(r.Frames) - 1
		if last >= room || r.Stride > 1 && 2*len(r.Frames) < room || !slices.Equal(r.Frames[last].Coef, m.Coef) {
			t.Fatalf("%d frames in room for %d, ending at iteration %d of %d", last+1, room, r.Frames[last].Iterations, m.Iterations)
		}
		for k, f := range r.Frames[:last] {
			if f.Iterations != k*r.Stride || r.At(f.Iterations).Iterations != f.Iterations {
				t.Fatalf("frame %d is iteration %d at a stride of %d", k, f.Iterations, r.Stride)
			}
			near(t, "the objective", f.Objective, objective(m, f.Coef), 1e-6*(1+math.Abs(m.Objective)))
			for i, alpha := range f.Coef {
				if k > 0 && r.Stride == 1 && math.Abs(alpha-r.Frames[k-1].Coef[i]) > 1e-9 && !slices.Contains(f.Changed, int32(i)) {
					t.Fatalf("iteration %d moved point %d unannounced", k, i)
				}
			}
		}
	})
}

func objective(m *engine.Model, coef []float64) (sum float64) {
	points := m.Scaler.ApplyAll(m.Points)
	for i, a := range coef {
		sum -= a * m.Labels[i]
		for j, b := range coef {
			if a*b != 0 {
				sum += a * b * m.Kernel.Eval(points[i], points[j]) / 2
			}
		}
	}
	return sum
}

func TestRecordingOfALargeFitIsBounded(t *testing.T) {
	r := must(Record(t.Context(), moons(20000, kernel.Linear{}, 1), engine.Settings{}))
	bytes := 0
	for _, f := range r.Frames {
		bytes += 8*cap(f.Coef) + 4*cap(f.Changed)
	}
	if bytes > recordingBytes || r.Stride == 1 || len(r.Frames) < 10 {
		t.Errorf("%d frames at a stride of %d take %d bytes", len(r.Frames), r.Stride, bytes)
	}
}

func TestCancelledWorkStops(t *testing.T) {
	m := train(t, moons(100, kernel.Linear{}, 1))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, votes := Votes(ctx, m, geom.Point{})
	_, gram := NewGram(ctx, m, true, 0)
	_, timing := Time(ctx, 2, 2)
	_, recording := Record(ctx, m.Problem, engine.Settings{})
	_, compared := Compare(ctx, m, m, geom.Bounds(m.Points))
	for k, err := range []error{votes, gram, timing, recording, compared} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("computation %d ended with %v", k, err)
		}
	}
}
