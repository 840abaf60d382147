package importer

import (
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"
)

// formatLiterals matches what a number format prints as it stands, and its colours and conditions.
var formatLiterals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

// keepDateFormats leaves a workbook one number format, on the cells that show a
// date, so that a file's own formats are never run. It reports whether any does.
func keepDateFormats(book *excelize.File) (found bool) {
	if book.Styles == nil || book.Styles.CellXfs == nil {
		return false
	}
	// ECMA-376 part 1, 18.8.30, lists the built-in formats. Those from 27 are East Asian.
	const general, shortDate = 0, 14
	isDate := map[int]bool{}
	for _, id := range []int{14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58} {
		isDate[id] = true
	}
	if custom := book.Styles.NumFmts; custom != nil {
		for _, format := range custom.NumFmt {
			isDate[format.NumFmtID] = strings.ContainsAny(formatLiterals.ReplaceAllString(clip(format.FormatCode), ""), "dDyY")
		}
	}
	book.Styles.NumFmts = nil
	for i := range book.Styles.CellXfs.Xf {
		style, id := &book.Styles.CellXfs.Xf[i], general
		if style.NumFmtID != nil && isDate[*style.NumFmtID] {
			id, found = shortDate, true
		}
		style.NumFmtID = &id
	}
	return found
}

// dateColumns returns the columns in which several of a sheet's first rows show
// a number as a date. One alone may be a heading.
func dateColumns(work *pacer, book *excelize.File, sheet string, first []row) (map[int]bool, error) {
	rows, err := book.Rows(sheet)
	if err != nil {
		return nil, refuseDamaged()
	}
	defer func() { _ = rows.Close() }()
	seen, dates := map[int]bool{}, map[int]bool{}
	for line := 1; len(first) > 0 && rows.Next(); line++ {
		shown, err := rows.Columns(excelize.Options{})
		if err != nil {
			return nil, refuseDamaged()
		}
		if err := work.did(xmlCost * len(shown)); err != nil {
			return nil, err
		}
		if first[0].line != line {
			continue
		}
		for column, text := range shown {
			if stored, _ := first[0].get(column); isNumber(stored) && !isNumber(trim(text)) {
				dates[column], seen[column] = seen[column], true
			}
		}
		first = first[1:]
	}
	return dates, nil
}
