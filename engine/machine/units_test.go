package machine_test

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
)

// Polynomials of grams are beyond any solve of K in float64, so these answers come from 150 digits.

func wide(v float64) *big.Float { return new(big.Float).SetPrec(500).SetFloat64(v) }

func narrow(v *big.Float) float64 {
	f, _ := v.Float64()
	return f
}

func product(a, b *big.Float) *big.Float { return wide(0).Mul(a, b) }

func wideDot(a, b []*big.Float) *big.Float {
	sum, term := wide(0), wide(0)
	for i := range a {
		sum.Add(sum, term.Mul(a[i], b[i]))
	}
	return sum
}

// take subtracts a multiple of v from dst.
func take(dst []*big.Float, multiple *big.Float, v []*big.Float) {
	term := wide(0)
	for i := range dst {
		dst[i].Sub(dst[i], term.Mul(multiple, v[i]))
	}
}

func widen(values []float64) (all []*big.Float) {
	for _, v := range values {
		all = append(all, wide(v))
	}
	return all
}

// monomials has a row for each feature of a polynomial kernel.
func monomials(m *engine.Model) (rows [][]*big.Float) {
	for _, term := range m.Kernel.(*kernel.Poly).Monomials() {
		var row []*big.Float
		for _, p := range m.Scaler.ApplyAll(m.Points) {
			v := wide(term.Weight)
			for _, factor := range slices.Concat(slices.Repeat([]float64{p.X}, term.XPower), slices.Repeat([]float64{p.Y}, term.YPower)) {
				v.Mul(v, wide(factor))
			}
			row = append(row, v)
		}
		rows = append(rows, row)
	}
	return rows
}

// weighedFit returns f at the points for the least ½‖w‖² + ½Σ (rootᵢ·fᵢ − targetᵢ)², times each root.
func weighedFit(m *engine.Model, roots, targets []float64, bias bool) (fit []float64) {
	rows, n := monomials(m), len(roots)
	dim := len(rows)
	if bias {
		rows = append(rows, widen(slices.Repeat([]float64{1}, n)))
	}
	rest := widen(append(slices.Clone(targets), make([]float64, dim+1)...))
	for d := range rows {
		for i, root := range roots {
			rows[d][i].Mul(rows[d][i], wide(root))
		}
		if rows[d] = append(rows[d], widen(make([]float64, dim+1))...); d < dim {
			rows[d][n+d] = wide(1)
		}
	}
	for d, row := range rows {
		square := wideDot(row, row)
		for _, later := range append(slices.Clone(rows[d+1:]), rest) {
			take(later, wide(0).Quo(wideDot(row, later), square), row)
		}
	}
	for i, target := range targets {
		fit = append(fit, target-narrow(rest[i]))
	}
	return fit
}

func TestPenguinsInGramsReachTheOptimumOrSaySo(t *testing.T) {
	for _, degree := range []int{1, 3, 5, 8} {
		p := engine.Problem{Sample: datasets.Penguins(), Kernel: kernel.NewPoly(degree, 1), C: 10, Machine: machine.Ridge{Lambda: 0.01}}
		m := train(t, p)
		f, spread := decisions(m, p.Points), floats.Max(m.Targets)-floats.Min(m.Targets)
		want := weighedFit(m, slices.Repeat([]float64{10}, len(f)), floats.ScaleTo(make([]float64, len(f)), 10, m.Targets), false)
		if floats.Scale(0.1, want); !m.Converged || floats.Distance(f, want, math.Inf(1)) > 1e-4*spread {
			t.Errorf("%s: out by %g, with violation %g", describe(p), floats.Distance(f, want, math.Inf(1)), m.Violation)
		}

		p.Machine = machine.Logistic{}
		m = train(t, p)
		f = decisions(m, p.Points)
		roots, targets, loss := make([]float64, len(f)), make([]float64, len(f)), 0.0
		for i, y := range p.Labels {
			roots[i] = math.Sqrt(p.C) / (2 * math.Cosh(f[i]/2))
			targets[i] = roots[i]*f[i] + y*math.Sqrt(p.C)*math.Exp(-y*f[i]/2)
			loss += math.Log1p(math.Exp(-y * f[i]))
		}
		worst := 0.0
		for i, next := range weighedFit(m, roots, targets, true) {
			if math.Abs(f[i]) < 500 {
				worst = max(worst, math.Abs(next/roots[i]-f[i])/max(1, math.Abs(f[i])))
			}
		}
		if m.Converged && worst > 1e-3 || !m.Converged && degree <= 5 || loss > 25 {
			t.Errorf("%s: a Newton step moves f by %g, with violation %g and loss %g", describe(p), worst, m.Violation, loss)
		}
	}
}

func TestPenguinsInGramsKeepTheirSmallComponents(t *testing.T) {
	for _, degree := range []int{2, 6} {
		p := engine.Problem{Sample: datasets.Penguins(), Kernel: kernel.NewPoly(degree, 1), C: 1, Machine: machine.PCA{Component: 3}}
		m, n := train(t, p), len(p.Points)
		rows, directions := monomials(m), [][]*big.Float{widen(slices.Repeat([]float64{1}, n))}
		for _, axis := range m.Axes {
			// Power iteration, with the mean and the earlier components taken out of the features.
			last := directions[len(directions)-1]
			for _, row := range rows {
				take(row, wide(0).Quo(wideDot(row, last), wideDot(last, last)), last)
			}
			f, length := widen(p.Labels), wide(1)
			for range 30 {
				next, inverse := widen(make([]float64, n)), wide(0).Quo(wide(-1), wide(0).Sqrt(wideDot(f, f)))
				for _, row := range rows {
					take(next, product(inverse, wideDot(row, f)), row)
				}
				f, length = next, wide(0).Sqrt(wideDot(next, next))
			}
			directions = append(directions, f)
			got, spread := decisions(axis.Model, p.Points), math.Sqrt(narrow(length)/float64(n))
			for i, v := range f {
				if want := math.Abs(narrow(v)) / math.Sqrt(narrow(length)); !axis.Converged || math.Abs(math.Abs(got[i])-want) > 1e-4*spread {
					t.Fatalf("%s: component %d is %g, not ±%g", describe(p), axis.Number, got[i], want)
				}
			}
		}
	}
}
