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

// simplify replaces each run of segments by the longest chord that stays within
// the tolerance, and polishes the vertices that remain.
func (t *tracer) simplify(rings []ring) []ring {
	t.linked = t.linked[:0]
	var closed ring
	for _, r := range rings {
		closed = append(append(closed[:0], r...), r[0])
		longest := min(longestRun, max(1, len(r)/fewestSides))
		for from := 0; from < len(r); {
			v := &t.vertices[r[from]]
			t.linked = append(t.linked, r[from])
			from += t.chord(closed[from:min(len(closed), from+longest+1)])
			v.next = closed[from]
		}
	}
	t.polishAll(t.linked)
	return t.rings()
}

// outline turns rings of vertices into polylines.
func (t *tracer) outline(rings []ring) Outline {
	var outline Outline
	for _, r := range rings {
		// Starting off the level leaves no line wrapped round the ring's end.
		start := max(0, slices.IndexFunc(r, func(i int32) bool { return !t.isLine(i) }))
		points, first := make(geom.Polyline, len(r)+1), 0
		for k := range points {
			i := r[(start+k)%len(r)]
			points[k] = t.vertices[i].Point
			if k == len(r) || !t.isLine(i) {
				if k > first {
					outline.Lines = append(outline.Lines, slices.Clip(points[first:k+1]))
				}
				first = k + 1
			}
		}
		outline.Region = append(outline.Region, points)
	}
	return outline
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
		if v.pinned || v.onLevel != first.onLevel || t.isLine(chain[k]) != isLine {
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
