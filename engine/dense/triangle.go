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

func (g *gram) store() *triangle {
	n, along := len(g.points), g.xs
	if bounds := geom.Bounds(g.points); bounds.Height() > bounds.Width() {
		along = g.ys
	}
	t := &triangle{order: count(n), room: vec.Borrow((n + 3) * (n + 7) / 2)}
	slices.SortFunc(t.order, func(i, j int) int { return cmp.Compare(along[i], along[j]) })
	xs, ys, free := pick(g.xs, t.order), pick(g.ys, t.order), t.room.Values
	for top := 0; top < n && g.clock.Err == nil; top += 4 {
		var rows [4][]float64
		first, end := top, top+4
		for r := range rows {
			rows[r] = free[r*end : (r+1)*end]
			clear(rows[r])
			if k := top + r; k < n {
				g.row(rows[r][:k+1], g.points[t.order[k]], xs, ys)
				// A product meets the diagonal twice.
				rows[r][k] /= 2
			}
			if at := slices.IndexFunc(rows[r][:first], func(v float64) bool { return v != 0 }); at >= 0 {
				first = at &^ 3
			}
		}
		for r, row := range rows {
			rows[r], free = free[:copy(free, row[first:])], free[end-first:]
		}
		t.blocks = append(t.blocks, rows)
	}
	return t
}

// times sets dst to Ka. Its parts are the same however many cores take them, and so are its bits.
func (t *triangle) times(ctx context.Context, dst, a []float64) error {
	const pointsInPart = 500
	a = append(pick(a, t.order), 0, 0, 0)
	sums := table(1+len(dst)/pointsInPart, len(a))
	edge := func(part int) int { return int(float64(len(t.blocks)) * math.Sqrt(float64(part)/float64(len(sums)))) }
	err := pace.Each(ctx, len(sums), func(part int) error {
		for block, end, sum := edge(part), edge(part+1), sums[part]; block < end; block++ {
			rows, top := &t.blocks[block], 4*block
			from := top + 4 - len(rows[0])
			for k, dot := range vec.CrossRows(sum[from:top+4], rows, (*[4]float64)(a[top:]), a[from:]) {
				sum[top+k] += dot
			}
		}
		return nil
	})
	for _, sum := range sums[1:] {
		vec.Axpy(sums[0], 1, sum)
	}
	for k, i := range t.order {
		dst[i] = sums[0][k]
	}
	return err
}
