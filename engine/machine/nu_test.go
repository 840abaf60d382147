package machine_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
)

func TestRoughTrialsEndOnTheExactNu(t *testing.T) {
	for k, nu := range map[kernel.Kernel]float64{kernel.RBF{Sigma: 0.04}: 0.05, kernel.RBF{Sigma: 0.5}: 0.4, kernel.Laplacian{Sigma: 0.3}: 0.1, kernel.NewPoly(3, 1): 0.5} {
		checkNu(t, moons(1100, 4), k, nu)
	}
}

// These call for so high a C that they take the shortcut. The last two outgrow its first basis, and abandon a trial of many free points.
func TestShortcutsEndOnTheExactNu(t *testing.T) {
	g, _ := datasets.Find("checkerboard")
	for sigma, nu := range map[float64]float64{0.06: 0.04, 0.12: 0.5, 0.25: 0.75} {
		checkNu(t, g.Train(1200, 0.45, 4), kernel.RBF{Sigma: sigma}, nu)
	}
	for _, nu := range []float64{0.06, 0.12} {
		checkNu(t, g.Train(1800, 0.45, 4), kernel.RBF{Sigma: 0.035}, nu)
	}
}

// These leap to their C, which is in the hundreds.
func TestLeapsEndOnTheExactNu(t *testing.T) {
	g, _ := datasets.Find("checkerboard")
	for degree, nu := range map[int]float64{6: 0.8, 7: 0.76, 8: 0.72} {
		checkNu(t, g.Train(200, 0.45, 4), kernel.NewPoly(degree, 1), nu)
	}
}

func checkNu(t *testing.T, s geom.Sample, k kernel.Kernel, nu float64) {
	t.Helper()
	p := engine.Problem{Sample: s, Kernel: k, C: 1, Machine: machine.NuSVM{Nu: nu}}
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
	if got := floats.Sum(m.Alpha) / c / float64(len(p.Points)); math.Abs(got-nu) > 1e-4*nu || breach > 1e-3 || !m.Converged {
		t.Errorf("%s: ν = %g, and the conditions are breached by %g; converged: %v", describe(p), got, breach, m.Converged)
	}
}

// Every small C has the largest ν, and all but the greatest of them give the smaller class up.
func TestTheLargestNuIsTheLimitFromBelow(t *testing.T) {
	for name, most := range map[string]float64{"unbalanced": 0.2, "moons": 1} {
		for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 0.4}, kernel.Laplacian{Sigma: 1}, kernel.NewPoly(3, 1)} {
			g, _ := datasets.Find(name)
			at := func(nu float64) *engine.Model {
				return train(t, engine.Problem{Sample: g.Train(200, 0.1, 1), Kernel: k, C: 1, Machine: machine.NuSVM{Nu: nu}})
			}
			got, want := at(most), at(most-5e-5)
			for _, p := range got.Points {
				if math.Abs(got.Decision(p)-want.Decision(p)) > 0.02 {
					t.Fatalf("%s under %v: f is %g at the largest ν, and %g just below", name, k, got.Decision(p), want.Decision(p))
				}
			}
		}
	}
}
