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
		p.label = t.defaultLabel(p, choice)
	}
	t.pickCoordinates(&p)
	switch {
	case err != nil:
		return p, err
	case p.has(-1):
		return p, locale.Refuse("error.import.columns.default", "columns", list(names))
	case p.x == p.y || p.x == p.label:
		return p, locale.Refuse("error.import.column.twice", "column", clip(names[p.x]))
	case p.y == p.label:
		return p, locale.Refuse("error.import.column.twice", "column", clip(names[p.y]))
	}
	return p, nil
}

// best returns the free column of the highest positive score, the first of equals, or −1.
func (t *Table) best(p picks, score func(i int, c *column) int) int {
	best, top := -1, 0
	for i := range t.columns {
		if c := &t.columns[i]; !p.has(i) && !c.id && c.heading != NamesColumn {
			if s := score(i, c); s > top {
				best, top = i, s
			}
		}
	}
	return best
}

// numericColumns counts the columns that could be coordinates.
func (t *Table) numericColumns() int {
	count := 0
	for i := range t.columns {
		if c := &t.columns[i]; c.measured() && !c.id {
			count++
		}
	}
	return count
}

func (t *Table) defaultLabel(p picks, choice Choice) int {
	if t.label >= 0 && !p.has(t.label) {
		return t.label
	}
	hasFew := func(c *column) bool {
		kinds := len(c.kinds)
		return kinds == 2 || kinds > 2 && kinds <= maxKinds && !c.fractional && kinds < len(t.rows)
	}
	// Notes, dates and constants at either end do not count.
	first, last := -1, -1
	for i := range t.columns {
		if c := &t.columns[i]; !p.has(i) && !c.id && (hasFew(c) || c.numeric() && len(c.kinds) > 1) {
			if last = i; first < 0 {
				first = i
			}
		}
	}
	spare := t.numericColumns() > 2
	wanted := className(choice.Positive)
	return t.best(p, func(i int, c *column) int {
		two, few, text := len(c.kinds) == 2, hasFew(c), !c.measured()
		// These are in many tables, and seldom what is predicted.
		trait := containsFold([]string{"sex", "gender", "性别"}, c.heading)
		// In falling order of weight. A later column wins a tie.
		signs := []bool{
			isWord(wanted) && findName(c.kinds, wanted) >= 0,
			isLabelName(c.heading),
			text || spare,
			!trait && few && i == last && (len(c.kinds) <= 3 || text),
			!trait && two && i == first,
			!trait && few && i == last,
			two,
			few,
			len(c.kinds) > 0,
		}
		score := 0
		for _, sign := range signs {
			score *= 2
			if sign {
				score++
			}
		}
		return score*len(t.columns) + i + 1
	})
}

// pickCoordinates fills in x and y. If they must, it takes columns of text,
// whose first value then explains the refusal.
func (t *Table) pickCoordinates(p *picks) {
	for axis, name := range map[*int]string{&p.x: "x", &p.y: "y"} {
		i := slices.IndexFunc(t.columns, func(c column) bool { return strings.EqualFold(c.heading, name) && c.numeric() })
		if *axis < 0 && i >= 0 && !p.has(i) {
			*axis = i
		}
	}
	score := func(_ int, c *column) int {
		switch {
		case c.role == feature:
			return 7
		case len(c.kinds) == 0:
			return 1
		case !c.measured():
			return 2
		case c.serial || c.date || dateName.MatchString(clip(c.heading)):
			return 3
		case len(c.kinds) == 1:
			return 4
		case len(c.kinds) == 2 && !c.fractional && len(t.rows) > 2*maxKinds:
			return 5
		case !c.numeric():
			return 6
		default:
			return 7
		}
	}
	bothFree := p.x < 0 && p.y < 0
	if p.x < 0 {
		p.x = t.best(*p, score)
	}
	if p.y < 0 {
		p.y = t.best(*p, score)
	}
	if bothFree && 0 <= p.y && p.y < p.x {
		p.x, p.y = p.y, p.x
	}
}
