package importer

import (
	"slices"
	"strings"

	"kernelscope/locale"
)

// grid is the non-empty rows of a text or a sheet, with titles and header
// still among them.
type grid struct {
	rows []row
	// comments holds the comment lines above the first row.
	comments []string
	// delimiter is empty for a sheet, whose cells cannot slip into other columns.
	delimiter string
	// texts holds the first rows as they were written.
	texts []string
	// columns holds what a sheet says of its columns.
	columns []column
}

// table separates the titles, the header and the data. hasHeader is Choice.Header.
func (g grid) table(work *pacer, hasHeader string) (*Table, error) {
	if len(g.rows) == 0 {
		return nil, locale.Refuse("error.import.empty")
	}
	l := g.layout()
	t := &Table{columns: g.columns, delimiter: g.delimiter, header: "yes"}
	top, start, doubtful := l.findHeader()
	orange, types, flags := l.orangeRows(start)
	if types != nil {
		top, start, doubtful = orange, orange+2+one(flags != nil), false
	}
	switch {
	case hasHeader == "" && doubtful:
		return nil, locale.Refuse(KeyHeader, "line", g.rows[top].line, "cells", clip(strings.Join(l.sample[top], ", ")))
	case hasHeader == "yes" && top == start && start < len(l.sample):
		start++
	case hasHeader == "no":
		start = top
	}
	t.rows, t.titleLines = g.rows[start:], top
	var names, units cells
	if top == start {
		t.header, names = "no", l.commentHeader()
	} else if names = l.sample[top]; g.delimiter != "" && names[0] != "#" {
		names[0] = strings.TrimPrefix(names[0], "#")
	}
	if start == top+2 && types == nil {
		units = l.sample[top+1]
	}
	var err error
	if g.delimiter != "" {
		if l.lacksRowName(names, start) {
			names = slices.Insert(names, 0, "")
		}
		err = l.checkWidths(work, t, names)
	}
	for i := range t.columns {
		c := &t.columns[i]
		c.heading, c.uncalculated = tidyName(names.at(i)), c.uncalculated-start
		c.declare(types.at(i), flags.at(i))
		if unit := units.at(i); c.heading != "" && !isMissingNumber(unit) && unit != names[i] {
			c.name = c.heading + " (" + tidyName(strings.Trim(unit, "()[]（）")) + ")"
		}
		if i == 0 && names != nil && c.heading == "" {
			c.role = rowName
		}
	}
	return t.complete(work, err)
}

// checkWidths makes a text's columns. It drops the comments among its rows, and
// refuses a row whose cells may have slipped into other columns.
func (l layout) checkWidths(work *pacer, t *Table, names cells) error {
	named, width, widest := l.extent, l.width, names.extent()
	if names != nil {
		named, width = names.extent(), min(width, len(names))
	}
	kept := t.rows[:0]
	for _, r := range t.rows {
		c := r.cells()
		switch err := work.did(len(c)); {
		case err != nil:
			return err
		case len(c) != l.width && strings.HasPrefix(c[0], "#") && !isMissing(c[0]) && c.count(isNumber) < 2:
		case len(c) < min(width, named) || len(c) > width && c.extent() > named:
			return refuseWidth(r.line, c, named)
		default:
			kept, widest = append(kept, r), max(widest, c.extent())
		}
	}
	t.rows, t.columns = kept, make([]column, widest)
	return nil
}

func refuseWidth(line int, c cells, want int) error {
	return locale.Refuse("error.import.width", "line", line, "count", len(c), "want", want, "value", clip(strings.Join(c, " | ")))
}
