package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"math"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"kernelscope/datasets/importer"
	"kernelscope/scene"
)

// imported is the answer as docs/import.md gives it.
type imported struct {
	Columns               []string
	Classes               []string
	Rest                  bool
	Skipped, OtherClasses int
	Scene                 scene.Scene
}

type previewed struct {
	Table         *importer.Preview
	Result        *imported
	Problem, Code string
	Encodings     []string
}

const threeKinds = "id,length,mass,kind\n1,1.5,20,ash\n2,2.5,NA,ash\n3,3.5,40,elm\n4,4.5,10,oak\n5,5.5,35,oak\n"

// importRoutes posts to a server of its own and decodes the answer, returning the status.
func importRoutes(t *testing.T) func(path, body string, answer any) int {
	t.Helper()
	server, err := New(Config{Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return func(path, body string, answer any) int {
		w := httptest.NewRecorder()
		server.ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), http.MethodPost, path, strings.NewReader(body)))
		if err := json.Unmarshal(w.Body.Bytes(), answer); err != nil {
			t.Errorf("%s: %v in %.200s", path, err, w.Body)
		}
		return w.Code
	}
}

func TestImportAccountsForEveryRow(t *testing.T) {
	post := importRoutes(t)
	for query, want := range map[string]string{
		"positive=oak":              "[ash, elm oak] true 1 0 {length mass not oak oak} [[1.5 20 -1] [3.5 40 -1] [4.5 10 1] [5.5 35 1]]",
		"positive=oak&lang=zh":      "[ash, elm oak] true 1 0 {length mass 非 oak oak} [[1.5 20 -1] [3.5 40 -1] [4.5 10 1] [5.5 35 1]]",
		"positive=ash&negative=elm": "[elm ash] false 1 2 {length mass elm ash} [[1.5 20 1] [3.5 40 -1]]",
	} {
		var a imported
		post("/api/import?"+query, threeKinds, &a)
		if got := fmt.Sprintln(a.Classes, a.Rest, a.Skipped, a.OtherClasses, a.Scene.Data.Names, a.Scene.Data.Points); got != want+"\n" {
			t.Errorf("%s: got %s", query, got)
		}
		if !a.Scene.Standardize || a.Scene.Kernel.Name != "rbf" {
			t.Errorf("%s: the scene starts as %+v", query, a.Scene)
		}
	}
}

func TestImportedScenesCanBeFitted(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := flag.Set("rapid.seed", "1"); err != nil {
			t.Fatal(err)
		}
	}
	post := importRoutes(t)
	rapid.Check(t, func(t *rapid.T) {
		name := func(first string) string {
			return first + strings.Repeat("长", rapid.SampledFrom([]int{0, 197, 199, 200, 900}).Draw(t, "length"))
		}
		file := name("a") + "," + name("b") + ",label\n"
		classes := []string{name("p"), name("q"), name("r")}
		size := func() float64 {
			return rapid.SampledFrom([]float64{0, 5e-324, 1e-200, 1e-9, 1, 1e18, scene.MaxCoordinate / 3}).Draw(t, "size")
		}
		across, up, centre := size(), size(), size()
		for i := range rapid.IntRange(2, 7).Draw(t, "rows") {
			spread := rapid.Float64Range(-1, 1)
			file += fmt.Sprintf("%e,%e,%s\n", centre+across*spread.Draw(t, "x"), up*spread.Draw(t, "y"), classes[i%3])
		}
		var answer struct {
			Scene json.RawMessage
			Error string
		}
		if post("/api/import?x=1&y=2&positive="+classes[0], file, &answer) != http.StatusOK {
			t.Fatalf("import: %s", answer.Error)
		}
		if post("/api/fit", `{"scene":`+string(answer.Scene)+`}`, &answer) != http.StatusOK {
			t.Fatalf("fit: %s", answer.Error)
		}
	})
}

func TestImportRefusesAValueThatNoSceneTakes(t *testing.T) {
	var refusal struct{ Error string }
	status := importRoutes(t)("/api/import", "x,y,label\n1,2,a\n3,-1e151,b\n", &refusal)
	if status != http.StatusBadRequest || !strings.HasPrefix(refusal.Error, "Line 3") {
		t.Errorf("got %d %q", status, refusal.Error)
	}
}

func TestPreviewHoldsAllThatTheDialogNeeds(t *testing.T) {
	post := importRoutes(t)
	var many, latin, doubtful previewed
	post("/api/preview", threeKinds, &many)
	if data := many.Result.Scene.Data; many.Table.Positive != "" || fmt.Sprint(data.Classes, data.Points) != "[ash elm oak] [[1.5 20 0] [3.5 40 1] [4.5 10 2] [5.5 35 2]]" {
		t.Errorf("three classes: %+v", many)
	}
	post("/api/preview", "x,y,label\n1,2,caf\xe9\n3,4,tea\n", &latin)
	if latin.Code != importer.KeyEncoding || !strings.Contains(latin.Problem, "Line 2") || !slices.Contains(latin.Encodings, "windows-1252") {
		t.Errorf("not UTF-8: %+v", latin)
	}
	post("/api/preview", "x;y;label\n1.234;2;a\n3.456;4;b\n", &doubtful)
	if doubtful.Code != importer.KeyDecimal || doubtful.Result != nil || len(doubtful.Table.Rows) != 2 {
		t.Errorf("doubtful decimals: %+v", doubtful)
	}
}

