package figure

import (
	"math"
	"slices"

	"kernelscope/engine/geom"
)

// vertex is a place in the box as drawn, with how dark the sheet is there.
type vertex struct {
	at    geom.Vec3
	shade float64
}

// usable reports whether a vertex is defined, and near enough to cut an edge to it precisely.
func (v vertex) usable() bool {
	return math.Abs(v.at[0])+math.Abs(v.at[1])+math.Abs(v.at[2]) < 1e12
}

// bound is a half-space: where an affine function of a vertex is positive.
type bound func(vertex) float64

// cut returns where an edge leaves a bound. It always works from the inner
// end, so that two polygons which share the edge get the very same vertex.
func (b bound) cut(inner, outer vertex) vertex {
	t := b(inner) / (b(inner) - b(outer))
	for axis := range inner.at {
		inner.at[axis] += t * (outer.at[axis] - inner.at[axis])
	}
	inner.shade += t * (outer.shade - inner.shade)
	return inner
}

// keeps counts the vertices within the bound.
func (b bound) keeps(vertices []vertex) (count int) {
	for _, v := range vertices {
		if b(v) > 0 {
			count++
		}
	}
	return count
}

// clipPolygon is Sutherland and Hodgman's algorithm.
func clipPolygon(polygon []vertex, bounds ...bound) []vertex {
	for _, b := range bounds {
		switch b.keeps(polygon) {
		case 0:
			return nil
		case len(polygon):
			continue
		}
		kept, from := make([]vertex, 0, len(polygon)+1), polygon[len(polygon)-1]
		for _, to := range polygon {
			switch was, is := b(from) > 0, b(to) > 0; {
			case was && is:
				kept = append(kept, to)
			case was:
				kept = append(kept, b.cut(from, to))
			case is:
				kept = append(kept, b.cut(to, from), to)
			}
			from = to
		}
		polygon = kept
	}
	return polygon
}

// clipLines also breaks lines at vertices that are not usable.
func clipLines(lines [][]vertex, bounds ...bound) (kept [][]vertex) {
	for _, line := range lines {
		for len(line) > 0 {
			end := slices.IndexFunc(line, func(v vertex) bool { return !v.usable() })
			if end < 0 {
				end = len(line)
			}
			kept, line = append(kept, line[:end]), line[min(end+1, len(line)):]
		}
	}
	for _, b := range bounds {
		lines, kept = kept, nil
		for _, line := range lines {
			kept = append(kept, b.clipLine(line)...)
		}
	}
	return kept
}

func (b bound) clipLine(line []vertex) (pieces [][]vertex) {
	if b.keeps(line) == len(line) {
		return [][]vertex{line}
	}
	var piece []vertex
	for i, v := range line {
		switch inside := b(v) > 0; {
		case inside && i > 0 && piece == nil:
			piece = []vertex{b.cut(v, line[i-1]), v}
		case inside:
			piece = append(piece, v)
		case piece != nil:
			pieces, piece = append(pieces, append(piece, b.cut(line[i-1], v))), nil
		}
	}
	if piece != nil {
		pieces = append(pieces, piece)
	}
	return pieces
}
