package field

import (
	"context"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
)

// polynomial holds the coefficient of xⁱyʲ at [i][j].
type polynomial [][]float64

func newPolynomial(degree int) polynomial {
	f := make(polynomial, degree+1)
	for i := range f {
		f[i] = make([]float64, degree+1-i)
	}
	return f
}

func horner(coefficients []float64, v float64) float64 {
	sum := 0.0
	for _, c := range slices.Backward(coefficients) {
		sum = sum*v + c
	}
	return sum
}

func (f polynomial) At(p geom.Point) float64 {
	sum := 0.0
	for _, coefficients := range slices.Backward(f) {
		sum = sum*p.X + horner(coefficients, p.Y)
	}
	return sum
}

func (f polynomial) Grid(_ context.Context, dst, xs, ys []float64) error {
	width := len(xs)
	powers, inX := vec.Borrow(len(f)*width), make([]float64, len(f))
	defer powers.Return()
	vec.Fill(powers.Values[:width], 1)
	for i := 1; i < len(f); i++ {
		vec.Mul(row(powers.Values, i, width), row(powers.Values, i-1, width), xs)
	}
	clear(dst)
	for j, y := range ys {
		for i, coefficients := range f {
			inX[i] = horner(coefficients, y)
		}
		vec.AddRows(row(dst, j, width), inX, powers.Values)
	}
	return nil
}
