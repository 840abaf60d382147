package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kernelscope/locale"
)

// Table is the columns and rows of a file, with the cells still as text.
type Table struct {
	columns []column
	rows    []row
	// heldOut has the indices of the rows that the file sets aside for testing.
	heldOut map[int]bool
	// delimiter is empty in the formats that prescribe the decimal point.
	delimiter string
	// titleLines counts the lines of text above the table.
	titleLines int
	// header is "yes" or "no", or empty in a format that has no row of names.
	header, sheet string
	sheets        []string
}

type column struct {
	// heading is the file's own name for the column, and name adds a unit or makes it distinct.
	name, heading string
	// absent is the value of a cell that a sparse row leaves out.
	absent string
	role   role
	// In a workbook, dates counts those, and uncalculated the rows down to the last formula without a result.
	dates, uncalculated int
	// declared holds the classes that the file lists, which are never missing values.
	declared []string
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
	// split is the column of HeldOutMark.
	split
)

// declareClasses notes those of a list of classes that would pass for missing values.
func (c *column) declareClasses(list string) {
	for value := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(blanks+`,{}'"?`, r) }) {
		if isMissing(value) && !slices.Contains(c.declared, value) {
			c.declared = append(c.declared, value)
		}
	}
}

// Columns returns the columns' names, which are all different.
func (t *Table) Columns() []string {
	names := make([]string, len(t.columns))
	for i, c := range t.columns {
		names[i] = c.name
	}
	return names
}

func (t *Table) cell(r row, column int) string { return r.at(column, t.columns[column].absent) }

// complete checks, names and profiles a table whose reading ended with err.
func (t *Table) complete(work *pacer, err error) (*Table, error) {
	switch {
	case err != nil:
		return nil, err
	case len(t.rows) == 0:
		return nil, locale.Refuse("error.import.empty")
	case len(t.columns) > maxColumns:
		return nil, errColumns
	case len(t.columns) < 2:
		return nil, locale.Refuse("error.import.columns.few", "line", t.rows[0].line, "count", len(t.columns))
	}
	// The file's own names come first, so that an invented one never takes their place.
	owners, folded := map[string]int{}, map[string]bool{}
	for i := range slices.Backward(t.columns) {
		c := &t.columns[i]
		c.name = cmp.Or(c.name, c.heading)
		owners[c.name], folded[strings.ToLower(c.name)] = i, true
	}
	for i := range t.columns {
		if c := &t.columns[i]; c.name == "" || owners[c.name] != i {
			for c.name = cmp.Or(c.name, fmt.Sprint("x", i+1)); folded[strings.ToLower(c.name)]; {
				c.name = fmt.Sprintf("%s (%d)", c.name, i+1)
			}
			folded[strings.ToLower(c.name)] = true
		}
	}
	t.readHeldOut()
	return t, t.profileColumns(work)
}

// HeldOutMark heads a column that says "yes" of test points and "no" of the
// others. In LIBSVM's format, it is the comment after a test point.
const HeldOutMark = "held_out"

// readHeldOut takes in a column of that name, which then is never a default.
func (t *Table) readHeldOut() {
	mark, held := slices.IndexFunc(t.columns, func(c column) bool {
		return strings.EqualFold(strings.ReplaceAll(c.heading, " ", "_"), HeldOutMark)
	}), map[int]bool{}
	if mark < 0 {
		return
	}
	for i, r := range t.rows {
		switch strings.ToLower(t.cell(r, mark)) {
		case "yes":
			held[i] = true
		case "no":
		default:
			return
		}
	}
	t.columns[mark].role, t.heldOut = split, held
}
