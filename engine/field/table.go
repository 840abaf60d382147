package field

import (
	"context"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

const (
	// A place is interpolated from tableSpan nodes along each axis, of which perSigma lie within σ. That errs by 10⁻¹⁰ of
	// a term's weight, and by under a hundredth of its value even at the end of its reach.
	tableSpan, perSigma = 12, 7
	// With more values than valuesPerTerm, few terms are within reach of a place, and summing them is as quick.
	valuesPerTerm, mostValues = 200, 1 << 21
)

// evenAxis has the nodes 0 to tableSpan − 1.
var evenAxis = axisThrough(steps(0, 1, tableSpan))

// Table is a quicker form of some RBF sums, with no bias, for finding their contours. It is safe for concurrent use.
type Table struct {
	window geom.Window
	step   float64
	// sums holds each one's values on an even grid round the window, by rows.
	sums [][][]float64
}

// NewTable returns nil if the kernel is not the RBF, or summing its terms is as quick. It may reorder the terms.
func NewTable(ctx context.Context, k kernel.Kernel, w geom.Window, sums ...[]Term) (*Table, error) {
	rbf, ok := k.(kernel.RBF)
	if !ok {
		return nil, nil
	}
	t, terms := &Table{w, rbf.Sigma / perSigma, make([][][]float64, len(sums))}, 0
	for _, sum := range sums {
		terms += len(sum)
	}
	across, up := w.Width()/t.step+tableSpan, w.Height()/t.step+tableSpan
	// Far from the origin, rounding would leave the nodes uneven.
	even := Epsilon*max(-w.XMin, w.XMax, -w.YMin, w.YMax) < 1e-11*t.step
	if !even || across*up*float64(len(sums)) > float64(min(valuesPerTerm*terms, mostValues)) {
		return nil, nil
	}
	const before = tableSpan/2 - 1
	xs, ys := steps(w.XMin-before*t.step, t.step, roundUp(int(across)+1, 8)), steps(w.YMin-before*t.step, t.step, roundUp(int(up)+1, 4))
	return t, pace.Each(ctx, len(sums), func(n int) error {
		values := make([]float64, len(xs)*len(ys))
		t.sums[n] = slices.Collect(slices.Chunk(values, len(xs)))
		return newBumps(rbf, sums[n], 0).Grid(ctx, values, xs, ys)
	})
}

func steps(first, step float64, count int) []float64 {
	places := make([]float64, count)
	for i := range places {
		places[i] = first + float64(i)*step
	}
	return places
}

// Only returns the table of one of the sums.
func (t *Table) Only(n int) *Table { return &Table{t.window, t.step, t.sums[n : n+1]} }

// At sets dst to each sum's value at p. It reports false, and does nothing, outside the window.
func (t *Table) At(dst []float64, p geom.Point) bool {
	if !t.window.Contains(p) {
		return false
	}
	var xRoom, yRoom [tableSpan]float64
	x, y := (p.X-t.window.XMin)/t.step, (p.Y-t.window.YMin)/t.step
	left, bottom := int(x), int(y)
	across, acrossTotal := evenAxis.shares(xRoom[:], x-float64(left-tableSpan/2+1))
	up, upTotal := evenAxis.shares(yRoom[:], y-float64(bottom-tableSpan/2+1))
	scale := -1 / (acrossTotal * upTotal)
	for n := range dst {
		var line [tableSpan]float64
		vec.SubtractRows(line[:], t.sums[n][bottom:bottom+tableSpan], up, left)
		dst[n] = scale * vec.Dot(line[:], across)
	}
	return true
}
