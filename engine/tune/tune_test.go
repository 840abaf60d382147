package tune_test

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/tune"
)

func filled(t *testing.T, g tune.Grid) []tune.Cell {
	t.Helper()
	cells := make([]tune.Cell, g.Size())
	if err := g.Fill(t.Context(), cells, func() {}); err != nil {
		t.Fatal(err)
	}
	return cells
}

func rbfs(sigmas ...float64) (kernels []kernel.Kernel) {
	for _, sigma := range sigmas {
		kernels = append(kernels, kernel.RBF{Sigma: sigma})
	}
	return kernels
}

func svms(penalties ...float64) (columns []tune.Column) {
	for _, c := range penalties {
		columns = append(columns, tune.Column{Machine: machine.SVM{}, C: c, Flexibility: c})
	}
	return columns
}

func moons(n int) geom.Sample {
	g, _ := datasets.Find("moons")
	return g.Train(n, 0.25, 1)
}

// The answers come from testdata/reference.py.
func TestCellsMatchScikitLearn(t *testing.T) {
	var want struct {
		Points              [][3]float64
		Folds               []int
		Sigmas, Penalties   []float64
		Plain, Standardized []tune.Cell
	}
	text, err := os.ReadFile("testdata/reference.json")
	if err == nil {
		err = json.Unmarshal(text, &want)
	}
	if err != nil {
		t.Fatal(err)
	}
	g := tune.Grid{Kernels: rbfs(want.Sigmas...), Columns: svms(want.Penalties...)}
	for _, p := range want.Points {
		g.Points, g.Labels = append(g.Points, geom.Point{X: p[0], Y: p[1]}), append(g.Labels, p[2])
	}
	if folds, _ := tune.Assign(g.Sample); !slices.Equal(folds, want.Folds) {
		t.Fatal("the folds have changed, and with them every user's landscape")
	}
	for standardize, cells := range map[bool][]tune.Cell{false: want.Plain, true: want.Standardized} {
		g.Standardize = standardize
		for i, got := range filled(t, g) {
			if got != cells[i] {
				t.Errorf("standardize %v, cell %d: got %+v, want %+v", standardize, i, got, cells[i])
			}
		}
	}
}

// One far point squashes the rest together wherever it has a say in the scaling,
// and then the larger class wins: 6 right of a fold's 10. Only if it has no say
// in its own fold does that fold get all 10.
func TestHeldOutPointsDoNotLeakIntoTheScaling(t *testing.T) {
	g := tune.Grid{Kernels: []kernel.Kernel{kernel.Linear{}}, Columns: svms(1), Problem: engine.Problem{Standardize: true}}
	for i := range 50 {
		label := -1.0
		if i >= 30 {
			label = 1
		}
		g.Points, g.Labels = append(g.Points, geom.Point{X: label + float64(i)/1000}), append(g.Labels, label)
	}
	g.Points[49].X = 1e4
	if got, want := filled(t, g)[0].Validation, (4*6+10)/50.0; got != want {
		t.Errorf("accuracy is %v, want %v", got, want)
	}
}

// A kernel that relates no two points learns each by heart, and calls any other
// point the larger class.
func TestMemorisingShowsAsOverfitting(t *testing.T) {
	g := tune.Grid{Kernels: rbfs(1e-3), Columns: svms(100)}
	for i := range 40 {
		g.Points, g.Labels = append(g.Points, geom.Point{X: float64(i)}), append(g.Labels, []float64{1, -1, -1, -1}[i%4])
	}
	want := tune.Cell{State: tune.Scored, Validation: 0.75, Training: 1, SupportVectors: 40}
	if got := filled(t, g)[0]; got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestCellsWithoutAModelHaveNoFigures(t *testing.T) {
	undefined, err := kernel.ParseMap([3]string{"x", "y", "log(-x)"})
	if err != nil {
		t.Fatal(err)
	}
	// Unscaled and with no features to work on, the eighth power leaves no digits to converge with.
	kernels := []kernel.Kernel{undefined, kernel.NewPoly(8, -1), kernel.RBF{Sigma: 10}}
	cells := filled(t, tune.Grid{Problem: engine.Problem{Sample: datasets.Penguins()}, Kernels: kernels, Columns: svms(1e4)})
	if cells[0].State != tune.Failed || !strings.Contains(cells[0].Refusal.En, "log") || cells[1] != (tune.Cell{State: tune.Unconverged}) || cells[2].State != tune.Scored {
		t.Errorf("got %+v", cells)
	}
}

func TestAnInterruptedFillResumesToTheSameCells(t *testing.T) {
	g := tune.Grid{Problem: engine.Problem{Sample: moons(60)}, Kernels: rbfs(0.05, 0.1, 0.2, 0.4, 1, 3), Columns: svms(0.1, 1, 10, 100)}
	cells, computed := make([]tune.Cell, g.Size()), 0
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := g.Fill(ctx, cells, func() { computed++; cancel() }); !errors.Is(err, context.Canceled) && computed < g.Size() {
		t.Fatalf("the error is %v", err)
	}
	if err := g.Fill(t.Context(), cells, func() { computed++ }); err != nil {
		t.Fatal(err)
	}
	if computed != g.Size() || !slices.Equal(cells, filled(t, g)) {
		t.Errorf("%d cells were computed for %d, giving %+v", computed, g.Size(), cells)
	}
}

func TestBestIsTheSimplestOfTheTop(t *testing.T) {
	families := map[string][]kernel.Kernel{
		"rbf":     rbfs(0.1, 1, 10),
		"poly":    {kernel.NewPoly(5, 1), kernel.NewPoly(2, 1), kernel.NewPoly(1, 1)},
		"tanh":    {kernel.Tanh{Gamma: 5}, kernel.Tanh{Gamma: 1}, kernel.Tanh{Gamma: 0.1}},
		"sigmoid": {kernel.Sigmoid{Offset: -3}, kernel.Sigmoid{Offset: 1}, kernel.Sigmoid{}},
	}
	var cells []tune.Cell
	for _, accuracy := range []float64{0.904, 0.9, 0.9, 0.8, 0.896, 0.9, 0.5, 0.6, 0.894} {
		cells = append(cells, tune.Cell{State: tune.Scored, Validation: accuracy})
	}
	for name, kernels := range families {
		g := tune.Grid{Kernels: kernels, Columns: svms(1, 10, 100)}
		if best, ok := g.Best(cells); !ok || best != 4 {
			t.Errorf("%s: the best is %d, %v; want 4", name, best, ok)
		}
		if _, ok := g.Best(slices.Repeat([]tune.Cell{{State: tune.Unconverged}}, 9)); ok {
			t.Errorf("%s: a cell with no figures is the best", name)
		}
	}
}

func TestBestOfARegressionHasTheLeastError(t *testing.T) {
	g := tune.Grid{Kernels: rbfs(0.1, 1)}
	for _, lambda := range []float64{0.01, 0.1, 1} {
		g.Columns = append(g.Columns, tune.Column{Machine: machine.Ridge{Lambda: lambda}, Flexibility: -lambda})
	}
	cells := []tune.Cell{{State: tune.Failed}}
	for _, miss := range []float64{0.1151, 0.3, 0.118, 0.1249, 0.126} {
		cells = append(cells, tune.Cell{State: tune.Scored, Validation: miss})
	}
	if best, _ := g.Best(cells); best != 4 {
		t.Errorf("the best is %d, want 4", best)
	}
}
