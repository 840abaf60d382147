package figure

import (
	"bytes"
	"fmt"
	"html"
	"image"
	"image/color"
	"image/png"
	"math"
	"sync"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"git.sr.ht/~sbinet/gg"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgpdf"
	"gonum.org/v1/plot/vg/vgsvg"

	"kernelscope/engine/geom"
)

// Pixels to the inch in a PNG: one for print, and one for a pane of the screen.
const (
	printDPI  = 216
	screenDPI = 120
)

// newCanvas returns a white page.
func (r Request) newCanvas(width, height float64) *canvas {
	w, h := vg.Length(width), vg.Length(height)
	c := &canvas{}
	var out bytes.Buffer
	switch r.Format {
	case PNG:
		dpi, encoder := printDPI, png.Encoder{}
		if r.Bare {
			dpi, encoder.CompressionLevel = screenDPI, png.BestSpeed
		}
		raster := newRaster(w, h, dpi)
		c.Canvas, c.encode = cubicCanvas{raster}, func() ([]byte, error) {
			err := encoder.Encode(&out, raster.Image())
			return out.Bytes(), err
		}
		return c
	case PDF:
		fixPDFDates()
		document := vgpdf.New(w, h)
		c.Canvas, c.encode = cubicCanvas{pdfCanvas{document}}, func() ([]byte, error) {
			_, err := document.WriteTo(&out)
			return out.Bytes(), err
		}
	case SVG:
		document := vgsvg.New(w, h)
		c.Canvas, c.encode = document, func() ([]byte, error) {
			_, err := document.WriteTo(&out)
			return c.withText(out.Bytes(), height), err
		}
	}
	c.fill(white, geom.Window{XMax: width, YMax: height}.Ring())
	return c
}

// newRaster sets up what vgimg would, which by itself allocates the pixels twice.
func newRaster(w, h vg.Length, dpi int) *vgimg.Canvas {
	pixels := func(side vg.Length) int { return int(side.Dots(float64(dpi)) + 0.5) }
	painter := gg.NewContext(pixels(w), pixels(h))
	painter.SetLineCapButt()
	painter.InvertY()
	return vgimg.NewWith(vgimg.UseImageWithContext(painter.Image().(*image.RGBA), painter), vgimg.UseDPI(dpi))
}

// withText gives an SVG its title, and lays unseen text over the outlines of
// its words so that they can be searched, copied and read aloud.
func (c *canvas) withText(svg []byte, height float64) []byte {
	head, body, _ := bytes.Cut(bytes.TrimSuffix(svg, []byte("</svg>\n")), []byte("<g "))
	out := fmt.Appendf(nil, "%s<title>%s</title>\n<g stroke-linejoin=\"round\" %s", head, html.EscapeString(c.title), body)
	out = append(out, "<g font-family=\"Arial, sans-serif\" fill-opacity=\"0\">\n"...)
	for _, l := range c.labels {
		out = fmt.Appendf(out, "<text transform=\"translate(%.1f %.1f) rotate(%.1f)\" font-size=\"%g\" textLength=\"%.1f\">%s</text>\n",
			l.start.X, height-l.start.Y, -l.angle*180/math.Pi, l.size, l.width, html.EscapeString(l.text))
	}
	return append(out, "</g>\n</svg>\n"...)
}

// fixPDFDates stops a PDF from depending on the clock. vgpdf offers no way in
// to one document, so it sets the default for all.
var fixPDFDates = sync.OnceFunc(func() {
	epoch := time.Unix(0, 0).UTC()
	fpdf.SetDefaultCreationDate(epoch)
	fpdf.SetDefaultModificationDate(epoch)
})

// pdfCanvas corrects vgpdf, which takes premultiplied channels for plain ones
// and so darkens whatever is translucent.
type pdfCanvas struct{ vg.Canvas }

func (c pdfCanvas) SetColor(colour color.Color) {
	c.Canvas.SetColor(color.RGBA(color.NRGBAModel.Convert(colour).(color.NRGBA)))
}

// cubicCanvas hands every curve on as a cubic. vgpdf misdraws quadratics and
// paints an arc apart from its path, and vgimg's arcs are slow.
type cubicCanvas struct{ vg.Canvas }

func (c cubicCanvas) Fill(path vg.Path)   { c.Canvas.Fill(cubics(path)) }
func (c cubicCanvas) Stroke(path vg.Path) { c.Canvas.Stroke(cubics(path)) }

// cubics takes each arc to be a whole circle that starts at angle 0.
func cubics(path vg.Path) vg.Path {
	const handle = 0.5523 // of the cubic nearest to a quarter of the unit circle
	out := make(vg.Path, 0, len(path))
	var from vg.Point
	for _, part := range path {
		switch {
		case part.Type == vg.ArcComp:
			a := vg.Point{X: part.Radius}
			for range 4 {
				b := vg.Point{X: -a.Y, Y: a.X}
				out.CubeTo(part.Pos.Add(a).Add(b.Scale(handle)), part.Pos.Add(b).Add(a.Scale(handle)), part.Pos.Add(b))
				a = b
			}
		case len(part.Control) == 1:
			pull := part.Control[0].Scale(2)
			out.CubeTo(from.Add(pull).Scale(1.0/3), part.Pos.Add(pull).Scale(1.0/3), part.Pos)
		default:
			out = append(out, part)
		}
		from = part.Pos
	}
	return out
}
