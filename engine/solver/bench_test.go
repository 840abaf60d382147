package solver

import (
	"fmt"
	"math"
	"testing"

	"kernelscope/engine/kernel"
)

func BenchmarkSolve(b *testing.B) {
	run := func(name string, p svm) {
		b.Run(fmt.Sprintf("n=%d/%s/C=%g", len(p.Points), name, p.C), func(b *testing.B) {
			b.ReportAllocs()
			var s Solution
			for b.Loop() {
				if s = mustSolve(b, p, Settings{}); !s.Converged {
					b.Fatalf("not converged: violation %g", s.Violation)
				}
			}
			b.ReportMetric(float64(s.Iterations), "iterations")
		})
	}
	for _, n := range []int{200, 2000} {
		for _, c := range []float64{1, 1e4} {
			run("linear", generated("moons", n, 0.25, kernel.Linear{}, c))
			run("poly3", generated("moons", n, 0.25, kernel.NewPoly(3, 1), c))
			run("rbf0.4", generated("moons", n, 0.25, kernel.RBF{Sigma: 0.4}, c))
		}
		run("corner-poly8", generated("checkerboard", n, 0.5, kernel.NewPoly(8, 3), 1e4))
		run("corner-tanh", generated("checkerboard", n, 0.5, kernel.Tanh{Gamma: 1, Offset: -1}, 1e4))
		for _, sigma := range []float64{0.02, 0.05, 0.07, 0.15} {
			run(fmt.Sprint("corner-rbf", sigma), generated("checkerboard", n, 0.5, kernel.RBF{Sigma: sigma}, 1e4))
		}
	}
	run("rbf0.4", generated("moons", 20000, 0.25, kernel.RBF{Sigma: 0.4}, 10))
	run("poly8", generated("moons", 20000, 0.25, kernel.NewPoly(8, 1), 1e4))
}

// BenchmarkGrid is the solving in a 12×12 landscape of five folds of 200 points.
func BenchmarkGrid(b *testing.B) {
	p := generated("moons", 160, 0.25, nil, 0)
	b.ReportAllocs()
	for b.Loop() {
		for cell := range 12 * 12 * 5 {
			p.Kernel = kernel.RBF{Sigma: 0.02 * math.Pow(500, float64(cell%12)/11)}
			p.C = 0.01 * math.Pow(1e6, float64(cell/12%12)/11)
			mustSolve(b, p, Settings{})
		}
	}
}
