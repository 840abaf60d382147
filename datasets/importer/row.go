package importer

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"kernelscope/locale"
)

// cellBreak is a byte that UTF-8 never uses.
const cellBreak = "\xff"

// row holds a line's trimmed cells in one string, since a string for each would
// take many times the file's size.
type row struct {
	line int
	text string
	// positions holds each cell's column, ascending. It is nil in a dense row.
	positions []int
}

// entry is a cell of a sparse row.
type entry struct {
	index int
	text  string
}

func (p *pacer) keepSparse(rows *[]row, line int, entries []entry) error {
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.index, b.index) })
	texts, positions := make([]string, len(entries)), make([]int, len(entries))
	for i, e := range entries {
		if i > 0 && e.index == entries[i-1].index {
			return locale.Refuse("error.import.index.twice", "line", line, "index", e.index)
		}
		texts[i], positions[i] = e.text, e.index
	}
	return p.keep(rows, row{line, strings.Join(texts, cellBreak), positions})
}

func (p *pacer) keep(rows *[]row, r row) error {
	if *rows = append(*rows, r); len(*rows) > maxRows {
		return locale.Refuse("error.import.rows", "limit", maxRows)
	}
	return p.did(len(r.text) / 4)
}

// closeGaps numbers sparse rows' columns by their places among those in use.
func closeGaps(rows []row, used []int) {
	for _, r := range rows {
		for i, position := range r.positions {
			r.positions[i], _ = slices.BinarySearch(used, position)
		}
	}
}

// all yields the row's columns and their cells.
func (r row) all() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		rest, more := r.text, r.positions == nil || len(r.positions) > 0
		for i := 0; more; i++ {
			column, cell := i, ""
			if r.positions != nil {
				column = r.positions[i]
			}
			if cell, rest, more = strings.Cut(rest, cellBreak); !yield(column, cell) {
				return
			}
		}
	}
}

func (r row) at(column int, absent string) string {
	for i, text := range r.all() {
		if i == column {
			return text
		}
	}
	return absent
}

// cells is a row laid out by column.
type cells []string

func (r row) cells() cells {
	c := make(cells, 0, strings.Count(r.text, cellBreak)+1)
	for column, cell := range r.all() {
		c = append(append(c, make(cells, column-len(c))...), cell)
	}
	return c
}

func (c cells) row(line int) row { return row{line: line, text: strings.Join(c, cellBreak)} }

func (c cells) at(column int) string {
	if 0 <= column && column < len(c) {
		return c[column]
	}
	return ""
}

// extent is the number of columns up to the last one with a value.
func (c cells) extent() int {
	for len(c) > 0 && c[len(c)-1] == "" {
		c = c[:len(c)-1]
	}
	return len(c)
}

func (c cells) count(test func(string) bool) (n int) {
	for _, cell := range c {
		n += one(test(cell))
	}
	return n
}

func (c cells) filled() int { return c.count(func(cell string) bool { return cell != "" }) }
