// Package vec holds the inner loops over slices of float64. Each slice is taken
// four elements at a time, and the simple loops here finish the rest. On amd64
// the blocks are done in assembly, which needs AVX2 and FMA; without them the
// simple loops do it all. Elsewhere, or with -tags purego, they are done in Go.
//
// The first slice sets the length, and the others must be at least as long.
package vec

// whole is how many of n elements are taken in blocks.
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

// Divide sets dst to x / (y + shift), element by element. dst may be x or y.
func Divide(dst, x, y []float64, shift float64) {
	x, y = x[:len(dst)], y[:len(dst)]
	done := whole(len(dst))
	if done > 0 {
		divide(&dst[0], &x[0], &y[0], done, shift)
	}
	for i := done; i < len(dst); i++ {
		dst[i] = x[i] / (y[i] + shift)
	}
}

// AddQuotients adds Σₖ a[k] / (1 + b[k]·(row k)) to dst, for four rows as long as
// dst that lie one after another. It puts the four over a common denominator,
// which must not overflow.
func AddQuotients(dst []float64, a, b *[4]float64, rows []float64) {
	width := len(dst)
	rows = rows[:4*width]
	done := whole(width)
	if done > 0 {
		addQuotients(&dst[0], &a[0], &b[0], &rows[0], done, width)
	}
	for i := done; i < width; i++ {
		for k := range a {
			dst[i] += a[k] / (1 + b[k]*rows[k*width+i])
		}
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

// Mask has every bit set if the condition holds, and else none. It takes no branch.
func Mask(condition bool) int {
	if condition {
		return -1
	}
	return 0
}
