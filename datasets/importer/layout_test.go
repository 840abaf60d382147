package importer

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// asWorkbook returns comma-separated text as a sheet.
func asWorkbook(t *testing.T, text string) string {
	t.Helper()
	var rows [][]any
	for line := range strings.SplitSeq(text, "\n") {
		var cells []any
		for cell := range strings.SplitSeq(line, ",") {
			cells = append(cells, cell)
		}
		rows = append(rows, cells)
	}
	return workbook(t, "B2", rows)
}

func TestAFirstRowOfNumbers(t *testing.T) {
	const (
		countries = "\nFR,1.5,2.5,yes\nUK,3.1,1.2,no\nDE,0.5,2.2,yes\nCH,4.5,0.2,no"
		indexed   = "\n0,1.5,2,0\n1,3,1,1\n2,5,7,2\n3,4,2,1"
		fractions = "\n1.5,2.5,0\n3.1,1.2,1\n0.5,2.2,2\n4.5,0.2,1"
		wholes    = "\n1,1,1\n0,0,1\n1,0,0\n2,2,0"
	)
	for _, c := range []struct{ text, choice, want string }{
		{"country,2019,2020,eu" + countries, "", "yes 4"},
		{"country,10,20,eu" + countries, "", "yes 4"},
		{"country,2019,2020,eu\nFR,15,25,1\nUK,31,12,0", "", "yes 2"},
		{"2019,2020,eu\n150,2500,1\n3100,120,0", "", "yes 2"},
		{",0,1,0" + indexed, "", "yes 4"},
		{"id,0,1,0" + indexed, "", "yes 4"},
		{",0,1,2" + indexed, "", "yes 4"},
		{",0,1,0\n7,1,2,0\n3,3,1,1", "", "yes 2"},
		{"0,1,0" + fractions, "yes", "yes 4"},
		{"0,1,2\n1.5,2.5,0\n3.1,1.2,1", "", "yes 2"},
		{"IT,2019,2020,yes" + countries, "", "no 5"},
		{"IT,1.5,2,maybe" + countries, "", "no 5"},
		{"0,1,0" + wholes, "", "no 5"},
		{"0,0,1" + fractions, "", "no 5"},
		{",3,4,0\n7,1,2,0\n3,3,1,1", "", "no 3"},
		{"0,1,0" + wholes, "yes", "yes 4"},
		{"0,1,0" + fractions, "no", "no 5"},
		{"Survey\n450.5,500.5,9" + fractions, "yes", "yes 4"},
	} {
		for _, content := range []string{c.text, asWorkbook(t, c.text)} {
			table, err := Read(t.Context(), "data", []byte(content), Choice{Header: c.choice})
			must(t, err)
			if p := table.Preview(Choice{}); fmt.Sprint(p.Header, " ", p.RowCount) != c.want {
				t.Errorf("%q with %q (workbook: %v): header %s and %d rows, want %s", c.text, c.choice, content != c.text, p.Header, p.RowCount, c.want)
			}
		}
	}
}

func TestARowThatCouldBeAHeaderOrAPointIsRefused(t *testing.T) {
	_, err := load("0,1,0\n0.84,0.54,1\n0.91,-0.42,0\n0.14,-0.99,1", Choice{})
	if err == nil || !strings.Contains(err.Error(), "Line 1: 0, 1, 0 could be") {
		t.Errorf("got %v", err)
	}
}

func TestCodesArePassedOver(t *testing.T) {
	for content, want := range map[string]string{
		"842302,M,17.99,10.38\n8510426,B,13.54,14.36\n85715,M,13.17,18.66": "x3|x4|x2",
		"842302,M,17.99\n8510426,B,13.54\n85715,M,13.17":                   "x1|x3|x2",
		"221900,M,17.99,10.38\n1538000,B,13.54,14.36\n80000,M,13.17,18.66": "x1|x3|x2",
	} {
		if got := names(mustLoad(t, content, Choice{})); got != want {
			t.Errorf("%q: got %s, want %s", content, got, want)
		}
	}
}

func TestDatesArePassedOver(t *testing.T) {
	rows := [][]any{{"Visit", "a", "b", "kind"}, {45300, 1.5, 7, "p"}, {45100, 2.5, 3, "q"}, {45720, 0.5, 4, "p"}}
	custom := func(code string) *excelize.Style { return &excelize.Style{CustomNumFmt: &code} }
	for style, want := range map[*excelize.Style]string{
		{NumFmt: 14}:            "a|b|kind",
		custom("dd.mm.yyyy"):    "a|b|kind",
		custom(`[Red]0 "days"`): "Visit|a|kind",
		custom(`_-* #,##0.00\ "лв."_-;\-* #,##0.00\ "лв."_-;_-* "-"??\ "no money today"_-;_-@_-`): "Visit|a|kind",
		{NumFmt: 10}: "Visit|a|kind",
	} {
		content := workbook(t, "C3", rows, func(book *excelize.File) {
			id, err := book.NewStyle(style)
			must(t, err)
			must(t, book.SetCellStyle("Sheet1", "C4", "C6", id))
		})
		if got := names(mustLoad(t, content, Choice{})); got != want {
			t.Errorf("%+v: got %s, want %s", style, got, want)
		}
		if got := mustLoad(t, content, Choice{X: "Visit"}).Points[0].X; got != 45300 {
			t.Errorf("%+v: the stored value became %v", style, got)
		}
	}
}

func TestNaturalPositive(t *testing.T) {
	for _, c := range [][3]string{{"+", "-", "+"}, {"Ja", "nein", "Ja"}, {"阳性", "阴性", "阳性"}, {"fraud", "Not fraud", "fraud"}, {"F", "M", ""}, {"ash", "oak", ""}} {
		if got, swapped := NaturalPositive(c[0], c[1]), NaturalPositive(c[1], c[0]); got != c[2] || swapped != c[2] {
			t.Errorf("%q: got %q and %q", c, got, swapped)
		}
	}
}
