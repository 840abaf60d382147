package picture

import (
	"cmp"
	"context"
	"math"
	"slices"

	"kernelscope/engine/contour"
	"kernelscope/engine/geom"
)

const (
	// halvings is how often a stretch of a curve may be split, and mostSamples how many splits there may be in all.
	halvings    = 8
	mostSamples = 6000
)

// plot draws a regression, whose levels are graphs over x and so need no grid.
func (d *drawing) plot(ctx context.Context, flat *Flat) error {
	curve, settled, err := d.sampleCurve(ctx)
	if err != nil {
		return err
	}
	stretches, tooFine, err := d.followed(ctx, curve)
	flat.TooFine, flat.Intricate, flat.Unresolved = tooFine, tooFine != nil, !settled || tooFine != nil
	for _, stretch := range stretches {
		d.addStretch(flat, stretch)
	}
	return err
}

// addStretch adds part of the curve and its tube, with a blank wherever f is not finite.
func (d *drawing) addStretch(flat *Flat, curve geom.Polyline) {
	w, edge := d.Window, d.model.Traits.Edge
	for len(curve) > 0 {
		defined := geom.Finite(curve[0].Y)
		end := slices.IndexFunc(curve, func(p geom.Point) bool { return geom.Finite(p.Y) != defined })
		if end < 0 {
			end = len(curve)
		}
		if !defined {
			flat.Undefined = append(flat.Undefined, geom.Window{XMin: curve[0].X, XMax: curve[end-1].X, YMin: w.YMin, YMax: w.YMax}.Ring())
		} else if run := d.straighten(curve[:end]); len(run) > 1 {
			flat.Intricate = flat.Intricate || len(run) > 4*curtainSheet
			if d.addGraph(&flat.Boundary, run, 0, w.YMin); edge > 0 {
				d.addGraph(&flat.Upper, run, -edge, w.YMin)
				d.addGraph(&flat.Lower, run, edge, w.YMax)
			}
		}
		curve = curve[end:]
	}
}

// sampleCurve returns (x, f(x)) across the window: at even steps, at the training points, and wherever it bends between those.
func (d *drawing) sampleCurve(ctx context.Context) (curve geom.Polyline, settled bool, err error) {
	w := d.Window
	evaluate := func(places []geom.Point) {
		var values []float64
		if values, err = d.model.Decisions(ctx, places); err == nil {
			for i, f := range values {
				places[i].Y = f
			}
		}
	}
	for _, x := range contour.Steps(w.XMin, w.XMax, d.grid) {
		curve = append(curve, geom.Point{X: x})
	}
	evaluate(curve)
	for i, f := range d.scores {
		if x := d.model.Points[i].X; w.XMin < x && x < w.XMax {
			curve = append(curve, geom.Point{X: x, Y: f})
		}
	}
	byX := func(a, b geom.Point) int { return cmp.Compare(a.X, b.X) }
	slices.SortFunc(curve, byX)
	var open [][2]geom.Point
	for k, p := range curve[1:] {
		// Between training points that crowd a pixel there is nothing more to see.
		if p.X-curve[k].X > 2*d.tolerance*w.Width() || math.Abs(p.Y-curve[k].Y) > w.Height() {
			open = append(open, [2]geom.Point{curve[k], p})
		}
	}
	for round, spent := 0, 0; round < halvings && len(open) > 0 && err == nil; round++ {
		if spent += len(open); spent > mostSamples {
			break
		}
		middles, halved := make([]geom.Point, len(open)), open
		for k, ends := range halved {
			middles[k].X = (ends[0].X + ends[1].X) / 2
		}
		evaluate(middles)
		curve, open = append(curve, middles...), nil
		for k, p := range middles {
			if d.bends(halved[k][0], p, halved[k][1]) {
				open = append(open, [2]geom.Point{halved[k][0], p}, [2]geom.Point{p, halved[k][1]})
			}
		}
	}
	slices.SortFunc(curve, byX)
	settled = len(open) < d.grid || open[0][1].X-open[0][0].X < 2*d.tolerance*w.Width()
	return slices.CompactFunc(curve, func(a, b geom.Point) bool { return a.X == b.X }), settled, err
}

