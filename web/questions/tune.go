package questions

import (
	"context"
	"encoding/json"
	"time"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/picture"
	"kernelscope/scene"
	"kernelscope/web/frame"
)

var tuneQuestions = map[string]Question{"landscape": landscape, "preview": preview, "pinned": pinned, "kernels": kernels}

// preview draws other settings on the scene's data, with drafts while they train.
func preview(ctx context.Context, in *Inquiry) (any, error) {
	other, err := withSettings(in.Scene, in.Args)
	if err != nil {
		return nil, err
	}
	fit, err := other.TrainShowing(ctx, func(draft *scene.Fit) {
		in.Progress(func(b *frame.Builder) any {
			// A draft that fails is sent as null: the final picture reports the cause.
			drawn, _ := b.Picture(ctx, draft, in.View, true)
			return drawn
		})
	})
	if err != nil {
		return nil, err
	}
	return in.Builder.Picture(ctx, fit, in.View, false)
}

// pinned outlines other settings on the scene's data, in the scene's window.
func pinned(ctx context.Context, in *Inquiry) (any, error) {
	other, err := withSettings(in.Scene, in.Args)
	if err != nil {
		return nil, err
	}
	fit, err := other.Train(ctx)
	if err != nil {
		return nil, err
	}
	drawn, err := newSketch(ctx, fit, windowOf(in, fit.Model.Sample))
	if err != nil {
		return nil, err
	}
	return drawn.pack(in.Builder), nil
}

// withSettings gives a scene's data the kernel, C and scaling of another, in JSON.
func withSettings(s scene.Scene, settings json.RawMessage) (scene.Scene, error) {
	other, err := scene.Parse(settings)
	other.Data = s.Data
	return other, err
}

// windowOf returns the window that the scene is shown in. It follows from the
// training points, so nothing is trained.
func windowOf(in *Inquiry, points geom.Sample) geom.Window {
	untrained := scene.Fit{Scene: in.Scene, Model: &engine.Model{Problem: engine.Problem{Sample: points}}}
	return untrained.Options(in.View).Window
}

// sketch is a model's boundary and figures.
type sketch struct {
	flat   *picture.Flat
	report scene.Report
}

type packedSketch struct {
	Window    [4]float64   `json:"window"`
	Report    scene.Report `json:"report"`
	Boundary  frame.Level  `json:"boundary"`
	Undefined frame.Ref    `json:"undefined"`
}

func newSketch(ctx context.Context, fit *scene.Fit, w geom.Window) (*sketch, error) {
	flat, err := picture.DrawFlat(ctx, fit.Model, picture.Options{Window: w})
	if err != nil {
		return nil, err
	}
	report, err := fit.Report(ctx)
	if err != nil {
		return nil, err
	}
	return &sketch{flat, report}, nil
}

func (s *sketch) pack(b *frame.Builder) *packedSketch {
	w := s.flat.Window
	return &packedSketch{[4]float64{w.XMin, w.XMax, w.YMin, w.YMax}, s.report, b.Level(w, s.flat.Boundary), b.Lines(w, s.flat.Undefined)}
}

// progressGap is the least time between two reports of progress.
const progressGap = 50 * time.Millisecond

// paced returns a function that sends progress, unless the last was sent or
// the work began too lately. It is for one goroutine at a time.
func paced(in *Inquiry, build func(*frame.Builder) any) func() {
	last := time.Now()
	return func() {
		if time.Since(last) >= progressGap {
			in.Progress(build)
			last = time.Now()
		}
	}
}
