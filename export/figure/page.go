package figure

import (
	"context"
	"math"
	"strings"

	"kernelscope/engine/geom"
)

// The page's measures.
const (
	pageMargin = 20
	plotSide   = 330
	flatLeft   = 62 // room for the 2D view's axes
	flatBottom = 40
	flatWidth  = flatLeft + plotSide + 16
	liftWidth  = 480
	paneHeight = flatBottom + plotSide
	titleRow   = 24
	bareSide   = 460
)

// band is a strip across the page. It is drawn given the height of its top.
type band struct {
	height float64
	draw   func(c *canvas, top float64) error
}

func (f *figure) drawBare(ctx context.Context) (*canvas, error) {
	c := f.newCanvas(bareSide, bareSide)
	c.title = f.liftTitle()
	return c, f.drawLift(ctx, c, geom.Window{XMax: bareSide, YMax: bareSide})
}

// drawPage stacks the heading, the pictures, the legend and the caption.
func (f *figure) drawPage(ctx context.Context) (*canvas, error) {
	width := map[Panes]float64{Boundary: flatWidth, Lift: liftWidth, Both: flatWidth + liftWidth}[f.Panes]
	heading := f.heading()
	// A heading that is a little too long shrinks, which reads better than a broken formula.
	large := headingFace
	large.size *= min(1, max(0.75, 0.99*width/large.width(heading)))
	bands := paragraph(large, heading, width)
	facts := convert(f.facts(), func(text string) entry { return entry{text: factFace.shorten(text, width)} })
	bands = append(bands, rows(factFace, facts, width)...)
	for _, label := range f.labels() {
		bands = append(bands, paragraph(labelFace, label, width)...)
	}
	bands = append(bands, paragraph(noteFace, strings.Join(f.notes(), " "), width)...)
	bands = append(bands, gap(10), band{titleRow + paneHeight, func(c *canvas, top float64) error { return f.drawPanes(ctx, c, top) }}, gap(8))
	bands = append(bands, rows(legendFace, f.legend(), width)...)
	bands = append(append(bands, gap(4)), paragraph(captionFace, f.caption(), width)...)

	const trim = 6 // of the margin, for the space that a line of text brings with it
	height := 2.0 * (pageMargin - trim)
	for _, b := range bands {
		height += b.height
	}
	height = math.Ceil(height)
	c, top := f.newCanvas(width+2*pageMargin, height), height-pageMargin+trim
	c.title = heading
	for _, b := range bands {
		if err := b.draw(c, top); err != nil {
			return nil, err
		}
		top -= b.height
	}
	return c, nil
}

func (f *figure) drawPanes(ctx context.Context, c *canvas, top float64) error {
	left, title := float64(pageMargin), top-titleRow/2+1
	top -= titleRow
	if f.Panes != Lift {
		square := geom.Window{XMin: left + flatLeft, XMax: left + flatLeft + plotSide, YMin: top - plotSide, YMax: top}
		c.write(titleFace, f.Lang.Text("flat.title"), pt(centre(square).X, title), alignCentre)
		if err := f.drawFlat(ctx, c, square); err != nil {
			return err
		}
		left += flatWidth
	}
	if f.lift == nil {
		return nil
	}
	pane := geom.Window{XMin: left, XMax: left + liftWidth, YMin: top - paneHeight, YMax: top}
	c.write(titleFace, f.liftTitle(), pt(centre(pane).X, title), alignCentre)
	return f.drawLift(ctx, c, pane)
}

func gap(height float64) band { return band{height, func(*canvas, float64) error { return nil }} }

func paragraph(f face, text string, width float64) []band {
	return convert(f.wrap(text, width), func(line string) band { return row(f, []entry{{text: line}}) })
}

// The space after an entry's symbol, and after the entry.
const (
	symbolGap = 5
	entryGap  = 16
)

// textStart is how far into an entry its text begins.
func (e entry) textStart() float64 {
	if e.symbol == nil {
		return 0
	}
	return e.width + symbolGap
}

// rows flows entries from left to right.
func rows(f face, entries []entry, width float64) (bands []band) {
	start, used := 0, 0.0
	for i, e := range entries {
		need := e.textStart() + f.width(e.text)
		if i > start && (e.startsRow || used+need > width) {
			bands, start, used = append(bands, row(f, entries[start:i])), i, 0
		}
		used += need + entryGap
	}
	return append(bands, row(f, entries[start:]))
}

func row(f face, entries []entry) band {
	return band{f.lineHeight(), func(c *canvas, top float64) error {
		x, y := float64(pageMargin), top-f.lineHeight()/2
		for _, e := range entries {
			if e.symbol != nil {
				e.symbol(c, pt(x+e.width/2, y))
			}
			c.write(f, e.text, pt(x+e.textStart(), y), alignLeft)
			x += e.textStart() + f.width(e.text) + entryGap
		}
		return nil
	}}
}