// bends reports whether a middle point is visibly off the line between two others.
func (d *drawing) bends(a, middle, b geom.Point) bool {
	w, edge := d.Window, d.model.Traits.Edge
	if defined := geom.Finite(middle.Y); defined != geom.Finite(a.Y) || defined != geom.Finite(b.Y) {
		return true
	}
	if min(a.Y, middle.Y, b.Y) > w.YMax+edge || max(a.Y, middle.Y, b.Y) < w.YMin-edge {
		return false
	}
	// Where it is steep, a gap in y is a smaller one on the screen.
	run, rise := (b.X-a.X)/w.Width(), (b.Y-a.Y)/w.Height()
	gap := math.Abs(middle.Y-(a.Y+b.Y)/2) / w.Height()
	return gap*run > d.tolerance*math.Hypot(run, rise) || d.leaps(a, middle) || d.leaps(middle, b)
}

// leaps reports a step that may be a formula's jump or pole.
func (d *drawing) leaps(a, b geom.Point) bool {
	return math.Abs(b.Y-a.Y) > d.Window.Height()/50 && math.Abs(b.Y-a.Y)/d.Window.Height() > 100*(b.X-a.X)/d.Window.Width() && !d.continuous
}

// straighten drops the vertices that a line passes within the tolerance of.
func (d *drawing) straighten(run geom.Polyline) geom.Polyline {
	kept, slack := geom.Polyline{run[0]}, d.tolerance*d.Window.Height()
	low, high := math.Inf(-1), math.Inf(1) // the slopes that pass every vertex since the last kept
	for k, p := range run[1:] {
		from := kept[len(kept)-1]
		slope := (p.Y - from.Y) / (p.X - from.X)
		if from != run[k] && (slope < low || slope > high || p.X-from.X > d.Window.Width()/curtainSheet || d.leaps(run[k], p)) {
			from, kept, low, high = run[k], append(kept, run[k]), math.Inf(-1), math.Inf(1)
		}
		low, high = max(low, (p.Y-slack-from.Y)/(p.X-from.X)), min(high, (p.Y+slack-from.Y)/(p.X-from.X))
	}
	if len(run) > 1 {
		kept = append(kept, run[len(run)-1])
	}
	return kept
}

// addGraph adds a stretch of the curve, raised by a shift, and the region between it and one edge of the window.
func (d *drawing) addGraph(level *Level, run geom.Polyline, shift, floor float64) {
	w := d.Window
	held := func(p geom.Point) geom.Point { return geom.Point{X: p.X, Y: min(max(p.Y, w.YMin), w.YMax)} }
	ring := geom.Polyline{{X: run[0].X, Y: floor}, held(geom.Point{X: run[0].X, Y: run[0].Y + shift})}
	for k, b := range run[1:] {
		a := run[k]
		a.Y, b.Y = a.Y+shift, b.Y+shift
		// The part of this segment that is in the window.
		from, to := held(a), held(b)
		if from.Y != a.Y && from.Y != to.Y {
			from.X = a.X + (b.X-a.X)*((from.Y-a.Y)/(b.Y-a.Y))
		}
		if to.Y != b.Y && from.Y != to.Y {
			to.X = a.X + (b.X-a.X)*((to.Y-a.Y)/(b.Y-a.Y))
		}
		if ring[len(ring)-1] != from {
			ring = append(ring, from)
		}
		ring = append(ring, to)
		jump := d.leaps(a, b) && b.X-a.X < w.Width()/float64(d.grid<<(halvings-2))
		switch last := len(level.Lines) - 1; {
		case jump || from.Y == to.Y && (from.Y != a.Y || to.Y != b.Y):
		case last >= 0 && level.Lines[last][len(level.Lines[last])-1] == from:
			level.Lines[last] = append(level.Lines[last], to)
		default:
			level.Lines = append(level.Lines, geom.Polyline{from, to})
		}
	}
	end := ring[len(ring)-1]
	level.Region = append(level.Region, append(ring, geom.Point{X: run[len(run)-1].X, Y: end.Y}, geom.Point{X: run[len(run)-1].X, Y: floor}, ring[0]))
}
