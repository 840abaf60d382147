package picture

import (
	"context"

	"kernelscope/engine"
	"kernelscope/engine/contour"
	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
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
	// continuous is the kernel's promise of no jumps or poles, and erratic its warning that it may yet outrun a grid.
	continuous, erratic bool
	f                   field.Field // the model's, made ready for the window, but for a regression
	// scores is f at the training points, unless only a flat draft is wanted.
	scores []float64
	// heights is f on the sheet, once it is known.
	heights []float64
	// drawings holds this and those of further models in the same window, which both views share.
	drawings map[*engine.Model]*drawing
	// members is the model's committee, if it has one.
	members joint
}

// of returns the drawings of some models, which are made ready for so many places when first wanted.
func (d *drawing) of(ctx context.Context, models []*engine.Model, places int) ([]*drawing, error) {
	var all, fresh []*drawing
	for _, m := range models {
		if d.drawings[m] == nil {
			d.drawings[m] = &drawing{Options: d.Options, detail: d.detail, model: m}
			fresh = append(fresh, d.drawings[m])
		}
		all = append(all, d.drawings[m])
	}
	return all, pace.Each(ctx, len(fresh), func(k int) (err error) {
		fresh[k].f, err = fresh[k].model.Field(ctx, d.Window, places)
		return err
	})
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
	apart := d.Together && d.companions() == nil
	if apart {
		d.Together, d.Slack = false, false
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
	if err := d.furnish(ctx, lift, flat); err != nil {
		return nil, err
	}
	if apart {
		lift.Member = flat
		return &Picture{flat.whole(), *lift}, nil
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
	traits := kernel.TraitsOf(m.Kernel)
	d := &drawing{Options: o, detail: fine, model: m, continuous: traits.Continuous, erratic: traits.Erratic}
	d.drawings = map[*engine.Model]*drawing{m: d}
	if o.Draft {
		d.detail = draft
	}
	d.Together = d.Together && m.Committee != nil
	if d.standing() {
		return d, nil
	}
	var err error
	if d.f, err = m.Field(ctx, o.Window, d.places()); err == nil && m.Committee != nil {
		d.members, err = d.join(ctx, m.Members(), d.electionSize()*d.electionSize())
	}
	return d, err
}

// spans reports whether a grid is over the whole window. A tile is traced where the sheet is too coarse to guess from.
func (d *drawing) spans(xs, ys []float64) bool {
	return d.Window == geom.Window{XMin: xs[0], XMax: xs[len(xs)-1], YMin: ys[0], YMax: ys[len(ys)-1]}
}
