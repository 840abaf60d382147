package importer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"kernelscope/locale"
	"kernelscope/scene"
)

// Class is a value of the label column and the number of rows that have it.
type Class struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// labelling is a column read as classes.
type labelling struct {
	column string
	// ofRow holds each row's class, empty where it is missing.
	ofRow []string
	// names has those of the training rows, in order: by value if all are numbers, otherwise by name.
	names  []string
	counts map[string]int
}

func (t *Table) classes(column int) labelling {
	l := labelling{clip(t.columns[column].name), make([]string, len(t.rows)), nil, map[string]int{}}
	// Spellings that differ only in case take the first of them, unless that would leave one class.
	spellings, merged := map[string]string{}, false
	for i, r := range t.rows {
		if text := t.cell(r, column); !isMissing(text) || slices.Contains(t.columns[column].declared, text) {
			l.ofRow[i] = className(text)
			key := strings.ToLower(l.ofRow[i])
			spellings[key] = cmp.Or(spellings[key], l.ofRow[i])
		}
	}
	for i, name := range l.ofRow {
		if first := spellings[strings.ToLower(name)]; first != name && len(spellings) > 1 {
			l.ofRow[i], merged = first, true
		}
		if !t.heldOut[i] {
			l.counts[l.ofRow[i]]++
		}
	}
	delete(l.counts, "")
	if l.names = slices.Sorted(maps.Keys(l.counts)); cells(l.names).count(isNumber) == len(l.names) {
		slices.SortStableFunc(l.names, func(a, b string) int { return cmp.Compare(parseNumber(a).plain(), parseNumber(b).plain()) })
	} else if merged { // Which spelling came first must not decide the sides.
		slices.SortFunc(l.names, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	}
	return l
}

// sides says which classes are negative and positive. An empty negative stands for
// all the others. If both are empty, every class is kept.
type sides struct{ negative, positive string }

func (l labelling) sides(choice Choice) (sides, error) {
	names := l.names
	positive, negative := findName(names, className(choice.Positive)), findName(names, className(choice.Negative))
	refuse := func(key, field, value string) (sides, error) {
		return sides{}, locale.Refuse(key, "field", field, "value", clip(value), "column", l.column, "count", len(names), "classes", list(names), "limit", scene.MaxClasses)
	}
	switch {
	case len(names) == 0:
		return refuse("error.import.classes.none", "", "")
	case len(names) == 1:
		return refuse("error.import.classes.one", "", names[0])
	case positive < 0 && choice.Positive != "":
		return refuse("error.import.class", "positive", choice.Positive)
	case negative < 0 && choice.Negative != "":
		return refuse("error.import.class", "negative", choice.Negative)
	case positive >= 0 && positive == negative:
		return refuse("error.import.class.twice", "", names[positive])
	case len(names) == 2 && (positive == 0 || negative == 1):
		return sides{names[1], names[0]}, nil
	case len(names) == 2:
		return sides{names[0], names[1]}, nil
	case positive < 0 && negative >= 0:
		return refuse("error.import.class.negative", "", names[negative])
	case positive < 0 && len(names) > scene.MaxClasses:
		return refuse(KeyClasses, "", "")
	case positive < 0:
		return sides{}, nil
	}
	return sides{cells(names).at(negative), names[positive]}, nil
}

// others names the classes that are not positive, as one class.
func (l labelling) others(positive string) string {
	const limit = 3
	names := slices.DeleteFunc(slices.Clone(l.names), func(name string) bool { return name == positive })
	return strings.Join(names[:min(limit, len(names))], ", ") + strings.Repeat(", …", one(len(names) > limit))
}
