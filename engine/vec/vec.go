// Package vec holds the inner loops over slices of float64. On processors with
// AVX2 and FMA, assembly takes each slice four elements at a time and the Go
// loops here finish the rest; elsewhere the Go loops do it all.
//
// The first slice sets the length, and the others must be at least as long.
package vec

import "math"

// whole is how many of n elements the assembly takes.
func whole(n int) int {
	if !accelerated {
		return 0
	}
	return n &^ 3
}

// Dot returns x·y.
func Dot(x, y []float64) float64 {
	y = y[:len(x)]
	sum, done := 0.0, whole(len(x))
	if done > 0 {
		sum = dot(&x[0], &y[0], done)
	}
	for i := done; i < len(x); i++ {
		sum += x[i] * y[i]
	}
	return sum
}

// Axpy adds a·x to dst.
func Axpy(dst []float64, a float64, x []float64) { Plane(dst, a, x, 1, dst, 0) }

// Plane sets dst to a·x + b·y + c. dst may be x or y.
func Plane(dst []float64, a float64, x []float64, b float64, y []float64, c float64) {
	x, y = x[:len(dst)], y[:len(dst)]
	done := whole(len(dst))
	if done > 0 {
		plane(&dst[0], &x[0], &y[0], done, a, b, c)
	}
	for i := done; i < len(dst); i++ {
		dst[i] = a*x[i] + b*y[i] + c
	}
}

// Mul sets dst to x·y, element by element. dst may be x or y.
func Mul(dst, x, y []float64) {
	x, y = x[:len(dst)], y[:len(dst)]
	done := whole(len(dst))
	if done > 0 {
		mul(&dst[0], &x[0], &y[0], done)
	}
	for i := done; i < len(dst); i++ {
		dst[i] = x[i] * y[i]
	}
}

// Fill sets every element to value.
func Fill(dst []float64, value float64) {
	if len(dst) == 0 {
		return
	}
	dst[0] = value
	for done := 1; done < len(dst); done *= 2 {
		copy(dst[done:], dst[:done])
	}
}

// Exp replaces each element by its exponential, to within two units in the
// last place. A result below 10⁻³⁰⁷ may become 0.
func Exp(x []float64) {
	if !accelerated {
		for i, v := range x {
			x[i] = math.Exp(v)
		}
		return
	}
	done := whole(len(x))
	if done > 0 {
		exp(&x[0], done)
	}
	if done < len(x) {
		var tail [4]float64
		copy(tail[:], x[done:])
		exp(&tail[0], len(tail))
		copy(x[done:], tail[:])
	}
}

// Gaussian sets dst to exp(−(scale·(x − x0))² − (scale·(y − y0))²).
func Gaussian(dst, x, y []float64, x0, y0, scale float64) {
	x, y = x[:len(dst)], y[:len(dst)]
	done := whole(len(dst))
	if done > 0 {
		bowl(&dst[0], &x[0], &y[0], done, x0, y0, scale)
	}
	for i := done; i < len(dst); i++ {
		dx, dy := scale*(x[i]-x0), scale*(y[i]-y0)
		dst[i] = -dx*dx - dy*dy
	}
	Exp(dst)
}

// AddQuotient adds a / (1 + b·x) to dst.
func AddQuotient(dst []float64, a, b float64, x []float64) {
	x = x[:len(dst)]
	done := whole(len(dst))
	if done > 0 {
		addQuotient(&dst[0], &x[0], done, a, b)
	}
	for i := done; i < len(dst); i++ {
		dst[i] += a / (1 + b*x[i])
	}
}

// AddRows adds Σₖ weights[k]·(row k) to dst. The rows are as long as dst and
// lie one after another.
func AddRows(dst, weights, rows []float64) {
	width := len(dst)
	rows = rows[:width*len(weights)]
	done := whole(width)
	if done > 0 && len(weights) > 0 {
		addRows(&dst[0], &weights[0], &rows[0], done, len(weights), width)
	}
	for i := done; i < width; i++ {
		sum := dst[i]
		for k, weight := range weights {
			sum += weight * rows[k*width+i]
		}
		dst[i] = sum
	}
}

// Between sets bit i of bits, counted from the lowest of the first word, to
// whether low < x[i] < high, and clears the rest.
func Between(x []float64, low, high float64, bits []uint64) {
	clear(bits)
	done := whole(len(x)) &^ 7
	if done > 0 {
		_ = bits[(done-1)/64]
		between(&bits[0], &x[0], done, low, high)
	}
	for i := done; i < len(x); i++ {
		if low < x[i] && x[i] < high {
			bits[i/64] |= 1 << (i % 64)
		}
	}
}
