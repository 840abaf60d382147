package figure

import (
	"cmp"
	"context"
	"image/color"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/look"
)

// liftedMark is a mark with its place in the box.
type liftedMark struct {
	mark
	place vertex
}

// drawLift paints from back to front, a cell at a time.
func (f *figure) drawLift(ctx context.Context, c *canvas, pane geom.Window) error {
	f = f.inLift()
	s := newStage(f.lift, f.View.Camera, pane)
	axes := s.axes(f.liftAxisNames())
	s.drawWalls(c, axes)
	above := s.eye[2] >= 0
	if above {
		f.drawFloor(c, s, 0.6)
	}
	marks := f.liftedMarks(s)
	if err := f.drawCells(ctx, c, s, marks); err != nil {
		return err
	}
	if !above {
		f.drawFloor(c, s, 0)
	}
	s.drawAxes(c, axes, f.Lang)
	f.drawNumbers(c, convert(marks, func(m liftedMark) mark { return m.mark }))
	if f.fit.Together {
		s.drawTags(c)
	}
	if s.Origin != nil && s.shows(s.enter(*s.Origin)) {
		at := s.project(s.enter(*s.Origin).at)
		c.fillPath(white, circle(nil, at, 4.6))
		c.fillPath(accent, circle(nil, at, 3.6))
		c.write(labelFace, f.Lang.Text("space.origin"), pt(at.X+8, at.Y), alignLeft)
	}
	return nil
}

func (f *figure) drawCells(ctx context.Context, c *canvas, s *stage, marks []liftedMark) error {
	curves, err := f.curves(ctx, s)
	if err != nil {
		return err
	}
	sheet, sticks, radius := s.newSheet(), s.boxed(s.Sticks), 0.9*f.markRadius()
	facets, mesh := sheet.facets(s.inBox), clipLines(sheet.mesh(), s.inBox...)
	margins := clipLines(slices.Concat(s.rim(s.LowerPlane), s.rim(s.UpperPlane)), s.inPane...)
	cells := s.cells(f.planes(), cell{})
	for k, cell := range cells {
		part, colour := clipFacets(facets, cell.bounds...), f.sheetColour(cell)
		behind, before := s.splitMarks(marks, cell.bounds, part)
		if wall := cell.behind; wall != nil {
			within := append(slices.Clone(s.inPane), cell.span...)
			wall.draw(c, s.polygon(s.enterAll(wall.polygon), within), s.lines(s.rim(wall.polygon), within))
		}
		// Curves lie on the planes, so they wait until the last of those is painted.
		for i := 0; k == len(cells)-1 && i < len(curves); i++ {
			c.stroke(curves[i].pen, convert(curves[i].lines, s.flatten)...)
		}
		c.stroke(rimPen, s.lines(margins, cell.bounds)...)
		c.stroke(stickPen(len(s.Sticks)), s.lines(sticks, cell.bounds)...)
		if err := c.drawMarks(ctx, behind, radius); err != nil {
			return err
		}
		if err := s.drawFacets(ctx, c, part, colour); err != nil {
			return err
		}
		c.stroke(pen{colour: translucent(colour, 0.38), width: 0.4}, s.lines(mesh, cell.bounds)...)
		for i := 0; k == len(cells)-1 && i < len(curves) && curves[i].pen.dashes == nil; i++ {
			c.stroke(curves[i].pen, s.unveiled(curves[i].lines, part)...)
		}
		if err := c.drawMarks(ctx, before, radius); err != nil {
			return err
		}
	}
	return nil
}

// curve is where the sheet meets a plane.
type curve struct {
	lines [][]vertex
	pen   pen
}

// curves returns the model's own first, which alone is solid.
func (f *figure) curves(ctx context.Context, s *stage) ([]curve, error) {
	curves := []curve{{s.boxed(s.Curve), f.lighten(boundaryPen)}}
	for _, other := range s.Others {
		curves = append(curves, curve{s.boxed(other.Curve), besidePen})
	}
	if !f.slab() {
		return curves, nil
	}
	tube, err := s.Lines(ctx, slices.Concat(f.flat.Lower.Lines, f.flat.Upper.Lines))
	return append(curves, curve{s.boxed(tube), marginPen}), err
}

// sheetColour follows the side of the first plane, which is the model's own.
func (f *figure) sheetColour(c cell) color.NRGBA {
	switch {
	case f.View.Hidden:
		return slate
	case c.above[0]:
		return look.Colour(f.words.Sides[1])
	}
	return look.Colour(f.words.Sides[0])
}

func (s *stage) shows(v vertex) bool {
	return v.usable() && clipPolygon([]vertex{v}, s.inBox...) != nil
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
		if s.shows(place) {
			m.at = s.project(place.at)
			lifted = append(lifted, liftedMark{m, place})
		}
	}
	slices.SortStableFunc(lifted, func(a, b liftedMark) int {
		return cmp.Compare(a.place.at.Dot(s.eye), b.place.at.Dot(s.eye))
	})
	return lifted
}

// splitMarks sorts one cell's marks into those behind its facets and the rest.
func (s *stage) splitMarks(marks []liftedMark, bounds []bound, facets [][]vertex) (behind, before []mark) {
	marks = slices.DeleteFunc(slices.Clone(marks), func(m liftedMark) bool { return clipPolygon([]vertex{m.place}, bounds...) == nil })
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
// It is bare unless it is the true shadow of a sheet that has risen.
func (f *figure) drawFloor(c *canvas, s *stage, strength float64) {
	edge := s.lines([][]vertex{boxFace(2, -1)}, s.inPane)
	if !s.Upright || s.Unlifted() {
		c.stroke(edgePen, edge...)
		return
	}
	w, low, high := f.flat.Window, geom.Vec3{-1, -1}, geom.Vec3{1, 1}
	// The box may be wider than the window, and the shadow must fall straight down.
	a, b := s.enter(s.At(pt(w.XMin, w.YMin))), s.enter(s.At(pt(w.XMax, w.YMax)))
	if geom.Finite(a.at[0], a.at[1], b.at[0], b.at[1]) {
		low, high = a.at, b.at
	}
	lay := func(line geom.Polyline) []vertex {
		return convert(line, func(p geom.Point) vertex {
			return vertex{at: geom.Vec3{low[0] + p.X*(high[0]-low[0]), low[1] + p.Y*(high[1]-low[1]), -halfSides[2]}}
		})
	}
	if strength > 0 {
		for _, r := range f.regions() {
			c.fill(paler(r.tint, strength), convert(r.rings, func(ring geom.Polyline) geom.Polyline { return s.polygon(lay(ring), s.inBox) })...)
		}
	}
	c.stroke(edgePen, edge...)
	shadow := s.lines(convert(shares(f.flat.Borders(), w), lay), s.inBox)
	c.stroke(f.lighten(pen{colour: slate, width: 1.1}), shadow...)
}
