package vec

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// plainly runs f with the simple loops doing everything.
func plainly(f func()) {
	defer func(was bool) { accelerated = was }(accelerated)
	accelerated = false
	f()
}

func TestBlocksAgreeWithSimpleLoops(t *testing.T) {
	if !accelerated {
		t.Skip("this processor lacks AVX2 or FMA")
	}
	operations := map[string]func(dst, x, y []float64){
		"Dot":          func(dst, x, y []float64) { Fill(dst, Dot(x[:len(dst)], y)) },
		"Axpy":         func(dst, x, _ []float64) { Axpy(dst, 0.3, x) },
		"Plane":        func(dst, x, y []float64) { Plane(dst, 0.3, x, -2, y, 5) },
		"Mul":          Mul,
		"Exp":          func(dst, _, _ []float64) { Exp(dst) },
		"Gaussian":     func(dst, x, y []float64) { Gaussian(dst, x, y, 0.2, -0.7, 0.9) },
		"SumGaussians": func(dst, x, y []float64) { Fill(dst, SumGaussians(dst, x, y, 0.2, -0.7, 0.9)) },
		"SumLogistics": func(dst, x, y []float64) { Fill(dst, SumLogistics(dst, x, y, 0.2, -400, 0.9)) },
		"SumFalloffs":  func(dst, x, y []float64) { Fill(dst, SumFalloffs(dst, x, y, 0.2, -0.7, 0.9)) },
		"Falloff":      func(dst, x, y []float64) { Falloff(dst, x, y, 0.2, -0.7, 0.9) },
		"SubtractRows": func(dst, x, y []float64) {
			SubtractRows(dst, slices.Repeat([][]float64{x, x[len(y):], x[2*len(y):]}, 4)[:len(dst)%12], []float64{1, -2, 3, 0.5, 2, 1, -1, 4, 0.1, 2, 3}, len(dst)%5)
		},
		"DotRows": func(dst, x, y []float64) {
			dots := DotRows(&[4][]float64{x, y, x[len(y):], x[2*len(y):]}, dst)
			copy(dst, dots[:])
		},
		"CrossRows": func(dst, x, y []float64) {
			dots := CrossRows(dst, &[4][]float64{x, x[len(y):], x[2*len(y):], x[3*len(y):]}, &[4]float64{1, -2, 3, 0.5}, y)
			Axpy(dst[:min(len(dst), 4)], 1, dots[:])
		},
		"RelayRows": func(dst, x, y []float64) {
			rows := &[4][]float64{x, x[len(y):], x[2*len(y):], x[3*len(y):]}
			dots := RelayRows(dst, rows, &[4]float64{1, -2, 3, 0.5}, &[4][]float64{x[4*len(y):], y, x, rows[2]}, y)
			Axpy(dst[:min(len(dst), 4)], 1, dots[:])
		},
		"Rotate": func(dst, x, y []float64) {
			turned := slices.Clone(y)
			Rotate(dst, x[:len(dst)], turned, 0.6, -0.8)
			Axpy(dst, 3, turned)
		},
		"Divide": func(dst, x, y []float64) { Divide(dst, x, y, 3) },
		"AddQuotients": func(dst, x, _ []float64) {
			AddQuotients(dst, &[4]float64{1, -2, 3, 4}, &[4]float64{0.1, 0.2, -0.3, 0.4}, x)
		},
		"AddRows": func(dst, x, y []float64) { AddRows(dst, y[:len(dst)%6], x) },
		"Between": func(dst, _, _ []float64) {
			bits := []uint64{7, 7, 7}
			Between(dst, -1, 0.5, bits)
			for i := range dst {
				dst[i] = float64(bits[i/64] >> (i % 64) & 1)
			}
		},
	}
	r := rand.New(rand.NewPCG(1, 2))
	for name, operation := range operations {
		for n := range 140 {
			// The elements past n must stay as they are.
			got, x, y := random(r, n+8), random(r, 5*n), random(r, n)
			want := slices.Clone(got)
			operation(got[:n], x, y)
			plainly(func() { operation(want[:n], x, y) })
			if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
				t.Fatalf("%s of %d elements: got %v, want %v", name, n, got, want)
			}
		}
	}
}

func TestSearchesAgreeWithSimpleLoops(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range 200 {
		n := Lanes * r.IntN(60)
		// Few values make many ties.
		among := func(choices ...float64) []float64 {
			v := make([]float64, n)
			for i := range v {
				v[i] = choices[r.IntN(len(choices))]
			}
			return v
		}
		residuals, diag, row := among(-2, -1, 0, 0.5, 3), among(0, 1, 2), among(-1, 0, 1)
		up, down, top := among(0, math.Inf(-1)), among(0, math.Inf(1)), r.NormFloat64()
		span := Extremes(residuals, up, down)
		at, gain := Partner(residuals, down, diag, row, top, 1, 0.25)
		plainly(func() {
			if want := Extremes(residuals, up, down); span != want {
				t.Errorf("Extremes: got %+v, want %+v", span, want)
			}
			if want, most := Partner(residuals, down, diag, row, top, 1, 0.25); at != want || math.Abs(gain-most) > 1e-12 {
				t.Errorf("Partner: got %g at %d, want %g at %d", gain, at, most, want)
			}
		})
	}
}
