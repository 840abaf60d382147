package importer

import (
	"cmp"
	"fmt"

	"kernelscope/locale"
)

// Table is the columns and rows of a file, with the cells still as text.
type Table struct {
	columns []column
	rows    []row
	syntax  syntax
	// titleLines counts the lines of text above the table.
	titleLines int
	// header is "yes" or "no", or empty in a format that has no row of names.
	header string
	sheet  string
	sheets []string
}

// syntax is what a format says about its numbers.
type syntax uint8

const (
	// In most text a lone point is decimal, unless other values say otherwise.
	pointLikely syntax = iota
	// Between commas, a point is decimal whatever the size of the other values.
	pointUsual
	// Semicolons come from places where 1.234 may well be over a thousand.
	pointDoubtful
	// Workbooks, ARFF and LIBSVM prescribe the point.
	pointCertain
)

// syntaxes goes by delimiter, which a sheet lacks.
var syntaxes = map[string]syntax{"": pointCertain, ";": pointDoubtful, ",": pointUsual}

type column struct {
	name string
	// heading is the file's own name for the column, without a unit from the row below.
	heading string
	// absent is the value of a cell that a sparse row leaves out.
	absent string
	role   role
	// dates counts the numbers that a workbook shows as dates.
	dates int
	// id says that the column surely identifies rows, and serial that it may.
	id, serial bool
	profile
}

// role is what a file says about a column, apart from its values.
type role uint8

const (
	unstated role = iota
	// rowName is a first column that the header leaves unnamed, as pandas and R do.
	rowName
	feature
	nominal
	// target is a nominal column that the file declares to hold the classes.
	target
)

// Columns returns the columns' names, which are all different.
func (t *Table) Columns() []string {
	names := make([]string, len(t.columns))
	for i, c := range t.columns {
		names[i] = c.name
	}
	return names
}

func (t *Table) cell(r row, column int) string {
	for i, text := range r.all() {
		if i == column {
			return text
		}
	}
	return t.columns[column].absent
}

// complete checks, names and profiles a table whose columns and rows are read.
func (t *Table) complete(work *pacer) (*Table, error) {
	switch {
	case len(t.rows) == 0:
		return nil, locale.Refuse("error.import.empty")
	case len(t.columns) > maxColumns:
		return nil, refuseColumns()
	case len(t.columns) < 3:
		return nil, locale.Refuse("error.import.columns.few", "line", t.rows[0].line, "count", len(t.columns))
	}
	taken := make(map[string]bool, len(t.columns))
	for i := range t.columns {
		c := &t.columns[i]
		c.name = cmp.Or(c.name, c.heading, fmt.Sprint("x", i+1))
		for taken[c.name] {
			c.name = fmt.Sprintf("%s (%d)", c.name, i+1)
		}
		taken[c.name] = true
	}
	return t, t.profileColumns(work)
}
