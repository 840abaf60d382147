package importer

import (
	"cmp"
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
	i := findName(names, wanted)
	if position, _ := strconv.Atoi(wanted); i < 0 && 1 <= position && position <= len(names) {
		return position - 1
	}
	return i
}

func (t *Table) findHeading(wanted string) int {
	return slices.IndexFunc(t.columns, func(c column) bool { return strings.EqualFold(c.heading, wanted) })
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
			i = t.findHeading(wanted)
		}
		if i < 0 && err == nil {
			err = locale.Refuse("error.import.column", "field", field, "value", clip(wanted), "columns", list(names))
		}
		return i
	}
	p := picks{named("x", choice.X), named("y", choice.Y), named("label", choice.Label)}
	bare := choice.Labelled == "no" || choice.leavesLabelOpen() && t.lacksLabel()
	if bare {
		p.label = -1
		p = t.defaultRegression(p)
	} else if p.label < 0 {
		p.label = t.defaultLabel(p, cmp.Or(choice.Positive, cells(choice.Known).at(1)))
	}
	for axis, name := range map[*int]string{&p.x: "x", &p.y: "y"} {
		if i := t.findHeading(name); *axis < 0 && i >= 0 && !p.has(i) && t.columns[i].numeric() && !t.columns[i].serial {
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
	for _, i := range []int{p.x, p.y, p.label} {
		if i >= 0 && t.columns[i].uncalculated > 0 {
			err = cmp.Or(err, error(locale.Refuse("error.import.formula", "column", clip(names[i]))))
		}
	}
	switch {
	case err != nil:
		return p, err
	case p.x < 0 || p.y < 0 || p.label < 0 && !bare:
		return p, locale.Refuse("error.import.columns.default", "columns", list(names))
	case p.x == p.y || p.x == p.label || p.y == p.label:
		twice := slices.Sorted(slices.Values([]int{p.x, p.y, p.label}))[1]
		return p, locale.Refuse("error.import.column.twice", "column", clip(names[twice]))
	}
	return p, nil
}

// leavesLabelOpen reports whether nothing in a choice asks for classes.
func (c Choice) leavesLabelOpen() bool {
	return c.Labelled+c.Label+c.Positive+c.Negative == "" && c.Known == nil
}

// substantial returns the columns that hold more than notes, or marks of test points.
func (t *Table) substantial() (kept []int) {
	for i := range t.columns {
		c := &t.columns[i]
		// Telling free text takes a pass over the rows, which a wide table is spared.
		prose := len(t.columns) <= maxKinds && !c.measured() && len(c.kinds) > maxKinds && 2*len(t.classes(i).names) > c.words
		notes := c.role == unstated && (prose || c.numbers == 0 && len(c.kinds) < 2 && c.words < len(t.rows))
		if c.role != split && (!notes || isLabelName(c.heading)) {
			kept = append(kept, i)
		}
	}
	return kept
}

// lacksLabel reports whether the table has two columns of measurements, and no more but row numbers and notes.
func (t *Table) lacksLabel() bool {
	left := t.substantial()
	more := len(left) > 2
	if more {
		left = slices.DeleteFunc(left, func(i int) bool { return t.columns[i].id })
	}
	return len(left) == 2 && !slices.ContainsFunc(left, func(i int) bool {
		c := &t.columns[i]
		classes := !c.fractional && (isLabelName(c.heading) && t.hasFewValues(c) || more && len(c.kinds) == 2)
		return classes || !c.measured()
	})
}

// defaultRegression picks the columns whose part is plain: a target by its name, and both of only two.
func (t *Table) defaultRegression(p picks) picks {
	named := slices.IndexFunc(t.columns, func(c column) bool {
		return (c.role == target || isLabelName(c.heading)) && c.numbers > c.words && len(c.kinds) > maxKinds
	})
	if p.y < 0 && named != p.x {
		p.y = named
	}
	if two := t.substantial(); len(two) == 2 {
		if p.x < 0 {
			p.x = two[one(p.y == two[0] || p.y < 0 && t.findHeading("x") == two[1])]
		}
		if p.y < 0 {
			p.y = two[one(p.x == two[0])]
		}
	}
	return p
}

// prefer returns the columns that could yet be picked, narrowed by each rule in
// turn unless it would leave none.
func (t *Table) prefer(p picks, rules ...func(c *column) bool) (left []int) {
	for i := range t.columns {
		if c := &t.columns[i]; !p.has(i) && !c.id && c.heading != NamesColumn && c.role != split {
			left = append(left, i)
		}
	}
	for _, holds := range rules {
		if kept := slices.DeleteFunc(slices.Clone(left), func(i int) bool { return !holds(&t.columns[i]) }); len(kept) > 0 {
			left = kept
		}
	}
	if left == nil {
		return []int{-1}
	}
	return left
}

// numericColumns counts the columns that could be coordinates.
func (t *Table) numericColumns() (count int) {
	for i := range t.columns {
		count += one(t.columns[i].measured() && !t.columns[i].id)
	}
	return count
}

// tellsOrder reports whether a column says where or when a row was taken.
func (c *column) tellsOrder() bool {
	return c.serial || c.dates > 1 || dateName.MatchString(clip(c.heading)) || !c.fractional && isYear(c.least) && isYear(c.most)
}

// asides are in many tables, have few values and are seldom what is predicted.
var asides = strings.Fields("sex gender 性别 train is_train test is_test split set fold year")

// namesTwoThings reports whether a column has two values that are neither yes and no nor the sexes.
func (c *column) namesTwoThings() bool {
	return len(c.kinds) == 2 && NaturalPositive(c.kinds[0], c.kinds[1]) == "" && !containsFold(strings.Fields("m f male female 男 女"), c.kinds[0])
}

func (t *Table) hasFewValues(c *column) bool {
	kinds := len(c.kinds)
	return kinds == 2 || kinds > 2 && kinds <= maxKinds && !c.fractional && kinds < len(t.rows)
}

func (t *Table) defaultLabel(p picks, positive string) int {
	few := t.hasFewValues
	// Notes and constants at either end do not count.
	inner := t.prefer(p, func(c *column) bool { return few(c) || c.numeric() && len(c.kinds) > 1 })
	if inner[0] < 0 {
		return -1
	}
	first, isLast := &t.columns[inner[0]], func(c *column) bool { return c == &t.columns[inner[len(inner)-1]] && few(c) }
	spare, wanted, hasX := t.numericColumns() > 2, className(positive), t.findHeading("x") >= 0
	left := t.prefer(p,
		func(c *column) bool { return c.role == target },
		func(c *column) bool { return isWord(wanted) && findName(c.kinds, wanted) >= 0 },
		func(c *column) bool { return isLabelName(c.heading) },
		func(c *column) bool { return spare || !c.measured() },
		few,
		func(c *column) bool { return len(c.kinds) > 0 && !containsFold(asides, c.heading) },
		func(c *column) bool { return few(c) && !hasX && strings.EqualFold(c.heading, "y") },
		func(c *column) bool { return !c.measured() && (isLast(c) || c == first && c.namesTwoThings()) },
		func(c *column) bool { return isLast(c) && len(c.kinds) <= 3 },
		func(c *column) bool { return c == first && len(c.kinds) == 2 },
		isLast,
		func(c *column) bool { return len(c.kinds) == 2 },
	)
	return left[len(left)-1]
}

// defaultCoordinate takes a column of text if it must, whose first value then explains the refusal.
func (t *Table) defaultCoordinate(p picks) int {
	many := min(maxKinds, len(t.rows)/2)
	// What a sparse file leaves out, or a workbook left uncalculated, only seems constant.
	exempt := func(c *column) bool { return c.role == feature || c.uncalculated > 0 }
	return t.prefer(p,
		func(c *column) bool { return len(c.kinds) > 0 },
		(*column).measured,
		func(c *column) bool { return exempt(c) || !c.tellsOrder() },
		func(c *column) bool { return exempt(c) || len(c.kinds) > 1 },
		func(c *column) bool { return exempt(c) || c.fractional || len(c.kinds) > many },
		(*column).numeric,
	)[0]
}
