package questions

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"kernelscope/engine/kernel"
	"kernelscope/engine/tune"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service/frame"
	"kernelscope/trained"
)

func tuneInquiry(t testing.TB, sceneText, args string) *Inquiry {
	t.Helper()
	s, err := scene.Parse([]byte(sceneText))
	if err != nil {
		t.Fatal(err)
	}
	return &Inquiry{Subject: &trained.Subject{Scene: s}, Args: []byte(args), Builder: &frame.Builder{}, Progress: func(func(*frame.Builder) any) {}}
}

func tuneAnswer[Answer any](t testing.TB, question Question, in *Inquiry) Answer {
	t.Helper()
	answer, err := question(t.Context(), in)
	if err == nil {
		_, err = in.Builder.Body(answer)
	}
	if err != nil {
		t.Fatal(err)
	}
	return answer.(Answer)
}

func directReport(t *testing.T, s scene.Scene) trained.Report {
	t.Helper()
	fit, err := trained.Train(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	report, err := fit.Report(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestLandscapeCellsDescribeTheScenesTheyLeadTo(t *testing.T) {
	for _, family := range kernel.Families {
		in := tuneInquiry(t, fmt.Sprintf(`{"data":{"name":"moons","n":40},"kernel":{"name":%q},"standardize":true}`, family.Name), "")
		answer := tuneAnswer[*landscapeAnswer](t, Table["landscape"], in)
		columns := len(answer.Columns.Values)
		if answer.Columns.Values[0] != scene.Penalty.SliderMin || answer.Columns.Values[columns-1] != scene.Penalty.SliderMax || columns < 12 {
			t.Fatalf("C takes %v", answer.Columns.Values)
		}
		if len(family.Params) > 0 {
			p, values := family.Params[0], answer.Rows.Values
			if len(values) < 12 || !slices.IsSorted(values) || values[0] > p.SliderMin || slices.Max(values) < p.SliderMax {
				t.Errorf("%s takes %v", p.Name, values)
			}
		}
		for i, cell := range answer.Cells {
			if cell.State != tune.Scored {
				continue
			}
			s := in.Scene
			if s.C = answer.Columns.Values[i%columns]; answer.Rows != nil {
				s.Kernel = s.Kernel.With(answer.Rows.Name, answer.Rows.Values[i/columns])
			}
			if r := directReport(t, s); r.Train.Accuracy != cell.Training || r.SupportVectors != cell.SupportVectors {
				t.Errorf("%v at C = %v: the cell is %+v, but the scene has %v and %d", s.Kernel, s.C, cell, r.Train.Accuracy, r.SupportVectors)
			}
		}
		if answer.Best == nil {
			t.Errorf("%s has no best cell", family.Name)
		}
	}
}

func TestLandscapeIgnoresTheSettingsThatItVaries(t *testing.T) {
	const format = `{"data":{"name":"xor","n":30},"kernel":{"name":"rbf","sigma":%v},"C":%v}`
	one := tuneAnswer[*landscapeAnswer](t, Table["landscape"], tuneInquiry(t, fmt.Sprintf(format, 0.1, 1), ""))
	other := tuneAnswer[*landscapeAnswer](t, Table["landscape"], tuneInquiry(t, fmt.Sprintf(format, 7, 500), ""))
	if !reflect.DeepEqual(one, other) {
		t.Error("σ and C changed the landscape")
	}
}

func TestLandscapeKeepsTheCellsItIsGiven(t *testing.T) {
	cells := make([]tune.Cell, len(columnAxes["C"].Values))
	cells[3].State = tune.Failed
	args, _ := json.Marshal(map[string]any{"cells": cells})
	answer := tuneAnswer[*landscapeAnswer](t, Table["landscape"], tuneInquiry(t, "", string(args)))
	if answer.Cells[3] != cells[3] || answer.Cells[4].State != tune.Scored {
		t.Errorf("got %+v", answer.Cells)
	}
}

func TestLargeDataIsSampledAndSaysSo(t *testing.T) {
	const large = `{"data":{"name":"blobs","n":20000},"kernel":{"name":"linear"}}`
	if a := tuneAnswer[*landscapeAnswer](t, Table["landscape"], tuneInquiry(t, large, "")); a.Used != landscapePoints || a.Total != 20000 {
		t.Errorf("the landscape used %d of %d", a.Used, a.Total)
	}
	a := tuneAnswer[kernelsAnswer](t, Table["kernels"], tuneInquiry(t, large, `{"settings":[{}]}`))
	if c := a.Results[0].Sketch.Report.Train.Confusion; c[0][0]+c[0][1] != comparedPoints/2 || a.Used != comparedPoints || a.Total != 20000 {
		t.Errorf("the comparison used %d of %d, with %v", a.Used, a.Total, c)
	}
}

func TestPinnedSettingsAreTrainedOnTheScenesDataInItsWindow(t *testing.T) {
	in := tuneInquiry(t, `{"data":{"name":"penguins"},"kernel":{"name":"linear"}}`, `{"settings":{"kernel":{"name":"rbf"},"C":3,"standardize":true}}`)
	got := tuneAnswer[*frame.Sketch](t, Table["beside"], in)
	own := tuneInquiry(t, `{"data":{"name":"penguins"},"kernel":{"name":"rbf"},"C":3,"standardize":true}`, `{"settings":{"kernel":{"name":"linear"}}}`)
	if want := directReport(t, own.Scene); !reflect.DeepEqual(got.Report, want) {
		t.Errorf("the figures are %v, want %v", got.Report.Train.Confusion, want.Train.Confusion)
	}
	fit, _ := in.Fit(t.Context(), nil)
	if w := fit.Options(in.View).Window; got.Window != [4]float64{w.XMin, w.XMax, w.YMin, w.YMax} {
		t.Errorf("the window is %v, want %v", got.Window, w)
	}
	if label := tuneAnswer[*frame.Sketch](t, Table["beside"], own).Origin.Label.En; label != "Pinned: Linear, C = 10, not standardised" {
		t.Errorf("beside a standardised model, the label is %q", label)
	}
}

func TestOneFailingKernelLeavesTheRest(t *testing.T) {
	in := tuneInquiry(t, "", `{"settings":[{"kernel":{"map":["x","y","log(x)"]}},{"kernel":{"name":"rbf"}}]}`)
	results := tuneAnswer[kernelsAnswer](t, Table["kernels"], in).Results
	if results[0].Sketch != nil || results[0].Refusal.En == results[0].Refusal.Zh || results[1].Sketch.Report.Train.Accuracy != 1 {
		t.Errorf("got %+v", results)
	}
}

func TestTuneQuestionsRefuseBadInput(t *testing.T) {
	for _, c := range []struct{ question, scene, args, key string }{
		{"landscape", `{"data":{"n":9}}`, "", "error.tune.class"},
		{"landscape", `{"data":{"name":"sine","n":4},"machine":{"name":"svr"}}`, "", "error.tune.points"},
		{"landscape", `{"data":{"name":"sine"}}`, "", "error.engine.unlabelled"},
		{"landscape", `{"machine":{"name":"pca"}}`, "", "error.tune.machine"},
		{"roc", `{"data":{"name":"three"}}`, "", "error.tune.machine"},
		{"roc", `{"machine":{"name":"ridge"}}`, "", "error.tune.machine"},
		{"landscape", "", `{"cells":[{}]}`, "error.args"},
		{"kernels", "", `{"settings":[{}` + strings.Repeat(",{}", len(kernel.Families)) + `]}`, "error.args"},
		{"beside", "", `{"settings":{"C":-1}}`, "error.range"},
		{"instead", "", `{"settings":{"kernel":{"name":"cubist"}}}`, "error.name"},
	} {
		_, err := Table[c.question](t.Context(), tuneInquiry(t, c.scene, c.args))
		if refusal, ok := errors.AsType[*locale.Error](err); !ok || refusal.Key != c.key {
			t.Errorf("%+v: the error is %v", c, err)
		}
	}
}
