package figure

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"

	"kernelscope/engine/geom"
)

// canvas is a page in any format, measured in points from its bottom left.
type canvas struct {
	vg.Canvas
	encode func() ([]byte, error)
	// title and labels are the page's words, for a format that can keep them as text.
	title  string
	labels []label
}

// fill paints the inside of rings by the non-zero rule, which all three backends use.
func (c *canvas) fill(colour color.NRGBA, rings ...geom.Polyline) {
	c.fillPath(colour, trace(rings, true))
}

func (c *canvas) fillPath(colour color.NRGBA, path vg.Path) {
	if len(path) > 0 {
		c.SetColor(colour)
		c.Fill(path)
	}
}

func (c *canvas) stroke(p pen, lines ...geom.Polyline) { c.strokePath(p, trace(lines, false)) }

func (c *canvas) strokePath(p pen, path vg.Path) {
	if len(path) == 0 {
		return
	}
	c.SetColor(p.colour)
	c.SetLineWidth(vg.Length(p.width))
	c.SetLineDash(p.dashes, 0)
	c.Stroke(path)
}

// trace makes a path of lines, leaving out vertices too close together to tell apart.
func trace(lines []geom.Polyline, closeAll bool) (path vg.Path) {
	const finest = 0.15
	for _, line := range lines {
		if len(line) < 2 {
			continue
		}
		last, end := line[0], len(line)-1
		path.Move(onPage(last))
		for i, p := range line[1:] {
			if i+1 == end && p != line[0] || i+1 < end && math.Abs(p.X-last.X)+math.Abs(p.Y-last.Y) >= finest {
				path.Line(onPage(p))
				last = p
			}
		}
		if closeAll || line[end] == line[0] {
			path.Close()
		}
	}
	return path
}

// onPage rounds a place, which keeps vector files small.
func onPage(p geom.Point) vg.Point {
	return vg.Point{X: vg.Length(math.Round(p.X*100) / 100), Y: vg.Length(math.Round(p.Y*100) / 100)}
}

func pt(x, y float64) geom.Point { return geom.Point{X: x, Y: y} }

// along returns the point at a distance from p in a direction.
func along(p, direction geom.Point, distance float64) geom.Point {
	return pt(p.X+distance*direction.X, p.Y+distance*direction.Y)
}

func centre(w geom.Window) geom.Point { return pt((w.XMin+w.XMax)/2, (w.YMin+w.YMax)/2) }

// convert applies a function to every item of a list.
func convert[List ~[]From, From, To any](list List, to func(From) To) []To {
	out := make([]To, len(list))
	for i, item := range list {
		out[i] = to(item)
	}
	return out
}
