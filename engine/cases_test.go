package engine_test

import (
	"encoding/json"
	"errors"
	"math"
	"os"
	"testing"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/picture"
	"kernelscope/locale"
)

// knownCase is a scene with an answer that was found independently.
type knownCase struct {
	Name  string
	Scene struct {
		Data   struct{ Points [][3]float64 }
		Kernel struct {
			Name            string
			Degree          int
			C, Sigma, Gamma float64
			Map             [3]string
		}
		C           float64
		Standardize bool
	}
	Probes    [][2]float64
	Decision  []float64
	Objective float64
	Curves    *int
	Refusal   string
}

func (c knownCase) problem() engine.Problem {
	k := c.Scene.Kernel
	p := engine.Problem{Sample: sample(c.Scene.Data.Points...), C: c.Scene.C, Standardize: c.Scene.Standardize}
	switch k.Name {
	case "linear":
		p.Kernel = kernel.Linear{}
	case "poly":
		p.Kernel = kernel.NewPoly(k.Degree, k.C)
	case "rbf":
		p.Kernel = kernel.RBF{Sigma: k.Sigma}
	case "tanh":
		p.Kernel = kernel.Tanh{Gamma: k.Gamma, Offset: k.C}
	case "map":
		p.Kernel = parse(k.Map[0], k.Map[1], k.Map[2])
	}
	return p
}

func TestKnownCases(t *testing.T) {
	for _, file := range []string{"testdata/reference.json", "testdata/awkward.json"} {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var cases []knownCase
		if err := json.Unmarshal(content, &cases); err != nil || len(cases) == 0 {
			t.Fatal(file, err)
		}
		for _, c := range cases {
			t.Run(c.Name, c.check)
		}
	}
}

func (c knownCase) check(t *testing.T) {
	m, err := engine.Train(t.Context(), c.problem(), engine.Settings{})
	if _, refused := errors.AsType[*locale.Error](err); refused && c.Refusal != "" {
		return
	}
	if err != nil || c.Refusal == "required" || !m.Converged {
		t.Fatalf("error %v, with refusal %q", err, c.Refusal)
	}
	for i, probe := range c.Probes {
		got, want := m.Decision(geom.Point{X: probe[0], Y: probe[1]}), c.Decision[i]
		if !(math.Abs(got-want) <= 0.005*max(1, math.Abs(want))) {
			t.Errorf("f(%v) = %g, want %g", probe, got, want)
		}
	}
	if c.Objective != 0 && math.Abs(m.Objective/c.Objective-1) > 1e-4 {
		t.Errorf("objective %g, want %g", m.Objective, c.Objective)
	}
	w := geom.Bounds(m.Points)
	w = geom.Window{XMin: w.XMin - 0.5, XMax: w.XMax + 0.5, YMin: w.YMin - 0.5, YMax: w.YMax + 0.5}
	p, err := picture.Draw(t.Context(), m, picture.Options{Window: w})
	if err != nil {
		t.Fatal(err)
	}
	if c.Curves != nil && len(p.Boundary.Lines) != *c.Curves {
		t.Errorf("%d curves, want %d", len(p.Boundary.Lines), *c.Curves)
	}
	for i, v := range p.Lift.Points {
		if got, want := p.Lift.Normal.Dot(v)+p.Lift.Offset, m.Decision(m.Points[i]); !(math.Abs(got-want) < 1e-9) {
			t.Errorf("lifted point %d gives %g, want %g", i, got, want)
		}
	}
}
