package contour

import (
	"math"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
)

// witness is a mark, and what the present outline makes of it.
type witness struct {
	Mark
	cells    geom.Point
	enclosed bool
	// nearest is the closest segment within the tolerance, and gap the square of
	// the distance to it in cells, which is infinite if there is none.
	nearest int32
	gap     float64
}

func (w *witness) misplaced() bool { return w.enclosed != (w.Place == Inside) }

// juryRows are thinner than cells, since most segments are.
const (
	rowsInCell = 4
	juryRows   = rowsInCell * MaxSize
)

// jury holds the witnesses in order of their row.
type jury struct {
	all    []witness
	starts [juryRows + 1]int // of each row
}

func (t *tracer) newJury() *jury {
	j := &jury{}
	eligible := func(m Mark) bool { return m.Place != OnEdge && t.surrounds(m.Point) }
	for _, m := range t.Marks {
		if eligible(m) {
			j.starts[rowOf(t.inCells(m.Point).Y)+1]++
		}
	}
	for row := range juryRows {
		j.starts[row+1] += j.starts[row]
	}
	j.all = make([]witness, j.starts[juryRows])
	next := j.starts
	for _, m := range t.Marks {
		if eligible(m) {
			cells := t.inCells(m.Point)
			row := rowOf(cells.Y)
			j.all[next[row]] = witness{Mark: m, cells: cells}
			next[row]++
		}
	}
	return j
}

func rowOf(y float64) int { return min(max(int(rowsInCell*y), 0), juryRows-1) }

// refine splits cells until the rings put every mark in its place, as far as
// splitting can.
func (t *tracer) refine(rings []ring, j *jury) []ring {
	t.judgePolished(j)
	const rounds = 4
	for range rounds {
		before := t.nodes.used
		for i := range j.all {
			// Splitting cannot help a mark that is on the line.
			const touching = 1e-5
			w := &j.all[i]
			if w.misplaced() && w.gap > touching*touching && (geom.Finite(w.gap) || t.resolvable(w.Mark)) {
				t.deepen(w.Point, 2)
			}
		}
		for _, r := range rings {
			t.roundOff(r)
		}
		if t.nodes.used == before {
			break
		}
		rings = t.march()
		t.judgePolished(j)
	}
	return rings
}

// settle has the last word, on the simplified rings. It returns them with the
// specks for the marks that they still misplace.
func (t *tracer) settle(rings []ring, j *jury) ([]ring, Outline) {
	t.judge(j)
	for pass := 0; pass < 2 && t.err == nil && t.nudge(j); pass++ {
		rings = t.rings()
		t.judge(j)
	}
	return rings, t.specks(j)
}

// judgePolished judges, and does so again without estimates if one could have
// swayed the verdict.
func (t *tracer) judgePolished(j *jury) {
	t.judge(j)
	closeCall := false
	for i := range j.all {
		// Polishing moves a vertex by less than this.
		const shift = 0.03
		closeCall = closeCall || j.all[i].gap < shift*shift
	}
	if !closeCall {
		return
	}
	for _, index := range t.linked {
		if v := &t.vertices[index]; v.pinned {
			t.polish(v, nil)
			t.polish(&t.vertices[v.next], nil)
		}
	}
	t.judge(j)
}

