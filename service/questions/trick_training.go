package questions

import (
	"context"

	"kernelscope/engine"
	"kernelscope/engine/kernel"
	"kernelscope/engine/picture"
	"kernelscope/engine/solver"
	"kernelscope/engine/trick"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service/frame"
	"kernelscope/trained"
)

type supportAnswer struct {
	Roles      map[string]int    `json:"roles"`
	Difference *trick.Difference `json:"difference,omitempty"`
}

// supportOnly counts the points in each role and, if asked, measures what
// retraining on the support vectors changes.
func supportOnly(ctx context.Context, in *Inquiry, whole *trained.Fit, args struct{ Only bool }) (any, error) {
	scores, err := whole.Model.Scores(ctx)
	if err != nil {
		return nil, err
	}
	answer := supportAnswer{Roles: map[string]int{}}
	for i, score := range scores {
		answer.Roles[roleNames[whole.Model.Role(i, score)]]++
	}
	if !args.Only {
		return answer, nil
	}
	reduced, err := in.Variant(ctx, &scene.Variant{Only: true}, "", nil)
	if err != nil {
		return nil, err
	}
	answer.Difference = &trick.Difference{}
	*answer.Difference, err = trick.Compare(ctx, whole.Model, reduced.Model, whole.Options(in.View).Window)
	return answer, err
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

// trainTwice trains on explicit features and on the kernel. A kernel with no
// finite map is refused.
func trainTwice(ctx context.Context, in *Inquiry, fit *trained.Fit, _ none) (any, error) {
	explicit, ok := kernel.AsExplicit(fit.Model.Kernel)
	if !ok {
		return nil, locale.Refuse("error.space." + string(kernel.SpaceOf(fit.Model.Kernel)))
	}
	view := in.heldView(fit.Model.Points)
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
			in.Builder.Level(flat.Window, flat.Boundary), len(m.Support), m.B, m.Objective, m.Converged,
		})
	}
	answer.Difference, err = trick.Compare(ctx, byFeatures, byKernel, *view.Window)
	return answer, err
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
func solverRecording(ctx context.Context, in *Inquiry, _ none) (any, error) {
	r, err := in.Recording(ctx)
	if err != nil {
		return nil, err
	}
	answer := recordingAnswer{Stride: r.Stride, Converged: r.Frames[len(r.Frames)-1].Converged, Tolerance: solver.Tolerance}
	for _, f := range r.Frames {
		answer.Steps = append(answer.Steps, recordedStep{f.Iterations, f.Objective, f.Violation})
	}
	return answer, nil
}
