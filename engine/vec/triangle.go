package vec

import "math"

// Triangle is the upper half of a positive definite matrix, or of its Cholesky factor R.
// Its long methods report their multiply-adds to spend.
type Triangle [][]float64

// AddGram adds Σᵢ weights[i]·rows[j][i]·rows[k][i] to each entry (j, k).
func (t Triangle) AddGram(rows [][]float64, weights []float64, spend func(work int) bool) {
	const panel = 256 // points whose values stay in the cache
	across, weighed := Borrow(Room(panel, len(rows)+8)), Borrow(Room(panel, len(rows)+8))
	defer across.Return()
	defer weighed.Return()
	size := (len(rows) + 7) &^ 7
	sum := Dense(make([]float64, size*size), max(size, 1))
	for from := 0; from < len(weights) && spend(panel*size*size/4); from += panel {
		depth := min(panel, len(weights)-from)
		a, b := across.Matrix(depth, size), weighed.Matrix(depth, size)
		clear(a.Values)
		for k, row := range rows {
			for i, v := range row[from : from+depth] {
				a.Values[i*a.Stride+k] = v
			}
		}
		for i := range depth {
			Plane(b.Row(i), weights[from+i], a.Row(i), 0, a.Row(i), 0)
		}
		for j := 0; j < size; j += 8 {
			AddProduct(sum.Part(0, j+8, j, j+8), a.Part(0, depth, 0, j+8), b.Part(0, depth, j, j+8))
		}
	}
	for j, row := range t {
		Axpy(row[j:], 1, sum.Row(j)[j:len(row)])
	}
}

// Factorise turns the matrix into R. A pivot counts as at least a share of its
// diagonal entry, and Factorise reports whether every one was above that.
func (t Triangle) Factorise(share float64, spend func(work int) bool) (sound bool) {
	sound = true
	above := make([]float64, len(t))
	for k, row := range t {
		for j := range k {
			above[j] = t[j][k]
		}
		// Whole blocks of four are quicker, and the entries left of the diagonal are never read.
		least, from := share*row[k], max(0, len(row)-(len(row)-k+3)&^3)
		clear(row[from:k])
		SubtractRows(row[from:], t[:k], above, from)
		if !(row[k] > least) {
			clear(row[k:])
			row[k], sound = least/share, false
		}
		Plane(row[from:], 1/math.Sqrt(row[k]), row[from:], 0, row[from:], 0)
		spend(k * (len(row) - k))
	}
	return sound
}

// Solve replaces v by (RᵀR)⁻¹v.
func (t Triangle) Solve(v []float64) {
	for k, row := range t {
		v[k] /= row[k]
		Axpy(v[k+1:], -v[k], row[k+1:])
	}
	for k := len(t) - 1; k >= 0; k-- {
		v[k] = (v[k] - Dot(v[k+1:], t[k][k+1:])) / t[k][k]
	}
}
