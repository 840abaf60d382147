package figure

import (
	"slices"

	"kernelscope/engine/geom"
)

// entry is a phrase in a row, after the symbol that it explains, if any.
type entry struct {
	text   string
	width  float64 // of the symbol
	symbol func(c *canvas, middle geom.Point)
}

// legend explains only what the figure shows.
func (f *figure) legend() []entry {
	const radius, longestName = 3.4, 170
	markEntry := func(text string, m mark) entry {
		return entry{legendFace.shorten(text, longestName), 9, func(c *canvas, at geom.Point) {
			m.at = at
			c.drawBatch([]mark{m}, radius)
		}}
	}
	lineEntry := func(text string, p pen) entry {
		return entry{text, 18, func(c *canvas, at geom.Point) {
			c.stroke(p, geom.Polyline{pt(at.X-9, at.Y), pt(at.X+9, at.Y)})
		}}
	}
	entries := []entry{markEntry(f.names.Negative, mark{}), markEntry(f.names.Positive, mark{positive: true})}
	add := func(shown bool, e entry) {
		if shown {
			entries = append(entries, e)
		}
	}
	add(len(f.test().Points) > 0, entry{f.Lang.Text("legend.test"), 19, func(c *canvas, at geom.Point) {
		c.drawBatch([]mark{{at: pt(at.X-6, at.Y), test: true}, {at: pt(at.X+5, at.Y-0.8), test: true, positive: true}}, radius)
	}})
	marks := f.marks()
	add(slices.ContainsFunc(marks, func(m mark) bool { return m.support && !m.inside }), entry{f.Lang.Text("figure.support"), 12, func(c *canvas, at geom.Point) {
		c.strokePath(ringPen(radius), circle(nil, at, 5.5))
	}})
	add(slices.ContainsFunc(marks, func(m mark) bool { return m.support && m.inside && !m.wrong }), entry{f.Lang.Text("legend.inside"), 12, func(c *canvas, at geom.Point) {
		c.drawBatch([]mark{{at: at, support: true, inside: true}}, 0.85*radius)
	}})
	add(slices.ContainsFunc(marks, func(m mark) bool { return m.wrong }), entry{f.Lang.Text("legend.wrong"), 9, func(c *canvas, at geom.Point) {
		c.strokePath(crossPen(radius), cross(at, radius))
	}})
	margins := f.Panes != Lift && len(f.flat.Upper.Lines)+len(f.flat.Lower.Lines) > 0 ||
		f.lift != nil && len(f.lift.UpperPlane)+len(f.lift.LowerPlane) > 0
	add(len(f.flat.Boundary.Lines) > 0, lineEntry(f.Lang.Text("figure.boundary"), boundaryPen))
	add(margins, lineEntry(f.Lang.Text("figure.margin"), marginPen))
	add(f.lift != nil && len(f.lift.Plane) > 0, entry{f.Lang.Text("figure.plane"), 20, func(c *canvas, at geom.Point) {
		slanted := geom.Polyline{pt(at.X-10, at.Y-4), pt(at.X+5, at.Y-4), pt(at.X+10, at.Y+4), pt(at.X-5, at.Y+4), pt(at.X-10, at.Y-4)}
		c.fill(planeTint, slanted)
		c.stroke(planePen, slanted)
	}})
	add(len(f.flat.Undefined) > 0, entry{f.Lang.Text("figure.undefined"), 10, func(c *canvas, at geom.Point) {
		c.fill(undefinedTint, geom.Window{XMin: at.X - 5, XMax: at.X + 5, YMin: at.Y - 5, YMax: at.Y + 5}.Ring())
	}})
	for _, other := range f.others {
		add(true, lineEntry(legendFace.shorten(other.label, flatWidth-30), other.pen))
	}
	return entries
}
