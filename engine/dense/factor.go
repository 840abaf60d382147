package dense

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/vec"
)

// factor is a pivoted Cholesky factorisation K ≈ LLᵀ, which grows on demand.
type factor struct {
	*gram
	columns [][]float64
	// left is the diagonal of K − LLᵀ, and owed is that times each point's weight.
	left, weights, owed []float64
	// traces holds the sum of what is owed at each rank.
	traces []float64
}

func (g *gram) newFactor(weights []float64) *factor {
	f := &factor{gram: g, left: slices.Clone(g.diag), weights: weights, owed: make([]float64, len(weights))}
	f.reckon()
	return f
}

func (f *factor) reckon() {
	vec.Abs(f.owed, f.left)
	vec.Mul(f.owed, f.owed, f.weights)
	f.traces = append(f.traces, floats.Sum(f.owed))
	f.clock.Require(f.traces[len(f.columns)])
}

// extend adds columns until no more than the goal is owed, and reports whether that is so.
// It gives up early if it would take more than the given rank, or more than the memory.
func (f *factor) extend(goal float64, rank int) bool {
	n, room := len(f.points), 30<<20/8
	if f.stored != nil {
		room = 36<<20/8 - cap(f.stored.room.Values)
	}
	rank = min(rank, room/n)
	above := make([]float64, rank)
	for r := len(f.columns); f.traces[r] > goal; r++ {
		used, pivot := float64(r)/float64(rank), floats.MaxIdx(f.owed)
		if f.left[pivot] <= exactly*f.diag[pivot] {
			return f.traces[r] <= 4*goal
		}
		// The logarithm of the trace falls at best with the square of the rank.
		if r >= rank || math.Log(f.traces[r]/f.traces[0]) > 0.8*used*used*math.Log(goal/f.traces[0]) || !f.clock.Spend(n*r) {
			return false
		}
		column := make([]float64, n)
		f.row(column, f.points[pivot], f.xs, f.ys)
		for k, earlier := range f.columns {
			above[k] = earlier[pivot]
		}
		vec.SubtractRows(column, f.columns, above, 0)
		scale(column, 1/math.Sqrt(f.left[pivot]))
		vec.Mul(f.owed, column, column)
		vec.Axpy(f.left, -1, f.owed)
		f.left[pivot], f.columns = 0, append(f.columns, column)
		f.reckon()
	}
	return true
}

// invert is Woodbury's identity, on as many columns as leave the goal owing.
func (f *factor) invert(weights []float64, goal float64) inverse {
	columns := f.columns
	if rank := slices.IndexFunc(f.traces, func(owed float64) bool { return owed <= goal }); rank >= 0 {
		columns = columns[:rank]
	}
	core, w := vec.NewTriangle(len(columns)), make([]float64, len(columns))
	for k := range columns {
		core.Row(k)[k] = 1
	}
	core.AddGram(columns, weights, f.clock.Spend)
	core.Factorise(1e-15, f.clock.Spend)
	return func(dst, r []float64) {
		vec.Mul(dst, weights, r)
		dots(w, columns, dst)
		core.Solve(w)
		copy(dst, r)
		vec.SubtractRows(dst, columns, w, 0)
		vec.Mul(dst, dst, weights)
		f.clock.Spend(2 * len(w) * len(r))
	}
}
