package questions

import (
	"cmp"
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
func instead(ctx context.Context, in *Inquiry, v scene.Variant) (any, error) {
	fit, err := in.viewed(ctx, &v, "variant.preview", func(draft *trained.Fit) {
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
func beside(ctx context.Context, in *Inquiry, v scene.Variant) (any, error) {
	fit, err := in.Variant(ctx, &v, "variant.pinned", nil)
	if err != nil {
		return nil, err
	}
	pack, err := sketch(ctx, fit, *in.heldView(fit.Model.Points).Window)
	return pack(in.Builder), err
}

// sketch draws a fit once, a committee as a whole, to be packed into any number of messages. After an error it packs nil.
func sketch(ctx context.Context, fit *trained.Fit, w geom.Window) (func(*frame.Builder) *frame.Sketch, error) {
	whole := *fit
	whole.Together, fit = fit.Model.Committee != nil, &whole
	flat, drawErr := picture.DrawFlat(ctx, fit.Model, picture.Options{Window: w, Together: true})
	report, err := fit.Report(ctx)
	if err = cmp.Or(drawErr, err); err != nil {
		return func(*frame.Builder) *frame.Sketch { return nil }, err
	}
	return func(b *frame.Builder) *frame.Sketch { return new(b.Sketch(fit, flat, report)) }, nil
}
