package figure

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kernelscope/engine/machine"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/trained"
)

func train(t testing.TB, text string) *trained.Subject {
	t.Helper()
	s, err := scene.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	about := &trained.Subject{Scene: s}
	if _, err := about.Fit(t.Context(), nil); err != nil {
		t.Fatal(err)
	}
	return about
}

func render(t testing.TB, fit *trained.Subject, r Request) []byte {
	t.Helper()
	content, err := Render(t.Context(), fit, r)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// words returns the text of an SVG figure, having checked that it is well formed and holds only drawing.
func words(t *testing.T, fit *trained.Subject, r Request) string {
	t.Helper()
	r.Format = SVG
	content := render(t, fit, r)
	if bytes.Contains(content, []byte("NaN")) || bytes.Contains(content, []byte("Inf")) {
		t.Error("a number is not finite")
	}
	var text []string
	for decoder := xml.NewDecoder(bytes.NewReader(content)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return strings.Join(strings.Fields(strings.Join(text, " ")), " ")
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.CharData:
			text = append(text, string(token))
		case xml.StartElement:
			if !slices.Contains([]string{"svg", "title", "g", "path", "text"}, token.Name.Local) {
				t.Errorf("unexpected element %s", token.Name.Local)
			}
		}
	}
}

func TestWhatFiguresSay(t *testing.T) {
	const xor = `{"points":[[1,1,1],[-1,-1,1],[1,-1,-1],[-1,1,-1]]}`
	for _, c := range []struct {
		scene      string
		request    Request
		say, avoid []string
	}{
		{`{}`, Request{Panes: Both}, []string{"T(x, y) = (x, y, x²+y²)", "C = 10", "train 100%", "of 200 points", "where T puts it", "class −1", "plane"}, []string{"No "}},
		{`{"kernel":{"name":"rbf","sigma":0.5}}`, Request{Panes: Lift, View: scene.View{Test: true}}, []string{"(2·0.5²)", "σ = 0.5 (γ = 2)", "Three true directions", "test support vector"}, []string{"Input space"}},
		{`{"kernel":{"name":"rbf"}}`, Request{Panes: Both, View: scene.View{Height: true}}, []string{"Score as height"}, []string{"Feature space"}},
		{`{"kernel":{"name":"tanh","c":-1}}`, Request{Panes: Both, Lang: locale.Chinese}, []string{"tanh(0.5 a·b − 1)", "支持向量", "没有特征空间"}, []string{"特征空间的投影", "figure."}},
		{`{"kernel":{"name":"poly","degree":2,"c":0}}`, Request{Panes: Lift}, []string{"(a·b + 0)²", "√2·x·y"}, nil},
		{`{"data":` + xor + `,"kernel":{"name":"linear"}}`, Request{Panes: Both}, []string{"No boundary", "No plane", "mistake"}, []string{"boundary, f = 0"}},
		{`{"data":{"name":"penguins"},"standardize":true}`, Request{Panes: Boundary}, []string{"Bill length (mm)", "Adélie", "standardised", "Gorman"}, []string{"3D"}},
		{`{"kernel":{"name":"map","map":["x","y","log(x+1.25)"]}}`, Request{Panes: Both}, []string{"f undefined"}, nil},
		{`{}`, Request{Panes: Both, View: scene.View{Instead: &scene.Variant{Iteration: new(3)}}}, []string{"step 3 of"}, []string{"Not converged"}},
		{`{}`, Request{Panes: Both, View: scene.View{Hidden: true}}, []string{"x²+y²"}, []string{"train", "support", "plane", "f = 0"}},
		{`{"data":{"name":"three"},"kernel":{"name":"rbf"}}`, Request{Panes: Both, View: scene.View{Together: true}}, []string{"one against one", "class 1 v. class 2 (w₃)"}, []string{"SVM", "Showing", "f = 0"}},
		{`{"data":{"name":"three"},"machine":{"strategy":"ovr"}}`, Request{Panes: Both, View: scene.View{Together: true}}, []string{"No plane in view for class 1 v. the rest"}, nil},
		{`{"data":{"name":"five"},"machine":{"strategy":"ovr"}}`, Request{Panes: Boundary, View: scene.View{Machine: 3}}, []string{"one of 5 machines: class 3 v. the rest", "class 4"}, []string{"plane"}},
		{`{"data":{"name":"five"}}`, Request{Panes: Both, View: scene.View{Together: true}}, []string{"border", "one machine of several: class 0 v. class 1"}, []string{"Showing", "f = 0"}},
		{`{"data":{"name":"five"}}`, Request{Panes: Lift, View: scene.View{Together: true}}, []string{"one of 10 machines: class 0 v. class 1", "f = 0"}, []string{"several", "border"}},
		{`{"data":{"name":"sine"},"kernel":{"name":"rbf"},"machine":{"name":"svr"}}`, Request{Panes: Both, View: scene.View{Slack: true}}, []string{"SVR: K", "ε = 0.1", "RMSE", "f(x) ± ε", "slack ξ"}, []string{"class", "floor", "mistake"}},
		{`{"kernel":{"name":"rbf"},"machine":{"name":"one-class"}}`, Request{Panes: Lift}, []string{"origin on the boundary", "left out", "≤"}, []string{"C = ", "class −1"}},
		{`{"kernel":{"name":"rbf"},"machine":{"name":"pca"}}`, Request{Panes: Both}, []string{"% of the variance", "other levels", "PC 3"}, []string{"boundary", "support"}},
		{`{"machine":{"name":"logistic","threshold":0.5}}`, Request{Panes: Lift, View: scene.View{Beside: &scene.Variant{Settings: new(scene.Default())}}}, []string{"boundary, f = 0.5", "pinned model’s plane", "Pinned: SVM"}, nil},
		{`{"data":` + xor + `,"kernel":{"name":"rbf"}}`, Request{Panes: Boundary}, []string{"y 1 2 3 4 class"}, nil},
		{`{}`, Request{Bare: true}, []string{"x²+y²"}, []string{"K(a, b)", "support"}},
		{
			`{"data":{"points":[[0,0,1],[1,1,-1]],"names":{"x":"含糖率\u0000\uffff","y":"</text><script>&","positive":"a\nb","negative":"` + strings.Repeat("长", 190) + `(g)"}}}`,
			Request{Panes: Both}, []string{"含糖率", "</text><script>&", "a b", "长…长", "长(g)"}, nil,
		},
	} {
		text := words(t, train(t, c.scene), c.request)
		for _, phrase := range c.say {
			if !strings.Contains(text, phrase) {
				t.Errorf("%s: no %q in %q", c.scene, phrase, text)
			}
		}
		for _, phrase := range c.avoid {
			if strings.Contains(text, phrase) {
				t.Errorf("%s: %q in %q", c.scene, phrase, text)
			}
		}
	}
}

