package picture

import (
	"context"
	"encoding/binary"
	"math"
	"slices"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
)

// sparse is a costly field whose grid is exact only where it matters. It is
// guessed from the sheet, and then evaluated outwards from the contours of the
// guess and from the training points that belie it, until no node beside a
// contour is a guess. An island that falls between the sheet's
// nodes is found only if it holds a training point.
type sparse struct {
	field.Field
	drawing *drawing
	scores  []float64
}

func (s sparse) Grid(ctx context.Context, dst, xs, ys []float64) error {
	if !s.drawing.spans(xs, ys) {
		return s.Field.Grid(ctx, dst, xs, ys)
	}
	m, w, size := s.drawing.model, s.drawing.Window, len(xs)
	signsOnly := m.Faint() && m.Threshold == 0
	if err := s.drawing.guess(ctx, dst, size, signsOnly); err != nil {
		return err
	}
	levels := levels{m.Traits.Edge, m.Threshold, m.Traits.Contours}
	bands, known := make([]uint8, len(dst)), make([]bool, len(dst))
	for i, v := range dst {
		bands[i] = levels.band(v)
	}
	due := make([]int, 0, len(dst)/16)
	want := func(nodes ...int) {
		for _, node := range nodes {
			if !known[node] {
				known[node], due = true, append(due, node)
			}
		}
	}
	eight := func(from int) uint64 { return binary.LittleEndian.Uint64(bands[from:]) }
	for cell, cells := 0, len(bands)-size-1; cell < cells; cell++ {
		if cell+8 <= cells && (eight(cell)^eight(cell+1))|(eight(cell)^eight(cell+size))|(eight(cell)^eight(cell+size+1)) == 0 {
			cell += 7
		} else if b := bands[cell]; (b != bands[cell+1] || b != bands[cell+size] || b != bands[cell+size+1]) && cell%size < size-1 {
			want(cell, cell+1, cell+size, cell+size+1)
		}
	}
	tolerance := m.Tolerance()
	for i, score := range s.scores {
		if p := m.Points[i]; w.Contains(p) {
			cell := s.drawing.cellOf(p, size)
			if levels.band(score-tolerance) != bands[cell] || levels.band(score+tolerance) != bands[cell] {
				want(cell, cell+1, cell+size, cell+size+1)
			}
		}
	}
	var places []geom.Point
	for nodes := []int(nil); len(due) > 0; {
		nodes, due, places = due, nodes[:0], slices.Grow(places[:0], len(due))
		for _, node := range nodes {
			places = append(places, geom.Point{X: xs[node%size], Y: ys[node/size]})
		}
		values, err := field.Values(ctx, s.Field, places)
		if err != nil {
			return err
		}
		for k, node := range nodes {
			surprise := values[k] - dst[node]
			if signsOnly {
				surprise = 0
			}
			dst[node], bands[node] = values[k], levels.band(values[k])
			row, column := node/size, node%size
			left, right := max(column-1, 0), min(column+1, size-1)
			for j := max(row-1, 0); j <= min(row+1, size-1); j++ {
				for next := j*size + left; next <= j*size+right; next++ {
					// A neighbour's guess may be off by as much as this one was.
					if !known[next] && (bands[next] != bands[node] || levels.band(dst[next]+surprise) != bands[next]) {
						want(next)
					}
				}
			}
		}
	}
	return nil
}

// cellOf returns the lower left node of the cell that is nearest to p, in a square grid over the window.
func (d *drawing) cellOf(p geom.Point, size int) int {
	place := func(share float64) int { return max(0, min(int(share*float64(size-1)), size-2)) }
	return place((p.Y-d.Window.YMin)/d.Window.Height())*size + place((p.X-d.Window.XMin)/d.Window.Width())
}

// levels are the values of f that are traced.
type levels struct {
	edge, threshold float64
	others          []float64
}

// band numbers the stretches of f between the levels. NaN has its own.
func (l *levels) band(v float64) uint8 {
	band := count(v > l.edge) + count(v > l.threshold) + count(v >= -l.edge) + count(!math.IsNaN(v))
	for _, level := range l.others {
		band += count(v > level)
	}
	return band
}

// count is 1 if the condition holds, and compiles to no jump.
func count(condition bool) (n uint8) {
	if condition {
		n = 1
	}
	return n
}

// guess fills a square grid over the window from the sheet, with f or with what has only its sign and order.
func (d *drawing) guess(ctx context.Context, dst []float64, size int, signsOnly bool) error {
	heights, err := d.sheetHeights(ctx)
	if signsOnly {
		heights = flattened(heights)
	}
	enlarge(dst, size, heights, d.sheet)
	return err
}

// flattened keeps the values' signs and order. Cubics through hundreds of powers of ten would swing to either side.
func flattened(values []float64) []float64 {
	flat := make([]float64, len(values))
	for i, v := range values {
		flat[i] = math.Copysign(1/(1+math.Log1p(1/math.Abs(v))), v)
	}
	return flat
}

// enlarge fills a square grid from a smaller one over the same window, by cubics
// along the rows and then up the columns.
func enlarge(dst []float64, size int, small []float64, side int) {
	firsts, weights := make([]int, size), make([][4]float64, size)
	for i := range size {
		at := float64(i*(side-1)) / float64(size-1)
		firsts[i] = min(max(int(at)-1, 0), side-4)
		t := at - float64(firsts[i])
		weights[i] = [4]float64{(1 - t) * (t - 2) * (t - 3) / 6, t * (t - 2) * (t - 3) / 2, t * (1 - t) * (t - 3) / 2, t * (t - 1) * (t - 2) / 6}
	}
	rows := vec.Borrow(side * size)
	defer rows.Return()
	for j := range side {
		for i, first := range firsts {
			w, v := &weights[i], (*[4]float64)(small[j*side+first:])
			rows.Values[j*size+i] = w[0]*v[0] + w[1]*v[1] + w[2]*v[2] + w[3]*v[3]
		}
	}
	clear(dst)
	for j := range size {
		vec.AddRows(dst[j*size:(j+1)*size], weights[j][:], rows.Values[firsts[j]*size:])
	}
}
