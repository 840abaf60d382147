package machine

import (
	"math"
	"sync"
	"sync/atomic"

	"kernelscope/engine/dense"
	"kernelscope/engine/kernel"
	"kernelscope/engine/solver"
	"kernelscope/engine/vec"
)

// tally keeps Σ aⱼK(xⱼ, xᵢ) as the coefficients change.
type tally interface {
	at(i int) float64
	add(i int, change float64)
}

// tallyBlock is how many points are visited before their changes reach the sums of the others.
// Reading many rows at once is quicker, and gives the same bits.
const tallyBlock = 64

// rowTally holds the sum at every point.
type rowTally struct {
	Input
	clock                 *dense.Clock
	xs, ys, sums, scratch []float64
	kept                  *keptRows
	// Only the sums of the block that starts at from have had the waiting rows taken away.
	from    int
	waiting [][]float64
	weights []float64
}

// keptRows is the rows of K that have been wanted, while there was room. A committee's members may share them.
type keptRows struct {
	rows    [][]float64
	filling []sync.Once
	room    atomic.Int64
}

// Release leaves the rows to the collector.
func (*keptRows) Release() {}

func newRowTally(in Input, series *solver.Rows, c *dense.Clock) *rowTally {
	n := len(in.Points)
	t := &rowTally{Input: in, clock: c, sums: make([]float64, n), scratch: make([]float64, n)}
	t.xs, t.ys = dense.Columns(in.Points)
	t.kept, _ = solver.Common(series, func() *keptRows {
		kept := &keptRows{rows: make([][]float64, n), filling: make([]sync.Once, n)}
		kept.room.Store(int64(32 << 20 / 8 / n))
		return kept
	})
	return t
}

func (t *rowTally) at(i int) float64 {
	if from := i &^ (tallyBlock - 1); from != t.from {
		t.catchUp()
		t.from = from
	}
	return t.sums[i]
}

func (t *rowTally) to() int { return min(t.from+tallyBlock, len(t.sums)) }

func (t *rowTally) catchUp() {
	vec.SubtractRows(t.sums[:t.from], t.waiting, t.weights, 0)
	vec.SubtractRows(t.sums[t.to():], t.waiting, t.weights, t.to())
	t.clock.Spend(len(t.sums) * len(t.waiting))
	t.waiting, t.weights = t.waiting[:0], t.weights[:0]
}

func (t *rowTally) evaluate(row []float64, i int) []float64 {
	kernel.Row(t.Kernel, row, t.Points[i], t.xs, t.ys)
	t.clock.Spend(20 * len(row))
	return row
}

func (t *rowTally) add(i int, change float64) {
	t.kept.filling[i].Do(func() {
		if t.kept.room.Add(-1) >= 0 {
			t.kept.rows[i] = t.evaluate(make([]float64, len(t.sums)), i)
		}
	})
	row := t.kept.rows[i]
	if row == nil {
		t.catchUp()
		vec.Axpy(t.sums, change, t.evaluate(t.scratch, i))
		return
	}
	vec.Axpy(t.sums[t.from:t.to()], change, row[t.from:])
	t.waiting, t.weights = append(t.waiting, row), append(t.weights, -change)
}

// weightTally holds w, for a kernel with a finite feature map.
type weightTally struct {
	Input
	clock    *dense.Clock
	model    *solver.Solution
	features vec.Matrix
	w, norms []float64
	// doubt bounds the rounding in w.
	doubt float64
}

func newWeightTally(in Input, k kernel.Explicit, model *solver.Solution, c *dense.Clock) *weightTally {
	n, dim := len(in.Points), k.Dim()
	t := &weightTally{Input: in, clock: c, model: model, features: vec.Dense(make([]float64, n*dim), dim), w: make([]float64, dim), norms: make([]float64, n)}
	for i, p := range in.Points {
		k.Features(t.features.Row(i), p)
		t.norms[i] = math.Sqrt(vec.Dot(t.features.Row(i), t.features.Row(i)))
		c.Spend(20 * dim)
	}
	return t
}

func (t *weightTally) at(i int) float64 {
	t.clock.Spend(50 + len(t.w))
	sum := vec.Dot(t.w, t.features.Row(i))
	if math.Abs(sum+t.model.B) >= t.doubt*t.norms[i] || t.clock.Err != nil {
		return sum
	}
	// Features have square roots in them, so only the kernel itself can tell a tie on whole numbers.
	sum = 0
	for j, a := range t.model.Coef {
		if a != 0 {
			sum += a * t.Kernel.Eval(t.Points[j], t.Points[i])
		}
	}
	t.clock.Spend(50 * len(t.Points))
	return sum
}

func (t *weightTally) add(i int, change float64) {
	vec.Axpy(t.w, change, t.features.Row(i))
	t.doubt += 2e-15 * t.norms[i]
}
