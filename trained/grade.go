package trained

import (
	"context"
	"encoding/json"
	"math"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
)

// Grade is how one sample fares under a model. The fields that it has depend on the machine's task.
type Grade struct {
	geom.Sample `json:"-"`
	// Scores is f, of one member if there is a committee. Predicted is as engine.Model.Predict gives it.
	Scores    []float64 `json:"-"`
	Predicted []float64 `json:"-"`
	// Confusion counts points by true class, then by predicted class.
	Confusion [][]int `json:"confusion,omitempty"`
	Accuracy  float64 `json:"accuracy"`
	Errors    *Errors `json:"errors,omitempty"`
	// Outside is the share of points that a one-class machine leaves out.
	Outside *float64 `json:"outside,omitempty"`
}

// Errors measures a regression: the root of the mean squared error, the mean absolute error, and R².
type Errors struct {
	RMSE float64 `json:"rmse"`
	MAE  float64 `json:"mae"`
	// R2 is absent if y is constant.
	R2 *float64 `json:"r2,omitempty"`
}

// MarshalJSON leaves out the accuracy of what is no classifier.
func (g Grade) MarshalJSON() ([]byte, error) {
	type fields Grade
	if g.Confusion != nil {
		return json.Marshal(fields(g))
	}
	return json.Marshal(struct {
		fields
		Accuracy *float64 `json:"accuracy,omitempty"`
	}{fields: fields(g)})
}

// Wrong reports whether point i is misclassified, or left out by a one-class machine.
func (g Grade) Wrong(i int) bool {
	return g.Confusion != nil && g.Labels[i] != g.Predicted[i] || g.Outside != nil && g.Predicted[i] != 1
}

// Mistakes counts the points that are Wrong.
func (g Grade) Mistakes() (count int) {
	for i := range g.Points {
		if g.Wrong(i) {
			count++
		}
	}
	return count
}

// gradeTraining grades a model on its own points.
func gradeTraining(ctx context.Context, m *engine.Model) (g Grade, err error) {
	if g.Scores, err = m.Scores(ctx); err == nil {
		g.Predicted, err = m.Predicted(ctx)
	}
	if err != nil {
		return g, err
	}
	g.Sample = m.Sample
	for i := 0; m.Traits.Task == machine.Detect && i < len(g.Points); i++ {
		// Rounding puts the points of the boundary on either side of it.
		if m.Slack(i, g.Scores[i]) == 0 {
			g.Predicted[i] = 1
		}
	}
	g.sum(m.Traits.Task)
	return g, nil
}

// GradeOn grades a model on other points. One at which f is undefined counts as of the first class.
func GradeOn(ctx context.Context, m *engine.Model, sample geom.Sample) (g Grade, err error) {
	if g.Scores, g.Predicted, err = m.Evaluate(ctx, sample.Points); err != nil {
		return g, err
	}
	g.Sample = sample
	g.sum(m.Traits.Task)
	return g, nil
}

func (g *Grade) sum(task machine.Task) {
	n := float64(max(1, len(g.Points)))
	switch task {
	case machine.Classify:
		for range g.ClassCount() {
			g.Confusion = append(g.Confusion, make([]int, g.ClassCount()))
		}
		for i, label := range g.Predicted {
			if math.IsNaN(label) {
				g.Predicted[i] = g.Label(0)
			}
			g.Confusion[geom.Class(g.Labels[i])][geom.Class(g.Predicted[i])]++
		}
		g.Accuracy = float64(len(g.Points)-g.Mistakes()) / n
	case machine.Detect:
		g.Outside = new(0.0)
		*g.Outside = float64(g.Mistakes()) / n
	case machine.Regress:
		ys := make([]float64, len(g.Points))
		for i, p := range g.Points {
			ys[i] = p.Y
		}
		e := Errors{RMSE: floats.Distance(ys, g.Scores, 2) / math.Sqrt(n), MAE: floats.Distance(ys, g.Scores, 1) / n}
		floats.AddConst(-floats.Sum(ys)/n, ys)
		if left := e.RMSE * math.Sqrt(n) / floats.Norm(ys, 2); geom.Finite(left * left) {
			e.R2 = new(1 - left*left)
		}
		if geom.Finite(e.RMSE, e.MAE) {
			g.Errors = &e
		}
	}
}
