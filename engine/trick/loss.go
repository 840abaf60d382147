package trick

import (
	"context"
	"math"
	"slices"

	"kernelscope/engine"
	"kernelscope/engine/machine"
)

// Loss names what a machine pays for a point, as a function of the point's Measure.
type Loss string

// The losses.
const (
	NoLoss     Loss = "none"
	Hinge      Loss = "hinge"
	Logistic   Loss = "logistic"
	Perceptron Loss = "perceptron"
	ZeroOne    Loss = "zeroOne"
	Tube       Loss = "tube"
	Squared    Loss = "squared"
	Novelty    Loss = "novelty"
)

// LossOf returns a model's own loss.
func LossOf(m *engine.Model) Loss {
	switch t := m.Traits; {
	case t.Task == machine.Describe:
		return NoLoss
	case t.Task == machine.Detect:
		return Novelty
	case t.Task == machine.Regress && m.Bounded():
		return Tube
	case t.Task == machine.Regress:
		return Squared
	case m.Bounded():
		return Hinge
	case t.Dense:
		return Logistic
	}
	return Perceptron
}

// Measure is what a point's loss depends on, given its score: y·f in a classifier, the residual y − f in regression, and otherwise f.
func Measure(m *engine.Model, i int, score float64) float64 {
	switch m.Traits.Task {
	case machine.Classify:
		return m.Targets[i] * score
	case machine.Regress:
		return m.Targets[i] - score
	}
	return score
}

// Measures returns the Measure of every training point, with 0 for what is only rounding.
func Measures(ctx context.Context, m *engine.Model) ([]float64, error) {
	scores, err := m.Scores(ctx)
	if err != nil {
		return nil, err
	}
	measures, size := make([]float64, len(scores)), Size(m, scores)
	for i, score := range scores {
		measures[i] = Clean(Measure(m, i, score), size)
	}
	return measures, nil
}

// Losses returns the loss of every training point, which for a margin machine is its slack.
func Losses(ctx context.Context, m *engine.Model) ([]float64, error) {
	scores, err := m.Scores(ctx)
	if err != nil {
		return nil, err
	}
	losses, own, size := make([]float64, len(scores)), LossOf(m), Size(m, scores)
	for i, score := range scores {
		if m.Bounded() {
			losses[i] = Clean(m.Slack(i, score), size)
		} else if Seen(m, i) {
			losses[i] = own.At(Clean(Measure(m, i, score), size), 0)
		}
	}
	return losses, nil
}

// At returns the loss at a measure. Only the Tube has a use for its half-width.
func (l Loss) At(measure, epsilon float64) float64 {
	switch l {
	case Hinge:
		return max(0, 1-measure)
	case Logistic:
		return max(0, -measure) + math.Log1p(math.Exp(-math.Abs(measure)))
	case Perceptron, Novelty:
		return max(0, -measure)
	case ZeroOne:
		if measure <= 0 {
			return 1
		}
	case Tube:
		return max(0, math.Abs(measure)-epsilon)
	case Squared:
		return measure * measure
	}
	return 0
}

// Curve is the graph of a loss.
type Curve struct {
	Loss Loss         `json:"loss"`
	Line [][2]float64 `json:"line"`
}

// LossChart is a model's loss beside others of its task, over the range of its points.
type LossChart struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
	// Top is the greatest loss to show.
	Top float64 `json:"top"`
	// Curves start with the model's own.
	Curves []Curve `json:"curves"`
	// Beyond counts the points past High, which have next to no loss and would squash the rest.
	Beyond int `json:"beyond"`
}

var rivals = map[Loss][]Loss{Hinge: {Logistic, ZeroOne}, Logistic: {Hinge, ZeroOne}, Perceptron: {Hinge, ZeroOne}, Tube: {Squared}}

// NewLossChart frames the measures of a model's points.
func NewLossChart(m *engine.Model, measures []float64) LossChart {
	own, edge := LossOf(m), m.Traits.Edge
	low, high := slices.Min(measures), slices.Max(measures)
	reach := max(-low, high, 1e-100)
	var c LossChart
	switch own {
	case Hinge, Logistic:
		c.Low = min(1.05*low, -1.5)
		c.High = max(2.5, min(1.05*high, max(6, -c.Low)))
	case Perceptron:
		c.Low, c.High = min(1.05*low, -reach/4, -1.5), max(1.05*high, 2.5)
	case Novelty:
		c.Low, c.High = min(1.05*low, -reach/4), max(1.05*high, reach/4)
	default:
		c.High = max(1.05*reach, 1.5*edge)
		c.Low = -c.High
	}
	const pieces = 120
	places := []float64{0, math.SmallestNonzeroFloat64, 1, edge, -edge}
	for k := range pieces + 1 {
		places = append(places, c.Low+(c.High-c.Low)*(float64(k)/pieces))
	}
	places = slices.DeleteFunc(places, func(x float64) bool { return x < c.Low || x > c.High })
	slices.Sort(places)
	for _, loss := range append([]Loss{own}, rivals[own]...) {
		curve := Curve{Loss: loss}
		for _, x := range places {
			curve.Line = append(curve.Line, [2]float64{x, min(loss.At(x, edge), math.MaxFloat64)})
		}
		c.Curves = append(c.Curves, curve)
	}
	c.Top = c.Curves[0].Line[0][1]
	for _, measure := range measures {
		if measure > c.High {
			c.Beyond++
		}
	}
	return c
}
