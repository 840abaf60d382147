package figure

import (
	"image/color"
	"math"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/vg"

	"kernelscope/engine/geom"
)

// face is a style of text.
type face struct {
	size   float64
	colour color.NRGBA
	bold   bool
}

// Which part of a text is put at the given place.
const (
	alignLeft   = 0
	alignCentre = 0.5
	alignRight  = 1
)

// label is a text as it was drawn.
type label struct {
	text               string
	start              geom.Point
	angle, size, width float64
}

// offsets returns where each character starts, and then where the last one ends.
func (f face) offsets(text []rune) []float64 {
	var buffer sfnt.Buffer
	offsets := make([]float64, len(text)+1)
	for i, r := range text {
		offsets[i+1] = offsets[i]
		for _, g := range findGlyphs(&buffer, string(r), f.bold) {
			offsets[i+1] += f.size * g.advance
		}
	}
	return offsets
}

func (f face) width(text string) float64 {
	offsets := f.offsets([]rune(printable(text)))
	return offsets[len(offsets)-1]
}

func (f face) lineHeight() float64 { return 1.45 * f.size }

// shorten cuts the middle out of a text that is too wide, since a name's end often holds its unit.
func (f face) shorten(text string, width float64) string {
	runes := []rune(printable(text))
	offsets := f.offsets(runes)
	total, room := offsets[len(runes)], max(0, width-f.width("…"))
	if total <= width {
		return string(runes)
	}
	head, tail := 0, len(runes)
	for head < tail && offsets[head+1] <= 0.7*room {
		head++
	}
	for tail > head && offsets[head]+total-offsets[tail-1] <= room {
		tail--
	}
	return string(runes[:head]) + "…" + string(runes[tail:])
}

// wrap breaks a text into lines, at spaces or before a hanzi where it can.
func (f face) wrap(text string, width float64) (lines []string) {
	runes := []rune(printable(text))
	offsets := f.offsets(runes)
	start, gap := 0, 0
	for i, r := range runes {
		if i > 0 && (runes[i-1] == ' ' || unicode.Is(unicode.Han, r)) {
			gap = i
		}
		for r != ' ' && start < i && offsets[i+1]-offsets[start] > width {
			if gap <= start {
				gap = i
			}
			lines, start = append(lines, strings.TrimSpace(string(runes[start:gap]))), gap
		}
	}
	if start < len(runes) {
		lines = append(lines, string(runes[start:]))
	}
	return lines
}

// write draws a text with the middle of its height at a place.
func (c *canvas) write(f face, text string, at geom.Point, align float64) {
	c.writeTurned(f, text, at, align, 0)
}

// writeTurned fills glyph outlines, so that every format looks the same with no font installed.
func (c *canvas) writeTurned(f face, text string, at geom.Point, align, angle float64) {
	const halfCapital = 0.35
	text = printable(text)
	width := f.width(text)
	sin, cos := math.Sincos(angle)
	forward, up := pt(cos, sin), pt(-sin, cos)
	start := along(along(at, forward, -align*width), up, -halfCapital*f.size)
	c.labels = append(c.labels, label{text, start, angle, f.size, width})

	var buffer sfnt.Buffer
	var path vg.Path
	for _, g := range findGlyphs(&buffer, text, f.bold) {
		origin, scale := along(start, up, f.size*g.rise), f.size*g.scale/float64(em)
		segments, _ := g.font.LoadGlyph(&buffer, g.index, em, nil) // A glyph that cannot be read has none.
		for _, s := range segments {
			place := func(i int) vg.Point {
				return onPage(along(along(origin, forward, scale*float64(s.Args[i].X)), up, -scale*float64(s.Args[i].Y)))
			}
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				path.Move(place(0))
			case sfnt.SegmentOpLineTo:
				path.Line(place(0))
			case sfnt.SegmentOpQuadTo:
				path.QuadTo(place(0), place(1))
			case sfnt.SegmentOpCubeTo:
				path.CubeTo(place(0), place(1), place(2))
			}
		}
		start = along(start, forward, f.size*g.advance)
	}
	c.fillPath(f.colour, path)
}