func TestOnlyTheDialogPrefersTheNaturalPositive(t *testing.T) {
	const file = "a,b,c\n1.5,2,ja\n3.5,4,nein\n"
	post := importRoutes(t)
	var direct imported
	var suggested, swapped previewed
	post("/api/import", file, &direct)
	post("/api/preview", file, &suggested)
	post("/api/preview?negative=ja", file, &swapped)
	if got := fmt.Sprint(direct.Classes, suggested.Result.Classes, swapped.Result.Classes); got != "[ja nein] [nein ja] [ja nein]" {
		t.Errorf("got %s", got)
	}
}

func TestBareClassesAreNamedAfterTheirColumn(t *testing.T) {
	post := importRoutes(t)
	for _, c := range []struct{ query, file, want string }{
		{"", "a,b,Purchased\n1.5,2,0\n3.5,4,1", "[0 1] Purchased = 0|Purchased = 1"},
		{"", "a,b,genuine\n1.5,2,False\n3.5,4,True", "[False True] genuine = False|genuine = True"},
		{"positive=2", "a,b,grade\n1.5,2,1\n3.5,4,2\n2.5,1,3\n0.5,7,3", "[1, 3 2] grade ≠ 2|grade = 2"},
		{"", "a,b,kind\n1.5,2,ash\n3.5,4,oak", "[ash oak] ash|oak"},
		{"", "a,b,label\n1.5,2,0\n3.5,4,1", "[0 1] 0|1"},
		{"", "1.5,2,0\n3.5,4,1", "[0 1] 0|1"},
		{"header=yes", "7,8,9\n1.5,2,0\n3.5,4,1", "[0 1] 0|1"},
	} {
		var a imported
		post("/api/import?"+c.query, c.file, &a)
		if names := a.Scene.Data.Names; fmt.Sprint(a.Classes, " ", names.Negative, "|", names.Positive) != c.want {
			t.Errorf("%q: got %v named %v", c.file, a.Classes, names)
		}
	}
}

func smallWorkbook(t *testing.T, rows int) []byte {
	t.Helper()
	book := excelize.NewFile()
	for i := range rows {
		if err := book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &[]any{float64(i) / 3, float64(i) / 7, i % 2}); err != nil {
			t.Fatal(err)
		}
	}
	var content bytes.Buffer
	if err := book.Write(&content); err != nil {
		t.Fatal(err)
	}
	return content.Bytes()
}

func TestReadingStopsWhenItsRequestEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	rows := strings.Repeat("1.5,2.5,a\n3.5,1.5,b\n", 2000)
	for format, content := range map[string]string{
		"CSV":    rows,
		"ARFF":   "@attribute a real\n@attribute b real\n@attribute c {a,b}\n@data\n" + rows,
		"LIBSVM": strings.Repeat("1 1:0.5 2:1.5\n", 4000),
		"xlsx":   string(smallWorkbook(t, 300)),
	} {
		if _, err := importer.Read(ctx, "data", []byte(content), importer.Choice{}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func TestTwoColumnsAreFittedWhateverTheirUnits(t *testing.T) {
	post := importRoutes(t)
	for _, unit := range []float64{1e-4, 1, 1e6} {
		file := "year,price\n"
		for i := range 40 {
			file += fmt.Sprintf("%d,%e\n", 1980+i, unit*(5+math.Sin(float64(i)/5)))
		}
		var answer struct{ Scene json.RawMessage }
		var fit struct{ Decision []float64 }
		post("/api/import", file, &answer)
		post("/api/fit", `{"scene":`+string(answer.Scene)+`,"probes":[[1988,0],[2004,0]]}`, &fit)
		for i, want := range []float64{5 + math.Sin(1.6), 5 + math.Sin(4.8)} {
			if len(fit.Decision) != 2 || math.Abs(fit.Decision[i]/unit-want) > 0.1 {
				t.Fatalf("in units of %g, f is %v", unit, fit.Decision)
			}
		}
	}
}

func TestTheDialogFindsAWayPastTheLimitOnClasses(t *testing.T) {
	post := importRoutes(t)
	measured, named := "a,b,c\n", "a,b,kind\n"
	for i := range 33 {
		measured += fmt.Sprintf("%d.5,%d.25,%d.75\n", i%7, i%5, i*i)
		named += fmt.Sprintf("%d.5,%d.25,%c\n", i%7, i%5, 'a'+i%11)
	}
	var regression, rest previewed
	post("/api/preview", measured, &regression)
	post("/api/preview", named, &rest)
	if regression.Result.Scene.Machine.Name != "svr" || !rest.Result.Rest {
		t.Errorf("got %+v and %+v", regression.Result, rest.Result)
	}
}
