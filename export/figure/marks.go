package figure

import (
	"context"
	"image/color"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"

	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
	"kernelscope/look"
	"kernelscope/trained"
)

// mark is a point of the data on the page.
type mark struct {
	trained.Mark
	at    geom.Point
	index int
	// faint marks a point that is beyond the box, and moved one that the solver has just changed.
	test, faint, moved bool
	// thin marks one of many with a ring.
	thin bool
}

func (m mark) ringed() bool { return m.Support && !m.Inside && !m.Wrong }
func (m mark) pale() bool   { return m.Support && m.Inside && !m.Wrong }

// marks returns the test points, if shown, and then the training points, all in the user's units.
func (f *figure) marks() (marks []mark) {
	test, train := f.test(), f.report.Train
	add := func(m mark) {
		if f.View.Hidden {
			m.Mark = trained.Mark{Class: m.Class}
		}
		marks = append(marks, m)
	}
	for i, p := range test.Points {
		add(mark{Mark: f.fit.TestMark(test, i), at: p, test: true})
	}
	for _, i := range f.fit.Drawn() {
		add(mark{Mark: f.fit.Mark(train, i), at: train.Points[i], index: i, moved: f.fit.Origin != nil && slices.Contains(f.fit.Origin.Ringed, int32(i))})
	}
	rings := 0
	for _, m := range marks {
		if m.ringed() {
			rings++
		}
	}
	for i := range marks {
		marks[i].thin = rings > look.ManyRings
	}
	// In a crowd, the few that matter most go on top.
	slices.SortStableFunc(marks, func(a, b mark) int { return a.rank() - b.rank() })
	return marks
}

func (m mark) rank() int {
	switch {
	case m.Unseen:
		return -1
	case m.Support && !m.Inside:
		return 2
	case m.Wrong:
		return 1
	}
	return 0
}

// markRadius shrinks as the marks grow in number.
func (f *figure) markRadius() float64 {
	count := float64(len(f.report.Train.Points) + len(f.test().Points))
	return math.Round(10*min(3.6, 3.1*math.Pow(200/count, 0.29))) / 10
}

// drawMarks draws marks in order. Those of a crowd share paths a batch at a
// time, which keeps files small and lets no class bury another.
func (c *canvas) drawMarks(ctx context.Context, marks []mark, radius float64) error {
	for batch := range slices.Chunk(marks, 1+len(marks)/look.Crowd*5) {
		if err := pace.Check(ctx); err != nil {
			return err
		}
		c.drawBatch(batch, radius)
	}
	return nil
}

// dimming is the opacity of a class that the machine on show leaves out.
const dimming = 0.35

func (c *canvas) drawBatch(marks []mark, radius float64) {
	const rimmed = 1.9 // the smallest radius that has room for a rim
	var rims, hollows, rings, crosses, dimmedCrosses, moves, veils vg.Path
	var classes [look.Unlabelled + 1]struct{ bodies, dimmed, halos vg.Path }
	for _, m := range marks {
		m.at = pt(math.Round(m.at.X*10)/10, math.Round(m.at.Y*10)/10)
		own := &classes[m.Class]
		bodies := &own.bodies
		if m.Unseen {
			bodies = &own.dimmed
		} else if radius >= rimmed {
			rims = m.shape(rims, radius+0.4)
		}
		*bodies = m.shape(*bodies, radius)
		if m.test {
			hollows = m.shape(hollows, 0.62*radius)
		}
		if m.faint {
			veils = m.shape(veils, radius)
		} else if m.pale() {
			veils = m.shape(veils, 0.6*radius)
		}
		switch {
		case m.pale():
			own.halos = circle(own.halos, m.at, ringRadius(radius))
		case m.ringed():
			rings = circle(rings, m.at, ringRadius(radius))
		case m.Wrong && m.Unseen:
			dimmedCrosses = append(dimmedCrosses, cross(m.at, radius)...)
		case m.Wrong:
			crosses = append(crosses, cross(m.at, radius)...)
		}
		if m.moved {
			moves = circle(moves, m.at, 8)
		}
	}
	for class, own := range classes {
		c.fillPath(translucent(classColour(class), dimming), own.dimmed)
		c.strokePath(haloPen(classColour(class), radius), own.halos)
	}
	c.strokePath(pen{colour: translucent(ink, dimming), width: crossPen(radius).width}, dimmedCrosses)
	c.fillPath(white, rims)
	for class, own := range classes {
		c.fillPath(classColour(class), own.bodies)
	}
	c.fillPath(white, hollows)
	c.fillPath(translucent(white, 0.5), veils)
	ring := ringPen(radius)
	if marks[0].thin {
		ring.width = 0.13 * radius
	}
	c.strokePath(ring, rings)
	c.strokePath(crossPen(radius), crosses)
	c.strokePath(pen{colour: accent, width: 2}, moves)
}

// drawNumbers numbers a handful of training points, each at the first of its corners that is free.
func (f *figure) drawNumbers(c *canvas, marks []mark) {
	if !f.words.Numbered {
		return
	}
	const reach = 11
	marks = slices.DeleteFunc(slices.Clone(marks), func(m mark) bool { return m.test })
	taken := convert(marks, func(m mark) geom.Point { return m.at })
	for _, m := range marks {
		corners := convert([]geom.Point{pt(1, 1), pt(-1, 1), pt(1, -1), pt(-1, -1)}, func(way geom.Point) geom.Point { return along(m.at, way, 0.9*reach) })
		free := slices.IndexFunc(corners, func(p geom.Point) bool {
			return !slices.ContainsFunc(taken, func(q geom.Point) bool { return math.Hypot(p.X-q.X, p.Y-q.Y) < reach+1 })
		})
		taken = append(taken, corners[max(0, free)])
		c.write(numberFace, strconv.Itoa(m.index+1), corners[max(0, free)], alignCentre)
	}
}

func ringRadius(radius float64) float64             { return math.Round(19*radius) / 10 }
func ringPen(radius float64) pen                    { return pen{colour: ink, width: max(0.5, 0.36*radius)} }
func haloPen(class color.NRGBA, radius float64) pen { return pen{colour: class, width: 0.17 * radius} }
func crossPen(radius float64) pen                   { return pen{colour: ink, width: 0.34 * radius} }

// shape adds the class's outline to a path.
func (m mark) shape(path vg.Path, radius float64) vg.Path {
	corners := look.Classes[m.Class].Shape
	if corners == nil {
		return circle(path, m.at, radius)
	}
	outline := convert(corners, func(corner [2]float64) geom.Point {
		return along(m.at, pt(math.Round(10*radius*corner[0]), math.Round(10*radius*corner[1])), 0.1)
	})
	// It must run the way that a circle does, or their overlap would be left unfilled.
	if area(outline) < 0 {
		slices.Reverse(outline)
	}
	return append(path, trace([]geom.Polyline{outline}, true)...)
}

func circle(path vg.Path, at geom.Point, radius float64) vg.Path {
	middle := onPage(at)
	path.Move(middle.Add(vg.Point{X: vg.Length(radius)}))
	path.Arc(middle, vg.Length(radius), 0, 2*math.Pi)
	path.Close()
	return path
}

func cross(at geom.Point, radius float64) vg.Path {
	arm := math.Round(12*radius) / 10
	return trace([]geom.Polyline{
		{pt(at.X-arm, at.Y-arm), pt(at.X+arm, at.Y+arm)},
		{pt(at.X-arm, at.Y+arm), pt(at.X+arm, at.Y-arm)},
	}, false)
}
