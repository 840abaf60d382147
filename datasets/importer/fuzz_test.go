package importer

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"kernelscope/engine/geom"
	"kernelscope/locale"
)

// checkAnyFile holds for every input: a refusal from the catalogue, or finite
// points of every class with every row accounted for.
func checkAnyFile(t *testing.T, content string, choice Choice) {
	t.Helper()
	refused := func(err error) bool {
		if refusal, ok := errors.AsType[*locale.Error](err); err != nil && (!ok || refusal.Error() == refusal.Key) {
			t.Fatalf("%v is not in the catalogue", err)
		}
		return err != nil
	}
	table, err := Read(t.Context(), "data", []byte(content), choice)
	if refused(err) {
		return
	}
	if columns := table.Columns(); len(slices.Compact(slices.Sorted(slices.Values(columns)))) != len(columns) {
		t.Fatalf("the names %q repeat", columns)
	}
	preview := table.Preview(choice)
	_, err = json.Marshal(preview)
	must(t, err)
	s, err := table.Select(choice)
	if refused(err) {
		return
	}
	if len(s.Points)+len(s.HeldOut.Points)+s.Skipped+s.OtherClasses != preview.RowCount || len(slices.Compact(slices.Sorted(slices.Values(s.Labels)))) != len(s.Classes) {
		t.Fatalf("%d rows gave %+v", preview.RowCount, s)
	}
	for _, p := range s.Points {
		if !geom.Finite(p.X, p.Y) {
			t.Fatalf("got the point %v", p)
		}
	}
	// The dialog sends back what the preview showed.
	again, err := table.Select(Choice{X: preview.X, Y: preview.Y, Label: preview.Label, Positive: preview.Positive, Negative: preview.Negative})
	if err != nil || points(again) != points(s) {
		t.Fatalf("the preview %+v selects %+v, %v; want %s", preview, again, err, points(s))
	}
}

func FuzzText(f *testing.F) {
	for _, c := range spellings {
		f.Add(c.content, "", "")
	}
	f.Add(clean+"1,2,maybe", "2", "no")
	f.Fuzz(func(t *testing.T, content, x, positive string) {
		checkAnyFile(t, content, Choice{X: x, Positive: positive})
	})
}

func FuzzLIBSVM(f *testing.F) {
	f.Add("0 2:1.5 7:-2\n1 qid:1 0:3 # note\n0\n")
	f.Fuzz(func(t *testing.T, lines string) { checkAnyFile(t, "1 1:1 2:2\n0 1:3 2:4\n"+lines, Choice{}) })
}

func FuzzARFF(f *testing.F) {
	f.Add("@attribute 'c d' {'p q',r}\n@outputs kind", "1,2,'no',r\n{0 1, 2 yes, 3 'p q'} % note\n?,1,no,r")
	f.Fuzz(func(t *testing.T, declarations, rows string) {
		checkAnyFile(t, arffHeader[:len(arffHeader)-len("@data\n")]+declarations+"\n@data\n"+rows, Choice{})
	})
}

func FuzzSheet(f *testing.F) {
	content := workbook(f, "A1", cleanRows)
	f.Add(`<row r="1"><c r="A1"><v>1.5</v></c><c><f>1+1</f><v>2</v></c><c t="s"><v>0</v></c></row>` +
		`<row r="3"><c><v>3</v></c><c t="inlineStr"><is><t>4</t></is></c><c r="C3" t="b"><v>1</v></c></row>`)
	f.Fuzz(func(t *testing.T, rows string) {
		checkAnyFile(t, withParts(t, content, map[string]string{sheetPart: sheetXML(rows)}), Choice{})
	})
}
