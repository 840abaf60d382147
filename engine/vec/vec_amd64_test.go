package vec

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// plainly runs f with the assembly switched off.
func plainly(f func()) {
	defer func(was bool) { accelerated = was }(accelerated)
	accelerated = false
	f()
}

func random(r *rand.Rand, n int) []float64 {
	x := make([]float64, n)
	for i := range x {
		x[i] = 4*r.Float64() - 2
	}
	return x
}

func TestAssemblyAgreesWithGo(t *testing.T) {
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
		"Divide":       func(dst, x, y []float64) { Divide(dst, x, y, 3) },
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
