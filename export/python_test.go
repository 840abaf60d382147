package export

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"kernelscope/engine"
	"kernelscope/engine/formula"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/trained"
)

func TestFormulasInNumPy(t *testing.T) {
	for source, want := range map[string]string{
		"x^2+y^2":     "x**2 + y**2",
		"-x^2":        "-x**2",
		"(-x)^2":      "(-x)**2",
		"x^y^2":       "x**y**2",
		"(x^y)^2":     "(x**y)**2",
		"2^-x":        "2.0**-x",
		"x-(y-1)":     "x - (y - 1.0)",
		"x/(2*y)":     "x / (2.0 * y)",
		"-(x*y)":      "-(x * y)",
		"sin(pi/2*x)": "np.sin(np.pi / 2.0 * x)",
		"9^9^9+x":     "np.power(9.0, np.power(9.0, 9.0)) + x",
		"1/0":         "np.full_like(x, np.divide(1.0, 0.0))",
	} {
		f, err := formula.Parse(source)
		if err != nil {
			t.Fatal(err)
		}
		if got := numpyColumn(f); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

// trial is a script to run. Its exported fields go to testdata/run.py.
type trial struct {
	Script        string
	Probes        [][2]float64
	Plot, Retrain bool
	// Method is the one of model's that should give f, and Picture where to keep the plot.
	Method, Picture string
	name            string
	// want has each member's f at each probe in turn. Errors in it are measured in units.
	want, labels []float64
	unit         float64
	fit          *trained.Fit
}

type outcome struct {
	Decision, Retrained, Predicted, Printed []float64
	Texts                                   []string
	Error                                   string
}

func newTrial(t *testing.T, s scene.Scene, lang locale.Lang) trial {
	t.Helper()
	c := trial{name: fmt.Sprintf("%s %v %v, C %g, standardize %v", s.Data.Name+s.Data.Names.X, s.Machine, s.Kernel, s.C, s.Standardize), unit: 1}
	file, err := Write(t.Context(), s, "python", lang)
	if err != nil {
		t.Fatalf("%s: %v", c.name, err)
	}
	if c.fit, err = trained.Train(t.Context(), s); err != nil {
		t.Fatal(err)
	}
	m := c.fit.Model
	c.Script = string(file.Content)
	var probes []geom.Point
	for i, p := range m.Points[1:] {
		q := m.Points[i]
		probes = append(probes, p, geom.Point{X: (p.X + q.X) / 2, Y: (p.Y + q.Y) / 2})
	}
	for _, probe := range probes {
		c.Probes = append(c.Probes, [2]float64{probe.X, probe.Y})
		for _, member := range m.Members() {
			c.want = append(c.want, member.Decision(probe))
		}
	}
	switch size := max(slices.Max(c.want), -slices.Min(c.want)); m.Traits.Task {
	case machine.Classify:
		if c.labels, err = m.Predict(t.Context(), probes); err != nil {
			t.Fatal(err)
		} else if m.Committee == nil {
			c.Method = "decision_function"
		}
	case machine.Detect:
		c.Method, c.unit = "decision_function", max(1, size)
	case machine.Regress:
		c.Method, c.unit = "predict", geom.Bounds(m.Points).Height()/2
	case machine.Describe:
		c.unit = size
	}
	return c
}

// run runs the scripts in one Python process, and compares their decision values with the engine's.
func run(t *testing.T, trials []trial) (outcomes []outcome) {
	t.Helper()
	input, err := json.Marshal(trials)
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), python(t), "testdata/run.py")
	command.Env = append(os.Environ(), "MPLBACKEND=Agg", "PYTHONUTF8=1", "OPENBLAS_NUM_THREADS=1")
	command.Stdin, command.Stderr = bytes.NewReader(input), t.Output()
	output, err := command.Output()
	if err == nil {
		err = json.Unmarshal(output, &outcomes)
	}
	if err != nil {
		t.Fatal(err)
	}
	for i, c := range trials {
		if outcomes[i].Error != "" {
			t.Errorf("%s: %s", c.name, outcomes[i].Error)
		} else if off := c.difference(outcomes[i].Decision); off > 0.01 {
			t.Errorf("%s: decision values are off by %g", c.name, off)
		} else if k := c.mislabelled(outcomes[i].Predicted); k >= 0 {
			t.Errorf("%s: %v is given class %g, not %g", c.name, c.Probes[k], outcomes[i].Predicted[k], c.labels[k])
		}
	}
	return outcomes
}

