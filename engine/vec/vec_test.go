package vec

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func random(r *rand.Rand, n int) []float64 {
	x := make([]float64, n)
	for i := range x {
		x[i] = 4*r.Float64() - 2
	}
	return x
}

func TestAddProductAgainstItsDefinition(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		rows, columns, depth := 1+r.IntN(13), 1+r.IntN(27), 1+r.IntN(6)
		all := Dense(random(r, 15*30), 30)
		a, b := Dense(random(r, depth*20), 20).Part(0, depth, 3, 3+rows), Dense(random(r, depth*columns), columns)
		want := slices.Clone(all.Values)
		for j := range rows {
			for i := range columns {
				for k := range depth {
					want[(j+1)*30+i+2] += a.Row(k)[j] * b.Row(k)[i]
				}
			}
		}
		AddProduct(all.Part(1, 1+rows, 2, 2+columns), a, b)
		if !slices.EqualFunc(all.Values, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
			t.Fatalf("wrong for %d rows, %d columns and depth %d", rows, columns, depth)
		}
	}
}

func TestExpOverItsWholeRange(t *testing.T) {
	x := []float64{math.NaN(), math.Inf(1), math.Inf(-1), 0, 1e300, -1e300, 1e-300, 709.79}
	for v := -760.0; v < 709; v += 0.0137 {
		x = append(x, v)
	}
	got := slices.Clone(x)
	Exp(got)
	for i, v := range x {
		want := math.Exp(v)
		same := got[i] == want || math.IsNaN(got[i]) && math.IsNaN(want)
		if near := math.Abs(got[i]-want) <= 7e-16*want+1e-307; !same && !near {
			t.Fatalf("Exp(%v) = %v, want %v", v, got[i], want)
		}
	}
}

func BenchmarkGaussian(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 2))
	dst, x, y := random(r, 1000), random(r, 1000), random(r, 1000)
	for b.Loop() {
		Gaussian(dst, x, y, 0.1, 0.2, 2)
	}
}

func TestRadialKernelsAtEveryDistance(t *testing.T) {
	x, y := []float64{0, 1e-200, 1e9, 1e40, 1e153, 1e200, -1e308, 1e308}, make([]float64, 4000)
	for v := 1e-3; len(x) < len(y); v *= 1.005 {
		x = append(x, v)
	}
	for _, scale := range []float64{0.5, math.MaxFloat64} {
		// The first run holds the distances that overflow, and the second none of them.
		for _, x := range [][]float64{x, x[8:]} {
			bumps, spikes := make([]float64, len(x)), make([]float64, len(x))
			Gaussian(bumps, x, y, 0, 0, scale)
			Falloff(spikes, x, y, 0, 0, scale)
			for i, v := range x {
				d := math.Abs(scale * v)
				for _, pair := range [][2]float64{{d * d, bumps[i]}, {d, spikes[i]}} {
					// Rounding the exponent alone moves the result by this much.
					exponent, got, want := pair[0], pair[1], math.Exp(-pair[0])
					if !(math.Abs(got-want) <= 7e-16*(1+min(exponent, 800))*want+1e-307) {
						t.Fatalf("exp(−%v) came out as %v, want %v", exponent, got, want)
					}
				}
			}
		}
	}
}
