package lesson

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"kernelscope"
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/trick"
	"kernelscope/scene"
	"kernelscope/trained"
)

func TestTheHomeworksAnswersAreTheProducts(t *testing.T) {
	var model *engine.Model
	train := func(format string, args ...any) map[string]float64 {
		t.Helper()
		s, err := scene.Parse(fmt.Appendf(nil, "{"+format+"}", args...))
		if err != nil {
			t.Fatal(err)
		}
		fit, err := trained.Train(t.Context(), s)
		if err != nil {
			t.Fatal(err)
		}
		report, err := fit.Report(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		model = fit.Model
		return Figures(fit, report)
	}
	says := func(format string, args ...any) {
		t.Helper()
		if text := strings.ReplaceAll(fmt.Sprintf(format, args...), "-", "−"); !strings.Contains(kernelscope.Teaching, text) {
			t.Errorf("the teachers' page does not say %q", text)
		}
	}

	train(`"C": 100`)
	w, _ := model.Weights()
	x, y := -w[0]/w[2]/2, -w[1]/w[2]/2
	says("centre is (%.2f, %.2f), and the radius %.2f.", x, y, math.Sqrt(x*x+y*y-model.B/w[2]))

	a := train(`"data": {"name": "checkerboard"}, "kernel": {"map": ["x", "y", "sin(2*pi*x)*sin(2*pi*y)"]}, "C": 100`)
	says("sin(2πy)) gets %.3g%%", a["train"])
	for _, ready := range kernel.Maps {
		if a = train(`"data": {"name": "checkerboard"}, "kernel": {"name": "map", "map": ["%s"]}, "C": 100`, strings.Join(ready.Formulas, `", "`)); a["train"] > 75 {
			t.Errorf("the %s gets %v%% of the checkerboard", ready.Name, a["train"])
		}
	}

	says("only guess: it gets %.3g%%", train(`"data": {"name": "moons"}, "kernel": {"name": "poly", "degree": 2, "c": 0}`)["train"])
	lifted, _ := trick.Costs(100, 3, 1)
	says("103·102·101/6 = %.0f coordinates", lifted.Numbers)

	const blobs = `"data": {"name": "blobs", "n": %d, "noise": %v}, "kernel": {"name": "linear"}, "C": %v`
	a, b := train(blobs, 200, 0.4, 100), train(blobs, 200, 0.4, 0.01)
	says("widens from %.2f to %.2f", a["margin"], b["margin"])
	says("rise from %v to %v", a["support"], b["support"])

	const moons = `"data": {"name": "moons", "noise": 0.3}, "kernel": {"name": "rbf", "sigma": %v}, "C": %v`
	a, b = train(moons, 3, 0.1), train(moons, 0.02, 1000)
	says("σ = 3 and C = 0.1 get %.3g%% in training and %.3g%%", a["train"], a["test"])
	says("σ = 0.02 and C = 1000 get %.3g%% and %.3g%%", b["train"], b["test"])

	train(`"data": {"points": [[1,1,1], [-1,-1,1], [1,-1,-1], [-1,1,-1]]}, "kernel": {"name": "poly", "degree": 2, "c": 1}, "machine": {"hard": true}`)
	for _, alpha := range model.Alpha {
		says("Each α is %.3f,", alpha)
	}
	if f, _, err := model.Evaluate(t.Context(), []geom.Point{{X: 0.7, Y: -2}}); err != nil || math.Abs(f[0]-0.7*-2) > 1e-3 {
		t.Errorf("f is not xy: %v, %v", f, err)
	}

	a = train(blobs, 40, 0.35, 1)
	says("and %v are there. ½‖w‖² = %.2f and CΣξ = %.2f make the primal %.2f, and the dual is %.2f too", a["inside"], a["complexity"], a["loss"], a["primal"], a["dual"])

	const unbalanced = `"data": {"name": "unbalanced"}, "kernel": {"name": "linear"}, "C": 1, "machine": {"weights": %q}`
	a, b = train(unbalanced, "equal"), train(unbalanced, "balanced")
	says("give %.3g%% with a recall of %.3g%%, and balanced ones %.3g%% with a recall of %.3g%%", a["train"], a["recall"], b["train"], b["recall"])

	const rings = `"data": {"name": "three"}, "machine": {"strategy": %q}`
	says("accuracy falls from %.3g%% to %.3g%%", train(rings, "ovo")["train"], train(rings, "ovr")["train"])

	const sine = `"data": {"name": "sine"}, "kernel": {"name": "rbf", "sigma": 0.4}, "machine": {"name": "svr", "epsilon": %v}`
	a, b = train(sine, 0.02), train(sine, 0.3)
	says("fall from %v to %v", a["support"], b["support"])
	says("RMSE rises from %.2f to %.2f", a["rmse_test"], b["rmse_test"])
}
