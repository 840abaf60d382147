package figure

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/picture"
	"kernelscope/trained"
)

// plane is where normal·p + offset = 0 in the lift, and how it is drawn.
type plane struct {
	normal  geom.Vec3
	offset  float64
	polygon []geom.Vec3
	// name is for the legend. The pens go round its rim, one over another.
	name string
	tint color.NRGBA
	pens []pen
}

func (p plane) draw(c *canvas, polygon geom.Polyline, rim []geom.Polyline) {
	c.fill(p.tint, polygon)
	for _, each := range p.pens {
		c.stroke(each, rim...)
	}
}

// slab reports whether the lift has a regression's two faces about its plane.
func (f *figure) slab() bool {
	return f.lift.Standing && len(f.lift.LowerPlane)+len(f.lift.UpperPlane) > 0
}

// planes returns all that are painted, the model's own first.
func (f *figure) planes() (planes []plane) {
	l := f.lift
	if f.fit.Together && len(l.Others) > 0 {
		for k, member := range l.Others {
			planes = append(planes, f.memberPlane(k, member))
		}
		return planes
	}
	planes = []plane{{l.Normal, l.Offset - l.Level, l.Plane, f.Lang.Text("figure.plane"), planeTint, []pen{planePen}}}
	if edge := f.fit.Model.Traits.Edge; f.slab() {
		planes[0].tint = slabTint
		planes = append(planes, plane{l.Normal, l.Offset + edge, l.LowerPlane, "", slabTint, nil}, plane{l.Normal, l.Offset - edge, l.UpperPlane, "", slabTint, nil})
	}
	for _, pin := range l.Others {
		rim := pen{colour: accent, width: planePen.width, dashes: besidePen.dashes}
		planes = append(planes, plane{pin.Normal, pin.Offset - pin.Model.Threshold, pin.Plane, f.Lang.Text("figure.plane.pinned"), translucent(accent, 0.12), []pen{rim}})
	}
	return planes
}

// memberPlane has its classes' colours by turns along its rim. Against the rest it has just the one.
func (f *figure) memberPlane(k int, member picture.Other) plane {
	pair := member.Model.Pair
	if pair[0] == engine.Rest {
		pair[0] = pair[1]
	}
	a, b := classColour(pair[0]), classColour(pair[1])
	tint := translucent(color.NRGBA{R: a.R/2 + b.R/2, G: a.G/2 + b.G/2, B: a.B/2 + b.B/2}, 0.13)
	name := f.memberName(member.Model)
	if f.lift.Kind == picture.Span { // Its axes speak of each machine's w.
		name += " (w" + string('₁'+rune(k)) + ")"
	}
	return plane{member.Normal, member.Offset, member.Plane, name, tint, []pen{{colour: a, width: 1.4}, {colour: b, width: 1.4, dashes: []vg.Length{6, 6}}}}
}

// drawTags marks each member's plane with its classes, at its free corner that is furthest from the height's axis.
func (s *stage) drawTags(c *canvas) {
	var taken []geom.Window
	for _, member := range s.Others {
		tags := convert(s.polygon(s.enterAll(member.Plane), s.inPane), func(at geom.Point) geom.Window {
			return geom.Window{XMin: at.X - 15, XMax: at.X + 15, YMin: at.Y - 7, YMax: at.Y + 7}
		})
		tags = slices.DeleteFunc(tags, func(tag geom.Window) bool {
			return s.pane.Union(tag) != s.pane || slices.ContainsFunc(taken, func(other geom.Window) bool { return overlap(tag, other) })
		})
		if len(tags) == 0 {
			continue
		}
		tag := slices.MaxFunc(tags, func(a, b geom.Window) int { return cmp.Compare(a.XMin, b.XMin) })
		at := centre(tag)
		taken = append(taken, tag)
		c.fill(white, tag.Ring())
		c.stroke(axisPen, tag.Ring(), geom.Polyline{pt(at.X, at.Y-4.5), pt(at.X, at.Y+4.5)})
		for side, class := range member.Model.Pair {
			if middle := at.X + 15*float64(side) - 7.5; class != engine.Rest {
				c.drawBatch([]mark{{Mark: trained.Mark{Class: class}, at: pt(middle, at.Y)}}, legendRadius)
			} else { // A dot for the rest would look like the first class's.
				c.write(axisFace, "…", pt(middle, at.Y+3.7), alignCentre)
			}
		}
	}
}

// cell is a part of the box that no plane runs through.
type cell struct {
	// bounds keep it to one side of each plane, and above says for each whether that is the positive one.
	bounds []bound
	above  []bool
	// behind is the plane between this cell and the one before, which is due as far as it is within span.
	behind *plane
	span   []bound
}

// cells cuts a cell up by planes, and returns the parts from back to front. In a parallel
// projection, all that is on the eye's side of a plane is in front of all that is on the other.
func (s *stage) cells(planes []plane, whole cell) []cell {
	if len(planes) == 0 {
		return []cell{whole}
	}
	slope, level := geom.Vec3{}, planes[0].offset
	for axis, half := range halfSides {
		low, high, normal := s.Box.Min[axis], s.Box.Max[axis], planes[0].normal[axis]
		slope[axis], level = normal*((high-low)/2/half), level+normal*(low/2+high/2)
	}
	side := func(above bool) cell {
		// The plane itself goes to the negative side, as f = 0 does in the model.
		keep := func(v vertex) float64 { return math.SmallestNonzeroFloat64 - (slope.Dot(v.at) + level) }
		if above {
			keep = func(v vertex) float64 { return slope.Dot(v.at) + level }
		}
		return cell{append(slices.Clone(whole.bounds), keep), append(slices.Clone(whole.above), above), whole.behind, whole.span}
	}
	nearIsAbove := slope.Dot(s.eye) >= 0
	far, near := side(!nearIsAbove), side(nearIsAbove)
	near.behind, near.span = &planes[0], whole.bounds
	return append(s.cells(planes[1:], far), s.cells(planes[1:], near)...)
}
