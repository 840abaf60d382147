package file

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// mostSuspects bounds how often a faulty file is read again.
const mostSuspects = 8

var fieldPattern = regexp.MustCompile(`^( *)(- +)?(\w+):`)

// field is a line that starts with a field of a card or of a step.
type field struct {
	index, indent int
	// column is where its name starts, which is after the dash if it opens an item.
	column int
	ofCard bool
}

func (f field) opens() bool { return f.column > f.indent }

// move shifts the lines from a field's up to end.
type move struct {
	field
	end, by int
}

// misindentation looks for the cause of a mistake in a card, step or field that is out of line
// with its neighbours. YAML often reads on past such a line, and fails elsewhere or for
// another reason. A line is blamed only if moving it lets the reading get further.
func misindentation(lines []string, found *mistake) *mistake {
	fields := fieldsOf(lines)
	suspects := suspectsAmong(fields, len(lines))
	distance := func(m move) int { return max(m.index+1-found.line, found.line-m.index-1) }
	slices.SortStableFunc(suspects, func(a, b move) int { return distance(a) - distance(b) })
	blamed, furthest := found, found
	for _, m := range suspects[:min(len(suspects), mostSuspects)] {
		for _, end := range []int{m.index + 1, m.end} {
			if _, left := read(shifted(lines, m.index, end, m.by)); left.after(furthest) {
				blamed, furthest = m.mistake(end), left
			}
			if furthest == nil {
				return blamed
			}
		}
	}
	return blamed
}

func fieldsOf(lines []string) []field {
	var fields []field
	for i, line := range lines {
		parts := fieldPattern.FindStringSubmatch(line)
		if parts != nil && (slices.Contains(cardFields, parts[3]) || slices.Contains(stepFields, parts[3])) {
			fields = append(fields, field{i, len(parts[1]), len(parts[1]) + len(parts[2]), slices.Contains(cardFields, parts[3])})
		}
	}
	return fields
}

// suspectsAmong gives, wherever a field is out of line with the one of its kind before, a move
// of it to that one's column, and a move of the first of that one's run to its own.
func suspectsAmong(fields []field, lineCount int) []move {
	var moves []move
	runs := map[bool]int{}
	for i, f := range fields {
		first, begun := runs[f.ofCard]
		if begun && fields[first].column == f.column {
			continue
		}
		if runs[f.ofCard] = i; begun {
			by := fields[first].column - f.column
			moves = append(moves, move{f, extent(fields[i:], lineCount), by}, move{fields[first], extent(fields[first:], lineCount), -by})
		}
	}
	return slices.DeleteFunc(moves, func(m move) bool { return m.indent+m.by < 0 })
}

// extent returns the line at which the first of some fields ends, or its item if it opens one.
func extent(fields []field, lineCount int) int {
	f := fields[0]
	for _, next := range fields[1:] {
		if next.ofCard && !f.ofCard || next.ofCard == f.ofCard && (next.opens() || !f.opens()) {
			return next.index
		}
	}
	return lineCount
}

func shifted(lines []string, from, to, by int) []string {
	lines = slices.Clone(lines)
	for i := from; i < to; i++ {
		text := strings.TrimLeft(lines[i], " ")
		lines[i] = strings.Repeat(" ", max(0, len(lines[i])-len(text)+by)) + text
	}
	return lines
}

func (m move) mistake(end int) *mistake {
	what, rest := "line", ""
	if end > m.index+1 {
		rest = ", and move its other lines with it"
		if what = "field"; m.opens() {
			what = map[bool]string{true: "card", false: "step"}[m.ofCard]
		}
	}
	return &mistake{line: m.index + 1, err: fmt.Errorf("this %s is out of line: indent it by %d spaces, not %d%s", what, m.indent+m.by, m.indent, rest)}
}
