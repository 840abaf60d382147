package trained

import (
	"reflect"
	"testing"

	"kernelscope/engine/geom"
	"kernelscope/scene"
)

func mustTrain(t testing.TB, text string) *Fit {
	t.Helper()
	s, err := scene.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	fit, err := Train(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	return fit
}

func TestTheWindowHoldsEveryPoint(t *testing.T) {
	held := geom.Window{XMin: -5, XMax: 5, YMin: -5, YMax: 5}
	for points, staysHeld := range map[string]bool{
		"[0,0,1],[1,1,-1]": true, "[2,2,1],[2,2,-1]": true, "[0,0,1],[1e-200,0,-1]": true,
		"[0,0,1],[9,1,-1]": false, "[1e18,3,1],[1e18,3,-1]": false,
	} {
		fit := mustTrain(t, `{"kernel":{"name":"rbf"},"data":{"points":[`+points+`]}}`)
		w := fit.Options(scene.View{}).Window
		if w.Width() <= 0 || w.Height() <= 0 || w.Union(geom.Bounds(fit.Model.Points)) != w {
			t.Errorf("%s has the window %+v", points, w)
		}
		if got := fit.Options(scene.View{Window: &held}).Window == held; got != staysHeld {
			t.Errorf("%s: keeping the held window is %v", points, got)
		}
	}
}

func TestReportCountsByHand(t *testing.T) {
	// f = x/2 − 1/2, which gets the positive point at x = −3 wrong.
	report, err := mustTrain(t, `{"C":1,"kernel":{"name":"linear"},"data":{"points":
		[[2,0,1],[3,1,1],[-3,0,1],[0,0,-1],[-1,1,-1],[-2,-1,-1],[-1,-1,-1]]}}`).Report(t.Context())
	if err != nil || !reflect.DeepEqual(report.Train.Confusion, [][]int{{4, 0}, {1, 2}}) || report.Train.Accuracy != 6.0/7 || report.Test != nil {
		t.Errorf("got %+v, %v", report, err)
	}
	if report.Margin < 3.999 || report.Margin > 4.001 {
		t.Errorf("the margin is %v wide, want 4", report.Margin)
	}
}

func TestEveryDatasetIsOneClickFromBeingSeparated(t *testing.T) {
	for dataset, want := range map[string]string{"circles": "paraboloid", "xor": "saddle", "moons": "cubic", "spirals": "", "checkerboard": ""} {
		fit := mustTrain(t, `{"kernel":{"name":"linear"},"data":{"name":"`+dataset+`"}}`)
		remedy, err := RemedyFor(t.Context(), fit.Scene)
		if err != nil || remedy == nil || remedy.Map != want {
			t.Fatalf("%s is offered %+v, %v; want %q", dataset, remedy, err, want)
		}
		cured := fit.Scene
		cured.Kernel, cured.C = remedy.Kernel, remedy.C
		before, after := accuracyOn(t.Context(), fit.Scene, cured.Data.Test()), accuracyOn(t.Context(), cured, cured.Data.Test())
		if fitted := accuracyOn(t.Context(), cured, cured.Data.Train()); fitted < separated || after <= before {
			t.Errorf("%s with %+v trains to %v, and tests at %v from %v", dataset, remedy, fitted, after, before)
		}
	}
}

func TestNothingIsOfferedWhenTheMapIsRight(t *testing.T) {
	for _, text := range []string{`{}`, `{"data":{"noise":0.3}}`, `{"data":{"name":"blobs","noise":0.5},"kernel":{"name":"linear"}}`} {
		if remedy, _ := RemedyFor(t.Context(), mustTrain(t, text).Scene); remedy != nil {
			t.Errorf("%s is offered %+v", text, remedy)
		}
	}
}
