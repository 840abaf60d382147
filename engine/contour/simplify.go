package contour

import (
	"math"
	"slices"

	"kernelscope/engine/geom"
)

const (
	// longestRun is the most segments that one may replace, which bounds the search.
	longestRun = 24
	// fewestSides keeps a small island from collapsing.
	fewestSides = 5
)

// simplify adds a ring to the outline, with each run of segments replaced by the
// longest chord that stays within the tolerance.
func (t *tracer) simplify(r ring, outline *Outline) {
	// Starting off the level leaves no line wrapped round the ring's end.
	start := max(0, slices.IndexFunc(r, func(i int32) bool { return !t.isLine(i) }))
	r = slices.Concat(r[start:], r[:start+1])
	longest := min(longestRun, max(1, (len(r)-1)/fewestSides))
	kept := append(make(geom.Polyline, 0, len(r)/4+fewestSides), t.vertices[r[0]].Point)
	var lines [][2]int // the first and last of each line's vertices
	for from := 0; from < len(r)-1; {
		if t.isLine(r[from]) {
			if last := len(kept) - 1; len(lines) == 0 || lines[len(lines)-1][1] != last {
				lines = append(lines, [2]int{last, last})
			}
			lines[len(lines)-1][1]++
		}
		from += t.chord(r[from:min(len(r), from+longest+1)])
		kept = append(kept, t.vertices[r[from]].Point)
	}
	outline.Region = append(outline.Region, kept)
	for _, line := range lines {
		outline.Lines = append(outline.Lines, slices.Clip(kept[line[0]:line[1]+1]))
	}
}

// chord returns how many segments from the start of a chain one chord can replace.
// Each vertex passed narrows the wedge of directions that the chord may take.
func (t *tracer) chord(chain ring) int {
	first, isLine := &t.vertices[chain[0]], t.isLine(chain[0])
	if first.pinned {
		return 1
	}
	stride := math.Inf(1)
	if t.Stride > 0 {
		stride = t.Stride * float64(t.quality.Size-1)
	}
	cross := func(a, b geom.Point) float64 { return a.X*b.Y - a.Y*b.X }
	var left, right geom.Point // the wedge's edges, zero while any direction will do
	count, farthest, slack := 1, 0.0, t.tolerance
	for k := 1; k < len(chain); k++ {
		v := &t.vertices[chain[k]]
		d := geom.Point{X: v.cells.X - first.cells.X, Y: v.cells.Y - first.cells.Y}
		length := d.X*d.X + d.Y*d.Y
		if k > 1 && (length < farthest || length > stride*stride || cross(right, d) < 0 || cross(d, left) < 0) {
			break
		}
		count, farthest = k, length
		if v.pinned || t.isLine(chain[k]) != isLine {
			break
		}
		if length <= slack*slack {
			continue
		}
		// The tangents to the circle of the tolerance round this vertex.
		along := math.Sqrt(length - slack*slack)
		toLeft := geom.Point{X: d.X*along - d.Y*slack, Y: d.Y*along + d.X*slack}
		toRight := geom.Point{X: d.X*along + d.Y*slack, Y: d.Y*along - d.X*slack}
		if cross(toLeft, left) >= 0 {
			left = toLeft
		}
		if cross(right, toRight) >= 0 {
			right = toRight
		}
	}
	return count
}
