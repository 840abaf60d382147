package trick

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

// dice draws points, kernels and problems.
type dice struct{ *rand.Rand }

// forSeeds runs a property once for each of so many seeds.
func forSeeds(t *testing.T, count int, property func(t *testing.T, d dice)) {
	for seed := range count {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) { property(t, dice{rand.New(rand.NewPCG(uint64(seed), 3))}) })
	}
}

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

func (d dice) scale(low, high float64) float64 { return low * math.Pow(high/low, d.Float64()) }

func (d dice) point() geom.Point { return geom.Point{X: d.between(-1.3, 1.3), Y: d.between(-1.3, 1.3)} }

func (d dice) in(w geom.Window) geom.Point {
	return geom.Point{X: d.between(w.XMin, w.XMax), Y: d.between(w.YMin, w.YMax)}
}

func (d dice) explicit() kernel.Kernel {
	poly := kernel.NewPoly(1+d.IntN(5), d.between(0, 2))
	paraboloid, wave := mustMap("x", "y", "x^2+y^2"), mustMap("x", "y", "sin(1.5*pi*x)")
	return []kernel.Kernel{poly, poly, poly, kernel.NewPoly(2, 0), kernel.Linear{}, paraboloid, wave}[d.IntN(7)]
}

func (d dice) definite() kernel.Kernel {
	if d.IntN(3) == 0 {
		return kernel.RBF{Sigma: d.scale(0.1, 2)}
	}
	return d.explicit()
}

func (d dice) kernel() kernel.Kernel {
	return []kernel.Kernel{d.definite(), d.definite(), kernel.Sigmoid{Offset: d.between(-1, 1)}, kernel.Tanh{Gamma: 1}}[d.IntN(4)]
}

// problem is in awkward units half the time, and then standardised.
func (d dice) problem(k kernel.Kernel) engine.Problem {
	g := datasets.Generators[d.IntN(len(datasets.Generators))]
	p := engine.Problem{Sample: g.Train(20+d.IntN(130), 0.15, d.Int64N(1000)), Kernel: k, C: d.scale(0.1, 100), Standardize: d.IntN(2) == 0}
	for i, q := range p.Points {
		if p.Standardize {
			p.Points[i] = geom.Point{X: 4000 + 300*q.X, Y: 0.01 * q.Y}
		}
	}
	return p
}

func moons(n int, k kernel.Kernel, c float64) engine.Problem {
	g, _ := datasets.Find("moons")
	return engine.Problem{Sample: g.Train(n, 0.25, 1), Kernel: k, C: c}
}

func mustMap(sources ...string) *kernel.Map {
	return must(kernel.ParseMap([3]string(sources)))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func train(t testing.TB, p engine.Problem) *engine.Model {
	return must(engine.Train(t.Context(), p, engine.Settings{}))
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v to within %v", what, got, want, tolerance)
	}
}
