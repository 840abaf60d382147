package importer

import (
	"slices"
	"strings"
	"unicode"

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
	// texts holds the first rows as they were written, by line.
	texts map[int]string
	// dates holds the columns of a sheet that are formatted as dates.
	dates map[int]bool
}

// shape is what a grid's typical rows of data look like.
type shape struct {
	// cells counts a row's cells, and extent those up to the last that any row fills.
	cells, extent int
	numeric       map[int]bool
}

func (g grid) shape() shape {
	sample := g.rows[:min(len(g.rows), sampleRows)]
	typical := slices.DeleteFunc(slices.Clone(sample), func(r row) bool { return r.count(isNumber) < 2 })
	if len(typical) == 0 {
		typical = sample
	}
	s := shape{numeric: map[int]bool{}}
	widths, votes := map[int]int{}, map[int]int{}
	for _, r := range typical {
		if widths[len(r.cells)]++; widths[len(r.cells)] > widths[s.cells] {
			s.cells = len(r.cells)
		}
		for i, cell := range r.cells {
			if isNumber(cell) {
				votes[r.position(i)] += 2 // A tie, as of a header and one row, goes to numbers.
			} else if !isMissingNumber(cell) {
				votes[r.position(i)]--
			}
		}
	}
	for _, r := range typical {
		if len(r.cells) == s.cells {
			s.extent = max(s.extent, r.extent())
		}
	}
	for column, vote := range votes {
		if vote > 0 {
			s.numeric[column] = true
		}
	}
	return s
}

// tally counts the numbers and words that a row has in the numeric columns.
func (s shape) tally(r row) (numbers, words int) {
	for i, cell := range r.cells {
		switch {
		case !s.numeric[r.position(i)]:
		case isNumber(cell) || isQuantity(cell) && !strings.ContainsFunc(cell, unicode.IsLetter):
			numbers++
		case !isMissingNumber(cell):
			words++
		}
	}
	return numbers, words
}

// table separates the titles, the header and the data. hasHeader is Choice.Header.
func (g grid) table(work *pacer, hasHeader string) (*Table, error) {
	if len(g.rows) == 0 {
		return nil, locale.Refuse("error.import.empty")
	}
	s := g.shape()
	if g.delimiter == spaces {
		g.joinAlignedNames(s)
	}
	header, units, start := g.findHeader(s)
	switch {
	case hasHeader == "" && start > 0 && (candidate{header, g.rows[start:]}).couldBePoint():
		return nil, locale.Refuse(KeyHeader, "line", header.line, "cells", strings.Join(header.cells[:min(len(header.cells), 8)], ", "))
	case hasHeader == "yes" && header.cells == nil && start < len(g.rows):
		header, start = g.rows[start], start+1
	case hasHeader == "no" && header.cells != nil:
		header, units, start = row{}, row{}, slices.IndexFunc(g.rows, func(r row) bool { return r.line == header.line })
	}
	t := &Table{rows: g.rows[start:], label: -1, syntax: pointLikely, titleLines: start - min(1, len(header.cells)) - min(1, len(units.cells))}
	switch g.delimiter {
	case "":
		t.syntax = pointCertain
	case ";":
		t.syntax = pointDoubtful
	case ",":
		t.syntax = pointUsual
	}
	t.header = "yes"
	if header.cells == nil {
		t.header = "no"
		header = g.commentHeader(s)
	} else if name := strings.TrimPrefix(header.cells[0], "#"); name != "" && g.delimiter != "" {
		header.cells[0] = name
	}
	if g.delimiter != "" {
		if header.cells != nil && lacksRowName(header, t.rows, s) {
			header.cells = slices.Insert(header.cells, 0, "")
		}
		t.rows = slices.DeleteFunc(t.rows, func(r row) bool { return len(r.cells) != s.cells && isRemark(r) })
		if err := checkWidths(header, t.rows, s); err != nil {
			return nil, err
		}
	}

	width := header.extent()
	for _, r := range t.rows {
		width = max(width, r.extent())
	}
	t.columns = make([]column, width)
	for i := range t.columns {
		c := &t.columns[i]
		heading, _ := header.get(i)
		c.heading = tidyName(heading)
		c.date = g.dates[i]
		if unit, _ := units.get(i); c.heading != "" && !isMissingNumber(unit) {
			c.name = c.heading + " (" + tidyName(strings.Trim(unit, "()[]（）")) + ")"
		}
	}
	if width > 0 && header.cells != nil && t.columns[0].heading == "" {
		t.columns[0].role = rowName
	}
	return t.complete(work)
}

// isRemark reports whether a row that does not fit the table is a comment.
func isRemark(r row) bool {
	return strings.HasPrefix(r.cells[0], "#") && !isMissing(r.cells[0]) && r.count(isNumber) < 2
}

// checkWidths refuses a row whose cells may have slipped into other columns.
func checkWidths(header row, rows []row, s shape) error {
	named, cells := s.extent, s.cells
	if header.cells != nil {
		named = header.extent()
		cells = min(cells, len(header.cells))
	}
	for _, r := range rows {
		if len(r.cells) < min(cells, named) || len(r.cells) > cells && r.extent() > named {
			return refuseWidth(r, named)
		}
	}
	return nil
}

func refuseWidth(r row, want int) error {
	return locale.Refuse("error.import.width", "line", r.line, "count", len(r.cells), "want", want,
		"value", clip(strings.Join(r.cells, " | ")))
}
