package lesson

import "kernelscope/trained"

// Figures returns the numbers that a lesson's text can quote and its conditions
// can test. Accuracies are percentages.
func Figures(r trained.Report) map[string]float64 {
	figures := map[string]float64{
		"train": 100 * r.Train.Accuracy, "margin": r.Margin,
		"points":  float64(len(r.Train.Points)),
		"wrong":   float64(r.Train.Mistakes()),
		"support": float64(r.SupportVectors), "inside": float64(r.AtBound),
	}
	if r.Test != nil {
		figures["test"] = 100 * r.Test.Accuracy
	}
	return figures
}

// Condition compares a figure with a number, as in "test <= 80".
type Condition struct {
	Figure   string  `json:"figure"`
	Relation string  `json:"relation"`
	Value    float64 `json:"value"`
}

// Holds reports whether the figures meet the condition.
func (c Condition) Holds(figures map[string]float64) bool {
	// A percentage is a quotient, which may miss a round number in its last bit.
	const slack = 1e-9
	actual, known := figures[c.Figure]
	return known && (c.Relation == ">=" || actual <= c.Value+slack) && (c.Relation == "<=" || actual >= c.Value-slack)
}
