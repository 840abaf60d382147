package picture

import (
	"context"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/solver"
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
	heights, err := s.drawing.sheetHeights(ctx)
	if err != nil {
		return err
	}
	m, w, size := s.drawing.model, s.drawing.Window, len(xs)
	enlarge(dst, size, heights, s.drawing.sheet)
	edge := m.Machine.Edge()
	bands, known := make([]uint8, len(dst)), make([]bool, len(dst))
	for i, v := range dst {
		bands[i] = band(v, edge)
	}
	var due []int
	want := func(nodes ...int) {
		for _, node := range nodes {
			if !known[node] {
				known[node], due = true, append(due, node)
			}
		}
	}
	for cell, b := range bands[:len(bands)-size-1] {
		if (b != bands[cell+1] || b != bands[cell+size] || b != bands[cell+size+1]) && cell%size < size-1 {
			want(cell, cell+1, cell+size, cell+size+1)
		}
	}
	for i, score := range s.scores {
		if p := m.Points[i]; w.Contains(p) {
			place := func(share float64) int { return min(int(share*float64(size-1)), size-2) }
			cell := place((p.Y-w.YMin)/w.Height())*size + place((p.X-w.XMin)/w.Width())
			if band(score-solver.Tolerance, edge) != bands[cell] || band(score+solver.Tolerance, edge) != bands[cell] {
				want(cell, cell+1, cell+size, cell+size+1)
			}
		}
	}
	var places []geom.Point
	for len(due) > 0 {
		nodes := due
		due, places = nil, places[:0]
		for _, node := range nodes {
			places = append(places, geom.Point{X: xs[node%size], Y: ys[node/size]})
		}
		values, err := field.Values(ctx, s.Field, places)
		if err != nil {
			return err
		}
		for k, node := range nodes {
			surprise := values[k] - dst[node]
			dst[node], bands[node] = values[k], band(values[k], edge)
			for j := max(node/size-1, 0); j <= min(node/size+1, size-1); j++ {
				for next := j*size + max(node%size-1, 0); next <= j*size+min(node%size+1, size-1); next++ {
					// A neighbour's guess may be off by as much as this one was.
					if bands[next] != bands[node] || band(dst[next]+surprise, edge) != bands[next] {
						want(next)
					}
				}
			}
		}
	}
	return nil
}

// band numbers the stretches of f between the levels. NaN has its own.
func band(v, edge float64) uint8 {
	switch {
	case v > edge:
		return 4
	case v > 0:
		return 3
	case v >= -edge:
		return 2
	case v < -edge:
		return 1
	}
	return 0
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
	for i := range rows.Values {
		rows.Values[i] = vec.Dot(weights[i%size][:], small[i/size*side+firsts[i%size]:])
	}
	clear(dst)
	for j := range size {
		vec.AddRows(dst[j*size:(j+1)*size], weights[j][:], rows.Values[firsts[j]*size:])
	}
}
