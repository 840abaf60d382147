package service_test

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"kernelscope/engine/formula"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/trick"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service"
	"kernelscope/service/exports"
	"kernelscope/service/frame"
	"kernelscope/service/questions"
	"kernelscope/service/workload"
)

// client is the least that a transport has to be.
type client struct {
	*service.Service
	t     *testing.T
	scene string
}

// ask returns the JSON of a request's last frame, or else the code of its refusal.
func (c client) ask(question, view, args string, answer any) (refusal string) {
	c.t.Helper()
	var last service.Message
	session := c.Open(locale.English, func(m service.Message) { last = m })
	session.Begin(c.t.Context(), service.Request{Ask: question, Scene: []byte(c.scene), View: []byte(view), Args: []byte(args)}, nil)
	session.Wait()
	if last.Frame == nil {
		var e struct{ Code string }
		c.must(json.Unmarshal(last.Text, &e))
		return e.Code
	}
	body, err := io.ReadAll(flate.NewReader(bytes.NewReader(last.Frame[9:])))
	c.must(err)
	c.must(json.Unmarshal(body[4:4+binary.LittleEndian.Uint32(body)], answer))
	return ""
}

func (c client) call(name string, params map[string]string, rest string) []byte {
	c.t.Helper()
	calls := service.Calls{"fit": service.Core["fit"], "figure": exports.Calls["figure"], "export": exports.Calls["export"]}
	reply, err := calls[name](c.t.Context(), c.Service, service.Call{Params: params, Lang: locale.English, Body: []byte(`{"scene":` + c.scene + rest + `}`)})
	c.must(err)
	return reply.Content
}

func (c client) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c client) near(what string, got, want, within float64) {
	c.t.Helper()
	if !(math.Abs(got-want) <= within) {
		c.t.Errorf("%s is %g, want %g", what, got, want)
	}
}

// contract is one kernel's model, with what its definition says of it.
type contract struct {
	client
	family kernel.Family
	choice scene.Kernel
	kernel kernel.Kernel
	fit    service.FitResponse
}

func (c contract) point(i int) geom.Point {
	return geom.Point{X: c.fit.Points[i][0], Y: c.fit.Points[i][1]}
}

// f is the expansion, one Eval at a time.
func (c contract) f(p geom.Point) float64 {
	sum := c.fit.B
	for i, a := range c.fit.Coef {
		sum += a * c.kernel.Eval(c.point(i), p)
	}
	return sum
}

// answer asks a question that must be answered.
func answer[Answer any](c contract, question, args string) (a Answer) {
	c.t.Helper()
	if refusal := c.ask(question, "", args, &a); refusal != "" {
		c.t.Fatalf("%s is refused with %s", question, refusal)
	}
	return a
}

// Whatever is listed in kernel.Families is held to all of this. The export
// package runs each one's Python script.
func TestEveryKernelKeepsTheContract(t *testing.T) {
	for name := range questions.Table {
		if questionChecks[name] == nil {
			t.Errorf("the contract has no check of the question %s", name)
		}
	}
	choices := map[string]scene.Kernel{"formula, indefinite": {Name: "formula", Params: map[string]float64{}, K: kernel.Starters[3].K}}
	for _, family := range kernel.Families {
		choices[family.Name] = scene.DefaultKernel(family)
		if family.ByGamma != nil {
			choices[family.Name+" by gamma"] = scene.DefaultKernel(family.Stated(true)).With("gamma", 2)
		}
	}
	for title, choice := range choices {
		t.Run(title, func(t *testing.T) {
			text := fmt.Sprintf(`{"data":{"name":"moons","n":60,"noise":0.2},"kernel":%s,"C":3}`, asJSON(choice))
			c := contract{client: client{&service.Service{Pool: workload.NewPool(2), Log: slog.Default()}, t, text}, family: choice.Family(), choice: choice}
			var err error
			c.kernel, err = choice.Build()
			c.must(err)
			c.must(json.Unmarshal(c.call("fit", nil, `,"probes":[[0.3,0.1]]`), &c.fit))
			if choice.K != "" {
				c.kernel = verdict{c.kernel, title == "formula"}
			}
			checkDeclaration(c)
			checkPictures(c)
			checkFiles(c)
			for name, check := range questionChecks {
				t.Run(name, func(t *testing.T) {
					c.t = t
					check(c)
				})
			}
		})
	}
}

