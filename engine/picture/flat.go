package picture

import (
	"context"
	"math"
	"slices"

	"kernelscope/engine/contour"
	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
	"kernelscope/engine/pace"
)

func (d *drawing) flat(ctx context.Context) (*Flat, error) {
	flat := &Flat{Window: d.Window, Whole: d.Together}
	if d.model.Committee == nil {
		return flat, d.own(ctx, flat)
	}
	e, err := d.newElection(ctx)
	if err != nil {
		return nil, err
	}
	var outlines []contour.Outline
	var undefined []geom.Polyline
	tasks := 2
	if d.Together { // No member has contours of its own.
		tasks = 1
	}
	if err := pace.Each(ctx, tasks, func(task int) (err error) {
		if task > 0 {
			return d.own(ctx, flat)
		}
		outlines, undefined, err = e.outline(ctx)
		return err
	}); err != nil {
		return nil, err
	}
	if flat.Ties = outlines[0].Region; d.Together {
		flat.Undefined = undefined
	}
	for _, outline := range outlines[1:] {
		flat.Classes = append(flat.Classes, flat.adopt(outline))
	}
	return flat, nil
}

// own adds what belongs to the model itself, and not to its committee.
func (d *drawing) own(ctx context.Context, flat *Flat) error {
	trace := d.trace
	if d.standing() {
		trace = d.plot
	}
	if err := trace(ctx, flat); err != nil {
		return err
	}
	// A threshold may pass a margin, and a machine may have none.
	edge, threshold := d.model.Traits.Edge, d.model.Threshold
	if edge == 0 || threshold >= edge {
		flat.Upper.Region = flat.Boundary.Region
	}
	if edge == 0 || threshold <= -edge {
		flat.Lower.Region = slices.Concat([]geom.Polyline{d.Window.Ring()}, flat.Boundary.Region, flat.Undefined, flat.TooFine)
	}
	return d.addSticks(ctx, flat)
}

func (d *drawing) quality(guessed bool) contour.Quality {
	return contour.Quality{
		Size: d.grid, Tolerance: d.tolerance, Precision: 1e-3, Continuous: d.continuous, Guessed: guessed, Rough: d.Draft,
		Erratic: d.erratic, Finest: d.finest(),
	}
}

// finest is how many nodes across the window the model's terms can be summed at in a fraction of a second.
func (d *drawing) finest() int {
	const affordable = 2e7 // values of K
	if _, explicit := d.model.Weights(); explicit {
		return 0
	}
	terms := 1
	for _, member := range d.model.Members() {
		terms += len(member.Support)
	}
	return 1 + int(math.Sqrt(affordable/float64(terms)))
}

// trace finds the model's own contours.
func (d *drawing) trace(ctx context.Context, flat *Flat) error {
	scores, traits := d.scores, d.model.Traits
	if d.Draft || isConstant(d.model) {
		scores = nil
	}
	f, guessed, err := d.traceable(ctx, scores)
	if err != nil {
		return err
	}
	quality := d.quality(guessed)
	if d.model.Faint() {
		quality.Precision = borderPrecision // It turns as sharply as a vote.
	}
	surface, err := contour.Sample(ctx, f, d.Window, quality)
	if err != nil {
		return err
	}
	defer surface.Release()
	levels := slices.Clone(traits.Contours)
	if traits.Edge > 0 {
		levels = append(levels, -traits.Edge, traits.Edge)
	}
	outlines := make([]contour.Outline, len(levels)+1)
	// Only a costly level is worth handing to another core.
	tasks := 1
	if guessed {
		tasks = len(outlines)
	}
	if err := pace.Each(ctx, tasks, func(task int) (err error) {
		for i := task; i < len(outlines) && err == nil; i += tasks {
			if i == 0 {
				outlines[i], err = surface.Trace(ctx, d.boundary(scores))
			} else {
				outlines[i], err = surface.Trace(ctx, d.margin(levels[i-1], scores))
			}
		}
		return err
	}); err != nil {
		return err
	}
	flat.Boundary = flat.adopt(outlines[0])
	for i, o := range outlines[1:] {
		switch {
		case i < len(traits.Contours):
			flat.Contours = append(flat.Contours, o.Lines...)
		case levels[i] < 0:
			flat.Lower = Level{o.Lines, o.Region}
		default:
			flat.Upper = Level{o.Lines, o.Region}
		}
	}
	flat.Undefined, err = surface.Undefined(ctx)
	return err
}

// adopt takes note of what an outline could not follow.
func (f *Flat) adopt(o contour.Outline) Level {
	f.Intricate, f.Unresolved = f.Intricate || o.Tiled || o.Stripes > fine.sheet/2, f.Unresolved || o.Unresolved
	for _, tile := range o.TooFine {
		if !slices.ContainsFunc(f.TooFine, func(known geom.Polyline) bool { return known[0] == tile[0] }) {
			f.TooFine = append(f.TooFine, tile)
		}
	}
	return Level{o.Lines, o.Region}
}

// marks places each point on a side of a level, or within a tolerance on it.
func (d *drawing) marks(scores []float64, side contour.Side, tolerance float64) []contour.Mark {
	marks := make([]contour.Mark, len(scores))
	for i, score := range scores {
		marks[i] = contour.Mark{Point: d.model.Points[i]}
		if math.Abs(score-side.Level) < tolerance {
			marks[i].Place = contour.OnEdge
		} else if score > side.Level != side.Below {
			marks[i].Place = contour.Inside
		}
	}
	return marks
}

// clearance is a step just clear of the rounding. Away from the data f often
// levels off at b, and b may be the very level, whose noise must not be drawn.
func (d *drawing) clearance() float64 {
	if _, explicit := d.model.Weights(); explicit || isConstant(d.model) || d.model.Faint() {
		return 0
	}
	return min(64*d.model.Rounding(), 1e-6)
}

// margin asks for what lies beyond a level, seen from 0.
func (d *drawing) margin(level float64, scores []float64) contour.Request {
	side := contour.Side{Level: level, Below: level < 0}
	marks := d.marks(scores, side, d.model.Tolerance())
	side.Level *= 1 + max(d.clearance(), 1e-9)
	return contour.Request{Side: side, Marks: marks}
}

// boundary asks for where f exceeds the threshold. Only a classifier's points are never meant to lie on it.
func (d *drawing) boundary(scores []float64) contour.Request {
	m, tolerance, clearance := d.model, 0.0, d.clearance()
	if m.Bounded() && m.Traits.Task != machine.Classify {
		tolerance = m.Tolerance()
	}
	side := contour.Side{Level: m.Threshold}
	marks := d.marks(scores, side, tolerance)
	if far := m.B - m.Threshold; 0 < far && far <= 2*clearance {
		clearance = -clearance
	}
	if noise, flush := m.Flush(); flush {
		clearance = noise
	}
	side.Level += clearance
	return contour.Request{Side: side, Marks: marks, Strict: len(marks) > 0, Stride: d.stride}
}
