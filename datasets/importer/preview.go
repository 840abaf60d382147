package importer

import "slices"

const previewRows, previewClasses = 6, 50

// Preview describes a table, so that a user can choose columns and classes.
type Preview struct {
	Columns []Column `json:"columns"`
	// Rows holds the first rows, with a cell for each column.
	Rows     [][]string `json:"rows"`
	RowCount int        `json:"rowCount"`
	// TitleLines counts the lines of text above the table, which are not data.
	TitleLines int `json:"titleLines"`
	// Header says whether the first row was read as names: "yes", "no", or empty
	// in a format that leaves no choice.
	Header string `json:"header"`
	// X, Y and Label name the columns that Select would use. One is empty if no column suits, or none is wanted.
	X     string `json:"x"`
	Y     string `json:"y"`
	Label string `json:"label"`
	// Classes holds the first of the label column's ClassCount classes, in order.
	Classes    []Class `json:"classes"`
	ClassCount int     `json:"classCount"`
	// Positive and Negative are empty unless the choice makes two sides. Negative
	// stays empty when it is all other classes.
	Positive string `json:"positive"`
	Negative string `json:"negative"`
	// Sheets lists a workbook's sheets, and Sheet is the one that was read.
	Sheets []string `json:"sheets,omitempty"`
	Sheet  string   `json:"sheet,omitempty"`
}

// Column describes a column in a Preview.
type Column struct {
	Name    string `json:"name"`
	Numeric bool   `json:"numeric"`
	// ID says that the column looks like a row number or an identifier.
	ID bool `json:"id"`
}

// Preview describes the table under a choice, even one that Select refuses.
func (t *Table) Preview(choice Choice) Preview {
	p, _ := t.pick(choice)
	names := cells(t.Columns())
	preview := Preview{
		RowCount: len(t.rows), TitleLines: t.titleLines, Header: t.header,
		X: names.at(p.x), Y: names.at(p.y), Label: names.at(p.label),
		Classes: []Class{}, Sheets: t.sheets, Sheet: t.sheet,
	}
	absent := make([]string, len(t.columns))
	for i, c := range t.columns {
		preview.Columns, absent[i] = append(preview.Columns, Column{c.name, c.numeric(), c.id || c.serial && !p.has(i)}), clip(c.absent)
	}
	for _, r := range t.rows[:min(previewRows, len(t.rows))] {
		shown := slices.Clone(absent)
		for i, cell := range r.all() {
			if i < len(shown) {
				shown[i] = clip(cell)
			}
		}
		preview.Rows = append(preview.Rows, shown)
	}
	if p.label >= 0 {
		classes := t.classes(p.label)
		for _, name := range classes.names[:min(previewClasses, len(classes.names))] {
			preview.Classes = append(preview.Classes, Class{name, classes.counts[name]})
		}
		sides, _ := classes.sides(choice)
		preview.ClassCount, preview.Positive, preview.Negative = len(classes.names), sides.positive, sides.negative
	}
	return preview
}
