package field

import "math"

// A stencil is so many evenly spaced nodes along a side.
const stencilNodes = 9

// spoil is the error in each cell of a stencil, for an eighth difference of 1.
var spoil = [stencilNodes - 1]float64{0.02, 0.003, 0.0012, 0.001, 0.001, 0.0012, 0.003, 0.02}

type (
	nine    = [stencilNodes]float64
	stencil = [stencilNodes]nine
)

// rest is the distant terms of one sum.
type rest struct {
	// stencil holds their values, and then their coefficients.
	stencil stencil
	// rough is the largest eighth difference, and miss the error in a trial.
	rough, miss float64
}

// roughness is the largest eighth difference along the middle rows and columns, or NaN.
func roughness(v *stencil) (largest float64) {
	eighth := func(a, b, c, d, e, f, g, h, i float64) float64 {
		return math.Abs(a + i - 8*(b+h) + 28*(c+g) - 56*(d+f) + 70*e)
	}
	total := 0.0
	for k, r := range v {
		both := eighth(r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7], r[8]) +
			eighth(v[0][k], v[1][k], v[2][k], v[3][k], v[4][k], v[5][k], v[6][k], v[7][k], v[8][k])
		if total += both; both > largest && 2 <= k && k <= 6 {
			largest = both
		}
	}
	// The outer lines count for little in the block, and rounding always counts.
	return largest + total/200 + 1e4*Epsilon*math.Abs(v[4][4])
}

// powers takes values at −4 to 4 to the coefficients of the polynomial through them.
var powers = func() (m stencil) {
	for node := range stencilNodes {
		basis := nine{1}
		for other := range stencilNodes {
			for k := stencilNodes - 1; k >= 0 && other != node; k-- {
				if basis[k] *= float64(stencilNodes/2 - other); k > 0 {
					basis[k] += basis[k-1]
				}
				basis[k] /= float64(node - other)
			}
		}
		for k, c := range basis {
			m[k][node] = c
		}
	}
	return m
}()

// fit turns the values into coefficients.
func (r *rest) fit() {
	for range 2 {
		values := r.stencil
		for k := range powers {
			for j := range values {
				p, v := &powers[k], &values[j]
				r.stencil[k][j] = p[0]*v[0] + p[1]*v[1] + p[2]*v[2] + p[3]*v[3] + p[4]*v[4] + p[5]*v[5] + p[6]*v[6] + p[7]*v[7] + p[8]*v[8]
			}
		}
	}
}

// at interpolates by Estrin's scheme, so many cells from the stencil's middle. It has no loop, for WebAssembly's sake.
func (r *rest) at(x, y float64) float64 {
	c, x2, y2 := &r.stencil, x*x, y*y
	x4, y4 := x2*x2, y2*y2
	along := func(c *nine) float64 {
		return c[0] + x*c[1] + x2*(c[2]+x*c[3]) + x4*(c[4]+x*c[5]+x2*(c[6]+x*c[7])+x4*c[8])
	}
	return along(&c[0]) + y*along(&c[1]) + y2*(along(&c[2])+y*along(&c[3])) +
		y4*(along(&c[4])+y*along(&c[5])+y2*(along(&c[6])+y*along(&c[7]))+y4*along(&c[8]))
}
