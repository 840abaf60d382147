package lesson

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kernelscope/locale"
	"kernelscope/trained"
)

// Figures returns the numbers that a lesson's text can quote and its conditions
// can test. Accuracies are percentages.
func Figures(r trained.Report) map[string]float64 {
	counts := r.Train.Confusion
	figures := map[string]float64{
		"train": 100 * r.Train.Accuracy, "margin": r.Margin,
		"points":  float64(counts[0][0] + counts[0][1] + counts[1][0] + counts[1][1]),
		"wrong":   float64(r.Train.Mistakes()),
		"support": float64(r.SupportVectors), "inside": float64(r.AtBound),
	}
	if r.Test != nil {
		figures["test"] = 100 * r.Test.Accuracy
	}
	return figures
}

func figureNames() []string {
	return slices.Sorted(maps.Keys(Figures(trained.Report{Test: &trained.Grade{}})))
}

// Condition compares a figure with a number, as in "test <= 80".
type Condition struct {
	Figure   string  `json:"figure"`
	Relation string  `json:"relation"`
	Value    float64 `json:"value"`
}

var conditionPattern = regexp.MustCompile(`^(\w+) *(<=|>=|=) *(\d+(?:\.\d+)?)%?$`)

func parseCondition(text string) (Condition, error) {
	parts := conditionPattern.FindStringSubmatch(text)
	if parts == nil || !slices.Contains(figureNames(), parts[1]) {
		return Condition{}, fmt.Errorf("%q is not a condition such as \"train >= 95\": use =, <= or >= on one of %s", text, strings.Join(figureNames(), ", "))
	}
	value, err := strconv.ParseFloat(parts[3], 64)
	return Condition{parts[1], parts[2], value}, err
}

// Holds reports whether the figures meet the condition.
func (c Condition) Holds(figures map[string]float64) bool {
	// A percentage is a quotient, which may miss a round number in its last bit.
	const slack = 1e-9
	actual, known := figures[c.Figure]
	return known && (c.Relation == ">=" || actual <= c.Value+slack) && (c.Relation == "<=" || actual >= c.Value-slack)
}

// Verify trains every step's scene. It reports the first that cannot be trained,
// that belies one of its claims, or that misses the goal which it is to solve.
func (l *Lesson) Verify(ctx context.Context) error {
	for _, card := range l.Cards(locale.English) {
		var goal []Condition
		for _, step := range card.Steps {
			if err := step.verify(ctx, slices.Concat(goal, step.claims)); err != nil {
				return fmt.Errorf("%s:%d: card %q: %w", l.file, step.line, card.ID, err)
			}
			goal = step.Goal
		}
	}
	return nil
}

func (s Step) verify(ctx context.Context, conditions []Condition) error {
	fit, err := trained.Train(ctx, s.Scene)
	if err != nil {
		return err
	}
	report, err := fit.Report(ctx)
	if err != nil {
		return err
	}
	figures := Figures(report)
	for _, c := range conditions {
		if !c.Holds(figures) {
			return fmt.Errorf("\"%s %s %v\" is false of this step's model, where it is %.4g", c.Figure, c.Relation, c.Value, figures[c.Figure])
		}
	}
	return nil
}
