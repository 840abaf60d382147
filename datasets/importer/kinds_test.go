package importer

import (
	"fmt"
	"strings"
	"testing"
)

// manyClasses has two rows of each class, the last class first.
func manyClasses(count int) string {
	content := "a,b,kind\n"
	for i := range 2 * count {
		content += fmt.Sprintf("%d.5,%d.25,%d\n", i*7%5, i*3%7, count-i/2)
	}
	return content
}

func TestEveryClassIsKeptInOrder(t *testing.T) {
	for content, want := range map[string]string{
		clean + "1,2,maybe\n": "[maybe no yes] [1 2 1 0]",
		manyClasses(10):       "[1 2 3 4 5 6 7 8 9 10] [9 9 8 8 7 7 6 6 5 5 4 4 3 3 2 2 1 1 0 0]",
	} {
		if s := mustLoad(t, content, Choice{}); fmt.Sprint(s.Classes, s.Labels) != want || s.ClassCount() != len(s.Classes) || s.Rest {
			t.Errorf("got %+v, want %s", s, want)
		}
	}
}

func TestTwoColumnsHaveNoLabel(t *testing.T) {
	const want, rows = "1.5 -2; 0 1234.5; -0.25 4", "1.5,-2\n0,1234.5\n-0.25,4\n"
	w := matWriters[0]
	for name, c := range map[string]struct {
		content string
		choice  Choice
		names   string
	}{
		"a header":          {"a,b\n" + rows, Choice{}, "a|b|"},
		"no header":         {rows, Choice{}, "x1|x2|"},
		"a title and units": {"Trial, one\na,b\ncm,g\n" + rows, Choice{}, "a (cm)|b (g)|"},
		"spaces":            {"a b\n" + strings.ReplaceAll(rows, ",", " "), Choice{}, "a|b|"},
		"decimal commas":    {"a;b\n1,5;-2,0\n0,0;1234,5\n-0,25;4,0", Choice{}, "a|b|"},
		"commas and spaces": {"1,5 -2,0\n0,0 1234,5\n-0,25 4,0", Choice{}, "x1|x2|"},
		"commas and tabs":   {"1,5\t-2,0\n0,0\t1234,5\n-0,25\t4,0", Choice{}, "x1|x2|"},
		"row numbers":       {",a,b\n0,1.5,-2\n1,0,1234.5\n2,-0.25,4", Choice{}, "a|b|"},
		"a note":            {"a,b,note\n1.5,-2,\n0,1234.5,odd\n-0.25,4,", Choice{}, "a|b|"},
		"test points":       {"Held Out,a,b\nno,1.5,-2\nYes,7,8\nno,0,1234.5\nno,-0.25,4", Choice{}, "a|b|"},
		"y first":           {"y,x\n-2,1.5\n1234.5,0\n4,-0.25", Choice{}, "x|y|"},
		"the target chosen": {"b,a\n-2,1.5\n1234.5,0\n4,-0.25", Choice{Y: "b"}, "a|b|"},
		"a label passed by": {clean, Choice{Labelled: "no"}, "a|b|"},
		"LIBSVM":            {"-2 1:1.5\n1234.5\n4 1:-0.25", Choice{}, "x1|y|"},
		"JSON":              {`[{"a":1.5,"b":-2},{"a":0,"b":1234.5},{"a":-0.25,"b":4}]`, Choice{}, "a|b|"},
		"a matrix":          {w.file(w.matrix("X", 3, 2, matX)), Choice{}, "X1|X2|"},
		"two vectors":       {w.file(w.matrix("y", 3, 1, matX[3:]), w.matrix("X", 3, 1, matX[:3])), Choice{}, "X|y|"},
		"a sheet":           {workbook(t, "B2", [][]any{{"a", "b"}, {1.5, -2}, {0, 1234.5}, {-0.25, 4}}), Choice{}, "a|b|"},
	} {
		if s, err := load(c.content, c.choice); err != nil || points(s) != want || names(s) != c.names {
			t.Errorf("%s: got %+v, %v", name, s, err)
		}
	}
}

