package questions

import (
	"context"

	"kernelscope/engine"
	"kernelscope/engine/kernel"
	"kernelscope/engine/picture"
	"kernelscope/engine/solver"
	"kernelscope/engine/trick"
	"kernelscope/scene"
	"kernelscope/web/frame"
)

type reducedAnswer struct {
	// Picture has every point, of which the page keeps those at Indices.
	Picture    *frame.Picture   `json:"picture"`
	Indices    []int            `json:"indices"`
	Difference trick.Difference `json:"difference"`
}

type supportAnswer struct {
	Roles   map[string]int `json:"roles"`
	Reduced *reducedAnswer `json:"reduced,omitempty"`
}

// supportOnly counts the points in each role and, if asked, retrains on the support vectors.
func supportOnly(ctx context.Context, in *Inquiry) (any, error) {
	var args struct {
		Only bool `json:"only"`
	}
	if err := in.Decode(&args); err != nil {
		return nil, err
	}
	whole, err := in.Fit(ctx)
	if err != nil {
		return nil, err
	}
	scores, err := whole.Model.Scores(ctx)
	if err != nil {
		return nil, err
	}
	answer := supportAnswer{Roles: map[string]int{}}
	for i, score := range scores {
		answer.Roles[roleNames[whole.Model.Role(i, score)]]++
	}
	if args.Only {
		answer.Reduced, err = reduce(ctx, in, whole.Model)
	}
	return answer, err
}

func reduce(ctx context.Context, in *Inquiry, whole *engine.Model) (*reducedAnswer, error) {
	fit, view, err := chosenModel(ctx, in, modelChoice{Only: true})
	if err != nil {
		return nil, err
	}
	r := &reducedAnswer{Indices: trick.SupportVectors(whole)}
	if r.Picture, err = in.Builder.Picture(ctx, fit, view, false); err != nil {
		return nil, err
	}
	r.Difference, err = trick.Compare(ctx, whole, fit.Model, *view.Window)
	return r, err
}

type trainedRoad struct {
	Boundary       frame.Level `json:"boundary"`
	SupportVectors int         `json:"supportVectors"`
	Bias           float64     `json:"bias"`
	Objective      float64     `json:"objective"`
	Converged      bool        `json:"converged"`
}

type twiceAnswer struct {
	Roads      []trainedRoad    `json:"roads"` // by features, then by kernel
	Difference trick.Difference `json:"difference"`
}

// trainTwice trains on explicit features and on the kernel. It answers null for
// a kernel with no finite map.
func trainTwice(ctx context.Context, in *Inquiry) (any, error) {
	fit, view, err := chosenModel(ctx, in, modelChoice{})
	if err != nil {
		return nil, err
	}
	explicit, ok := kernel.AsExplicit(fit.Model.Kernel)
	if !ok {
		return nil, nil
	}
	byFeatures, byKernel, err := trick.TrainTwice(ctx, fit.Model.Problem, explicit, engine.Settings{TimeLimit: scene.TimeLimit / 2})
	if err != nil {
		return nil, err
	}
	var answer twiceAnswer
	for _, m := range []*engine.Model{byFeatures, byKernel} {
		flat, err := picture.DrawFlat(ctx, m, picture.Options{Window: *view.Window, Draft: true})
		if err != nil {
			return nil, err
		}
		answer.Roads = append(answer.Roads, trainedRoad{
			in.Builder.Level(flat.Window, flat.Boundary), len(trick.SupportVectors(m)), m.B, m.Objective, m.Converged,
		})
	}
	answer.Difference, err = trick.Compare(ctx, byFeatures, byKernel, *view.Window)
	return answer, err
}

func recordingOf(ctx context.Context, in *Inquiry) (*trick.Recording, error) {
	return Recall(in.Memory, "trick.recording", func() (*trick.Recording, error) {
		problem, err := in.Scene.Problem()
		if err != nil {
			return nil, err
		}
		return trick.Record(ctx, problem, engine.Settings{TimeLimit: scene.TimeLimit})
	})
}

type recordedStep struct {
	Iteration int     `json:"iteration"`
	Objective float64 `json:"objective"`
	Violation float64 `json:"violation"`
}

type recordingAnswer struct {
	Steps     []recordedStep `json:"steps"`
	Stride    int            `json:"stride"`
	Converged bool           `json:"converged"`
	Tolerance float64        `json:"tolerance"`
}

// solverRecording lists the solver's recorded iterations.
func solverRecording(ctx context.Context, in *Inquiry) (any, error) {
	r, err := recordingOf(ctx, in)
	if err != nil {
		return nil, err
	}
	answer := recordingAnswer{Stride: r.Stride, Converged: r.Frames[len(r.Frames)-1].Converged, Tolerance: solver.Tolerance}
	for _, f := range r.Frames {
		answer.Steps = append(answer.Steps, recordedStep{f.Iterations, f.Objective, f.Violation})
	}
	return answer, nil
}

// finelyDrawn is the most points at which a step is drawn in full detail.
const finelyDrawn = 1000

type stepAnswer struct {
	Iteration int            `json:"iteration"`
	Changed   []int32        `json:"changed,omitempty"`
	Picture   *frame.Picture `json:"picture"`
}

// solverStep draws the model as it stood at a recorded iteration.
func solverStep(ctx context.Context, in *Inquiry) (any, error) {
	var args struct {
		Iteration int `json:"iteration"`
	}
	if err := in.Decode(&args); err != nil {
		return nil, err
	}
	r, err := recordingOf(ctx, in)
	if err != nil {
		return nil, err
	}
	fit, view, err := chosenModel(ctx, in, modelChoice{Iteration: &args.Iteration})
	if err != nil {
		return nil, err
	}
	f := r.At(args.Iteration)
	drawn, err := in.Builder.Picture(ctx, fit, view, len(f.Alpha) > finelyDrawn)
	return stepAnswer{f.Iterations, f.Changed, drawn}, err
}