// difference is the largest, and is relative outside the margins.
func (c trial) difference(got []float64) (largest float64) {
	for i, v := range c.want {
		largest = max(largest, math.Abs(got[i]-v)/max(c.unit, math.Abs(v)))
	}
	return largest
}

// mislabelled returns a probe that got another label than ours, where that was no close call, or −1.
func (c trial) mislabelled(got []float64) int {
	m := c.fit.Model
	for k, label := range c.labels {
		scores, lead := c.want[k*len(m.Members()):][:len(m.Members())], math.Inf(1)
		if m.Committee != nil {
			var tally engine.Tally
			m.Committee.Count(&tally, scores)
			lead = math.Abs(tally.Sums[tally.Winner] - tally.Sums[tally.Rival])
		}
		if got[k] != label && lead > 0.05 && !slices.ContainsFunc(scores, func(f float64) bool { return math.Abs(f-m.Threshold) < 0.01 }) {
			return k
		}
	}
	return -1
}

func python(t *testing.T) string {
	t.Helper()
	path := os.Getenv("KERNELSCOPE_PYTHON")
	if path == "" {
		t.Skip("set KERNELSCOPE_PYTHON to a Python with NumPy, scikit-learn and Matplotlib")
	}
	return path
}

func kernels() (list []scene.Kernel) {
	for _, family := range kernel.Families {
		list = append(list, scene.DefaultKernel(family))
		if family.ByGamma != nil {
			list = append(list, scene.DefaultKernel(family.Stated(true)).With("gamma", 0.7))
		}
	}
	list = append(list, scene.Kernel{Name: "map", Map: []string{"x^2"}}, scene.Kernel{Name: "map", Map: []string{"x", "y", "x*y", "x^2", "y^2"}})
	for _, named := range kernel.Maps[1:] {
		list = append(list, scene.Kernel{Name: "map", Map: named.Formulas})
	}
	return list
}

var moons = scene.Data{Name: "moons", N: 80, Noise: 0.2, Seed: 1}

func movedMoons(name string, move func(p geom.Point) geom.Point) scene.Data {
	sample := moons.Train()
	for i, p := range sample.Points {
		sample.Points[i] = move(p)
	}
	return scene.Own(sample, scene.Names{X: name})
}

func TestScriptsReproduceTheModel(t *testing.T) {
	python(t)
	var trials []trial
	add := func(data scene.Data, k scene.Kernel, c float64, standardize bool) *trial {
		trials = append(trials, newTrial(t, scene.Scene{Data: data, Kernel: k, C: c, Standardize: standardize}, locale.English))
		return &trials[len(trials)-1]
	}
	times := movedMoons("times", func(p geom.Point) geom.Point { return geom.Point{X: 1.7e9 + 86400*p.X, Y: 1e-6 * p.Y} })
	level := movedMoons("level", func(p geom.Point) geom.Point { return geom.Point{X: p.Y, Y: 0.1} })
	slight := movedMoons("slight", func(p geom.Point) geom.Point { return geom.Point{X: 1e14 + p.X, Y: p.Y} })
	far := movedMoons("far", func(p geom.Point) geom.Point { return geom.Point{X: 1.7e9 + p.X, Y: p.Y - 4e6} })
	near := movedMoons("near", func(p geom.Point) geom.Point { return geom.Point{X: 30 + p.X, Y: p.Y - 20} })
	for _, k := range kernels() {
		ordinary := add(moons, k, 10, false)
		if built, _ := k.Build(); (built.Definite() || k.K != "") == strings.Contains(ordinary.Script, "SavedModel") {
			t.Errorf("%s: scikit-learn should train the model if and only if the kernel is definite", ordinary.name)
		}
		add(scene.Data{Name: scene.Penguins}, k, 1, true)
		add(scene.Data{Name: scene.Penguins}, k, 10, false)
		add(times, k, 10, true)
		add(level, k, 10, true)
		add(near, k, 1, false)
		add(moons, k, 1e6, false)
		if k.Name == "linear" || k.Name == "rbf" || slices.Equal(k.Map, kernel.Maps[4].Formulas) {
			add(far, k, 10, false)
			add(far, k, 1e6, false)
		}
	}
	add(slight, scene.Kernel{Name: "linear"}, 10, true)
	for _, sigma := range []float64{1e-200, 1e-3, 1e200} {
		add(moons, scene.Kernel{Name: "rbf", Params: map[string]float64{"sigma": sigma}}, 10, false)
	}
	for _, params := range []map[string]float64{{"degree": 2, "c": 0}, {"degree": 8, "c": 1}, {"degree": 3, "c": -1}, {"degree": 1, "c": -1}} {
		add(moons, scene.Kernel{Name: "poly", Params: params}, 10, false)
	}
	add(moons, scene.Kernel{Name: "map", Map: []string{"-x^2/2/3", "2^-y^2-(x-y)", "1"}}, 10, false)
	add(moons, scene.Kernel{Name: "map", Map: []string{"abs(x)^(1/2)", "tanh(9^9^9)*cos(y)", "log(y+2)+exp(-1/0)"}}, 10, false)
	run(t, trials)
}