func TestEveryMachineIsDrawnInEveryView(t *testing.T) {
	key := regexp.MustCompile(`\b[a-z]+\.[a-z]+\b|\{\w+\}`)
	for _, family := range machine.Families {
		for k, data := range []string{"moons", "three"} {
			fit := train(t, fmt.Sprintf(`{"data":{"name":%q,"n":30},"kernel":{"name":"rbf"},"machine":{"name":%q}}`, data, family.Name))
			for j, view := range []scene.View{{Test: true, Slack: true, Together: true}, {Hidden: true, Together: true}, {Height: true}} {
				lang := locale.Langs[(j+k)%2]
				text := words(t, fit, Request{Panes: Both, View: view, Lang: lang})
				if key.MatchString(text) || strings.HasPrefix(text, family.Title.In(lang)) == (fit.Scene.Machine.Name == "") {
					t.Errorf("%s on %s: %q", family.Name, data, text)
				}
			}
		}
	}
}

func TestUnconvergedFitSaysSo(t *testing.T) {
	f := prepare(t, `{}`, Request{Panes: Boundary, Format: SVG})
	f.report.Converged = false
	f.words = f.fit.Words(f.report, f.flat, nil)
	if notes := f.notes(); len(notes) != 1 || !strings.HasPrefix(notes[0], "Not converged") {
		t.Errorf("got %q", notes)
	}
}

func TestExtremeScenesAndCameras(t *testing.T) {
	cameras := []scene.Camera{{Zoom: 0.1}, {Azimuth: 90, Elevation: 90, Zoom: 10}, {Azimuth: -135, Elevation: -40, Zoom: 2}}
	for i, points := range []string{
		`[[1,1,1],[1,1,-1]]`, `[[1e-140,0,1],[0,3e-140,-1]]`, `[[1e20,0,1],[-1e20,5,-1]]`, `[[1700000000,1,1],[1700000001,1,-1]]`,
	} {
		for j, kernel := range []string{`{"name":"linear"}`, `{"name":"rbf","sigma":1e-200}`, `{"name":"sigmoid"}`, `{"name":"map","map":["x","0","1/(x-0.5)"]}`} {
			fit := train(t, fmt.Sprintf(`{"data":{"points":%s},"kernel":%s}`, points, kernel))
			words(t, fit, Request{Panes: Both, View: scene.View{Camera: cameras[(i+j)%len(cameras)]}})
		}
	}
}

func TestFormatsAreRepeatable(t *testing.T) {
	fit := train(t, `{"data":{"name":"moons"},"kernel":{"name":"rbf"}}`)
	for format, start := range map[Format]string{SVG: "<?xml", PDF: "%PDF-", PNG: "\x89PNG"} {
		r := Request{Panes: Lift, Format: format, Lang: locale.Chinese}
		first := render(t, fit, r)
		if !bytes.HasPrefix(first, []byte(start)) || !bytes.Equal(first, render(t, fit, r)) {
			t.Errorf("%s is malformed or varies", format)
		}
		if format == PDF && bytes.Count(first, []byte("Date (D:19700101")) != 2 {
			t.Error("the PDF's dates follow the clock")
		}
	}
}

func TestRefusals(t *testing.T) {
	for field, r := range map[string]Request{"view": {Panes: "all", Format: SVG}, "format": {Panes: Both, Format: "gif"}} {
		if refusal, ok := errors.AsType[*locale.Error](r.Check()); !ok || !strings.HasPrefix(refusal.Error(), field) {
			t.Errorf("%+v: got %v", r, refusal)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Render(ctx, train(t, `{}`), Request{Panes: Both, Format: SVG}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkRender(b *testing.B) {
	for _, n := range []int{200, scene.MaxPoints} {
		fit := train(b, fmt.Sprintf(`{"data":{"name":"moons","n":%d,"noise":0.2},"kernel":{"name":"rbf"},"C":1}`, n))
		for _, r := range []Request{{Format: SVG, Bare: true}, {Format: PNG, Bare: true}, {Format: SVG}, {Format: PDF}, {Format: PNG}} {
			r.Panes = Both
			b.Run(fmt.Sprintf("n=%d/%s/bare=%v", n, r.Format, r.Bare), func(b *testing.B) {
				size := 0
				for b.Loop() {
					size = len(render(b, fit, r))
				}
				b.ReportMetric(float64(size)/1000, "kB")
			})
		}
	}
}
