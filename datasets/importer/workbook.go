package importer

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"kernelscope/locale"
)

const (
	// maxSheetCells counts empty cells too, because excelize makes one for
	// every column to the left of a value.
	maxSheetCells = 4 << 20
	// sheetsTried is how many sheets are searched for a table when none is chosen.
	sheetsTried = 5
	// xmlCost is the work of reading a sheet's cell, in cells of text.
	xmlCost = 8
)

func readWorkbook(work *pacer, name string, content []byte, choice Choice) (*Table, error) {
	if err := inspectWorkbook(work, name, content); err != nil {
		return nil, err
	}
	// With equal limits, excelize writes no temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(content), excelize.Options{
		RawCellValue: true, UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes,
	})
	if err != nil {
		return nil, refuseDamaged()
	}
	defer func() { _ = book.Close() }()
	spellBooleans(book)

	sheets := book.GetSheetList()
	candidates := sheets[:min(len(sheets), sheetsTried)]
	if sheet := choice.Sheet; sheet != "" {
		i := find(sheets, sheet)
		if i < 0 {
			return nil, locale.Refuse("error.import.sheet", "value", clip(sheet), "sheets", list(sheets))
		}
		candidates = sheets[i : i+1]
	}
	return firstTable(work, book, candidates, sheets, choice.Header)
}

// firstTable passes over covers, notes and hidden sheets to a table with two
// numeric columns. Without one, it returns the best that it found.
func firstTable(work *pacer, book *excelize.File, candidates, sheets []string, header string) (*Table, error) {
	hasDates := keepDateFormats(book)
	var fallback *Table
	var firstErr error
	for _, sheet := range candidates {
		t, err := readSheet(work, book, sheet, header, hasDates)
		if err != nil {
			var refusal *locale.Error
			if !errors.As(err, &refusal) || refusal.Key != "error.import.empty" && refusal.Key != "error.import.columns.few" {
				return nil, err
			}
			if firstErr == nil {
				firstErr = err
			}
			continue
		}
		t.sheet, t.sheets = sheet, sheets
		if visible, _ := book.GetSheetVisible(sheet); visible && t.numericColumns() >= 2 {
			return t, nil
		}
		if fallback == nil {
			fallback = t
		}
	}
	if fallback == nil && firstErr == nil {
		return nil, refuseDamaged()
	}
	if fallback == nil {
		return nil, firstErr
	}
	return fallback, nil
}

// spellBooleans makes logical cells read as TRUE and FALSE, the class names
// that the user sees; their raw values are 1 and 0.
func spellBooleans(book *excelize.File) {
	spelling := strings.NewReplacer(` t="b"><v>1</v>`, ` t="str"><v>TRUE</v>`, ` t="b"><v>0</v>`, ` t="str"><v>FALSE</v>`)
	book.Pkg.Range(func(name, part any) bool {
		if content, ok := part.([]byte); ok && bytes.Contains(content, []byte(` t="b">`)) {
			book.Pkg.Store(name, []byte(spelling.Replace(string(content))))
		}
		return true
	})
}

func readSheet(work *pacer, book *excelize.File, sheet, header string, hasDates bool) (*Table, error) {
	rows, err := book.Rows(sheet)
	if err != nil {
		return nil, refuseDamaged()
	}
	var g grid
	budget := maxSheetCells
	for line := 1; rows.Next(); line++ {
		cells, err := rows.Columns()
		if err != nil {
			return nil, refuseDamaged()
		}
		if err := work.did(xmlCost * len(cells)); err != nil {
			return nil, err
		}
		if budget -= len(cells); budget < 0 {
			return nil, locale.Refuse("error.import.workbook.cells", "line", line, "limit", maxSheetCells)
		}
		r := row{line: line}
		for i, cell := range cells {
			if cell = trim(cell); cell != "" {
				r.cells, r.positions = append(r.cells, cell), append(r.positions, i)
			}
		}
		if r.cells == nil {
			continue
		}
		if len(g.rows) == maxRows {
			return nil, refuseRows()
		}
		g.rows = append(g.rows, r)
	}
	if rows.Close() != nil {
		return nil, refuseDamaged()
	}
	if hasDates {
		const rowsTried = 20
		if g.dates, err = dateColumns(work, book, sheet, g.rows[:min(len(g.rows), rowsTried)]); err != nil {
			return nil, err
		}
	}
	g.closeGaps()
	return g.table(work, header)
}

// closeGaps removes a sheet's empty columns.
func (g *grid) closeGaps() {
	used := map[int]int{}
	for _, r := range g.rows {
		for _, position := range r.positions {
			used[position] = 0
		}
	}
	dates := map[int]bool{}
	for i, position := range slices.Sorted(maps.Keys(used)) {
		used[position], dates[i] = i, g.dates[position]
	}
	g.dates = dates
	for _, r := range g.rows {
		for i, position := range r.positions {
			r.positions[i] = used[position]
		}
	}
}
