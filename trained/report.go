package trained

import (
	"context"

	"kernelscope/engine"
	"kernelscope/engine/geom"
)

// Confusion counts points by true class, then by predicted class, −1 before 1.
type Confusion [2][2]int

// Grade is how one sample fares under a model.
type Grade struct {
	geom.Sample `json:"-"`
	Scores      []float64 `json:"-"`
	Predicted   []float64 `json:"-"`
	Confusion   Confusion `json:"confusion"`
	Accuracy    float64   `json:"accuracy"`
}

// Wrong reports whether point i is misclassified.
func (g Grade) Wrong(i int) bool { return g.Labels[i] != g.Predicted[i] }

// Mistakes counts the points that are misclassified.
func (g Grade) Mistakes() int { return g.Confusion[0][1] + g.Confusion[1][0] }

func newGrade(m *engine.Model, sample geom.Sample, scores []float64) Grade {
	g := Grade{Sample: sample, Scores: scores, Predicted: make([]float64, len(scores))}
	for i, score := range scores {
		g.Predicted[i] = engine.Class(score - m.Threshold)
		g.Confusion[geom.Class(sample.Labels[i])][geom.Class(g.Predicted[i])]++
	}
	g.Accuracy = float64(len(scores)-g.Mistakes()) / float64(max(1, len(scores)))
	return g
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
		Train: newGrade(m, m.Sample, scores), SupportVectors: len(m.Support), Definite: m.Kernel.Definite(),
		Converged: m.Converged, Iterations: m.Iterations, Violation: m.Violation,
	}
	if width, ok := m.Margin(); ok {
		r.Margin = width
	}
	for _, i := range m.Support {
		if m.AtBound(i) {
			r.AtBound++
		}
	}
	if test := f.Scene.Data.Test(); len(test.Points) > 0 {
		if scores, err = m.Decisions(ctx, test.Points); err != nil {
			return Report{}, err
		}
		r.Test = new(newGrade(m, test, scores))
	}
	return r, nil
}
