package importer

import (
	"slices"
	"strings"
)

// prefer returns the columns that could yet be picked, narrowed by each rule in
// turn unless it would leave none.
func (t *Table) prefer(p picks, rules ...func(c *column) bool) (left []int) {
	for i := range t.columns {
		if c := &t.columns[i]; !p.has(i) && !c.id && c.heading != NamesColumn {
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

func (t *Table) defaultLabel(p picks, positive string) int {
	few := func(c *column) bool {
		kinds := len(c.kinds)
		return kinds == 2 || kinds > 2 && kinds <= maxKinds && !c.fractional && kinds < len(t.rows)
	}
	// Notes and constants at either end do not count.
	inner := t.prefer(p, func(c *column) bool { return few(c) || c.numeric() && len(c.kinds) > 1 })
	if inner[0] < 0 {
		return -1
	}
	first, last := &t.columns[inner[0]], &t.columns[inner[len(inner)-1]]
	spare, wanted := t.numericColumns() > 2, className(positive)
	left := t.prefer(p,
		func(c *column) bool { return c.role == target },
		func(c *column) bool { return isWord(wanted) && findName(c.kinds, wanted) >= 0 },
		func(c *column) bool { return isLabelName(c.heading) },
		func(c *column) bool { return spare || !c.measured() },
		few,
		func(c *column) bool { return len(c.kinds) > 0 && !containsFold(asides, c.heading) },
		func(c *column) bool { return c == last && few(c) && (len(c.kinds) <= 3 || !c.measured()) },
		func(c *column) bool { return c == first && len(c.kinds) == 2 },
		func(c *column) bool { return c == last && few(c) },
		func(c *column) bool { return len(c.kinds) == 2 },
	)
	return left[len(left)-1]
}

// defaultCoordinate takes a column of text if it must, whose first value then explains the refusal.
func (t *Table) defaultCoordinate(p picks) int {
	many := min(maxKinds, len(t.rows)/2)
	return t.prefer(p,
		func(c *column) bool { return len(c.kinds) > 0 },
		(*column).measured,
		func(c *column) bool { return c.role == feature || !c.tellsOrder() },
		func(c *column) bool { return c.role == feature || len(c.kinds) > 1 },
		func(c *column) bool { return c.role == feature || c.fractional || len(c.kinds) > many },
		(*column).numeric,
	)[0]
}
