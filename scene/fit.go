package scene

import (
	"context"
	"time"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/picture"
	"kernelscope/engine/solver"
)

// TimeLimit ends a fit with the best model so far.
const TimeLimit = 20 * time.Second

// Fit is a scene with its trained model.
type Fit struct {
	Scene Scene
	Model *engine.Model
}

// Problem returns what the scene asks the engine to solve.
func (s Scene) Problem() (engine.Problem, error) {
	k, err := s.Kernel.Build()
	return engine.Problem{Sample: s.Data.Train(), Kernel: k, C: s.C, Standardize: s.Standardize}, err
}

// Train fits the scene.
func (s Scene) Train(ctx context.Context) (*Fit, error) { return s.TrainShowing(ctx, nil) }

// The pace of drafts: the first comes soon, and the rest leave the solver most of the time.
const (
	firstDraft   = 18 * time.Millisecond
	draftGap     = 80 * time.Millisecond
	draftLeisure = 5
)

// slowToDraw is how many support vectors make a model worth a draft, however soon it is trained.
const slowToDraw = 700

// TrainShowing fits the scene and, if that takes long, calls show now and then
// with the model as it stands.
func (s Scene) TrainShowing(ctx context.Context, show func(draft *Fit)) (*Fit, error) {
	problem, err := s.Problem()
	if err != nil {
		return nil, err
	}
	settings := engine.Settings{TimeLimit: TimeLimit}
	due := firstDraft
	if show != nil {
		start := time.Now()
		settings.Observe = func(_ solver.Step, current func() solver.Solution) {
			before := time.Since(start)
			if before < due {
				return
			}
			// A draft that cannot be built is skipped: the final model reports the cause.
			if model, err := engine.NewModel(problem, current()); err == nil {
				show(&Fit{s, model})
			}
			after := time.Since(start)
			due = after + max(draftGap, draftLeisure*(after-before))
		}
	}
	model, err := engine.Train(ctx, problem, settings)
	if err != nil {
		return nil, err
	}
	fit := &Fit{s, model}
	if _, explicit := model.Weights(); show != nil && due == firstDraft && !explicit && fit.supportVectors() >= slowToDraw {
		show(fit)
	}
	return fit, nil
}

func (f *Fit) supportVectors() (count int) {
	for _, alpha := range f.Model.Alpha {
		if alpha > 0 {
			count++
		}
	}
	return count
}

// Draw returns both pictures of the fit.
func (f *Fit) Draw(ctx context.Context, v View) (*picture.Picture, error) {
	return picture.Draw(ctx, f.Model, f.Options(v))
}

// Confusion counts points by true class, then by predicted class, −1 before 1.
type Confusion [2][2]int

// Tally compares labels with the classes that their scores give.
func Tally(labels, scores []float64) Confusion {
	var c Confusion
	for i, label := range labels {
		c[classIndex(label)][classIndex(scores[i])]++
	}
	return c
}

func classIndex(score float64) int {
	if score > 0 {
		return 1
	}
	return 0
}

// Accuracy is the share of points that are classified rightly, or 0 of none.
func (c Confusion) Accuracy() float64 {
	right := c[0][0] + c[1][1]
	return float64(right) / float64(max(1, right+c[0][1]+c[1][0]))
}

// Grade is how one sample fares under a model.
type Grade struct {
	geom.Sample `json:"-"`
	Scores      []float64 `json:"-"`
	Confusion   Confusion `json:"confusion"`
	Accuracy    float64   `json:"accuracy"`
}

// Wrong reports whether point i is misclassified.
func (g Grade) Wrong(i int) bool { return classIndex(g.Labels[i]) != classIndex(g.Scores[i]) }

func newGrade(sample geom.Sample, scores []float64) Grade {
	confusion := Tally(sample.Labels, scores)
	return Grade{sample, scores, confusion, confusion.Accuracy()}
}

// Report is the figures that describe a fit.
type Report struct {
	Train          Grade  `json:"train"`
	Test           *Grade `json:"test,omitempty"`
	SupportVectors int    `json:"supportVectors"`
	// AtBound counts the support vectors with α = C, which have left the margin's edge.
	AtBound int `json:"atBound"`
	// Margin is the margin's width, or 0 if the model has none.
	Margin     float64 `json:"margin"`
	Definite   bool    `json:"definite"`
	Converged  bool    `json:"converged"`
	Iterations int     `json:"iterations"`
	Violation  float64 `json:"violation"`
}

// Report measures the fit on its training and test points.
func (f *Fit) Report(ctx context.Context) (Report, error) {
	m := f.Model
	scores, err := m.Scores(ctx)
	if err != nil {
		return Report{}, err
	}
	r := Report{
		Train: newGrade(m.Sample, scores), SupportVectors: f.supportVectors(), Definite: m.Kernel.Definite(),
		Converged: m.Converged, Iterations: m.Iterations, Violation: m.Violation,
	}
	if width, ok := m.Margin(); ok {
		r.Margin = width
	}
	for _, alpha := range m.Alpha {
		if alpha == m.C {
			r.AtBound++
		}
	}
	if test := f.Scene.Data.Test(); len(test.Points) > 0 {
		if scores, err = m.Decisions(ctx, test.Points); err != nil {
			return Report{}, err
		}
		r.Test = new(newGrade(test, scores))
	}
	return r, nil
}
