package questions

import (
	"context"
	"strconv"

	"kernelscope/engine/trick"
	"kernelscope/scene"
	"kernelscope/trained"
)

// column is a number for each point. For more than a handful it is sent to six digits.
type column []float64

func (c column) MarshalJSON() ([]byte, error) {
	digits, text := 6, []byte{'['}
	if len(c) <= scene.Handful {
		digits = -1
	}
	for i, value := range c {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendFloat(text, value, 'g', digits, 64)
	}
	return append(text, ']'), nil
}

type tableAnswer struct {
	terms
	Coef    column `json:"coef"`
	Measure column `json:"measure"`
	// Losses is absent for a machine that has none, and Conditions for all but a margin machine.
	Losses     column            `json:"losses,omitempty"`
	Conditions []trick.Condition `json:"conditions,omitempty"`
	// Penalty is C, if the model has one.
	Penalty float64 `json:"penalty,omitempty"`
	// Worked is set for a handful of points.
	Worked *trick.Worked `json:"worked,omitempty"`
}

// pointTable gives each training point's part in the model.
func pointTable(ctx context.Context, _ *Inquiry, fit *trained.Fit, _ none) (any, error) {
	m := fit.Model
	scores, err := m.Scores(ctx)
	if err != nil {
		return nil, err
	}
	a := tableAnswer{terms: termsOf(m), Coef: m.Coef, Penalty: trick.Penalty(m)}
	if a.Measure, err = trick.Measures(ctx, m); err == nil && a.Loss != trick.NoLoss && !m.Traits.Hard {
		a.Losses, err = trick.Losses(ctx, m)
	}
	for i := 0; m.Bounded() && i < len(scores); i++ {
		a.Conditions = append(a.Conditions, trick.ConditionOf(m, i, scores[i]))
	}
	if err == nil && len(scores) <= scene.Handful {
		a.Worked, err = trick.Work(ctx, m)
	}
	return a, err
}
