package export

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/trained"
)

func parse(t *testing.T, format string, values ...any) scene.Scene {
	t.Helper()
	s, err := scene.Parse(fmt.Appendf(nil, format, values...))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// saved reports that the script does not train, for any reason but loose margins, which come by chance.
func (c trial) saved() bool {
	return strings.Contains(c.Script, "SavedModel") && !strings.Contains(c.Script, locale.English.Text("script.saved.loose"))
}

// dataFor returns generated data that suits a family.
func dataFor(family machine.Family) scene.Data {
	if scene.DefaultMachine(family).Task() == machine.Regress {
		return scene.Data{Name: "sine", N: 50, Noise: 0.1, Seed: 1}
	}
	return moons
}

func TestEveryMachineHasAScriptOfItsOwn(t *testing.T) {
	seen := map[string]string{}
	for _, family := range machine.Families {
		s := scene.Default()
		s.Data, s.Machine = dataFor(family), scene.DefaultMachine(family)
		script := newTrial(t, s, locale.English).Script
		_, pipeline, _ := strings.Cut(script, "= make_pipeline(")
		pipeline, _, _ = strings.Cut(pipeline, "\n)")
		if seen[pipeline] != "" || strings.Contains(script, "script.") || strings.Contains(script, "<no value>") {
			t.Errorf("%s is trained as %s is, or lacks a text:\n%s", family.Name, seen[pipeline], script)
		}
		seen[pipeline] = family.Name
	}
}

func TestScriptsOfEveryMachineUnderEveryKernel(t *testing.T) {
	python(t)
	var trials []trial
	shifted := movedMoons("shifted", func(p geom.Point) geom.Point { return geom.Point{X: 3 + p.X, Y: 40 + 5*p.Y} })
	for _, family := range machine.Families {
		for _, k := range kernels() {
			for n, s := range []scene.Scene{
				{Data: dataFor(family)}, {Data: shifted}, {Data: scene.Data{Name: scene.Penguins}, Standardize: true}, {Data: scene.Data{Name: scene.Penguins}},
			} {
				s.Kernel, s.Machine, s.C = k, scene.DefaultMachine(family), 3
				fit, err := trained.Train(t.Context(), s)
				// Some need a true kernel, and a ν may be out of reach.
				if _, refused := errors.AsType[*locale.Error](err); refused && k.Name != "laplacian" || n > 0 && s.Machine.Name == "" {
					continue
				}
				c := newTrial(t, s, locale.English)
				if n == 0 && fit.Model.Kernel.Definite() && c.saved() {
					t.Errorf("%s: the script should train the model", c.name)
				}
				trials = append(trials, c)
			}
		}
	}
	run(t, trials)
}

func TestScriptsOfClassifiersOptions(t *testing.T) {
	python(t)
	var trials []trial
	for _, k := range []string{`{"name":"rbf"}`, `{"name":"laplacian"}`, `{"name":"poly","degree":2}`, `{"name":"formula"}`, `{"name":"map"}`, `{"name":"tanh"}`} {
		add := func(data, fields string) {
			s := parse(t, `{"data":{%s},"kernel":%s,"machine":{%s},"standardize":true}`, data, k, fields)
			if indefinite := s.Kernel.Name == "tanh"; !indefinite || !s.Machine.Build().Traits().Definite {
				c := newTrial(t, s, locale.English)
				if trials = append(trials, c); c.saved() != (indefinite && c.fit.Model.Bounded()) {
					t.Errorf("%s: saved is %v", c.name, c.saved())
				}
			}
		}
		// The classes differ in size, so that balancing them over a pair would show.
		const five, three, two = `"name":"five","n":33,"noise":0.25`, `"name":"three","n":61,"noise":0.15`, `"name":"unbalanced","n":60`
		add(`"name":"circles","n":40`, `"hard":true,"weights":[1,5]`)
		for _, family := range machine.Families {
			name := fmt.Sprintf(`"name":%q`, family.Name)
			if scene.DefaultMachine(family).Task() != machine.Classify {
				continue
			}
			add(`"name":"circles","n":40`, name+`,"threshold":0.7`)
			add(five, name)
			add(`"name":"five","n":30,"noise":0.02`, name+`,"strategy":"ovr"`+map[bool]string{true: `,"nu":0.38`}[family.Name == "nu-svm"])
			if family.Weighs {
				add(two, name+`,"weights":"balanced"`)
				add(two, name+`,"weights":[0.5,4]`)
				add(three, name+`,"weights":[1,6,0.3]`)
				add(three, name+`,"weights":[1,6,0.3],"strategy":"ovr"`)
				add(five, name+`,"weights":"balanced"`)
				add(five, name+`,"weights":"balanced","strategy":"ovr"`)
			}
		}
	}
	run(t, trials)
}

func TestScriptsCarryWhatTheyCannotReach(t *testing.T) {
	python(t)
	var trials []trial
	for text, reason := range map[string]string{
		`{"data":{"points":[[1,1],[-1,-1],[1,-1],[-1,1]]},"kernel":{"name":"rbf"},"machine":{"name":"pca"}}`:             "tied",
		`{"data":{"points":[[0,0,-1],[1,0,-1],[3,0,1],[5,0,1]]},"kernel":{"name":"linear"},"machine":{"name":"nu-svm"}}`: "loose",
		`{"data":{"name":"unbalanced"},"kernel":{"name":"rbf"},"machine":{"name":"nu-svm","nu":0.2}}`:                    "largest",
		`{"data":{"name":"five"},"kernel":{"name":"rbf"},"machine":{"name":"nu-svm","nu":0.4,"strategy":"ovr"}}`:         "largest",
		`{"data":{"name":"moons"},"kernel":{"name":"rbf"},"machine":{"name":"one-class","nu":1}}`:                        "largest",
		`{"data":{"name":"three"},"kernel":{"name":"linear"},"machine":{"strategy":"ovr"}}`:                              "close",
		`{"data":{"name":"sine","n":1001},"kernel":{"name":"rbf"},"machine":{"name":"ridge"}}`:                           "size",
		`{"data":{"name":"sine"},"kernel":{"name":"poly"},"machine":{"name":"ridge","lambda":1e-12}}`:                    "rounding",
		`{"data":{"name":"three","n":60,"noise":0.2},"kernel":{"name":"poly","degree":2},"C":1e7}`:                       "precision",
		`{"data":{"name":"moons","n":40},"kernel":{"name":"sigmoid"},"machine":{"name":"one-class"}}`:                    "indefinite",
	} {
		c := newTrial(t, parse(t, "%s", text), locale.English)
		if !strings.Contains(c.Script, locale.English.Text("script.saved."+reason)) {
			t.Errorf("%s: the reason is not %s", c.name, reason)
		}
		c.Plot = true
		trials = append(trials, c)
	}
	run(t, trials)
}

// KERNELSCOPE_SHOTS=DIR keeps the scripts and their plots.
func TestScriptsPlotAndGradeOwnTestPoints(t *testing.T) {
	python(t)
	names := []string{"_a", `$b$ """`, "c\nimport os\n\n\n\n", "第四", "e"}
	five := scene.Data{Name: "five", N: 60, Noise: 0.15, Seed: 1}
	var trials []trial
	add := func(source scene.Data, m scene.Machine) {
		s := scene.Scene{Data: scene.Own(source.Train(), scene.Names{}), Machine: m, Kernel: parse(t, `{"kernel":{"name":"rbf"}}`).Kernel, C: 10}
		if source.Name == five.Name {
			s.Data.Classes = names
		}
		source.N, source.Seed = 25, 2
		s.Data.HeldOut = scene.Own(source.Train(), scene.Names{}).Points
		c := newTrial(t, s, locale.Langs[len(trials)%2])
		if strings.Contains(c.Script, "SavedModel") {
			t.Errorf("%s: the script should train the model", c.name)
		}
		if c.Plot = true; os.Getenv("KERNELSCOPE_SHOTS") != "" {
			c.Picture = filepath.Join(os.Getenv("KERNELSCOPE_SHOTS"), fmt.Sprintf("script-%02d.png", len(trials)))
			if err := os.WriteFile(strings.TrimSuffix(c.Picture, "png")+"py", []byte(c.Script), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		trials = append(trials, c)
	}
	for _, family := range machine.Families {
		add(dataFor(family), scene.DefaultMachine(family))
	}
	add(moons, scene.Machine{Threshold: 1.3})
	add(five, scene.Machine{})
	add(five, scene.Machine{OneVsRest: true})
	add(five, scene.Machine{OneVsRest: true, Balanced: true})
	for i, o := range run(t, trials) {
		c := trials[i]
		report, err := c.fit.Report(t.Context())
		if err != nil || len(o.Printed) != 2 {
			t.Fatalf("%s printed %v: %v", c.name, o.Printed, err)
		}
		for k, grade := range []trained.Grade{report.Train, *report.Test} {
			want := grade.Accuracy
			switch {
			case grade.Errors != nil:
				want = grade.Errors.RMSE
			case grade.Outside != nil:
				want = *grade.Outside
			case grade.Confusion == nil:
				want = stat.PopVariance(grade.Scores, nil)
			}
			if math.Abs(o.Printed[k]-want) > 1e-3 {
				t.Errorf("%s printed %g, not %g", c.name, o.Printed[k], want)
			}
		}
		for k, name := range c.fit.Scene.Data.Classes {
			if !slices.Contains(o.Texts, fmt.Sprintf("%d: %s", k, name)) {
				t.Errorf("%s: no %q in %q", c.name, name, o.Texts)
			}
		}
	}
}
