package file

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kernelscope/engine/machine"
	"kernelscope/lesson"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/trained"
)

var conditionPattern = regexp.MustCompile(`^(\w+) *(<=|>=|=) *(-?\d+(?:\.\d+)?)%?$`)

func parseCondition(text string) (lesson.Condition, error) {
	parts := conditionPattern.FindStringSubmatch(text)
	if parts == nil {
		return lesson.Condition{}, fmt.Errorf("%q is not a condition such as \"train >= 95\": write a figure, then =, <= or >=, then a number", text)
	}
	value, err := strconv.ParseFloat(parts[3], 64)
	return lesson.Condition{Figure: parts[1], Relation: parts[2], Value: value}, err
}

// Verify trains every step's scene. It reports the first that cannot be trained, that lacks a figure
// which it names, that belies one of its claims, or that misses the goal which it is to solve.
func (l *Lesson) Verify(ctx context.Context) error {
	for c, card := range l.Cards(locale.English) {
		var goal []lesson.Condition
		for s, step := range card.Steps {
			figures, err := step.figures(ctx)
			if err == nil {
				for _, lang := range locale.Langs {
					if found := l.Cards(lang)[c].Steps[s].unknownFigure(figures); found != nil {
						return found.in(card.file)
					}
				}
				err = check(slices.Concat(goal, step.claims), figures)
			}
			if err != nil {
				return fmt.Errorf("%s:%d: card %q: %w", card.file, step.line, card.ID, err)
			}
			goal = step.Goal
		}
	}
	return nil
}

func (s Step) figures(ctx context.Context) (map[string]float64, error) {
	fit, err := trained.Train(ctx, s.Scene)
	if err == nil {
		fit, err = (&trained.Subject{Scene: s.Scene}).Viewed(ctx, fit, s.View())
	}
	if err != nil {
		return nil, err
	}
	report, err := fit.Report(ctx)
	if err != nil {
		return nil, err
	}
	return lesson.Figures(fit, report), nil
}

func (s Step) unknownFigure(figures map[string]float64) *mistake {
	for _, u := range s.uses {
		known, written := slices.Sorted(maps.Keys(figures)), strconv.Quote(u.figure)
		if !u.tested {
			known, written = append(known, settings(s.Scene)...), "{"+u.figure+"}"
		}
		if !slices.Contains(known, u.figure) {
			return &mistake{line: u.line, column: u.column, err: fmt.Errorf("%s is no figure of this scene, which has %s", written, strings.Join(known, ", "))}
		}
	}
	return nil
}

// settings names the numbers of a scene that a text can quote.
func settings(s scene.Scene) []string {
	names := slices.Concat(slices.Collect(maps.Keys(s.Kernel.Params)), slices.Collect(maps.Keys(s.Machine.Params)))
	if s.Machine.Family().Penalised {
		names = append(names, "C")
	}
	if s.Machine.Task() == machine.Classify {
		names = append(names, "threshold")
	}
	// The RBF is given by either of its two numbers, and a polynomial's γ may be left out.
	names = append(names, map[string][]string{"rbf": {"sigma", "gamma"}, "poly": {"gamma"}}[s.Kernel.Name]...)
	slices.Sort(names)
	return slices.Compact(names)
}

func check(conditions []lesson.Condition, figures map[string]float64) error {
	for _, c := range conditions {
		actual, known := figures[c.Figure]
		if !known {
			return fmt.Errorf("this step's model has no %s, which the goal before it asks about", c.Figure)
		}
		if !c.Holds(figures) {
			return fmt.Errorf("\"%s %s %v\" is false of this step's model, where it is %.4g", c.Figure, c.Relation, c.Value, actual)
		}
	}
	return nil
}
