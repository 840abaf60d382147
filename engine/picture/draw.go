package picture

import (
	"context"
	"math"

	"kernelscope/engine"
	"kernelscope/engine/contour"
	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

// detail is how finely to draw.
type detail struct {
	grid, sheet int     // nodes along a side
	tolerance   float64 // as a share of the window
	stride      float64 // the boundary's longest segment, so that its lift follows the sheet
}

var (
	fine  = detail{contour.MaxSize, 49, 1.0 / 3000, 1.0 / 32}
	draft = detail{96, 33, 1.0 / 800, 1.0 / 20}
)

// drawing is what both views of a model are made from.
type drawing struct {
	Options
	detail
	model *engine.Model
	f     field.Field // the model's, made ready for the window
	// scores is f at the training points, unless only a flat draft is wanted.
	scores []float64
	// heights is f on the sheet, once it is known.
	heights []float64
}

// Draw returns both views of a model.
func Draw(ctx context.Context, m *engine.Model, o Options) (*Picture, error) {
	d, err := newDrawing(ctx, m, o)
	if err != nil {
		return nil, err
	}
	if d.scores, err = m.Scores(ctx); err != nil {
		return nil, err
	}
	// The space comes first, since a costly field's contours start from its sheet.
	lift, err := d.space(ctx)
	if err != nil {
		return nil, err
	}
	flat, err := d.flat(ctx)
	if err != nil {
		return nil, err
	}
	if err := d.furnish(ctx, lift, flat.Boundary.Lines); err != nil {
		return nil, err
	}
	return &Picture{*flat, *lift}, nil
}

// DrawFlat returns the view of the input plane alone. As a Draft it needs no
// scores, and is cheap enough for thumbnails.
func DrawFlat(ctx context.Context, m *engine.Model, o Options) (*Flat, error) {
	d, err := newDrawing(ctx, m, o)
	if err == nil && !o.Draft {
		d.scores, err = m.Scores(ctx)
	}
	if err != nil {
		return nil, err
	}
	return d.flat(ctx)
}

func newDrawing(ctx context.Context, m *engine.Model, o Options) (*drawing, error) {
	width, height := o.Window.Width(), o.Window.Height()
	if !geom.Finite(width, height, contour.MaxSize/width, contour.MaxSize/height) || width < 0 || height < 0 {
		return nil, locale.Refuse("error.engine.window")
	}
	d := &drawing{Options: o, detail: fine, model: m}
	if o.Draft {
		d.detail = draft
	}
	var err error
	d.f, err = m.Field(ctx, o.Window, d.places())
	return d, err
}

func (d *drawing) flat(ctx context.Context) (*Flat, error) {
	scores := d.scores
	if _, constant := d.model.Constant(); d.Draft || constant {
		scores = nil
	}
	f, guessed, err := d.traceable(ctx, scores)
	if err != nil {
		return nil, err
	}
	quality := contour.Quality{
		Size: d.grid, Tolerance: d.tolerance,
		Continuous: kernel.TraitsOf(d.model.Kernel).Continuous, Guessed: guessed, Rough: d.Draft,
	}
	surface, err := contour.Sample(ctx, f, d.Window, quality)
	if err != nil {
		return nil, err
	}
	defer surface.Release()
	flat := &Flat{Window: d.Window}
	levels := []*Level{&flat.Lower, &flat.Boundary, &flat.Upper}
	// Only a costly level is worth handing to another core.
	tasks := 1
	if quality.Guessed {
		tasks = len(levels)
	}
	if err := pace.Each(ctx, tasks, func(task int) (err error) {
		for i := task; i < len(levels) && err == nil; i += tasks {
			var outline contour.Outline
			outline, err = surface.Trace(ctx, d.request(float64(i-1), scores))
			if *levels[i] = (Level{outline.Lines, outline.Region}); levels[i] == &flat.Boundary {
				flat.Intricate, flat.Unresolved, flat.TooFine = outline.Tiled, outline.Unresolved, outline.TooFine
			}
		}
		return err
	}); err != nil {
		return nil, err
	}
	if flat.Undefined, err = surface.Undefined(ctx); err != nil {
		return nil, err
	}
	return flat, nil
}

// request asks for the boundary, or the margin on side −1 or 1, with a mark for each score.
func (d *drawing) request(side float64, scores []float64) contour.Request {
	level, marks := side*d.model.Traits.Edge, make([]contour.Mark, len(scores))
	for i, score := range scores {
		marks[i] = contour.Mark{Point: d.model.Points[i]}
		switch {
		case level != 0 && math.Abs(score-level) <= solver.Tolerance:
			marks[i].Place = contour.OnEdge
		case level == 0 && score > 0, side*score > side*level:
			marks[i].Place = contour.Inside
		}
	}
	// Away from the data f often levels off at b, and b may be the very level.
	// A step just clear of the rounding keeps that noise from being drawn.
	clearance := 0.0
	if _, explicit := d.model.Weights(); !explicit {
		clearance = min(64*d.model.Rounding(), 1e-6)
	}
	if level != 0 {
		return contour.Request{Side: contour.Side{Level: level * (1 + max(clearance, 1e-9)), Below: level < 0}, Marks: marks}
	}
	if _, constant := d.model.Constant(); constant {
		clearance = 0
	} else if 0 < d.model.B && d.model.B <= 2*clearance {
		clearance = -clearance
	}
	return contour.Request{Side: contour.Side{Level: clearance}, Marks: marks, Strict: len(marks) > 0, Stride: d.stride}
}
