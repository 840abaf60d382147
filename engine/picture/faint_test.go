package picture_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/picture"
)

// logOdds is the logarithm of a model's positive terms over its negative ones, which no distance can underflow.
func logOdds(m *engine.Model, p geom.Point, exponent func(distance float64) float64) float64 {
	var logs [2][]float64
	for _, i := range m.Support {
		side := geom.Class(math.Copysign(1, m.Coef[i]))
		logs[side] = append(logs[side], math.Log(m.Alpha[i])-exponent(m.Points[i].Distance(p)))
	}
	return floats.LogSumExp(logs[1]) - floats.LogSumExp(logs[0])
}

func TestWithNoBiasTheFaintestTermsDecideTheColour(t *testing.T) {
	typed, err := kernel.ParseFormula("exp(-40*dist^2)")
	if err != nil {
		t.Fatal(err)
	}
	exponents := map[kernel.Kernel]func(float64) float64{typed: func(d float64) float64 { return 40 * d * d }}
	for _, sigma := range []float64{0.002, 0.02, 0.05, 0.15} {
		exponents[kernel.RBF{Sigma: sigma}] = func(d float64) float64 { return d * d / 2 / sigma / sigma }
		exponents[kernel.Laplacian{Sigma: sigma / 5}] = func(d float64) float64 { return 5 * d / sigma }
	}
	places := scatter(300)
	for k, exponent := range exponents {
		t.Run(fmt.Sprint(kernel.TraitsOf(k).Fading), func(t *testing.T) {
			tried := 0
			for seed, name := range slices.Repeat([]string{"blobs", "moons", "xor"}, 2) {
				m := fit(t, engine.Problem{Sample: generate(name, 100, 0.1, int64(seed)), Kernel: k, C: 1, Machine: machine.Perceptron{Epochs: 50}})
				if m.B != 0 {
					continue
				}
				tried++
				p := draw(t, m, picture.Options{Window: window})
				labels, err := m.Predict(t.Context(), places)
				if err != nil {
					t.Fatal(err)
				}
				miscoloured := 0
				for i, at := range places {
					inside := logOdds(m, at, exponent) > 0
					if labels[i] > 0 != inside {
						t.Fatalf("%s: %v is given the label %g", name, at, labels[i])
					}
					if encloses(p.Boundary.Region, at) != inside {
						miscoloured++
					}
				}
				if miscoloured > 1 {
					t.Errorf("%s: %d of %d places have the wrong colour", name, miscoloured, len(places))
				}
			}
			if tried == 0 {
				t.Error("every perceptron has a bias")
			}
		})
	}
}

func TestACommitteeWithNoBiasesIsColouredByItsVote(t *testing.T) {
	places := scatter(300)
	for round, k := range []kernel.Kernel{kernel.RBF{Sigma: 0.02}, kernel.RBF{Sigma: 0.06}, kernel.Laplacian{Sigma: 0.02}, kernel.Laplacian{Sigma: 0.001}} {
		for _, rest := range []bool{false, true} {
			m := fit(t, engine.Problem{Sample: generate("three", 90, 0.05, int64(round)), Kernel: k, C: 1, Machine: machine.Perceptron{Epochs: 50}, OneVsRest: rest})
			p := draw(t, m, picture.Options{Window: window, Together: true})
			labels, err := m.Predict(t.Context(), places)
			if err != nil {
				t.Fatal(err)
			}
			miscoloured := 0
			for i, at := range places {
				if !tinted(&p.Flat, int(labels[i]), at) {
					miscoloured++
				}
			}
			if faint := slices.ContainsFunc(m.Members(), (*engine.Model).Faint); miscoloured > 3 || !faint {
				t.Errorf("%v, against the rest %v: %d of %d places have the wrong colour; a member has no bias: %v", k, rest, miscoloured, len(places), faint)
			}
		}
	}
}

func TestAWidthTooSmallForAnyExponentStillDraws(t *testing.T) {
	two := geom.Sample{Points: []geom.Point{{X: -0.5, Y: 0.1}, {X: 0.5, Y: 0.2}}, Labels: []float64{-1, 1}}
	for _, sigma := range []float64{1e-9, 1e-100, 1e-200, 1e-320} {
		for _, k := range []kernel.Kernel{kernel.RBF{Sigma: sigma}, kernel.Laplacian{Sigma: sigma}} {
			m := fit(t, engine.Problem{Sample: two, Kernel: k, C: 1, Machine: machine.Perceptron{Epochs: 5}})
			p := draw(t, m, picture.Options{Window: window})
			for i, at := range two.Points {
				if !m.Faint() || encloses(p.Boundary.Region, at) != (i == 1) || !geom.Finite(m.Decision(geom.Point{X: 1})) {
					t.Errorf("%#v: point %d is in the wrong region, or f is %g away from it", k, i, m.Decision(geom.Point{X: 1}))
				}
			}
		}
	}
}
