package file

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kernelscope/lesson"
	"kernelscope/locale"
	"kernelscope/trained"
)

func figureNames() []string {
	return slices.Sorted(maps.Keys(lesson.Figures(trained.Report{Test: &trained.Grade{}})))
}

var conditionPattern = regexp.MustCompile(`^(\w+) *(<=|>=|=) *(\d+(?:\.\d+)?)%?$`)

func parseCondition(text string) (lesson.Condition, error) {
	parts := conditionPattern.FindStringSubmatch(text)
	if parts == nil || !slices.Contains(figureNames(), parts[1]) {
		return lesson.Condition{}, fmt.Errorf("%q is not a condition such as \"train >= 95\": use =, <= or >= on one of %s", text, strings.Join(figureNames(), ", "))
	}
	value, err := strconv.ParseFloat(parts[3], 64)
	return lesson.Condition{Figure: parts[1], Relation: parts[2], Value: value}, err
}

// Verify trains every step's scene. It reports the first that cannot be trained,
// that belies one of its claims, or that misses the goal which it is to solve.
func (l *Lesson) Verify(ctx context.Context) error {
	for _, card := range l.Cards(locale.English) {
		var goal []lesson.Condition
		for _, step := range card.Steps {
			if err := step.verify(ctx, slices.Concat(goal, step.claims)); err != nil {
				return fmt.Errorf("%s:%d: card %q: %w", l.file, step.line, card.ID, err)
			}
			goal = step.Goal
		}
	}
	return nil
}

func (s Step) verify(ctx context.Context, conditions []lesson.Condition) error {
	fit, err := trained.Train(ctx, s.Scene)
	if err != nil {
		return err
	}
	report, err := fit.Report(ctx)
	if err != nil {
		return err
	}
	figures := lesson.Figures(report)
	for _, c := range conditions {
		if !c.Holds(figures) {
			return fmt.Errorf("\"%s %s %v\" is false of this step's model, where it is %.4g", c.Figure, c.Relation, c.Value, figures[c.Figure])
		}
	}
	return nil
}
