// Package questions answers what the page's panels ask about a scene.
package questions

import (
	"context"
	"encoding/json"

	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/web/frame"
)

// Question computes an answer, which is sent as JSON. The answer must follow
// from the scene, the view and the arguments alone, since everyone who asks the
// same shares it.
type Question func(ctx context.Context, in *Inquiry) (any, error)

// tables holds the questions of the explorer, the lesson and the two sets of panels.
var tables = []map[string]Question{
	{"remedy": remedy, "points": points},
	{"line": judgeLine, "goal": judgeGoal},
	trickQuestions,
	tuneQuestions,
}

// Find returns the question with a name.
func Find(name string) (Question, bool) {
	for _, table := range tables {
		if question, ok := table[name]; ok {
			return question, true
		}
	}
	return nil, false
}

// Inquiry is one asking of a question.
type Inquiry struct {
	Scene scene.Scene
	View  scene.View
	Args  json.RawMessage
	// Builder packs the answer's geometry.
	Builder *frame.Builder
	// Progress sends the answer so far. A slow reader gets only the latest, so
	// each must be whole.
	Progress func(build func(*frame.Builder) any)
	// Memory is what the asker's connection knows about the scene.
	Memory *Memory
}

// Decode reads the question's arguments.
func (in *Inquiry) Decode(args any) error {
	if len(in.Args) > 0 && json.Unmarshal(in.Args, args) != nil {
		return locale.Refuse("error.args")
	}
	return nil
}

// Fit returns the scene's trained model.
func (in *Inquiry) Fit(ctx context.Context) (*scene.Fit, error) {
	return in.Memory.Fit(ctx, in.Scene, nil)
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
