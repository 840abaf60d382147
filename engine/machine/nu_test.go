package machine_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
)

func TestRoughTrialsEndOnTheExactNu(t *testing.T) {
	for k, nu := range map[kernel.Kernel]float64{kernel.RBF{Sigma: 0.04}: 0.05, kernel.RBF{Sigma: 0.5}: 0.4, kernel.Laplacian{Sigma: 0.3}: 0.1, kernel.NewPoly(3, 1): 0.5} {
		p := engine.Problem{Sample: moons(1100, 4), Kernel: k, C: 1, Machine: machine.NuSVM{Nu: nu}}
		m := train(t, p)
		c, breach := m.Machine.(machine.NuSVM).C, 0.0
		for i, sum := range times(gram(m, m.Points, m.Points), m.Coef) {
			margin := m.Labels[i] * (sum + m.B)
			if m.Alpha[i] < c {
				breach = max(breach, 1-margin)
			}
			if m.Alpha[i] > 0 {
				breach = max(breach, margin-1)
			}
		}
		if got := floats.Sum(m.Alpha) / c / 1100; math.Abs(got-nu) > 1e-4*nu || breach > 1e-3 || !m.Converged {
			t.Errorf("%s: ν = %g, and the conditions are breached by %g; converged: %v", describe(p), got, breach, m.Converged)
		}
	}
}