// verdict is a typed kernel, with what should be found of it.
type verdict struct {
	kernel.Kernel
	definite bool
}

func (v verdict) Definite() bool { return v.definite }

func asJSON(k scene.Kernel) []byte {
	text, _ := json.Marshal(k)
	return text
}

func checkDeclaration(c contract) {
	names := []locale.Words{c.family.Title}
	for _, p := range c.family.Params {
		names = append(names, p.Label)
		if p.Symbol == "" || !strings.Contains(c.family.Notation, "{"+p.Name+"}") || p.Check(p.Name, p.Default) != nil {
			c.t.Errorf("%+v lacks a symbol, a place in the notation or a sound default", p)
		}
	}
	if slices.ContainsFunc(names, func(w locale.Words) bool { return w.En == "" || w.Zh == "" }) || c.family.Python.NumPy+c.family.K == "" {
		c.t.Errorf("a name or the NumPy is missing from %+v", c.family)
	}
}

func checkPictures(c contract) {
	c.near("f at the probe", c.fit.Decision[0], c.f(geom.Point{X: 0.3, Y: 0.1}), 1e-9)
	for i, lifted := range c.fit.Lift.Points {
		c.near("the plane", c.fit.Lift.Normal.Dot(lifted)+c.fit.Lift.Offset, c.f(c.point(i)), 1e-7)
	}
	for _, v := range slices.Concat(c.fit.Boundary...) {
		c.near("f on the boundary", c.f(geom.Point{X: v[0], Y: v[1]}), 0, 1e-4)
	}
	for _, view := range []string{`{}`, `{"height":true,"test":true}`} {
		var p frame.Picture
		refusal := c.ask(service.PictureTopic, view, "", &p)
		if refusal != "" || !p.Report.Converged || p.Boundary.Lines.Count == 0 || p.Space != kernel.SpaceOf(c.kernel) {
			c.t.Errorf("the view %s gives %q and %+v", view, refusal, p)
		}
		for _, key := range append(p.Words.Caption, p.Words.Title) {
			if locale.Chinese.Text(key) == key {
				c.t.Errorf("%s is not in the catalogue", key)
			}
		}
	}
}

func checkFiles(c contract) {
	for format, holds := range map[string]string{"svg": "K(a, b) = ", "pdf": "%PDF", "png": "PNG"} {
		if file := c.call("figure", map[string]string{"format": format}, ""); !bytes.Contains(file, []byte(holds)) {
			c.t.Errorf("the %s lacks %q", format, holds)
		}
	}
	first := fmt.Sprint(c.fit.Points[0][0])
	for _, format := range []string{"csv", "libsvm", "python"} {
		if file := c.call("export", map[string]string{"format": format}, ""); !bytes.Contains(file, []byte(first)) {
			c.t.Errorf("the %s lacks the first point", format)
		}
	}
}

