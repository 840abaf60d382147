package figure

import (
	"context"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
)

// mark is a point of the data on the page.
type mark struct {
	at                             geom.Point
	index                          int
	positive, test, support, wrong bool
	// inside marks a support vector that has left the margin, and faint a point that is beyond the box.
	inside, faint bool
	// moved marks a point that the solver has just changed.
	moved bool
}

// crowd is the number of points past which marks lose their white rims and are drawn in batches.
const crowd = 1000

// marks returns the test points, if shown, and then the training points, all in the user's units.
func (f *figure) marks() (marks []mark) {
	test, train, judged := f.test(), f.report.Train, !f.View.Hidden
	for i, p := range test.Points {
		marks = append(marks, mark{at: p, positive: geom.Class(test.Labels[i]) == 1, test: true, wrong: judged && test.Wrong(i)})
	}
	for _, i := range f.fit.Drawn() {
		marks = append(marks, mark{
			at: train.Points[i], index: i, positive: geom.Class(train.Labels[i]) == 1,
			support: judged && f.fit.Model.Coef[i] != 0, wrong: judged && train.Wrong(i),
			inside: f.fit.Model.Role(i, train.Scores[i]) != engine.OnMargin,
			moved:  f.fit.Origin != nil && slices.Contains(f.fit.Origin.Ringed, int32(i)),
		})
	}
	// In a crowd, the few that matter most go on top.
	slices.SortStableFunc(marks, func(a, b mark) int { return a.rank() - b.rank() })
	return marks
}

func (m mark) rank() int {
	switch {
	case m.support && !m.inside:
		return 2
	case m.wrong:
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
// time, which keeps files small and lets neither class bury the other.
func (c *canvas) drawMarks(ctx context.Context, marks []mark, radius float64) error {
	for batch := range slices.Chunk(marks, 1+len(marks)/crowd*5) {
		if err := pace.Check(ctx); err != nil {
			return err
		}
		c.drawBatch(batch, radius)
	}
	return nil
}

func (c *canvas) drawBatch(marks []mark, radius float64) {
	const rimmed = 1.9 // the smallest radius that has room for a rim
	var rims, hollows, rings, crosses, moves, veils vg.Path
	bodies, halos := map[bool]vg.Path{}, map[bool]vg.Path{}
	for _, m := range marks {
		m.at = pt(math.Round(m.at.X*10)/10, math.Round(m.at.Y*10)/10)
		if radius >= rimmed {
			rims = m.shape(rims, radius+0.4)
		}
		bodies[m.positive] = m.shape(bodies[m.positive], radius)
		if m.test {
			hollows = m.shape(hollows, 0.62*radius)
		}
		pale := m.support && m.inside && !m.wrong
		if m.faint {
			veils = m.shape(veils, radius)
		} else if pale {
			veils = m.shape(veils, 0.6*radius)
		}
		if pale {
			halos[m.positive] = circle(halos[m.positive], m.at, ringRadius(radius))
		} else if m.support && !m.wrong {
			rings = circle(rings, m.at, ringRadius(radius))
		}
		if m.moved {
			moves = circle(moves, m.at, 8)
		}
		if m.wrong {
			crosses = append(crosses, cross(m.at, radius)...)
		}
	}
	c.strokePath(haloPen(blue, radius), halos[false])
	c.strokePath(haloPen(orange, radius), halos[true])
	c.fillPath(white, rims)
	c.fillPath(blue, bodies[false])
	c.fillPath(orange, bodies[true])
	c.fillPath(white, hollows)
	c.fillPath(translucent(white, 0.5), veils)
	c.strokePath(ringPen(radius), rings)
	c.strokePath(crossPen(radius), crosses)
	c.strokePath(pen{colour: accent, width: 2}, moves)
}

func ringRadius(radius float64) float64             { return math.Round(19*radius) / 10 }
func ringPen(radius float64) pen                    { return pen{colour: ink, width: max(0.5, 0.36*radius)} }
func haloPen(class color.NRGBA, radius float64) pen { return pen{colour: class, width: 0.17 * radius} }
func crossPen(radius float64) pen                   { return pen{colour: ink, width: 0.34 * radius} }

// shape adds the class's outline to a path: a circle, or a triangle of about its area.
func (m mark) shape(path vg.Path, radius float64) vg.Path {
	if !m.positive {
		return circle(path, m.at, radius)
	}
	half, below := math.Round(12.6*radius)/10, math.Round(7.3*radius)/10
	path.Move(onPage(pt(m.at.X, m.at.Y+2*below)))
	path.Line(onPage(pt(m.at.X-half, m.at.Y-below)))
	path.Line(onPage(pt(m.at.X+half, m.at.Y-below)))
	path.Close()
	return path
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
