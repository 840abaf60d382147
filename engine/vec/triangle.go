package vec

import "math"

// Triangle is the upper half of a positive definite matrix, or of its Cholesky factor R.
// Its long methods report their multiply-adds to spend.
type Triangle struct{ Matrix }

// Square returns the triangle of a size that lies in the start of some values.
func Square(values []float64, size int) Triangle { return Triangle{Matrix{values, size, size, size}} }

// NewTriangle returns one of zeros.
func NewTriangle(size int) Triangle { return Square(make([]float64, size*size), size) }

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
	for j := range t.Rows {
		Axpy(t.Row(j)[j:], 1, sum.Row(j)[j:])
	}
}

// Factorise turns the matrix into R. A pivot counts as at least a share of its
// diagonal entry, and Factorise reports whether every one was above that.
func (t Triangle) Factorise(share float64, spend func(work int) bool) bool {
	n, sound := t.Rows, true
	for first := 0; first < n; first += 4 {
		// Whole vectors are quicker, and the entries left of the diagonal are never read.
		last, from := min(first+4, n), max(0, n-(n-first+7)&^7)
		var rows [4][]float64
		var least, parts [4]float64
		// A row is negated until it is done, so that the earlier ones can be added to it, four rows at once.
		for k := first; k < last; k++ {
			row := t.Row(k)
			rows[k-first], least[k-first] = row, share*row[k]
			clear(row[from:k])
			Plane(row[from:], -1, row[from:], 0, row[from:], 0)
		}
		AddProduct(t.Part(first, last, from, n), t.Part(0, first, first, last), t.Part(0, first, from, n))
		for i, row := range rows[:last-first] {
			k := first + i
			for j := range i {
				parts[j] = -rows[j][k]
			}
			SubtractRows(row[from:], rows[:i], parts[:], from)
			if !(-row[k] > least[i]) {
				clear(row[k:])
				row[k], sound = -least[i]/share, false
			}
			Plane(row[from:], -1/math.Sqrt(-row[k]), row[from:], 0, row[from:], 0)
		}
		spend(4 * first * (n - first))
	}
	return sound
}

// Solve replaces v by (RᵀR)⁻¹v.
func (t Triangle) Solve(v []float64) {
	for k := range t.Rows {
		row := t.Row(k)
		v[k] /= row[k]
		Axpy(v[k+1:], -v[k], row[k+1:])
	}
	for k := t.Rows - 1; k >= 0; k-- {
		row := t.Row(k)
		v[k] = (v[k] - Dot(v[k+1:], row[k+1:])) / row[k]
	}
}
