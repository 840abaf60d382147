package dense

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/vec"
)

// dots sets dst to the dot product of v with each row.
func dots(dst []float64, rows [][]float64, v []float64) {
	k := 0
	for ; k+4 <= len(rows); k += 4 {
		*(*[4]float64)(dst[k:]) = vec.DotRows((*[4][]float64)(rows[k:]), v)
	}
	for ; k < len(rows); k++ {
		dst[k] = vec.Dot(v, rows[k])
	}
}

// combine sets dst to Σ weights[k]·rows[k].
func combine(dst []float64, rows [][]float64, weights []float64) {
	clear(dst)
	vec.SubtractRows(dst, rows, weights, 0)
	scale(dst, -1)
}

func scale(v []float64, by float64) { vec.Plane(v, by, v, 0, v, 0) }

func shift(v []float64, by float64) { vec.Plane(v, 1, v, 0, v, by) }

func mean(v []float64) float64 { return floats.Sum(v) / float64(len(v)) }

func largest(v []float64) float64 { return floats.Norm(v, math.Inf(1)) }

// orthogonalise takes from v its parts along orthonormal rows, and returns them.
// The second pass removes what rounding left.
func orthogonalise(v []float64, rows [][]float64) []float64 {
	parts, more := make([]float64, len(rows)), make([]float64, len(rows))
	for range 2 {
		dots(more, rows, v)
		vec.SubtractRows(v, rows, more, 0)
		floats.Add(parts, more)
	}
	return parts
}

// triangle is the upper half of a positive definite matrix, or of its Cholesky factor R.
type triangle [][]float64

// addGram adds Σᵢ weights[i]·rows[j][i]·rows[k][i] to each entry (j, k).
func (t triangle) addGram(rows [][]float64, weights []float64, c *Clock) {
	const panel = 256 // points whose values stay in the cache
	across, weighed := vec.Borrow(vec.Room(panel, len(rows)+8)), vec.Borrow(vec.Room(panel, len(rows)+8))
	defer across.Return()
	defer weighed.Return()
	size := (len(rows) + 7) &^ 7
	sum := vec.Dense(make([]float64, size*size), max(size, 1))
	for from := 0; from < len(weights) && c.Spend(panel*size*size/4); from += panel {
		depth := min(panel, len(weights)-from)
		a, b := across.Matrix(depth, size), weighed.Matrix(depth, size)
		clear(a.Values)
		for k, row := range rows {
			for i, v := range row[from : from+depth] {
				a.Values[i*a.Stride+k] = v
			}
		}
		for i := range depth {
			vec.Plane(b.Row(i), weights[from+i], a.Row(i), 0, a.Row(i), 0)
		}
		for j := 0; j < size; j += 8 {
			vec.AddProduct(sum.Part(0, j+8, j, j+8), a.Part(0, depth, 0, j+8), b.Part(0, depth, j, j+8))
		}
	}
	for j, row := range t {
		floats.Add(row[j:], sum.Row(j)[j:len(row)])
	}
}

// factorise turns the matrix into R. A pivot counts as at least a share of its
// diagonal entry, and factorise reports whether every one was above that.
func (t triangle) factorise(share float64, c *Clock) (sound bool) {
	sound = true
	above := make([]float64, len(t))
	for k, row := range t {
		for j := range k {
			above[j] = t[j][k]
		}
		// Whole blocks of four are quicker, and the entries left of the diagonal are never read.
		least, from := share*row[k], max(0, len(row)-(len(row)-k+3)&^3)
		clear(row[from:k])
		vec.SubtractRows(row[from:], t[:k], above, from)
		if !(row[k] > least) {
			clear(row[k:])
			row[k], sound = least/share, false
		}
		scale(row[from:], 1/math.Sqrt(row[k]))
		c.Spend(k * (len(row) - k))
	}
	return sound
}

// solve replaces v by (RᵀR)⁻¹v.
func (t triangle) solve(v []float64) {
	for k, row := range t {
		v[k] /= row[k]
		vec.Axpy(v[k+1:], -v[k], row[k+1:])
	}
	for k := len(t) - 1; k >= 0; k-- {
		v[k] = (v[k] - vec.Dot(v[k+1:], t[k][k+1:])) / t[k][k]
	}
}
