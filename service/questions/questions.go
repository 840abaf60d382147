// Package questions answers what the page's panels ask about a scene.
package questions

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service/frame"
	"kernelscope/service/workload"
	"kernelscope/trained"
)

// Question computes an answer, which is sent as JSON. The answer must follow
// from the scene, the view and the arguments alone, since everyone who asks the
// same shares it.
type Question func(ctx context.Context, in *Inquiry) (any, error)

// Table holds the questions by name.
var Table = map[string]Question{
	"scene": with(wholeScene), "points": with(points), "holdOut": with(holdOut), "remedy": with(remedy), "instead": with(instead), "beside": with(beside),
	"line": ofFit(judgeLine), "goal": ofFit(judgeGoal), "landscape": with(landscape), "kernels": with(kernels), "roc": ofFit(rocCurves),
	"point": with(pointDetails), "probe": ofFit(probeVotes), "roads": ofFit(twoRoads), "savings": with(savings),
	"gram": ofFit(gramMatrix), "support": of("support", ofFit(supportOnly)), "twice": of("twice", ofFit(trainTwice)),
	"recording": of("solver", with(solverRecording)), "step": of("solver", ofFit(solverStep)), "table": ofFit(pointTable), "rows": with(points),
	"loss": of("loss", ofFit(lossChart)), "tradeoff": of("loss", ofFit(tradeoff)), "duality": of("loss", ofFit(duality)),
}

// Cost returns what a question about a scene costs at most,
// which is when nothing about the scene is remembered.
func Cost(name string, about scene.Scene) workload.Job {
	job, points := workload.Fitting(about), about.Data.Size()
	switch name {
	case "landscape":
		job = surveyCost(about, landscapePoints)
	case "kernels":
		job = surveyCost(about, comparedPoints)
	case "recording", "step", "duality", "instead", "beside":
		job.Bytes += min(5000*int64(points), 8<<20) // the solver's steps
	}
	return job
}

// Inquiry is one asking of a question.
type Inquiry struct {
	*trained.Subject
	View scene.View
	Args json.RawMessage
	// Builder packs the answer's geometry.
	Builder *frame.Builder
	// Progress sends the answer so far. A slow reader gets only the latest, so
	// each must be whole.
	Progress func(build func(*frame.Builder) any)
}

// none is the arguments of a question that takes none.
type none struct{}

// with hands a question its arguments.
func with[Args any](answer func(context.Context, *Inquiry, Args) (any, error)) Question {
	return func(ctx context.Context, in *Inquiry) (any, error) {
		var args Args
		if err := json.Unmarshal(in.Args, &args); err != nil && len(in.Args) > 0 {
			refusal, _ := errors.AsType[*locale.Error](err)
			return nil, cmp.Or(refusal, locale.Refuse("error.args"))
		}
		return answer(ctx, in, args)
	}
}

// ofFit hands it the scene's trained model too.
func ofFit[Args any](answer func(context.Context, *Inquiry, *trained.Fit, Args) (any, error)) Question {
	return with(func(ctx context.Context, in *Inquiry, args Args) (any, error) {
		fit, err := in.viewed(ctx, nil, "", nil)
		if err != nil {
			return nil, err
		}
		return answer(ctx, in, fit, args)
	})
}

// viewed returns the scene's model or a variant, as the view has it.
func (in *Inquiry) viewed(ctx context.Context, v *scene.Variant, key string, show func(*trained.Fit)) (*trained.Fit, error) {
	fit, err := in.Variant(ctx, v, key, show)
	if err != nil {
		return nil, err
	}
	return in.Viewed(ctx, fit, in.View)
}

// heldView returns the view that holds any model in the scene's own window. It trains nothing.
func (in *Inquiry) heldView(points []geom.Point) scene.View {
	view := in.View
	view.Window = new(trained.Window(in.Scene, points, view))
	return view
}

// remedy finds a map or kernel that separates the data, if the scene's does not.
func remedy(ctx context.Context, in *Inquiry, _ none) (any, error) {
	if in.Scene.Machine.Task() != machine.Classify {
		return nil, nil
	}
	return trained.RemedyFor(ctx, in.Scene)
}

// wholeScene gives the scene with its defaults filled in.
func wholeScene(_ context.Context, in *Inquiry, _ none) (any, error) { return in.Scene, nil }
