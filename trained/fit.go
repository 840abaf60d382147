// Package trained trains a scene, and measures and describes the result.
package trained

import (
	"context"
	"math"
	"time"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
	"kernelscope/engine/picture"
	"kernelscope/engine/solver"
	"kernelscope/scene"
)

// Fit is a scene with its trained model.
type Fit struct {
	Scene scene.Scene
	Model *engine.Model
	// Origin is set if this is a variant of the scene that was asked about.
	Origin *Origin
	// Together and With are as in picture.Options. See Subject.Viewed.
	Together bool
	With     *engine.Model
}

// Train fits a scene.
func Train(ctx context.Context, s scene.Scene) (*Fit, error) { return TrainShowing(ctx, s, nil) }

// The pace of drafts: the first comes soon, and the rest leave the solver most of the time.
const (
	firstDraft   = 18 * time.Millisecond
	draftGap     = 80 * time.Millisecond
	draftLeisure = 5
)

// slowToDraw is how many support vectors make a model worth a draft, however soon it is trained.
const slowToDraw = 700

// TrainShowing fits a scene and, if that takes long, calls show now and then
// with the model as it stands.
func TrainShowing(ctx context.Context, s scene.Scene, show func(draft *Fit)) (*Fit, error) {
	problem, err := s.Problem()
	if err != nil {
		return nil, err
	}
	settings := engine.Settings{TimeLimit: scene.TimeLimit, Abreast: scene.Abreast}
	due := firstDraft
	if show != nil && !problem.Votes() {
		start := time.Now()
		settings.Observe = func(_ solver.Step, current func() solver.Solution) {
			before := time.Since(start)
			if before < due {
				return
			}
			// A draft that cannot be built is skipped: the final model reports the cause.
			if model, err := engine.NewModel(problem, current()); err == nil {
				show(&Fit{Scene: s, Model: model})
			}
			after := time.Since(start)
			due = after + max(draftGap, draftLeisure*(after-before))
		}
	}
	model, err := engine.Train(ctx, problem, settings)
	if err != nil {
		return nil, err
	}
	fit := &Fit{Scene: s, Model: model}
	if _, explicit := model.Weights(); settings.Observe != nil && due == firstDraft && !explicit && len(model.Support) >= slowToDraw {
		show(fit)
	}
	return fit, nil
}

// Draw returns both pictures of the fit.
func (f *Fit) Draw(ctx context.Context, v scene.View) (*picture.Picture, error) {
	return picture.Draw(ctx, f.Model, f.Options(v))
}

// Options returns what the engine needs to draw the fit in this view.
func (f *Fit) Options(v scene.View) picture.Options {
	return picture.Options{Window: Window(f.Scene, f.Model.Points, v), Height: v.Height, Upright: v.Upright, Focus: true, Slack: v.Slack, Together: f.Together, With: f.With}
}

// Window frames a scene's points, own test points included. It is drawn as a square,
// so its sides are equal unless the data is standardised, or y is a target.
func Window(s scene.Scene, points []geom.Point, v scene.View) geom.Window {
	bounds := geom.Bounds(points)
	if len(s.Data.HeldOut) > 0 {
		bounds = bounds.Union(geom.Bounds(s.Data.Test().Points))
	}
	if v.Window != nil && v.Window.Union(bounds) == *v.Window {
		return *v.Window
	}
	if s.Data.Generated() {
		const edge = datasets.Reach + 0.05
		return geom.Window{XMin: -edge, XMax: edge, YMin: -edge, YMax: edge}
	}
	width, height := bounds.Width(), bounds.Height()
	if !s.Standardize && s.Machine.Task() != machine.Regress {
		width = max(width, height)
		height = width
	}
	var w geom.Window
	w.XMin, w.XMax = padded((bounds.XMin+bounds.XMax)/2, width)
	w.YMin, w.YMax = padded((bounds.YMin+bounds.YMax)/2, height)
	return w
}

// padded returns an interval around a length, wide enough to hold distinct numbers.
func padded(centre, length float64) (low, high float64) {
	if length == 0 {
		length = 2
	}
	half := max(0.58*length, 1e-12*math.Abs(centre), 1/scene.MaxCoordinate)
	return centre - half, centre + half
}

// ShowsMember reports whether the pictures are of one machine of a committee.
func (f *Fit) ShowsMember() bool { return f.Model.Committee != nil && !f.Together }

// InLift returns the fit as a lift shows it, which may be one member of a whole committee.
func (f *Fit) InLift(l *picture.Lift) *Fit {
	shown := *f
	shown.Together = f.Together && l.Member == nil
	return &shown
}
