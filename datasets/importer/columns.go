package importer

import (
	"slices"
	"strconv"
	"strings"

	"kernelscope/locale"
)

// picks holds the columns for x, y and the label. One not picked is −1.
type picks struct{ x, y, label int }

func (p picks) has(column int) bool { return column == p.x || column == p.y || column == p.label }

// findName returns the index of a name, in any letter case if need be, or −1.
func findName(names []string, wanted string) int {
	if i := slices.Index(names, wanted); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, wanted) })
}

// find is findName that also takes a 1-based position.
func find(names []string, wanted string) int {
	if i := findName(names, wanted); i >= 0 {
		return i
	}
	if position, err := strconv.Atoi(wanted); err == nil && 1 <= position && position <= len(names) {
		return position - 1
	}
	return -1
}

// pick returns the chosen columns, with defaults for the rest. With an error it
// still returns all that it can.
func (t *Table) pick(choice Choice) (picks, error) {
	var err error
	names := t.Columns()
	named := func(field, wanted string) int {
		if wanted = tidyName(wanted); wanted == "" {
			return -1
		}
		i := find(names, wanted)
		if i < 0 {
			i = slices.IndexFunc(t.columns, func(c column) bool { return strings.EqualFold(c.heading, wanted) })
		}
		if i < 0 && err == nil {
			err = locale.Refuse("error.import.column", "field", field, "value", clip(wanted), "columns", list(names))
		}
		return i
	}
	p := picks{named("x", choice.X), named("y", choice.Y), named("label", choice.Label)}
	if p.label < 0 {
		p.label = t.defaultLabel(p, choice.Positive)
	}
	for axis, name := range map[*int]string{&p.x: "x", &p.y: "y"} {
		i := slices.IndexFunc(t.columns, func(c column) bool { return strings.EqualFold(c.heading, name) && c.numeric() })
		if *axis < 0 && !p.has(i) {
			*axis = i
		}
	}
	bothFree := p.x < 0 && p.y < 0
	for _, axis := range []*int{&p.x, &p.y} {
		if *axis < 0 {
			*axis = t.defaultCoordinate(p)
		}
	}
	if bothFree && 0 <= p.y && p.y < p.x {
		p.x, p.y = p.y, p.x
	}
	switch {
	case err != nil:
		return p, err
	case p.has(-1):
		return p, locale.Refuse("error.import.columns.default", "columns", list(names))
	case p.x == p.y || p.x == p.label || p.y == p.label:
		twice := slices.Sorted(slices.Values([]int{p.x, p.y, p.label}))[1]
		return p, locale.Refuse("error.import.column.twice", "column", clip(names[twice]))
	}
	return p, nil
}
