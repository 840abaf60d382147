package figure

import (
	"cmp"
	"context"
	"image/color"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
)

// The sheet is a translucent film. Coats of one colour look the same in any
// order, so a side of the plane needs no sorting. Its shading is a stack of
// thin coats, each over the part that is darker than a level.
const (
	baseCoat   = 0.09
	shadeCoat  = 0.024
	shadeCoats = 8
	meshCells  = 16
)

// sheet is the lifted window in the box as drawn.
type sheet struct {
	size     int
	vertices []vertex
}

func (s *stage) newSheet() sheet {
	sh := sheet{s.Sheet.Size, convert(s.Sheet.Vertices, s.enter)}
	var light geom.Vec3
	for axis := range light {
		light[axis] = 0.72*s.eye[axis] + 0.56*s.up[axis] - 0.41*s.right[axis]
	}
	at := func(row, column int) geom.Vec3 {
		return sh.vertices[min(max(row, 0), sh.size-1)*sh.size+min(max(column, 0), sh.size-1)].at
	}
	for i := range sh.vertices {
		row, column := i/sh.size, i%sh.size
		var u, v geom.Vec3
		for axis := range u {
			u[axis] = at(row, column+1)[axis] - at(row, column-1)[axis]
			v[axis] = at(row+1, column)[axis] - at(row-1, column)[axis]
		}
		normal := geom.Vec3{u[1]*v[2] - u[2]*v[1], u[2]*v[0] - u[0]*v[2], u[0]*v[1] - u[1]*v[0]}
		if lit := normal.Dot(light); geom.Finite(lit * lit / normal.Dot(normal)) {
			sh.vertices[i].shade = 1 - lit*lit/normal.Dot(normal)
		}
	}
	return sh
}

// facets returns the sheet's triangles, cut to the bounds.
func (sh sheet) facets(bounds []bound) (facets [][]vertex) {
	for row := range sh.size - 1 {
		for column := range sh.size - 1 {
			i := row*sh.size + column
			a, b, c, d := sh.vertices[i], sh.vertices[i+1], sh.vertices[i+sh.size+1], sh.vertices[i+sh.size]
			if a.usable() && b.usable() && c.usable() && d.usable() {
				facets = append(facets, []vertex{a, b, c}, []vertex{a, c, d})
			}
		}
	}
	return clipFacets(facets, bounds...)
}

func clipFacets(facets [][]vertex, bounds ...bound) [][]vertex {
	kept := make([][]vertex, 0, len(facets))
	for _, facet := range facets {
		if facet = clipPolygon(facet, bounds...); facet != nil {
			kept = append(kept, facet)
		}
	}
	return kept
}

// mesh returns evenly spaced rows and columns of the sheet, its edges among them.
func (sh sheet) mesh() (lines [][]vertex) {
	for k := range meshCells + 1 {
		i := (k*(sh.size-1) + meshCells/2) / meshCells
		column := make([]vertex, sh.size)
		for row := range column {
			column[row] = sh.vertices[row*sh.size+i]
		}
		lines = append(lines, sh.vertices[i*sh.size:(i+1)*sh.size], column)
	}
	return lines
}

// drawFacets paints the faces that are turned to the eye apart from the rest,
// so that the sheet is darker where it folds behind itself.
func (s *stage) drawFacets(ctx context.Context, c *canvas, facets [][]vertex, colour color.NRGBA) error {
	var faces [2][][]vertex
	for _, facet := range facets {
		if area(s.flatten(facet)) > 0 {
			faces[0] = append(faces[0], facet)
		} else {
			faces[1] = append(faces[1], facet)
		}
	}
	for _, part := range faces {
		c.fill(translucent(colour, baseCoat), s.union(part)...)
		for coat := range shadeCoats {
			if err := pace.Check(ctx); err != nil {
				return err
			}
			level := (float64(coat) + 0.5) / shadeCoats
			part = clipFacets(part, func(v vertex) float64 { return v.shade - level })
			c.fill(translucent(colour, shadeCoat), s.union(part)...)
		}
	}
	return nil
}

// union returns the outline of facets that all turn the same way on the page.
// Shared edges cancel, which leaves no seams and little to store.
func (s *stage) union(facets [][]vertex) (rings []geom.Polyline) {
	type edge struct{ from, to uint64 }
	const grain = 1 << 12 // steps to a point, in an end's key
	key := func(v vertex) uint64 {
		p := s.project(v.at)
		return uint64(uint32(int32(p.X*grain)))<<32 | uint64(uint32(int32(p.Y*grain)))
	}
	open := map[edge]int{}
	for _, facet := range facets {
		from := key(facet[len(facet)-1])
		for _, v := range facet {
			to := key(v)
			switch back := (edge{to, from}); open[back] {
			case 0:
				open[edge{from, to}]++
			case 1:
				delete(open, back)
			default:
				open[back]--
			}
			from = to
		}
	}
	onward := make(map[uint64][]uint64, len(open))
	var starts []uint64
	for e, count := range open {
		for range count {
			onward[e.from], starts = append(onward[e.from], e.to), append(starts, e.from)
		}
		slices.Sort(onward[e.from])
	}
	slices.Sort(starts)
	for _, at := range starts {
		var ring geom.Polyline
		for next := onward[at]; len(next) > 0; next = onward[at] {
			ring = append(ring, pt(float64(int32(at>>32))/grain, float64(int32(at))/grain))
			onward[at], at = next[1:], next[0]
		}
		if len(ring) > 2 {
			rings = append(rings, ring)
		}
	}
	return rings
}

// veiled reports, for each place, whether a facet lies between it and the eye.
func (s *stage) veiled(facets [][]vertex, places []vertex) []bool {
	const ownFacet = 0.08 // how far a place may lie behind the facet that it is on
	onPage, order := s.flatten(places), make([]int, len(places))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(onPage[i].X, onPage[j].X) })
	hidden := make([]bool, len(places))
	for _, facet := range facets {
		corners := s.flatten(facet)
		box, depth := geom.Bounds(corners), math.Inf(1)
		for _, v := range facet {
			depth = min(depth, v.at.Dot(s.eye))
		}
		k, _ := slices.BinarySearchFunc(order, box.XMin, func(i int, x float64) int { return cmp.Compare(onPage[i].X, x) })
		for ; k < len(order) && onPage[order[k]].X <= box.XMax; k++ {
			if i := order[k]; box.Contains(onPage[i]) && depth > places[i].at.Dot(s.eye)+ownFacet && encloses(corners, onPage[i]) {
				hidden[i] = true
			}
		}
	}
	return hidden
}

// encloses reports whether a point is in a convex polygon.
func encloses(polygon geom.Polyline, p geom.Point) bool {
	var left, right bool
	for k, a := range polygon {
		side := turn(a, polygon[(k+1)%len(polygon)], p)
		left, right = left || side > 0, right || side < 0
	}
	return left != right
}
