package dense

import (
	"cmp"
	"context"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

// triangle is the lower half of K, with the points in order along the data. It is safe for concurrent use.
type triangle struct {
	// The four rows of a block span the same columns, and leave out the leading zeros that they share.
	blocks [][4][]float64
	order  []int
	room   *vec.Scratch
}

// Release frees its memory.
func (t *triangle) Release() { t.room.Return() }

// parts is how many tasks share the work, and edge the first block of one. They are the
// same however many cores take them, and so are the bits of a product.
func (t *triangle) parts() int { return 1 + len(t.order)/500 }

func (t *triangle) edge(part int) int {
	return int(float64(len(t.blocks)) * math.Sqrt(float64(part)/float64(t.parts())))
}

func (g *gram) store() *triangle {
	n := len(g.points)
	t := &triangle{blocks: make([][4][]float64, (n+3)/4), order: count(n), room: vec.Borrow((n + 3) * (n + 7) / 2)}
	g.sortAlong(t.order)
	xs, ys := pick(g.xs, t.order), pick(g.ys, t.order)
	g.clock.Err = cmp.Or(g.clock.Err, pace.Each(g.clock.ctx, t.parts(), func(part int) (err error) {
		block := t.edge(part)
		// Each part starts where it would if no zeros were left out.
		for free := t.room.Values[8*block*(block+1):]; block < t.edge(part+1) && err == nil; block++ {
			t.blocks[block] = g.block(free, 4*block, xs, ys)
			free, err = free[4*len(t.blocks[block][0]):], pace.Check(g.clock.ctx)
		}
		return err
	}))
	return t
}

// block writes four rows from the top one on, at the start of some room.
func (g *gram) block(room []float64, top int, xs, ys []float64) (rows [4][]float64) {
	first, end := top, top+4
	for r := range rows {
		row, k := room[r*end:][:end], top+r
		if k < len(xs) {
			g.evaluate(row[:k+1], geom.Point{X: xs[k], Y: ys[k]}, xs, ys)
			clear(row[k+1:])
			// A product meets the diagonal twice.
			row[k] /= 2
		} else {
			clear(row)
		}
		if at := slices.IndexFunc(row[:first], func(v float64) bool { return v != 0 }); at >= 0 {
			first = at &^ 3
		}
	}
	for r := range rows {
		rows[r] = room[r*(end-first):][:end-first]
		copy(rows[r], room[r*end+first:])
	}
	return rows
}

// times sets dst to Ka.
func (t *triangle) times(ctx context.Context, dst, a []float64) error {
	width := 4 * len(t.blocks)
	room := vec.Borrow((t.parts() + 1) * width)
	defer room.Return()
	clear(room.Values)
	ordered, sums := room.Values[:width], vec.Dense(room.Values[width:], width)
	for k, i := range t.order {
		ordered[k] = a[i]
	}
	err := pace.Each(ctx, sums.Rows, func(part int) error {
		for block, end, sum := t.edge(part), t.edge(part+1), sums.Row(part); block < end; block++ {
			rows, top := &t.blocks[block], 4*block
			from := top + 4 - len(rows[0])
			for k, dot := range vec.CrossRows(sum[from:top+4], rows, (*[4]float64)(ordered[top:]), ordered[from:]) {
				sum[top+k] += dot
			}
		}
		return nil
	})
	total := sums.Row(0)
	for part := 1; part < sums.Rows; part++ {
		vec.Axpy(total, 1, sums.Row(part))
	}
	for k, i := range t.order {
		dst[i] = total[k]
	}
	return err
}
