package machine_test

import (
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
)

// A high degree with hardly a constant lifts the inner points so near to the origin that f is tiny there.
func TestOneClassClosesItsDualityGapHoweverSmallFIs(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 15))
	for seed := range int64(40) {
		p := engine.Problem{
			Sample: moons(200, seed), Kernel: kernel.NewPoly(6+r.IntN(3), between(r, 0.003, 0.1)), C: 1,
			Machine: machine.OneClass{Nu: between(r, 0.1, 0.5)},
		}
		m := train(t, p)
		sums := times(gram(m, m.Points, m.Points), m.Coef)
		gap := 0.0
		for i, sum := range sums {
			gap += max(0, -sum-m.B) + m.Coef[i]*(sum+m.B)
		}
		if objective := floats.Dot(m.Coef, sums) / 2; !m.Converged || gap > 0.01*objective {
			t.Errorf("%s: a gap of %g beside an objective of %g; converged: %v", describe(p), gap, objective, m.Converged)
		}
	}
}

// Few terms reach any place, so f is a hundredth of the coefficients' sum, and the tolerance must follow it.
func TestOneClassUnderANarrowKernelIsSolvedInProportion(t *testing.T) {
	for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 0.04}, kernel.Laplacian{Sigma: 0.05}} {
		m := train(t, engine.Problem{Sample: moons(1200, 1), Kernel: k, C: 1, Machine: machine.OneClass{Nu: 0.002}})
		for i, sum := range times(gram(m, m.Points, m.Points), m.Coef) {
			if off := (sum + m.B) / -m.B; off < -1e-3 || m.Coef[i] > 0 && off > 1e-3 {
				t.Fatalf("%v: with a = %g, f is %g of the bias", k, m.Coef[i], off)
			}
		}
	}
}