func TestCountsAreAnInputAndNamesAreNoLabel(t *testing.T) {
	content := ""
	for i := range 20 {
		content += fmt.Sprintf("%d,%d.5,town %c\n", i+1, i*i, 'a'+i)
	}
	if s := mustLoad(t, content, Choice{}); !strings.HasPrefix(points(s), "1 0.5; 2 1.5; 3 4.5") {
		t.Errorf("got %s", points(s))
	}
}

func TestAMATFileBringsItsTestPoints(t *testing.T) {
	w := matWriters[1]
	x, y := w.matrix("X", 3, 2, matX), w.matrix("y", 3, 1, []uint8{0, 1, 0})
	val := w.matrix("Xval", 3, 2, []uint8{1, 2, 3, 4, 5, 6}) + w.matrix("yval", 3, 1, []uint8{1, 1, 0})
	test := w.matrix("X_test", 1, 2, []uint8{7, 8}) + w.matrix("y_test", 1, 1, []uint8{1})
	column := func(name string, values ...uint8) string { return w.matrix(name, len(values), 1, values) }
	for name, c := range map[string][3]string{
		"Xval":            {val + x + y, threePoints, "1 4 1; 2 5 1; 3 6 -1"},
		"both":            {x + y + test + val, threePoints, "1 4 1; 2 5 1; 3 6 -1; 7 8 1"},
		"named for train": {w.matrix("X_train", 3, 2, matX) + column("y_train", 0, 1, 0) + test, threePoints, "7 8 1"},
		"another width":   {x + y + w.matrix("Xval", 2, 3, make([]uint8, 6)) + column("yval", 0, 1, 0), threePoints, ""},
		"no labels":       {x + val, "1.5 -2; 0 1234.5; -0.25 4", "1 4; 2 5; 3 6"},
		"a regression":    {column("X", 1, 5, 3) + column("y", 2, 9, 4) + column("Xval", 7, 8, 9) + column("yval", 6, 5, 1), "1 2; 5 9; 3 4", "7 6; 8 5; 9 1"},
		"columns": {
			w.matrix("X", 2, 3, []float32{1.5, -2, 0, 1234.5, -0.25, 4}) + y + w.matrix("Xtest", 2, 2, []uint8{1, 2, 3, 4}) + column("ytest", 1, 0),
			threePoints, "1 2 1; 3 4 -1",
		},
	} {
		if s, err := load(w.file(c[0]), Choice{}); err != nil || points(s) != c[1] || spell(s.HeldOut) != c[2] {
			t.Errorf("%s: got %+v, %v", name, s, err)
		}
	}
	_, err := load(w.file(x, y, w.matrix("Xval", 1, 2, []uint8{7, 8}), column("yval", 2)), Choice{})
	wantRefusal(t, err, "class.unseen", "“2”", "“0”, “1”")
}

func TestATestFileTakesTheKnownClasses(t *testing.T) {
	for _, c := range []struct{ known, labels, want string }{
		{"yes|no", "no|no", "[1 1]"},
		{"oak|ash|elm", "Elm|oak", "[2 0]"},
		{"Purchased = 0|Purchased = 1", "1.0|0", "[1 -1]"},
		{"not oak|oak", "ash|oak|elm", "[-1 1 -1]"},
		{"grade ≠ 2|grade = 2", "2|3", "[1 -1]"},
		{"class −1|class +1", "+1|-1", "[1 -1]"},
		{"0 类|1 类|2 类", "2|1", "[2 1]"},
		{"1|-1", "1|-1", "[-1 1]"},
		{"a|A|b", "b", "[2]"},
	} {
		content := "a,b,label\n1.5,2," + strings.ReplaceAll(c.labels, "|", "\n2.5,3,")
		if s, err := load(content, Choice{Known: strings.Split(c.known, "|")}); err != nil || fmt.Sprint(s.Labels) != c.want {
			t.Errorf("%s among %s: got %+v, %v", c.labels, c.known, s, err)
		}
	}
}
