package importer

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func fixture(t testing.TB, name string) string {
	t.Helper()
	content, err := os.ReadFile("testdata/" + name)
	must(t, err)
	return string(content)
}

func TestFilesThatWereMisread(t *testing.T) {
	var cases []struct {
		File    string
		Query   Choice
		Points  [][3]float64
		XName   string `json:"x_name"`
		Refusal string `json:"or_refusal_naming"`
	}
	must(t, json.Unmarshal([]byte(fixture(t, "cases/expected.json")), &cases))
	for _, c := range cases {
		t.Run(c.File, func(t *testing.T) {
			s, err := load(fixture(t, "cases/"+c.File), c.Query)
			if c.Refusal != "" {
				wantRefusal(t, err, "format", c.Refusal)
				return
			}
			must(t, err)
			var want []string
			for _, p := range c.Points {
				want = append(want, fmt.Sprint(p[0], p[1], p[2]))
			}
			if points(s) != strings.Join(want, "; ") || c.XName != "" && s.XName != c.XName {
				t.Errorf("got %s named %s", points(s), names(s))
			}
		})
	}
}

func TestTheirRelatives(t *testing.T) {
	const (
		records = `{"a":1.5,"b":-2,"kind":"no"},{"kind":"yes","b":"1234.5","a":0,"more":{"c":[1]}},{"a":-2.5e-1,"b":4,"kind":"\u006eo"}`
		indexed = "0,1.5,-2,no\n1,0,1234.5,yes\n2,-0.25,4,no"
	)
	tabs := func(text string) string { return strings.ReplaceAll(text, ",", "\t") }
	for name, c := range map[string]struct {
		content string
		choice  Choice
		names   string
	}{
		"index beside X1":                  {",X1,X2,y\n" + indexed, Choice{X: "x1", Y: "x2"}, "X1|X2|y"},
		"index without a cell":             {"x1,x2,y\n" + indexed, Choice{X: "x1", Y: "x2"}, "x1|x2|y"},
		"a name like a repeat":             {"a,a,a (2),kind\n" + indexed, Choice{X: "2", Y: "a (2)"}, "a (2) (2)|a (2)|kind"},
		"Orange in words":                  {tabs("w,a,b,kind\ncontinuous,continuous,continuous,no yes\nmeta,,,class\n" + strings.ReplaceAll(indexed, "\n1,", "\n.5,")), Choice{}, named},
		"Orange without flags":             {tabs("a,b,kind\nc,c,d\n,,\n" + body), Choice{}, named},
		"Orange's class first":             {"kind,a,b,c\nd,c,c,d\nclass\n0,1.5,-2,p\n1,0,1234.5,q\n0,-0.25,4,q", Choice{}, named},
		"Orange below a title":             {tabs("Trees\na,b,kind\nc,c,d\n,,class\n" + body), Choice{}, named},
		"Python's NaN":                     {"[" + strings.Replace(records, "[1]", "NaN", 1) + "]", Choice{}, named},
		"units over an index":              {",a,b,kind\nm,cm,g,-\n" + indexed, Choice{}, "a (cm)|b (g)|kind"},
		"dashes for units":                 {"a,b,kind\n-,-,-\n" + body, Choice{}, named},
		"a class as a name, below a title": {"Trees\na,b,yes\n" + body, Choice{}, "a|b|yes"},
		"Orange's prefixes":                {"C#a,C#b,cD#kind\n" + body, Choice{}, named},
		"single quotes":                    {"'a, 1' 'it''s' 'kind'\n'1.5' '-2' 'no way'\n0 1234.5 'yes'\n-0.25 4 'no way'", Choice{}, "a, 1|it's|kind"},
		"apostrophes":                      {"'t a,b's,kind'\n1.5,-2,'no\n0,1234.5,'yes\n-0.25,4,'no", Choice{}, "'t a|b's|kind'"},
		"case":                             {"a,b,kind\n1.5,-2,no\n0,1234.5,YES\n-0.25,4,\" No \"", Choice{}, named},
		"case alone":                       {"a,b,kind\n1.5,-2,A\n0,1234.5,a\n-0.25,4,A", Choice{}, named},
		"ARFF names":                       {"@relation r\n@attribute a[0] real[0,1]\n@attribute b/%(c) NUMERIC% note\n@attribute kind{ 'NA' , null } % {x}\n@data\n1.5,-2,NA\n0,1234.5,null\n{0 -0.25,1 4}", Choice{}, "a[0]|b/%(c)|kind"},
		"JSON records":                     {"\ufeff [" + records + "]\n", Choice{}, named},
		"JSON Lines":                       {strings.ReplaceAll(records, "},{", "}\r\n{"), Choice{}, named},
		"records in an object":             {`{"columns":[{"name":"a"}], "data" : [` + records + `], "n":3}`, Choice{}, named},
		"one Octave variable":              {"# Created by Octave 8.2.0\n# name: A\n# type: matrix\n 1.5 -2 0\n 0 1234.5 1\n -0.25 4 0\n", Choice{}, unnamed},
		"SciPy's other objects":            {fixture(t, "scipy-mixed.mat"), Choice{}, "X1|X2|y"},
	} {
		t.Run(name, func(t *testing.T) {
			if s := mustLoad(t, c.content, c.choice); points(s) != threePoints || names(s) != c.names || s.Skipped != 0 {
				t.Errorf("got %s named %s with %d skipped", points(s), names(s), s.Skipped)
			}
		})
	}
}

