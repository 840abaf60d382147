package figure

import (
	"cmp"
	"context"
	"math"
	"slices"

	"kernelscope/engine/geom"
)

// liftedMark is a mark with its place in the box.
type liftedMark struct {
	mark
	place vertex
}

// drawLift paints from back to front. In a parallel projection, all that is on
// the eye's side of the plane is in front of all that is on the other.
func (f *figure) drawLift(ctx context.Context, c *canvas, pane geom.Window) error {
	s := newStage(f.lift, f.View.Camera, pane)
	s.neutral = f.View.Hidden
	axes := s.axes(f.liftAxisNames())
	s.drawWalls(c, axes)
	above := s.eye[2] >= 0
	if above {
		f.drawFloor(c, s, 0.6)
	}
	sheet, marks, near := s.newSheet(), f.liftedMarks(s), s.facesPositive()
	facets := sheet.facets(s.inBox)
	curve := clipLines(convert(s.Curve, s.enterAll), s.inBox...)
	curvePen := f.lighten(boundaryPen)
	for _, positive := range []bool{!near, near} {
		side, margin := sideOfPlane(positive), s.LowerPlane
		if positive {
			margin = s.UpperPlane
		}
		part := clipFacets(facets, side)
		behind, before := s.splitMarks(marks, side, part)
		if positive == near {
			c.fill(planeTint, s.polygon(s.enterAll(s.Plane), s.inPane))
			c.stroke(planePen, s.rim(s.Plane)...)
			c.stroke(curvePen, convert(curve, s.flatten)...)
		}
		c.stroke(rimPen, s.rim(margin)...)
		if err := c.drawMarks(ctx, behind, 0.9*f.markRadius()); err != nil {
			return err
		}
		if err := s.drawFacets(ctx, c, part, positive); err != nil {
			return err
		}
		meshPen := pen{colour: translucent(s.sideColour(positive), 0.38), width: 0.4}
		c.stroke(meshPen, s.lines(sheet.mesh(), append(slices.Clone(s.inBox), side))...)
		if positive == near {
			c.stroke(curvePen, s.unveiled(curve, part)...)
		}
		if err := c.drawMarks(ctx, before, 0.9*f.markRadius()); err != nil {
			return err
		}
	}
	if !above {
		f.drawFloor(c, s, 0)
	}
	s.drawAxes(c, axes, f.Lang)
	return nil
}

// sideOfPlane gives f = 0 to the negative class, as the model does.
func sideOfPlane(positive bool) bound {
	if positive {
		return func(v vertex) float64 { return v.score }
	}
	return func(v vertex) float64 { return math.SmallestNonzeroFloat64 - v.score }
}

func (s *stage) enterAll(lifted []geom.Vec3) []vertex { return convert(lifted, s.enter) }

// rim returns a polygon's edge on the page.
func (s *stage) rim(polygon []geom.Vec3) []geom.Polyline {
	if len(polygon) == 0 {
		return nil
	}
	return s.lines([][]vertex{append(s.enterAll(polygon), s.enter(polygon[0]))}, s.inPane)
}

// liftedMarks returns the marks that are in view, the farthest first.
func (f *figure) liftedMarks(s *stage) (lifted []liftedMark) {
	for _, m := range f.marks() {
		var place vertex
		if m.test {
			place = s.enter(s.At(m.at))
		} else {
			p := s.Points[m.index]
			pinned := geom.Vec3{p[0], p[1], min(max(p[2], s.Box.Min[2]), s.Box.Max[2])}
			place, m.faint = s.enter(pinned), pinned != p
		}
		if place.usable() && clipPolygon([]vertex{place}, s.inBox...) != nil {
			m.at = s.project(place.at)
			lifted = append(lifted, liftedMark{m, place})
		}
	}
	slices.SortStableFunc(lifted, func(a, b liftedMark) int {
		return cmp.Compare(a.place.at.Dot(s.eye), b.place.at.Dot(s.eye))
	})
	return lifted
}

// splitMarks sorts one side's marks into those behind its facets and the rest.
func (s *stage) splitMarks(marks []liftedMark, side bound, facets [][]vertex) (behind, before []mark) {
	marks = slices.DeleteFunc(slices.Clone(marks), func(m liftedMark) bool { return side(m.place) <= 0 })
	for i, hidden := range s.veiled(facets, convert(marks, func(m liftedMark) vertex { return m.place })) {
		if hidden {
			behind = append(behind, marks[i].mark)
		} else {
			before = append(before, marks[i].mark)
		}
	}
	return behind, before
}

// unveiled returns the stretches of lines that no facet hides, on the page.
func (s *stage) unveiled(lines, facets [][]vertex) (stretches []geom.Polyline) {
	hidden := s.veiled(facets, slices.Concat(lines...))
	for _, line := range lines {
		start := 0
		for i := range len(line) + 1 {
			if i == len(line) || hidden[i] {
				stretches, start = append(stretches, s.flatten(line[start:i])), i+1
			}
		}
		hidden = hidden[len(line):]
	}
	return stretches
}

// drawFloor shows the input window on the floor of the box, its tints at a strength from 0 to 1.
func (f *figure) drawFloor(c *canvas, s *stage, strength float64) {
	w, low, high := f.flat.Window, geom.Vec3{-1, -1}, geom.Vec3{1, 1}
	if s.Upright {
		// The box may be wider than the window, and the shadow must fall straight down.
		a, b := s.enter(s.At(pt(w.XMin, w.YMin))), s.enter(s.At(pt(w.XMax, w.YMax)))
		if geom.Finite(a.at[0], a.at[1], b.at[0], b.at[1]) {
			low, high = a.at, b.at
		}
	}
	lay := func(line geom.Polyline) []vertex {
		return convert(line, func(p geom.Point) vertex {
			return vertex{at: geom.Vec3{low[0] + p.X*(high[0]-low[0]), low[1] + p.Y*(high[1]-low[1]), -halfSides[2]}}
		})
	}
	if strength > 0 && !f.View.Hidden {
		for _, r := range regions(f.flat) {
			c.fill(paler(r.tint, strength), convert(r.rings, func(ring geom.Polyline) geom.Polyline { return s.polygon(lay(ring), s.inBox) })...)
		}
	}
	c.stroke(edgePen, s.lines([][]vertex{boxFace(2, -1)}, s.inPane)...)
	shadow := s.lines(convert(shares(f.flat.Boundary.Lines, w), lay), s.inBox)
	c.stroke(f.lighten(pen{colour: slate, width: 1.1}), shadow...)
}
