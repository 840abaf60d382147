package figure

import (
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/locale"
	"kernelscope/look"
)

// boxAxis is an edge of the box that carries ticks.
type boxAxis struct {
	look.Ruler
	name     string
	from, to geom.Vec3
}

// axes puts each axis on an edge of the box's silhouette: two on the floor, and the third on the left.
func (s *stage) axes(names [3]string) (axes [3]boxAxis) {
	const tickGap = 34
	outward := math.Copysign(1, s.eye[2])
	edges := [3]geom.Vec3{
		{0, outward * math.Copysign(1, s.eye[1]), -halfSides[2]},
		{outward * math.Copysign(1, s.eye[0]), 0, -halfSides[2]},
		{-math.Copysign(1, s.right[0]), -math.Copysign(1, s.right[1]), 0},
	}
	for axis, edge := range edges {
		a := boxAxis{name: names[axis], from: edge, to: edge}
		a.from[axis], a.to[axis] = -halfSides[axis], halfSides[axis]
		from, to := s.project(a.from), s.project(a.to)
		// An axis seen end on has no room for ticks.
		if length := math.Hypot(to.X-from.X, to.Y-from.Y); length > tickGap {
			a.Ruler = look.NewRuler(s.Box.Min[axis], s.Box.Max[axis], max(3, length/tickGap))
		}
		axes[axis] = a
	}
	return axes
}

// boxFace returns the closed edge of the face at one end, −1 or 1, of an axis.
func boxFace(axis int, end float64) []vertex {
	u, v := (axis+1)%3, (axis+2)%3
	return convert(geom.Window{XMin: -1, XMax: 1, YMin: -1, YMax: 1}.Ring(), func(p geom.Point) (corner vertex) {
		corner.at[axis], corner.at[u], corner.at[v] = end*halfSides[axis], p.X*halfSides[u], p.Y*halfSides[v]
		return corner
	})
}

// drawWalls draws the two far walls, ruled at the ticks.
func (s *stage) drawWalls(c *canvas, axes [3]boxAxis) {
	var grid, edges [][]vertex
	for wall := range 2 {
		end := -math.Copysign(1, s.eye[wall])
		edges = append(edges, boxFace(wall, end))
		for _, ruled := range [][2]int{{1 - wall, 2}, {2, 1 - wall}} {
			axis, span := ruled[0], ruled[1]
			for _, t := range axes[axis].Ticks {
				var from vertex
				from.at[wall], from.at[axis] = end, (2*t.At-1)*halfSides[axis]
				to := from
				from.at[span], to.at[span] = -halfSides[span], halfSides[span]
				grid = append(grid, []vertex{from, to})
			}
		}
	}
	c.stroke(gridPen, s.lines(grid, s.inPane)...)
	c.stroke(edgePen, s.lines(edges, s.inPane)...)
}

// drawAxes leaves out a label that would leave the pane or run into another.
func (s *stage) drawAxes(c *canvas, axes [3]boxAxis, lang locale.Lang) {
	var taken []geom.Window
	for _, a := range axes {
		if len(a.Ticks) == 0 {
			continue
		}
		c.stroke(axisPen, s.lines([][]vertex{{{at: a.from}, {at: a.to}}}, s.inPane)...)
		from, to := s.project(a.from), s.project(a.to)
		length := math.Hypot(to.X-from.X, to.Y-from.Y)
		forward := pt((to.X-from.X)/length, (to.Y-from.Y)/length)
		out := pt(forward.Y, -forward.X)
		if turn(from, to, s.origin) < 0 {
			out = pt(-out.X, -out.Y)
		}
		// depth is how far a label of a width reaches away from the axis.
		depth := func(width float64) float64 { return math.Abs(out.X)*width + math.Abs(out.Y)*0.8*tickFace.size }
		for _, t := range a.Ticks {
			foot, width := along(from, forward, t.At*length), tickFace.width(t.Label)
			at := along(foot, out, tickLength+3+depth(width)/2)
			space := geom.Window{XMin: at.X - width/2 - 2, XMax: at.X + width/2 + 2, YMin: at.Y - 5.5, YMax: at.Y + 5.5}
			if s.pane.Contains(foot) {
				c.stroke(axisPen, geom.Polyline{foot, along(foot, out, tickLength)})
			}
			if s.pane.Union(space) == s.pane && !slices.ContainsFunc(taken, func(other geom.Window) bool { return overlap(space, other) }) {
				c.write(tickFace, t.Label, at, alignCentre)
				taken = append(taken, space)
			}
		}
		title := rulerTitle(a.Ruler, a.name, max(length+20, 120), lang)
		at, half := along(along(from, forward, length/2), out, tickLength+14+depth(widest(a.Ruler))), axisFace.width(title)/2
		top := along(at, out, axisFace.size/2)
		if s.inPane == nil || s.pane.Contains(along(top, forward, half)) && s.pane.Contains(along(top, forward, -half)) {
			c.writeTurned(axisFace, title, at, alignCentre, readingAngle(forward, axisFace.width(title)))
		}
	}
}

// readingAngle turns a title along its axis, never upside down. A letter or two stay level.
func readingAngle(direction geom.Point, width float64) float64 {
	switch {
	case width < 1.2*axisFace.size:
		return 0
	case math.Abs(direction.X) < 1e-6:
		return math.Pi / 2
	}
	return math.Atan(direction.Y / direction.X)
}

func overlap(a, b geom.Window) bool {
	return a.XMin < b.XMax && b.XMin < a.XMax && a.YMin < b.YMax && b.YMin < a.YMax
}