func TestBadJSONNamesItsLine(t *testing.T) {
	const record = `{"a":1,"b":2,"c":"p"}`
	for content, line := range map[string]string{
		"[" + record + ",\n" + record:        "Line 2",
		"[" + record + ",\n\n{\"a\":1,b:2}]": "Line 3",
		"[" + record + "]\n[" + record + "]": "Line 2",
		"[[1,2,0],[3,4,1]]":                  "Line 1",
		`{"a":[1,3],"b":[2,4],"c":[0,1]}`:    "Line 1",
	} {
		_, err := load(content, Choice{})
		wantRefusal(t, err, "json", line)
	}
	_, err := load("["+record+",\n"+`{"a":"tall","b":2,"c":"q"}]`, Choice{})
	wantRefusal(t, err, "number", "Line 2: “tall”")
}

func TestOtherFormatsAreRefusedByName(t *testing.T) {
	book := workbook(t, "A1", cleanRows)
	for _, c := range [][3]string{
		{"", "MATLAB 7.3 MAT-file", "MATLAB 7.3"}, {"", "\x80\x04\x95", "pickle"}, {"a.csv.gz", "\x1f\x8b\x08", "gzip"},
		{"a.RDS", "\x1f\x8b\x08\x00\x00\x00\x00", " R format"}, {"a.mat", "\x00\x00\x00\x00\x03", "MATLAB 4"}, {"", "PAR1\x15", "Parquet"},
		{"a.xls", "\n<!DOCTYPE html>\n<table>", "HTML"}, {"", `<?xml version="1.0"?>`, "XML"},
		{"", strings.ReplaceAll(book, "xl/workbook.xml", "xl/workbook.bin"), ".xlsb"},
		{"", strings.ReplaceAll(book, "xl/workbook.xml", "xl/workbook.npy"), "NumPy"},
		{"", strings.ReplaceAll(book, "xl/workbook.xml", "xl/workbook.csv"), "ZIP"},
	} {
		_, err := Read(t.Context(), c[0], []byte(c[1]), Choice{})
		wantRefusal(t, err, "format", c[2])
	}
}

func TestFormulasNeedResults(t *testing.T) {
	sheet := func(formulas ...string) string {
		rows := ""
		for i, formula := range formulas {
			rows += fmt.Sprintf(`<row><c><v>%d.5</v></c>%s<c><v>%d.25</v></c><c><v>%d</v></c></row>`, i, formula, i, i%2)
		}
		return withParts(t, workbook(t, "A1", cleanRows), map[string]string{sheetPart: sheetXML(rows)})
	}
	const zero, typed = `<c><f>A1*2</f><v>0</v></c>`, `<c><v>7.5</v></c>`
	flagged := withParts(t, sheet(typed, typed, zero), map[string]string{
		"xl/workbook.xml": `<workbook><sheets><sheet name="S" id="rId1"/></sheets><calcPr fullCalcOnLoad="1"/></workbook>`,
	})
	for _, content := range []string{sheet(zero, zero, zero), flagged, sheet(typed, typed, `<c><f>A1</f><v/></c>`), sheet(typed, typed, `<c t="str"><f>A1</f></c>`)} {
		_, err := load(content, Choice{})
		wantRefusal(t, err, "formula", "“x2”")
		if got := points(mustLoad(t, content, Choice{X: "1", Y: "3"})); got != "0.5 0.25 -1; 1.5 1.25 1; 2.5 2.25 -1" {
			t.Errorf("the other columns give %s", got)
		}
	}
	calculated := sheet(zero, `<c><f>A2*2</f><v>3.5</v></c>`, `<c t="str"><f>""</f><v></v></c>`)
	if got := points(mustLoad(t, calculated, Choice{})); got != "0.5 0 -1; 1.5 3.5 1" {
		t.Errorf("got %s", got)
	}
}

func TestMergedCells(t *testing.T) {
	rows := [][]any{{"Survey"}, {"kind", "size"}, {nil, "a", "b"}, {"no", 1.5, -2}, {nil, 0.5, 3}, {"yes", 2.5, 4}, {nil, nil, 5}, {nil, 7.5, 6}}
	s := mustLoad(t, workbook(t, "A1", rows, func(book *excelize.File) {
		for _, area := range [][2]string{{"A6", "A7"}, {"A1", "C1"}, {"A2", "A3"}, {"B2", "C2"}, {"A4", "A5"}, {"B6", "B7"}} {
			must(t, book.MergeCell("Sheet1", area[0], area[1]))
		}
	}), Choice{})
	if points(s) != "1.5 -2 -1; 0.5 3 -1; 2.5 4 1; 2.5 5 1" || names(s) != named || s.Skipped != 1 {
		t.Errorf("got %s named %s with %d skipped", points(s), names(s), s.Skipped)
	}
}
