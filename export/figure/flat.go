package figure

import (
	"context"

	"kernelscope/engine/geom"
	"kernelscope/engine/picture"
	"kernelscope/look"
)

const tickLength = 4

// drawFlat draws the input space in a square, with its axes outside.
func (f *figure) drawFlat(ctx context.Context, c *canvas, square geom.Window) error {
	place := func(p geom.Point) geom.Point {
		return pt(square.XMin+p.X*square.Width(), square.YMin+p.Y*square.Height())
	}
	w := f.flat.Window
	laid := func(lines []geom.Polyline) []geom.Polyline { return moved(shares(lines, w), place) }
	for _, r := range f.regions() {
		c.fill(r.tint, moved(r.rings, place)...)
	}
	c.stroke(hatchPen, hatch(laid(f.flat.Ties))...)
	c.stroke(f.lighten(borderPen), laid(f.classBorders())...)
	for _, other := range f.others {
		c.stroke(other.pen, laid(other.lines)...)
	}
	c.stroke(contourPen, laid(f.flat.Contours)...)
	c.stroke(f.lighten(marginPen), laid(f.flat.Lower.Lines)...)
	c.stroke(f.lighten(marginPen), laid(f.flat.Upper.Lines)...)
	c.stroke(stickPen(len(f.flat.Sticks)), laid(f.flat.Sticks)...)
	f.drawFlatAxes(c, square)

	var marks []mark
	for _, m := range f.marks() {
		if w.Contains(m.at) {
			m.at = place(share(m.at, w))
			marks = append(marks, m)
		}
	}
	// A small loop would hide its point, but a crowd would hide the boundary.
	under, over := laid(f.flat.Borders()), []geom.Polyline(nil)
	if len(marks) > look.Crowd {
		under, over = over, under
	}
	c.stroke(f.lighten(boundaryPen), under...)
	if err := c.drawMarks(ctx, marks, f.markRadius()); err != nil {
		return err
	}
	c.stroke(f.lighten(boundaryPen), over...)
	f.drawNumbers(c, marks)
	return nil
}

// classBorders are the edges of a committee's classes, where one member's boundary is drawn over them.
func (f *figure) classBorders() []geom.Polyline {
	if f.flat.Whole || f.flat.Classes == nil {
		return nil
	}
	return (&picture.Flat{Whole: true, Classes: f.flat.Classes}).Borders()
}

// lighten thins a pen for the picture's curves.
func (f *figure) lighten(p pen) pen {
	p.width *= f.flat.Weight()
	return p
}

func (f *figure) drawFlatAxes(c *canvas, square geom.Window) {
	w, middle := f.flat.Window, centre(square)
	xs, ys := look.NewRuler(w.XMin, w.XMax, look.Steps), look.NewRuler(w.YMin, w.YMax, look.Steps)
	lines := []geom.Polyline{square.Ring()}
	for _, t := range xs.Ticks {
		x := square.XMin + t.At*square.Width()
		lines = append(lines, geom.Polyline{pt(x, square.YMin), pt(x, square.YMin-tickLength)})
		c.write(tickFace, t.Label, pt(x, square.YMin-12), alignCentre)
	}
	for _, t := range ys.Ticks {
		y := square.YMin + t.At*square.Height()
		lines = append(lines, geom.Polyline{pt(square.XMin, y), pt(square.XMin-tickLength, y)})
		c.write(tickFace, t.Label, pt(square.XMin-7, y), alignRight)
	}
	c.stroke(axisPen, lines...)
	c.write(axisFace, rulerTitle(xs, f.names.X, square.Width(), f.Lang), pt(middle.X, square.YMin-30), alignCentre)
	title := rulerTitle(ys, f.names.Y, square.Height(), f.Lang)
	c.writeTurned(axisFace, title, pt(square.XMin-19-widest(ys), middle.Y), alignCentre, readingAngle(pt(0, 1), axisFace.width(title)))
}