// judge tests every witness by the even-odd rule, and pins each segment that
// passes within the tolerance of one. Simplifying the others then moves no mark
// to the other side.
func (t *tracer) judge(j *jury) {
	for i := range j.all {
		j.all[i].enclosed, j.all[i].gap = false, math.Inf(1)
	}
	work := 0
	for _, index := range t.linked {
		if work > 200_000 || t.err != nil {
			if work = 0; t.stopped() {
				return
			}
		}
		a := &t.vertices[index]
		b := &t.vertices[a.next]
		left, right := padded(a.cells.X, b.cells.X, t.tolerance)
		bottom, top := padded(a.cells.Y, b.cells.Y, t.tolerance)
		near := j.all[j.starts[rowOf(bottom)]:j.starts[rowOf(top)+1]]
		work += len(near)
		from, to := a.Y, b.Y
		for i := range near {
			w := &near[i]
			// Most witnesses are to one side or the other at random, so that takes no branch.
			crosses, before := bit(from > w.Y)^bit(to > w.Y), bit(w.cells.X < left)
			if before == bit(w.cells.X <= right) {
				w.enclosed = w.enclosed != (crosses&before != 0)
				continue
			}
			if crosses != 0 && w.X-a.X < (b.X-a.X)*((w.Y-a.Y)/(b.Y-a.Y)) {
				w.enclosed = !w.enclosed
			}
			if gap := squaredGap(w.cells, a.cells, b.cells); gap <= t.tolerance*t.tolerance {
				a.pinned = true
				if gap < w.gap {
					w.gap, w.nearest = gap, index
				}
			}
		}
	}
}

// padded returns the interval between two numbers, with a margin at each end.
func padded(a, b, margin float64) (low, high float64) {
	if a > b {
		a, b = b, a
	}
	return a - margin, b + margin
}

// squaredGap is the square of the distance from p to the segment ab.
func squaredGap(p, a, b geom.Point) float64 {
	dx, dy, px, py := b.X-a.X, b.Y-a.Y, p.X-a.X, p.Y-a.Y
	along, length := px*dx+py*dy, dx*dx+dy*dy
	switch {
	case along <= 0:
		return px*px + py*py
	case along >= length:
		return (px-dx)*(px-dx) + (py-dy)*(py-dy)
	}
	across := px*dy - py*dx
	return across * across / length
}

// roundOff splits the cells of an island that is large enough to see and has
// too few vertices to show its shape.
func (t *tracer) roundOff(r ring) {
	const enough = 8
	if len(r) >= enough {
		return
	}
	for _, i := range r {
		v := t.vertices[i]
		next := t.vertices[v.next].cells
		if t.isLine(i) && math.Hypot(next.X-v.cells.X, next.Y-v.cells.Y) > 3*t.tolerance {
			t.split(v.leaf)
		}
	}
}

// hair is a distance in cells that is too small to see, and that the
// coordinates near p can still express.
func (s *Surface) hair(p geom.Point) float64 {
	return max(1e-10, 8*field.Epsilon*max(math.Abs(p.X)*s.perCell.X, math.Abs(p.Y)*s.perCell.Y))
}

// nudge bends the outline round each mark that it all but touches, and reports
// whether there was one.
func (t *tracer) nudge(j *jury) bool {
	bent := map[int32]bool{}
	for _, w := range j.all {
		hair := t.hair(w.Point)
		needed := w.gap < hair*hair || w.misplaced() && w.gap < t.tolerance*t.tolerance/256
		if !needed || bent[w.nearest] || t.vertices[w.nearest].onEdge {
			continue
		}
		a := t.vertices[w.nearest]
		b := t.vertices[a.next]
		dx, dy := b.cells.X-a.cells.X, b.cells.Y-a.cells.Y
		push := 100 * hair / math.Hypot(dx, dy) // to the segment's left
		if w.Place == Inside {
			push = -push
		}
		p := geom.Point{X: w.X - push*dy/t.perCell.X, Y: w.Y + push*dx/t.perCell.Y}
		if !t.surrounds(p) {
			continue
		}
		bent[w.nearest] = true
		moved := false
		for _, end := range []*vertex{&t.vertices[w.nearest], &t.vertices[a.next]} {
			if math.Hypot(end.cells.X-w.cells.X, end.cells.Y-w.cells.Y) < 2*hair {
				end.Point, end.cells, moved = p, t.inCells(p), true
			}
		}
		if !moved {
			added := t.addVertex(p, t.isLine(w.nearest))
			t.link(added, a.next, false)
			t.vertices[w.nearest].next = added
		}
	}
	return len(bent) > 0
}
