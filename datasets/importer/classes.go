package importer

import (
	"cmp"
	"slices"
	"strings"

	"kernelscope/locale"
)

// Class is a value of the label column and the number of rows that have it.
type Class struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// classes returns each row's class, empty where it is missing, and the classes
// in order: by value if all are numbers, otherwise by name.
func (t *Table) classes(column int) (ofRow []string, classes []Class) {
	ofRow = make([]string, len(t.rows))
	counts := map[string]int{}
	for i, r := range t.rows {
		if text := t.cell(r, column); !isMissing(text) {
			ofRow[i] = className(text)
			counts[ofRow[i]]++
		}
	}
	values := map[string]float64{}
	for name, count := range counts {
		classes = append(classes, Class{name, count})
		if n := parseNumber(name); n.valid != 0 {
			values[name] = n.plain()
		}
	}
	if len(values) < len(classes) {
		clear(values)
	}
	slices.SortFunc(classes, func(a, b Class) int {
		return cmp.Or(cmp.Compare(values[a.Name], values[b.Name]), strings.Compare(a.Name, b.Name))
	})
	return ofRow, classes
}

// sides says which classes are negative and positive. An empty name stands for
// all the others, which only the negative side may be.
type sides struct{ negative, positive string }

func chooseSides(column string, classes []Class, choice Choice) (sides, error) {
	column = clip(column)
	names := make([]string, len(classes))
	for i, class := range classes {
		names[i] = class.Name
	}
	if len(names) == 0 {
		return sides{}, locale.Refuse("error.import.classes.none", "column", column)
	}
	if len(names) == 1 {
		return sides{}, locale.Refuse("error.import.classes.one", "column", column, "value", clip(names[0]))
	}
	named := func(field, wanted string) (string, error) {
		if wanted == "" {
			return "", nil
		}
		i := findName(names, className(wanted))
		if i < 0 {
			return "", locale.Refuse("error.import.class", "field", field, "value", clip(wanted), "column", column, "classes", list(names))
		}
		return names[i], nil
	}
	positive, positiveErr := named("positive", choice.Positive)
	negative, negativeErr := named("negative", choice.Negative)
	switch err := cmp.Or(positiveErr, negativeErr); {
	case err != nil:
		return sides{}, err
	case positive != "" && positive == negative:
		return sides{}, locale.Refuse("error.import.class.twice", "value", clip(positive))
	case len(names) == 2 && (positive == names[0] || negative == names[1]):
		return sides{names[1], names[0]}, nil
	case len(names) == 2:
		return sides{names[0], names[1]}, nil
	case positive == "":
		return sides{}, locale.Refuse(KeyClasses, "column", column, "count", len(names), "classes", list(names))
	}
	return sides{negative, positive}, nil
}

// others names the classes that are not positive, as one class.
func others(classes []Class, positive string) string {
	const limit = 3
	var names []string
	for _, class := range classes {
		if class.Name == positive {
			continue
		}
		if len(names) == limit {
			names = append(names, "…")
			break
		}
		names = append(names, class.Name)
	}
	return strings.Join(names, ", ")
}
