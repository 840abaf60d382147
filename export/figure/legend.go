package figure

import (
	"cmp"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/look"
	"kernelscope/trained"
)

// entry is a phrase in a row, after the symbol that it explains, if any.
type entry struct {
	text   string
	width  float64 // of the symbol
	symbol func(c *canvas, middle geom.Point)
	// startsRow keeps a group together.
	startsRow bool
}

// The sizes of a mark and of a class's name in the legend.
const (
	legendRadius = 3.4
	longestName  = 170
)

// legend explains only what the figure shows.
func (f *figure) legend() []entry {
	marks := f.marks()
	entries := f.classEntries(marks)
	for _, e := range f.words.Legend {
		symbol, shown := f.symbol(e.Symbol, marks)
		symbol.text = cmp.Or(f.inFull(e.Key, e.Value), f.Lang.Text(e.Key, "value", e.Value))
		if shown {
			entries = append(entries, symbol)
		}
	}
	entries = append(entries, f.planeEntries()...)
	if len(f.flat.Undefined) > 0 {
		entries = append(entries, entry{text: f.Lang.Text("figure.undefined"), width: 10, symbol: func(c *canvas, at geom.Point) { c.fill(undefinedTint, patch(at)) }})
	}
	for _, other := range f.others {
		entries = append(entries, lineEntry(legendFace.shorten(other.label, flatWidth-30), other.pen))
	}
	return entries
}

// classEntries names the classes, and the test points.
func (f *figure) classEntries(marks []mark) (entries []entry) {
	tested := []int{look.Unlabelled}
	for class, name := range f.fit.Scene.Data.ClassNames(f.Lang)[:f.words.Classes] {
		m := mark{Mark: trained.Mark{Class: class}}
		m.Unseen = slices.ContainsFunc(marks, func(m mark) bool { return m.Class == class && m.Unseen })
		entries, tested = append(entries, markEntry(legendFace.shorten(name, longestName), 9, m, legendRadius)), []int{0, 1}
	}
	if len(f.test().Points) == 0 {
		return entries
	}
	return append(entries, entry{text: f.Lang.Text("legend.test"), width: float64(10*len(tested) - 1), symbol: func(c *canvas, at geom.Point) {
		for k, class := range tested {
			place := pt(at.X+11*float64(k)-6*float64(len(tested)-1), at.Y-0.8*float64(k))
			c.drawBatch([]mark{{Mark: trained.Mark{Class: class}, at: place, test: true}}, legendRadius)
		}
	}})
}

// symbol returns an entry with no text yet, and whether the pictures have what it explains.
func (f *figure) symbol(s trained.Symbol, marks []mark) (e entry, shown bool) {
	flat := f.Panes != Lift
	switch s {
	case trained.Ring:
		return entry{width: 12, symbol: func(c *canvas, at geom.Point) {
			c.strokePath(ringPen(legendRadius), circle(nil, at, 5.5))
		}}, slices.ContainsFunc(marks, mark.ringed)
	case trained.Pale:
		pale := mark{Mark: trained.Mark{Support: true, Inside: true}}
		if f.words.Classes == 0 {
			pale.Class = look.Unlabelled
		}
		return markEntry("", 12, pale, 0.85*legendRadius), slices.ContainsFunc(marks, mark.pale)
	case trained.Cross:
		return entry{width: 9, symbol: func(c *canvas, at geom.Point) {
			c.strokePath(crossPen(legendRadius), cross(at, legendRadius))
		}}, slices.ContainsFunc(marks, func(m mark) bool { return m.Wrong })
	case trained.Hatched:
		const speck = 2e-4 // of the window, which is too little to hatch
		visible := slices.ContainsFunc(shares(f.flat.Ties, f.flat.Window), func(ring geom.Polyline) bool { return math.Abs(area(ring)) > speck })
		return entry{width: 10, symbol: func(c *canvas, at geom.Point) {
			c.stroke(hatchPen, append(hatch([]geom.Polyline{patch(at)}), patch(at))...)
		}}, flat && visible
	case trained.Solid:
		return lineEntry("", boundaryPen), len(f.flat.Borders()) > 0
	case trained.Dashed:
		return lineEntry("", marginPen), flat && len(f.flat.Upper.Lines)+len(f.flat.Lower.Lines) > 0 ||
			f.lift != nil && len(f.lift.UpperPlane)+len(f.lift.LowerPlane) > 0
	case trained.Thin:
		return lineEntry("", contourPen), flat && len(f.flat.Contours) > 0
	case trained.StickLine:
		return lineEntry("", stickPen(1)), true
	}
	return e, false
}

func patch(at geom.Point) geom.Polyline {
	return geom.Window{XMin: at.X - 5, XMax: at.X + 5, YMin: at.Y - 5, YMax: at.Y + 5}.Ring()
}

func markEntry(text string, width float64, m mark, radius float64) entry {
	return entry{text: text, width: width, symbol: func(c *canvas, at geom.Point) {
		m.at = at
		c.drawBatch([]mark{m}, radius)
	}}
}

func lineEntry(text string, p pen) entry {
	return entry{text: text, width: 18, symbol: func(c *canvas, at geom.Point) {
		c.stroke(p, geom.Polyline{pt(at.X-9, at.Y), pt(at.X+9, at.Y)})
	}}
}

func (f *figure) planeEntries() (entries []entry) {
	if f.lift == nil {
		return nil
	}
	for _, p := range f.planes() {
		if p.name != "" && len(p.polygon) > 0 {
			entries = append(entries, planeEntry(p))
			entries[0].startsRow = f.inLift().fit.Together
		}
	}
	return entries
}

func planeEntry(p plane) entry {
	return entry{text: p.name, width: 20, symbol: func(c *canvas, at geom.Point) {
		slanted := geom.Polyline{pt(at.X-10, at.Y-4), pt(at.X+5, at.Y-4), pt(at.X+10, at.Y+4), pt(at.X-5, at.Y+4), pt(at.X-10, at.Y-4)}
		p.draw(c, slanted, []geom.Polyline{slanted})
	}}
}
