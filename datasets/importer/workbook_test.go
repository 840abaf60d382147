package importer

import (
	"archive/zip"
	"bytes"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// workbook returns a file whose sheet "Sheet1" has rows from a cell on, after any edits.
func workbook(t testing.TB, corner string, rows [][]any, edits ...func(*excelize.File)) string {
	t.Helper()
	book := excelize.NewFile()
	column, line, err := excelize.CellNameToCoordinates(corner)
	must(t, err)
	for i, cells := range rows {
		name, err := excelize.CoordinatesToCellName(column, line+i)
		must(t, err)
		must(t, book.SetSheetRow("Sheet1", name, &cells))
	}
	for _, edit := range edits {
		edit(book)
	}
	content, err := book.WriteToBuffer()
	must(t, err)
	return content.String()
}

// withParts returns the archive with some of its parts replaced.
func withParts(t testing.TB, archive string, parts map[string]string) string {
	t.Helper()
	reader, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	must(t, err)
	var content bytes.Buffer
	writer := zip.NewWriter(&content)
	for _, f := range reader.File {
		text, replaced := parts[f.Name]
		if !replaced {
			must(t, writer.Copy(f))
			continue
		}
		part, err := writer.Create(f.Name)
		must(t, err)
		_, err = io.WriteString(part, text)
		must(t, err)
	}
	must(t, writer.Close())
	return content.String()
}

const (
	sheetPart   = "xl/worksheets/sheet1.xml"
	stringsPart = "xl/sharedStrings.xml"
)

func sheetXML(rows string) string {
	return `<worksheet><dimension ref="A1:XFD1048576"/><sheetData>` + rows + `</sheetData></worksheet>`
}

var cleanRows = [][]any{{"a", "b", "kind"}, {1.5, -2, false}, {0, 1234.5, true}, {"-0.25", 4, false}}

func TestWorkbookGivesStoredValues(t *testing.T) {
	content := workbook(t, "C4", cleanRows, func(book *excelize.File) {
		must(t, book.SetCellValue("Sheet1", "A1", "A title"))
		rounded, err := book.NewStyle(&excelize.Style{NumFmt: 3})
		must(t, err)
		must(t, book.SetCellStyle("Sheet1", "C5", "D7", rounded))
	})
	s := mustLoad(t, content, Choice{})
	if points(s) != threePoints || names(s) != named || !slices.Equal(s.Classes, []string{"FALSE", "TRUE"}) {
		t.Errorf("got %s named %s with classes %v", points(s), names(s), s.Classes)
	}
}

func TestWorkbookRefusalNamesTheRow(t *testing.T) {
	_, err := load(workbook(t, "A10", append(slices.Clone(cleanRows), []any{"tall", 1, true})), Choice{})
	wantRefusal(t, err, "number", "Line 14")
}

func TestWorkbookSheets(t *testing.T) {
	content := workbook(t, "A1", [][]any{{"Read me"}}, func(book *excelize.File) {
		for i, sheet := range []string{"First", "Second"} {
			_, err := book.NewSheet(sheet)
			must(t, err)
			must(t, book.SetSheetRow(sheet, "A1", &[]any{i + 5, 2, "no"}))
			must(t, book.SetSheetRow(sheet, "A2", &[]any{3, 4, "yes"}))
		}
	})
	for sheet, want := range map[string]float64{"": 5, "Second": 6, "2": 5} {
		if got := mustLoad(t, content, Choice{Sheet: sheet}).Points[0].X; got != want {
			t.Errorf("sheet %q: got %v, want %v", sheet, got, want)
		}
	}
	table, err := Read(t.Context(), "data", []byte(content), Choice{})
	must(t, err)
	if p := table.Preview(Choice{}); p.Sheet != "First" || !slices.Equal(p.Sheets, []string{"Sheet1", "First", "Second"}) {
		t.Errorf("got sheet %q of %v", p.Sheet, p.Sheets)
	}
	_, err = load(content, Choice{Sheet: "Third"})
	wantRefusal(t, err, "sheet", "“Second”")
}

func TestFarOffCellCostsLittle(t *testing.T) {
	content := workbook(t, "A1", cleanRows)
	content = withParts(t, content, map[string]string{sheetPart: sheetXML(
		`<row r="1"><c><v>1</v></c><c><v>2</v></c><c><v>0</v></c></row><row r="2"><c><v>3</v></c><c><v>4</v></c><c><v>1</v></c></row>` +
			`<row r="1048576"><c r="XFD1048576"><v>7</v></c></row>`)})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	s := mustLoad(t, content, Choice{})
	runtime.ReadMemStats(&after)
	if points(s) != "1 2 -1; 3 4 1" || s.Skipped != 1 {
		t.Errorf("got %s with %d skipped", points(s), s.Skipped)
	}
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 8<<20 {
		t.Errorf("allocated %d bytes", allocated)
	}
}

func TestUnusableWorkbooks(t *testing.T) {
	content := workbook(t, "A1", cleanRows)
	const cell = `<c t="s"><v>0</v></c>`
	for name, c := range map[string]struct {
		parts map[string]string
		key   string
	}{
		"huge part":    {map[string]string{sheetPart: strings.Repeat(" ", maxUnpackedBytes)}, "workbook.size"},
		"huge tag":     {map[string]string{sheetPart: sheetXML("<row" + strings.Repeat(` a=""`, 1<<20) + "/>")}, "workbook.size"},
		"deep nesting": {map[string]string{sheetPart: strings.Repeat("<a>", 1000)}, "workbook.size"},
		"cut short":    {map[string]string{sheetPart: "<worksheet><sheetData><row>" + cell + "</row>"}, "workbook.damaged"},
		"lost string":  {map[string]string{stringsPart: "<sst/>"}, "workbook.damaged"},
		"no cells":     {map[string]string{sheetPart: sheetXML("")}, "empty"},
		"string copies": {map[string]string{
			stringsPart: "<sst><si><t>" + strings.Repeat("a", 1<<16) + "</t></si></sst>",
			sheetPart:   sheetXML("<row>" + strings.Repeat(cell, 1000) + "</row>"),
		}, "workbook.size"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := load(withParts(t, content, c.parts), Choice{})
			wantRefusal(t, err, c.key)
		})
	}
	_, err := load(content[:len(content)/2], Choice{})
	wantRefusal(t, err, "workbook.damaged")
	_, err = load(strings.ReplaceAll(content, "xl/workbook.xml", "xl/document.xml"), Choice{})
	wantRefusal(t, err, "format")
}
