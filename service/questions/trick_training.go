package questions

import (
	"context"
	"math"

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
	terms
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
	answer := supportAnswer{terms: termsOf(whole.Model), Roles: map[string]int{}}
	for i, score := range scores {
		answer.Roles[roleName(whole.Model, whole.Model.Role(i, score))]++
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
	// Every reports that the steps between those listed can be shown too.
	Every     bool           `json:"every"`
	Steps     []recordedStep `json:"steps"`
	Stride    int            `json:"stride"`
	Converged bool           `json:"converged"`
	Tolerance float64        `json:"tolerance"`
	// Rounds is the first listed iteration of the proximal method, if that took over.
	Rounds *int `json:"rounds,omitempty"`
}

// solverRecording lists the solver's recorded iterations.
func solverRecording(ctx context.Context, in *Inquiry, _ none) (any, error) {
	r, err := in.Recording(ctx)
	if err != nil {
		return nil, err
	}
	answer := recordingAnswer{Every: r.Mistakes != nil, Stride: r.Stride, Converged: r.Frames[len(r.Frames)-1].Converged, Tolerance: solver.Tolerance}
	for _, f := range r.Frames {
		answer.Steps = append(answer.Steps, recordedStep{f.Iterations, f.Objective, f.Violation})
		if f.Plane != nil && f.Iterations > 0 && answer.Rounds == nil {
			answer.Rounds = &f.Iterations
		}
	}
	return answer, nil
}

// multipliers is a model in full.
type multipliers struct {
	Coef []float64 `json:"coef"`
	B    float64   `json:"b"`
}

type stepAnswer struct {
	recordedStep
	terms
	// Moved counts the points whose coefficient changed, and Changed lists them if that is a handful.
	Moved   int     `json:"moved"`
	Changed []int32 `json:"changed,omitempty"`
	Leap    bool    `json:"leap,omitempty"`
	// Mistake is the perceptron's.
	Mistake *mistake `json:"mistake,omitempty"`
	// After is set for a handful of points, and Before if the step before is known too.
	Before *multipliers `json:"before,omitempty"`
	After  *multipliers `json:"after,omitempty"`
}

type mistake struct {
	Pass int `json:"pass"`
	// Measure is the point's y·f before the update.
	Measure float64 `json:"measure"`
}

// solverStep says what one of the solver's iterations did, by default the last.
func solverStep(ctx context.Context, in *Inquiry, fit *trained.Fit, args struct{ Iteration *int }) (any, error) {
	r, err := in.Recording(ctx)
	if err != nil {
		return nil, err
	}
	m, now := fit.Model, r.At(math.MaxInt)
	if args.Iteration != nil {
		now = r.At(*args.Iteration)
	}
	before := r.At(now.Iterations - 1)
	answer := stepAnswer{recordedStep: recordedStep{now.Iterations, now.Objective, now.Violation}, terms: termsOf(m), Moved: len(now.Changed), Leap: now.Leap}
	if answer.Moved <= scene.Handful {
		answer.Changed = now.Changed
	}
	if size := trick.Size(m, []float64{m.B}); len(m.Points) <= scene.Handful {
		if answer.After = (&multipliers{now.Coef, trick.Clean(now.B, size)}); before.Iterations == now.Iterations-1 {
			answer.Before = &multipliers{before.Coef, trick.Clean(before.B, size)}
		}
	}
	if r.Mistakes == nil || now.Iterations == 0 {
		return answer, nil
	}
	var measures [2][]float64
	for k, frame := range []trick.Frame{before, now} {
		if measures[k], err = trick.MeasuresAt(ctx, m, frame); err != nil {
			return nil, err
		}
	}
	answer.Mistake, answer.Objective = &mistake{r.Pass(now.Iterations), min(0, measures[0][now.Changed[0]])}, 0
	for _, measure := range measures[1] {
		answer.Objective += trick.ZeroOne.At(measure, 0)
	}
	answer.Violation = answer.Objective / float64(len(m.Points))
	return answer, nil
}
