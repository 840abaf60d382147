package vec_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"kernelscope/engine/vec"
)

func TestFunctionsMatchTheStandardLibrary(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	x := []float64{0, 1, -1, math.Pi, math.Pi / 2, math.Sqrt2, 0.25, 5e-324, math.MaxFloat64, math.Inf(1), math.Inf(-1), math.NaN(), 1e6, -1e17, 400}
	for range 5000 {
		x = append(x, r.NormFloat64(), 1+r.NormFloat64()/1e4, r.NormFloat64()*math.Pow(10, 24*r.Float64()-12), math.Exp(1400*r.Float64()-700))
	}
	for name, f := range map[string]struct {
		row   func(dst, x []float64)
		exact func(float64) float64
		floor float64 // the size below which an error is absolute
	}{
		"abs": {vec.Abs, math.Abs, 0}, "sqrt": {vec.Sqrt, math.Sqrt, 0}, "log": {vec.Log, math.Log, 0},
		"sin": {vec.Sin, math.Sin, 1}, "cos": {vec.Cos, math.Cos, 1}, "tanh": {vec.Tanh, math.Tanh, 0},
	} {
		values := make([]float64, len(x))
		for from := 0; from < len(x); from += 9 {
			f.row(values[from:min(from+9, len(x))], x[from:])
		}
		for i, got := range values {
			want := f.exact(x[i])
			if got != want && math.IsNaN(got) != math.IsNaN(want) || math.IsInf(want, 0) && got != want || math.Abs(got-want) > 1e-15*max(f.floor, math.Abs(want)) {
				t.Fatalf("%s(%v) = %v, want %v", name, x[i], got, want)
			}
		}
	}
}