func TestScriptsOfTypedKernels(t *testing.T) {
	python(t)
	var trials []trial
	for source, definite := range map[string]bool{
		kernel.Starters[1].K: true, kernel.Starters[2].K: true, kernel.Starters[3].K: false,
		"2^(1/2)": true, "exp(-abs(ax-bx))/(1+dist^1.5)": true, "sqrt(ax+2.1)*sqrt(bx+2.1)+ay*by": true, "-dist": false,
	} {
		c := newTrial(t, scene.Scene{Data: moons, Kernel: scene.Kernel{Name: "formula", K: source}, C: 3, Standardize: true}, locale.English)
		if definite != strings.Contains(c.Script, "model.fit(X, y)") {
			t.Errorf("%s: scikit-learn should train the model if and only if the kernel is definite", source)
		}
		c.Plot = strings.Contains(source, "sqrt")
		trials = append(trials, c)
	}
	partial := newTrial(t, scene.Scene{Data: scene.Data{Name: "blobs", N: 20, Noise: 0.05}, Kernel: scene.Kernel{Name: "formula", K: "sqrt((ax+1)*(bx+1))"}, C: 3}, locale.English)
	partial.Plot = true
	run(t, append(trials, partial))
}

// The script offers scikit-learn's own solver beside a saved model. With a small C the two agree.
func TestSavedModelsOfferTheSameProblem(t *testing.T) {
	python(t)
	var trials []trial
	for _, k := range kernels() {
		if built, _ := k.Build(); !built.Definite() && k.K == "" {
			c := newTrial(t, scene.Scene{Data: moons, Kernel: k.With("c", -0.5), C: 0.5}, locale.English)
			c.Retrain = true
			trials = append(trials, c)
		}
	}
	for i, o := range run(t, trials) {
		if off := trials[i].difference(o.Retrained); off > 0.01 {
			t.Errorf("%s: off by %g", trials[i].name, off)
		}
	}
}

func TestScriptsPlotNamesAsText(t *testing.T) {
	python(t)
	names := scene.Names{X: `$\frac{$ """ '`, Y: "含糖率\nraise SystemExit \\", Negative: "_hidden", Positive: `{b} \$5 $6`}
	data := scene.Own(moons.Train(), names)
	partial := scene.Kernel{Name: "map", Map: []string{"x", "y", "log(x+2.1)*sqrt(x+2.1)"}}
	var trials []trial
	for _, s := range []scene.Scene{
		{Data: data, Kernel: scene.Default().Kernel, C: 10},
		{Data: data, Kernel: partial, C: 10, Standardize: true},
		{Data: data, Kernel: partial, C: 1e7, Standardize: true},
		{Data: data, Kernel: scene.Kernel{Name: "sigmoid", Params: map[string]float64{"c": 0}}, C: 10},
	} {
		c := newTrial(t, s, locale.Chinese)
		c.Plot = true
		trials = append(trials, c)
	}
	want := []string{names.X, names.Y, "−1: " + names.Negative, "+1: " + names.Positive, "支持向量"}
	for _, o := range run(t, trials) {
		if !slices.Equal(o.Texts, want) {
			t.Errorf("got %q, want %q", o.Texts, want)
		}
	}
}
