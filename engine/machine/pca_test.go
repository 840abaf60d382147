package machine_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
)

// checkAxes holds a model's axes to a full eigendecomposition of the centred Gram matrix.
func checkAxes(t *testing.T, m *engine.Model) {
	t.Helper()
	n := len(m.Points)
	centring, centred := mat.NewDense(n, n, slices.Repeat([]float64{-1 / float64(n)}, n*n)), &mat.Dense{}
	for i := range n {
		centring.Set(i, i, 1-1/float64(n))
	}
	centred.Product(centring, gram(m, m.Points, m.Points), centring)
	var eigen mat.EigenSym
	eigen.Factorize(mat.NewSymDense(n, centred.RawMatrix().Data), false)
	values := eigen.Values(nil)
	slices.Reverse(values)
	for k, axis := range m.Axes {
		f, value := decisions(axis.Model, m.Points), values[axis.Number-1]
		if axis.Share == 0 {
			if value > 1e-10*values[0] || floats.Norm(f, 2) != 0 {
				t.Errorf("%s lacks component %d, of %g", describe(m.Problem), axis.Number, value)
			}
			continue
		}
		miss := floats.Distance(times(centred, f), floats.ScaleTo(make([]float64, n), value, f), 2)
		if !axis.Converged || miss > 1e-4*value*math.Sqrt(value)+1e-7*values[0]*math.Sqrt(value) || math.Abs(floats.Dot(f, f)/value-1) > 1e-3 || math.Abs(axis.Share-value/mat.Trace(centred)) > 1e-6 {
			t.Errorf("%s: component %d has Σf² = %g for %g, share %g, and residual %g", describe(m.Problem), axis.Number, floats.Dot(f, f), value, axis.Share, miss)
		}
		for _, earlier := range m.Axes[:k] {
			if cosine := floats.Dot(earlier.Coef, f); math.Abs(cosine) > 1e-4 {
				t.Errorf("%s: components %d and %d have a cosine of %g", describe(m.Problem), earlier.Number, axis.Number, cosine)
			}
		}
	}
}

func TestComponentsAreTheEigenvectors(t *testing.T) {
	r, checked := rand.New(rand.NewPCG(2, 5)), 0
	for range 150 {
		p, component := randomProblem(r, 250), int(between(r, 1, 21))
		p.Machine = machine.PCA{Component: component}
		m, err := engine.Train(t.Context(), p, engine.Settings{})
		if refusal(err) == "error.machine.component" {
			continue
		} else if err != nil {
			t.Fatalf("%s: %v", describe(p), err)
		}
		checkAxes(t, m)
		f := decisions(m, p.Points)
		levels := floats.Norm(f, math.Inf(1)) / m.Traits.Edge
		if checked++; !slices.Equal(f, decisions(m.Axes[min(component, 3)-1].Model, p.Points)) || m.Axes[2].Number != max(3, component) || levels < 2 || levels > 5.5 {
			t.Errorf("%s: f is not its axis, or has %g levels", describe(p), levels)
		}
	}
	if checked < 100 {
		t.Errorf("only %d components existed", checked)
	}
}

func TestEqualEigenvaluesAreAllFound(t *testing.T) {
	var ring, islands []geom.Point
	for i := range 120 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 60)
		ring, islands = append(ring, geom.Point{X: cos, Y: sin}), append(islands, geom.Point{X: float64(i%6) * 100, Y: float64(i/6) / 16})
	}
	for _, points := range [][]geom.Point{ring, islands} {
		for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 0.3}, kernel.Laplacian{Sigma: 0.3}, kernel.RBF{Sigma: 1e-4}} {
			for _, component := range []int{1, 5, 10} {
				checkAxes(t, train(t, engine.Problem{Sample: geom.Sample{Points: points}, Kernel: k, C: 1, Machine: machine.PCA{Component: component}}))
			}
		}
	}
}

func TestAPlaneHasTwoComponents(t *testing.T) {
	typed, _ := kernel.ParseFormula("dot")
	for _, k := range []kernel.Kernel{kernel.Linear{}, kernel.NewPoly(1, 1), typed} {
		p := engine.Problem{Sample: moons(50, 1), Kernel: k, C: 1, Machine: machine.PCA{Component: 2}}
		m := train(t, p)
		if checkAxes(t, m); m.Axes[2].Share != 0 || math.Abs(m.Axes[0].Share+m.Axes[1].Share-1) > 1e-12 {
			t.Errorf("%s has shares %g, %g and %g", describe(p), m.Axes[0].Share, m.Axes[1].Share, m.Axes[2].Share)
		}
		p.Machine = machine.PCA{Component: 3}
		if _, err := engine.Train(t.Context(), p, engine.Settings{}); refusal(err) != "error.machine.component" {
			t.Errorf("%s: %v", describe(p), err)
		}
	}
}

// No rule can keep every sign, since a component may turn either way into the next.
func TestSignsHoldAsTheWidthMoves(t *testing.T) {
	var flips [3]int
	for _, name := range []string{"moons", "circles", "xor", "blobs", "spirals"} {
		g, _ := datasets.Find(name)
		p := engine.Problem{Sample: g.Train(200, 0.1, 1), C: 1, Machine: machine.PCA{Component: 1}}
		last := make([][]float64, 3)
		for sigma := 0.2; sigma < 10; sigma *= 1.08 {
			p.Kernel = kernel.RBF{Sigma: sigma}
			for k, axis := range train(t, p).Axes {
				now := floats.ScaleTo(make([]float64, 200), math.Sqrt(axis.Objective), axis.Coef)
				if last[k] != nil && floats.Dot(now, last[k]) < -0.9 {
					flips[k]++
				}
				last[k] = now
			}
		}
	}
	if flips[0] > 0 || flips[1]+flips[2] > 5 {
		t.Errorf("in 250 moves the components flipped %v times", flips)
	}
}
