package contour

import (
	"cmp"
	"math"
	"slices"

	"kernelscope/engine/geom"
)

// specks returns a ring of four vertices round each mark that is still
// misplaced. A speck holds no other mark, so under the even-odd rule it changes
// the side of that one alone.
func (t *tracer) specks(j *jury) Outline {
	var outline Outline
	if !slices.ContainsFunc(j.all, func(w witness) bool { return w.misplaced() }) {
		return outline
	}
	byX := slices.Clone(j.all)
	slices.SortFunc(byX, func(a, b witness) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	byX = slices.CompactFunc(byX, func(a, b witness) bool { return a.Point == b.Point })
	for i, w := range byX {
		if i%32 == 0 && t.stopped() {
			break
		}
		if !w.misplaced() {
			continue
		}
		speck, onLevel := t.speck(w.Mark, t.elbowRoom(byX, i))
		outline.Region = append(outline.Region, speck)
		if onLevel || t.quality.Continuous {
			outline.Lines = append(outline.Lines, speck)
		}
	}
	return outline
}

// elbowRoom is the half-width in cells of a square round a mark that stays in
// the window and overlaps no other mark's.
func (t *tracer) elbowRoom(byX []witness, i int) float64 {
	p, cells := byX[i], float64(t.quality.Size-1)
	gap := min(3.0*smallest/cellSize, p.cells.X, p.cells.Y, cells-p.cells.X, cells-p.cells.Y)
	for _, step := range []int{-1, 1} {
		for k := i + step; 0 <= k && k < len(byX); k += step {
			across, up := math.Abs(byX[k].X-p.X)*t.perCell.X, math.Abs(byX[k].Y-p.Y)*t.perCell.Y
			if across >= gap {
				break
			}
			gap = min(gap, max(across, up))
		}
	}
	return 0.45 * gap
}

// speck looks along the four diagonals from a mark for the edge of its island.
// Where it finds none, the vertex is as far, or as near, as it may look.
func (t *tracer) speck(m Mark, room float64) (speck geom.Polyline, onLevel bool) {
	onLevel = true
	agrees := func(excess float64) bool { return excess > 0 == (m.Place == Inside) }
	for _, diagonal := range [4]geom.Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}} {
		at := func(distance float64) geom.Point {
			return geom.Point{X: beside(m.X, diagonal.X*distance/t.perCell.X), Y: beside(m.Y, diagonal.Y*distance/t.perCell.Y)}
		}
		corner, found := at(room), false
		outer := t.at(corner)
		for distance := room / 8; !agrees(outer) && distance > t.hair(m.Point); distance /= 8 {
			nearer := at(distance)
			inner := t.at(nearer)
			if agrees(inner) {
				corner, found = t.solve(nearer, corner, inner, outer, 0.5)
				break
			}
			corner, outer = nearer, inner
		}
		speck, onLevel = append(speck, corner), onLevel && found
	}
	return append(speck, speck[0]), onLevel
}

// beside returns v + shift, or the next number that way if the sum rounds to v.
func beside(v, shift float64) float64 {
	if v+shift != v {
		return v + shift
	}
	return math.Nextafter(v, math.Copysign(math.Inf(1), shift))
}
