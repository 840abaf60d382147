package picture

import (
	"cmp"
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
)

// eachSlack calls visit, if slack is asked for, with every point that has some and what its f lacks.
func (d *drawing) eachSlack(ctx context.Context, visit func(i int, shortfall float64)) error {
	if !d.Slack || d.Together {
		return nil
	}
	scores, err := d.model.Scores(ctx)
	for i := 0; i < len(scores) && err == nil; i++ {
		if shortfall := d.model.Shortfall(i, scores[i]); shortfall != 0 {
			visit(i, shortfall)
		}
		if i%256 == 0 {
			err = pace.Check(ctx)
		}
	}
	return err
}

func (d *drawing) addSticks(ctx context.Context, flat *Flat) error {
	if !d.Slack || !d.model.Bounded() {
		return nil
	}
	scores, err := d.model.Scores(ctx)
	if err != nil {
		return err
	}
	// A margin may be no more than the cusp at a support vector, which has no contour.
	marginAt := func(level float64, lines []geom.Polyline) []run {
		runs := runsOf(lines)
		for i, p := range d.model.Points {
			if math.Abs(scores[i]-level) < d.model.Tolerance() {
				runs = append(runs, run{geom.Polyline{p, p}, geom.Window{XMin: p.X, XMax: p.X, YMin: p.Y, YMax: p.Y}})
			}
		}
		return runs
	}
	edge, lines := d.model.Traits.Edge, flat.Upper.Lines
	if edge == 0 {
		lines = flat.Boundary.Lines
	}
	upper, lower := marginAt(edge, lines), marginAt(-edge, flat.Lower.Lines)
	return d.eachSlack(ctx, func(i int, shortfall float64) {
		margin, from := upper, d.model.Points[i]
		if shortfall < 0 {
			margin = lower
		}
		to, found := geom.Point{X: from.X, Y: from.Y - shortfall}, true
		if !d.standing() {
			to, found = nearest(margin, from, d.Window)
		}
		if found {
			flat.Sticks = append(flat.Sticks, geom.Polyline{from, to})
		}
	})
}

// run is a short stretch of a line, which a search can pass over by its bounds.
type run struct {
	line   geom.Polyline
	bounds geom.Window
}

func runsOf(lines []geom.Polyline) (runs []run) {
	const segments = 32
	for _, line := range lines {
		for from := 0; from+1 < len(line); from += segments {
			part := line[from:min(from+segments+1, len(line))]
			runs = append(runs, run{part, geom.Bounds(part)})
		}
	}
	return runs
}

// nearest returns the place on some runs that is nearest to p, in a window drawn as a square.
func nearest(runs []run, p geom.Point, w geom.Window) (best geom.Point, found bool) {
	least, across, up := math.Inf(1), 1/w.Width(), 1/w.Height()
	for _, r := range runs {
		b, line := r.bounds, r.line
		if outside := (geom.Point{X: max(0, b.XMin-p.X, p.X-b.XMax) * across, Y: max(0, b.YMin-p.Y, p.Y-b.YMax) * up}); outside.Dot(outside) >= least {
			continue
		}
		for k, end := range line[1:] {
			start := line[k]
			along := geom.Point{X: (end.X - start.X) * across, Y: (end.Y - start.Y) * up}
			to := geom.Point{X: (p.X - start.X) * across, Y: (p.Y - start.Y) * up}
			share := max(0, min(1, to.Dot(along)/cmp.Or(along.Dot(along), 1)))
			gap := geom.Point{X: to.X - share*along.X, Y: to.Y - share*along.Y}
			if square := gap.Dot(gap); square < least {
				least, best, found = square, geom.Point{X: start.X + share*(end.X-start.X), Y: start.Y + share*(end.Y-start.Y)}, true
			}
		}
	}
	return best, found
}

func (d *drawing) addLiftedSticks(ctx context.Context, l *Lift) error {
	// step is the move that adds 1 to f.
	step, length := geom.Vec3{0, 0, -1}, floats.Norm(l.Normal[:], 2)
	if !l.Standing {
		step = geom.Vec3{l.Normal[0] / length / length, l.Normal[1] / length / length, l.Normal[2] / length / length}
	}
	return d.eachSlack(ctx, func(i int, shortfall float64) {
		p := l.Points[i]
		l.Sticks = append(l.Sticks, []geom.Vec3{p, {p[0] + shortfall*step[0], p[1] + shortfall*step[1], p[2] + shortfall*step[2]}})
	})
}
