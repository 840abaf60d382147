package machine_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/locale"
)

func moons(n int, seed int64) geom.Sample {
	g, _ := datasets.Find("moons")
	return g.Train(n, 0.25, seed)
}

func between(r *rand.Rand, low, high float64) float64 { return low * math.Pow(high/low, r.Float64()) }

// randomProblem has any true kernel, and often points that repeat.
func randomProblem(r *rand.Rand, most int) engine.Problem {
	s := moons(int(between(r, 4, float64(most))), r.Int64N(1000))
	for range r.IntN(2) * len(s.Points) / 3 {
		s.Points[r.IntN(len(s.Points))] = s.Points[r.IntN(len(s.Points))]
	}
	typed, _ := kernel.ParseFormula("(dot+1)^2+exp(-dist^2)")
	dependent, _ := kernel.ParseMap([]string{"x", "2*x", "1", "x*y"})
	kernels := []kernel.Kernel{
		kernel.RBF{Sigma: between(r, 0.02, 0.2)}, kernel.RBF{Sigma: between(r, 0.1, 10)}, kernel.Laplacian{Sigma: between(r, 0.02, 10)},
		kernel.NewPoly(1+r.IntN(8), float64(r.IntN(2))), kernel.Linear{}, typed, dependent,
	}
	return engine.Problem{Sample: s, Kernel: kernels[r.IntN(len(kernels))], C: between(r, 0.01, 1e5)}
}

func describe(p engine.Problem) string {
	return fmt.Sprintf("%+v on %d points, %T%.40s, C = %g", p.Machine, len(p.Points), p.Kernel, fmt.Sprint(p.Kernel), p.C)
}

func train(t *testing.T, p engine.Problem) *engine.Model {
	t.Helper()
	m, err := engine.Train(t.Context(), p, engine.Settings{})
	if err != nil {
		t.Fatalf("%s: %v", describe(p), err)
	}
	return m
}

func refusal(err error) string {
	if refused, ok := errors.AsType[*locale.Error](err); ok {
		return refused.Key
	}
	return fmt.Sprint(err)
}

// gram is K between two lists of points, as the model's kernel sees them.
func gram(m *engine.Model, rows, columns []geom.Point) *mat.Dense {
	k := mat.NewDense(len(rows), len(columns), nil)
	k.Apply(func(i, j int, _ float64) float64 {
		return m.Kernel.Eval(m.Scaler.Apply(rows[i]), m.Scaler.Apply(columns[j]))
	}, k)
	return k
}

func times(a mat.Matrix, v []float64) []float64 {
	var product mat.VecDense
	product.MulVec(a, mat.NewVecDense(len(v), v))
	return product.RawVector().Data
}

// probes are the points, and places between them.
func probes(points []geom.Point) (places []geom.Point) {
	for i, p := range points {
		q := points[i/2]
		places = append(places, p, geom.Point{X: 0.9*p.X + 0.1*q.X, Y: 0.9*p.Y + 0.1*q.Y})
	}
	return places
}

func decisions(m *engine.Model, points []geom.Point) (f []float64) {
	for _, p := range points {
		f = append(f, m.Decision(p))
	}
	return f
}
