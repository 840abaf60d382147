package questions

import (
	"context"

	"kernelscope/engine/geom"
	"kernelscope/engine/picture"
	"kernelscope/scene"
	"kernelscope/service/frame"
	"kernelscope/trained"
)

// finelyDrawn is the most points at which a solver's step is drawn in full detail.
const finelyDrawn = 1000

// instead draws a variant of the scene, with drafts while it trains.
func instead(ctx context.Context, in *Inquiry) (any, error) {
	var v scene.Variant
	if err := in.Decode(&v); err != nil {
		return nil, err
	}
	fit, err := in.Variant(ctx, &v, "variant.preview", func(draft *trained.Fit) {
		in.Progress(func(b *frame.Builder) any {
			// A draft that fails is sent as null: the final picture reports the cause.
			drawn, _ := b.Picture(ctx, draft, in.heldView(draft.Model.Points), true)
			return drawn
		})
	})
	if err != nil {
		return nil, err
	}
	return in.Builder.Picture(ctx, fit, in.heldView(fit.Model.Points), v.Iteration != nil && len(fit.Model.Points) > finelyDrawn)
}

// beside outlines a variant, to be laid over the scene's picture.
func beside(ctx context.Context, in *Inquiry) (any, error) {
	var v scene.Variant
	if err := in.Decode(&v); err != nil {
		return nil, err
	}
	fit, err := in.Variant(ctx, &v, "variant.pinned", nil)
	if err != nil {
		return nil, err
	}
	drawn, err := newSketch(ctx, fit, *in.heldView(fit.Model.Points).Window)
	if err != nil {
		return nil, err
	}
	return drawn.pack(in.Builder), nil
}

// sketch is a model's boundary and figures.
type sketch struct {
	flat   *picture.Flat
	report trained.Report
	origin *trained.Origin
}

type packedSketch struct {
	Window    [4]float64      `json:"window"`
	Report    trained.Report  `json:"report"`
	Origin    *trained.Origin `json:"origin,omitempty"`
	Boundary  frame.Level     `json:"boundary"`
	Undefined frame.Ref       `json:"undefined"`
}

func newSketch(ctx context.Context, fit *trained.Fit, w geom.Window) (*sketch, error) {
	flat, err := picture.DrawFlat(ctx, fit.Model, picture.Options{Window: w})
	if err != nil {
		return nil, err
	}
	report, err := fit.Report(ctx)
	if err != nil {
		return nil, err
	}
	return &sketch{flat, report, fit.Origin}, nil
}

func (s *sketch) pack(b *frame.Builder) *packedSketch {
	w := s.flat.Window
	return &packedSketch{[4]float64{w.XMin, w.XMax, w.YMin, w.YMax}, s.report, s.origin, b.Level(w, s.flat.Boundary), b.Lines(w, s.flat.Undefined)}
}