var questionChecks = map[string]func(c contract){
	"scene": func(c contract) {
		if got := answer[scene.Scene](c, "scene", ""); !reflect.DeepEqual(got.Kernel, c.choice) {
			c.t.Errorf("the kernel is %+v", got.Kernel)
		}
	},
	"points": func(c contract) {
		if got := answer[struct{ Points scene.Rows }](c, "points", ""); !reflect.DeepEqual(got.Points, c.fit.Points) {
			c.t.Error("they are not the model's")
		}
	},
	"holdOut": func(c contract) {
		if got := answer[struct{ Points, Test scene.Rows }](c, "holdOut", `{"share":0.2}`); len(got.Points) != 48 || len(got.Test) != 12 {
			c.t.Errorf("%d points are left, and %d held out", len(got.Points), len(got.Test))
		}
	},
	"point": func(c contract) {
		c.near("f", answer[struct{ Score float64 }](c, "point", `{"index":7}`).Score, c.f(c.point(7)), 1e-9)
	},
	"probe": func(c contract) {
		b := answer[struct {
			Ballot struct {
				Bias, Rest float64
				Votes      []trick.Vote
			}
		}](c, "probe", `{"at":[0.3,0.1],"shade":true}`).Ballot
		c.near("the sum of the votes", trick.Total(b.Votes)+b.Rest+b.Bias, c.fit.Decision[0], 1e-9)
	},
	"roads": func(c contract) {
		r := answer[struct {
			K        float64
			Sum      *float64
			Features []string
			Series   *struct{ Sums []float64 }
		}](c, "roads", `{"pair":[3,9]}`)
		c.near("K", r.K, c.kernel.Eval(c.point(3), c.point(9)), 1e-12)
		switch kernel.SpaceOf(c.kernel) {
		case kernel.Finite:
			spelt := 0.0
			for _, source := range r.Features {
				feature, err := formula.Parse(source)
				c.must(err)
				spelt += feature.Eval(c.point(3).X, c.point(3).Y) * feature.Eval(c.point(9).X, c.point(9).Y)
			}
			c.near("the long road", *r.Sum, r.K, 1e-12)
			c.near("the features as they are spelt", spelt, r.K, 1e-12)
		case kernel.Ordered:
			c.near("the series", r.Series.Sums[kernel.SeriesTerms-1], r.K, 1e-6)
		default:
			if r.Sum != nil || r.Series != nil {
				c.t.Errorf("a kernel without features has the long road %+v", r)
			}
		}
	},
	"twice": func(c contract) {
		var a struct{ Difference trick.Difference }
		refusal, space := c.ask("twice", "", "", &a), kernel.SpaceOf(c.kernel)
		if space == kernel.Finite && !a.Difference.Same || space != kernel.Finite && locale.English.Text(refusal) == refusal {
			c.t.Errorf("got %+v and %q", a, refusal)
		}
	},
	"gram": func(c contract) {
		if g := answer[struct{ Above, Below int }](c, "gram", ""); g.Above == 0 || c.kernel.Definite() && g.Below > 0 || c.choice.K != "" && !c.kernel.Definite() && g.Below == 0 {
			c.t.Errorf("the eigenvalues are %+v", g)
		}
	},
	"savings": func(c contract) {
		if got := answer[struct{ Lifted struct{ Numbers float64 } }](c, "savings", `{"dim":2,"power":2}`); got.Lifted.Numbers != 6 {
			c.t.Errorf("got %+v", got)
		}
	},
	"support": func(c contract) {
		a := answer[struct {
			Roles      map[string]int
			Difference trick.Difference
		}](c, "support", `{"only":true}`)
		if a.Roles["outside"] != 60-c.fit.Report.SupportVectors || c.kernel.Definite() && !a.Difference.Same {
			c.t.Errorf("got %+v", a)
		}
	},
	"recording": func(c contract) {
		steps := answer[struct{ Steps []struct{ Violation float64 } }](c, "recording", "").Steps
		c.near("the first violation", steps[0].Violation, 2, 0)
		c.near("the last", steps[len(steps)-1].Violation, 0, 1e-3)
	},
	"step": func(c contract) {
		c.near("the points that the first step moves", answer[struct{ Moved float64 }](c, "step", `{"iteration":1}`).Moved, 2, 0)
	},
	"rows": func(c contract) {
		if got := answer[struct{ Points scene.Rows }](c, "rows", ""); !reflect.DeepEqual(got.Points, c.fit.Points) {
			c.t.Error("they are not the model's")
		}
	},
	"table": func(c contract) {
		c.near("y·f", answer[struct{ Measure []float64 }](c, "table", "").Measure[7], c.fit.Points[7][2]*c.f(c.point(7)), 1e-4)
	},
	"loss": func(c contract) {
		b, slack := answer[struct{ Balance trick.Balance }](c, "loss", "").Balance, 0.0
		for i, p := range c.fit.Points {
			slack += max(0, 1-p[2]*c.f(c.point(i)))
		}
		if c.near("the slack", b.Total, slack, 1e-2); (b.Primal != nil) != c.kernel.Definite() {
			c.t.Errorf("the primal is %v", b.Primal)
		}
	},
	"tradeoff": func(c contract) {
		var a trick.Tradeoff
		if refusal := c.ask("tradeoff", "", "", &a); (len(a.Trades) > 20) != c.kernel.Definite() {
			c.t.Errorf("got %d values of C and %q", len(a.Trades), refusal)
		}
	},
	"duality": func(c contract) {
		var steps []trick.Bracket
		if refusal := c.ask("duality", "", "", &steps); (refusal == "") != c.kernel.Definite() {
			c.t.Errorf("the refusal is %q", refusal)
		} else if refusal == "" {
			c.near("the last primal", *steps[len(steps)-1].Primal, steps[len(steps)-1].Dual, 1e-2)
		}
	},
	"instead": func(c contract) {
		for args, points := range map[string]int{`{"only":true}`: c.fit.Report.SupportVectors, `{"iteration":2}`: 60, `{"settings":` + c.scene + `}`: 60} {
			if p := answer[frame.Picture](c, "instead", args); p.Origin.Label.Zh == "" || p.Train.At.Count != points || p.Lift.Points.Count != points {
				c.t.Errorf("%s draws %d points, as %+v", args, p.Train.At.Count, p.Origin)
			}
		}
	},
	"beside": func(c contract) {
		p := answer[frame.Picture](c, "beside", `{"settings":`+c.scene+`}`)
		if !reflect.DeepEqual(p.Report, c.fit.Report) || !strings.Contains(p.Origin.Label.En, c.family.Title.En) {
			c.t.Errorf("%+v has the figures %+v", p.Origin, p.Report)
		}
	},
	"kernels": func(c contract) {
		a := answer[struct {
			Results []struct{ Sketch frame.Picture }
		}](c, "kernels", `{"settings":[`+c.scene+`]}`)
		if !reflect.DeepEqual(a.Results[0].Sketch.Report, c.fit.Report) {
			c.t.Errorf("the figures are %+v", a.Results[0].Sketch.Report)
		}
	},
	"landscape": func(c contract) {
		// Every row separates these blobs somewhere, so the tie decides.
		c.scene = fmt.Sprintf(`{"data":{"name":"blobs","n":30,"noise":0.02},"kernel":%s}`, asJSON(c.choice))
		a := answer[struct {
			Rows, Columns struct {
				Name   string
				Values []float64
			}
			Best int
		}](c, "landscape", "")
		if a.Rows.Name == "" {
			return
		}
		chosen := a.Rows.Values[a.Best/len(a.Columns.Values)]
		want := slices.MinFunc(a.Rows.Values, func(u, v float64) int { return cmp.Compare(math.Abs(u), math.Abs(v)) })
		if a.Rows.Name == "sigma" {
			want = slices.Max(a.Rows.Values)
		}
		c.near("the smoothest "+a.Rows.Name, chosen, want, 0)
	},
	"roc": func(c contract) {
		var wins, pairs float64
		for i, p := range c.fit.Points {
			for j, q := range c.fit.Points {
				if p[2] > q[2] {
					if pairs++; c.f(c.point(i)) > c.f(c.point(j)) {
						wins++
					}
				}
			}
		}
		c.near("the area", answer[struct{ Train struct{ Area float64 } }](c, "roc", "").Train.Area, wins/pairs, 1e-9)
	},
	"remedy": func(c contract) {
		if r := answer[*struct{ C float64 }](c, "remedy", ""); r != nil && r.C < 3 {
			c.t.Errorf("got %+v", r)
		}
	},
	"line": func(c contract) {
		c.near("the margin", answer[struct{ Best float64 }](c, "line", `{"line":[0,0,1,0]}`).Best, c.fit.Report.Margin, 0)
	},
	"goal": func(c contract) {
		met := answer[[]bool](c, "goal", `{"goal":[{"figure":"points","relation":"=","value":60},{"figure":"support","relation":"=","value":0}]}`)
		if !slices.Equal(met, []bool{true, false}) {
			c.t.Errorf("got %v", met)
		}
	},
}
