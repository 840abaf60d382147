package lesson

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
