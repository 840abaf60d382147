package field

import (
	"context"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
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

// expand multiplies out a sum whose kernel has c < 0. It fails where a·b stays
// so near −c that the monomials would cancel and take the digits with them.
func expand(k *kernel.Poly, terms []Term, bias float64) (polynomial, bool) {
	f := newPolynomial(k.Degree())
	var largest, longest float64
	for _, t := range terms {
		p := t.Centre
		largest = max(largest, math.Abs(k.Eval(p, p)), math.Abs(k.Eval(p, terms[0].Centre)))
		longest = max(longest, p.X*p.X+p.Y*p.Y)
		xPart := t.Weight
		for _, coefficients := range f {
			monomial := xPart
			for j := range coefficients {
				coefficients[j] += monomial
				monomial *= p.Y
			}
			xPart *= p.X
		}
	}
	for i, coefficients := range f {
		for j := range coefficients {
			coefficients[j] *= k.Share(i, j)
		}
	}
	f[0][0] = bias + total(terms)*k.Share(0, 0)
	const lossAllowed = 1e3
	return f, math.Pow(longest-k.Offset(), float64(k.Degree())) <= lossAllowed*largest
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
