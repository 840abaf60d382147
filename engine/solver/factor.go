package solver

import (
	"math"

	"kernelscope/engine/vec"
)

// factor is a Cholesky factor L that gains and loses rows.
type factor struct {
	// columns[c][k] is L[c+k][c]. Only the first size are in use.
	columns [][]float64
	inverse []float64 // of the diagonal
	size    int
	spare   []float64
	memory  *arena
}

func newFactor(capacity int, memory *arena) factor {
	return factor{
		columns: make([][]float64, 0, capacity),
		inverse: memory.take(capacity), spare: memory.take(capacity), memory: memory,
	}
}

func (f *factor) full() bool { return f.size == cap(f.columns) }

// forward replaces each v by L⁻¹v. Several at once cost less, since L is then read from memory once.
func (f *factor) forward(vs ...[]float64) {
	c := 0
	for ; c+4 <= f.size; c += 4 {
		l, inverse := (*[4][]float64)(f.columns[c:]), (*[4]float64)(f.inverse[c:])
		below := [][]float64{l[0][4:], l[1][3:], l[2][2:], l[3][1:]}
		for _, v := range vs {
			x := (*[4]float64)(v[c:])
			x[0] *= inverse[0]
			x[1] = (x[1] - l[0][1]*x[0]) * inverse[1]
			x[2] = (x[2] - l[0][2]*x[0] - l[1][1]*x[1]) * inverse[2]
			x[3] = (x[3] - l[0][3]*x[0] - l[1][2]*x[1] - l[2][1]*x[2]) * inverse[3]
			vec.SubtractRows(v[c+4:f.size], below, x[:], 0)
		}
	}
	for ; c < f.size; c++ {
		for _, v := range vs {
			v[c] *= f.inverse[c]
			for k := 1; c+k < f.size; k++ {
				v[c+k] -= f.columns[c][k] * v[c]
			}
		}
	}
}

// backward replaces v by L⁻ᵀv.
func (f *factor) backward(v []float64) {
	c := f.size
	for c%4 != 0 {
		c--
		for k := 1; c+k < f.size; k++ {
			v[c] -= f.columns[c][k] * v[c+k]
		}
		v[c] *= f.inverse[c]
	}
	for c -= 4; c >= 0; c -= 4 {
		l, inverse, x := (*[4][]float64)(f.columns[c:]), (*[4]float64)(f.inverse[c:]), (*[4]float64)(v[c:])
		below := vec.DotRows(&[4][]float64{l[0][4:], l[1][3:], l[2][2:], l[3][1:]}, v[c+4:f.size])
		x[3] = (x[3] - below[3]) * inverse[3]
		x[2] = (x[2] - below[2] - l[2][1]*x[3]) * inverse[2]
		x[1] = (x[1] - below[1] - l[1][2]*x[3] - l[1][1]*x[2]) * inverse[1]
		x[0] = (x[0] - below[0] - l[0][3]*x[3] - l[0][2]*x[2] - l[0][1]*x[1]) * inverse[0]
	}
}

// add appends the row z, whose diagonal entry is the root of pivot.
func (f *factor) add(z []float64, pivot float64) {
	if f.size == len(f.columns) {
		f.columns = append(f.columns, f.memory.take(cap(f.columns)-f.size))
	}
	for c, v := range z[:f.size] {
		f.columns[c][f.size-c] = v
	}
	root := math.Sqrt(pivot)
	f.columns[f.size][0], f.inverse[f.size] = root, 1/root
	f.size++
}

// remove drops row and column k of LLᵀ. It keeps z, a row that may be added
// later, in step, and returns what that row's pivot gains.
func (f *factor) remove(k int, z []float64) float64 {
	for c, column := range f.columns[:k] {
		copy(column[k-c:], column[k-c+1:f.size-c])
	}
	x, loose := f.spare[:f.size-k-1], z[k]
	copy(x, f.columns[k][1:])
	for c := k + 1; c < f.size; c++ {
		column := f.columns[c][:f.size-c]
		root := math.Sqrt(column[0]*column[0] + x[0]*x[0])
		inverse := 1 / root
		cos, sin := column[0]*inverse, x[0]*inverse
		x = x[1:]
		vec.Rotate(f.columns[c-1][1:], column[1:], x, cos, sin)
		f.columns[c-1][0], f.inverse[c-1] = root, inverse
		z[c-1], loose = cos*z[c]+sin*loose, cos*loose-sin*z[c]
	}
	f.size--
	return loose * loose
}

// rebase takes the first row from all the others and from z, then removes it.
// Where rows are positions measured from an origin, the first becomes the origin.
func (f *factor) rebase(z []float64) float64 {
	first := f.columns[0][:f.size]
	for k := 1; k < len(first); k++ {
		first[k] -= first[0]
	}
	z[0] -= first[0]
	return f.remove(0, z)
}
