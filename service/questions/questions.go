// Package questions answers what the page's panels ask about a scene.
package questions

import (
	"context"
	"encoding/json"
	"errors"

	"kernelscope/engine/geom"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service/frame"
	"kernelscope/trained"
)

// Question computes an answer, which is sent as JSON. The answer must follow
// from the scene, the view and the arguments alone, since everyone who asks the
// same shares it.
type Question func(ctx context.Context, in *Inquiry) (any, error)

// Table holds the questions by name.
var Table = map[string]Question{
	"remedy": remedy, "points": points, "instead": instead, "beside": beside, "line": judgeLine, "goal": judgeGoal,
	"point": pointDetails, "probe": probeVotes, "roads": twoRoads, "savings": savings, "gram": gramMatrix,
	"support": supportOnly, "twice": trainTwice, "recording": solverRecording, "landscape": landscape, "kernels": kernels,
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

// Decode reads the question's arguments.
func (in *Inquiry) Decode(args any) error {
	if len(in.Args) == 0 {
		return nil
	}
	err := json.Unmarshal(in.Args, args)
	if _, refused := errors.AsType[*locale.Error](err); err != nil && !refused {
		return locale.Refuse("error.args")
	}
	return err
}

// Fit returns the scene's trained model.
func (in *Inquiry) Fit(ctx context.Context) (*trained.Fit, error) {
	return in.Subject.Fit(ctx, nil)
}

// heldView returns the view that holds any model in the scene's own window. It trains nothing.
func (in *Inquiry) heldView(points []geom.Point) scene.View {
	view := in.View
	view.Window = new(trained.Window(in.Scene, points, view))
	return view
}

// remedy finds a map or kernel that separates the data, if the scene's does not.
func remedy(ctx context.Context, in *Inquiry) (any, error) {
	fit, err := in.Fit(ctx)
	if err != nil {
		return nil, err
	}
	return fit.Remedy(ctx)
}

// points gives the training points in full precision, as data that can be edited.
func points(_ context.Context, in *Inquiry) (any, error) {
	return scene.Own(in.Scene.Data.Train(), in.Scene.Data.Names), nil
}
