package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"kernelscope/engine/machine"
	"kernelscope/scene"
)

// entrant is a machine on the data that suits it.
type entrant struct {
	name, data, machine string
	// model builds scikit-learn's twin, if it has one. Its %s is the kernel's arguments.
	model string
}

var entrants = []entrant{
	{"Balanced weights", "unbalanced", `{"weights":"balanced"}`, `SVC(C=C, class_weight="balanced", %s)`},
	{"Hard margin", "circles", `{"hard":true}`, ""},
	{"ν-SVM", "moons", `{"name":"nu-svm"}`, "NuSVC(%s)"},
	{"Three classes, one v. one", "three", `{}`, `SVC(C=C, decision_function_shape="ovo", %s)`},
	{"Three classes, one v. rest", "three", `{"strategy":"ovr"}`, "OneVsRestClassifier(SVC(C=C, %s))"},
	{"Logistic", "moons", `{"name":"logistic"}`, ""},
	{"Perceptron", "moons", `{"name":"perceptron"}`, ""},
	{"ν-SVM, one v. rest", "three", `{"name":"nu-svm","strategy":"ovr"}`, ""},
	{"Logistic, one v. rest", "three", `{"name":"logistic","strategy":"ovr"}`, ""},
	{"Perceptron, one v. rest", "three", `{"name":"perceptron","strategy":"ovr"}`, ""},
	{"One-class", "moons", `{"name":"one-class"}`, "OneClassSVM(nu=0.1, %s)"},
	{"PCA", "moons", `{"name":"pca"}`, "KernelPCA(n_components=3, %s)"},
	{"SVR", "sine", `{"name":"svr"}`, "SVR(C=C, %s)"},
	{"Ridge", "sine", `{"name":"ridge"}`, "KernelRidge(alpha=0.1, %s)"},
}

// The costliest views that the page asks for. They differ only where there are more than two classes.
var (
	pageView   = json.RawMessage(`{"upright":true,"together":true,"slack":true}`)
	memberView = json.RawMessage(`{"upright":true,"machine":0,"slack":true}`)
)

// scene returns the entrant on so many points, with the data's default noise.
func (e entrant) scene(n, seed int, k scene.Kernel) scene.Scene {
	s, err := scene.Parse(fmt.Appendf(nil, `{"data":{"name":%q,"n":%d,"seed":%d},"machine":%s}`, e.data, n, seed, e.machine))
	if err != nil {
		panic(err)
	}
	s.Kernel = k
	return s
}

func machinesAgainstBaseline(ctx context.Context, b *bench) error {
	var names []string
	var contests [][]scene.Scene
	var trials []map[string]any
	for _, e := range entrants {
		for k := 0; e.model != "" && k < 4; k++ {
			kernel := []scene.Kernel{setting{family: "poly"}.kernel(), defaultRBF.kernel()}[k%2]
			var scenes []scene.Scene
			for seed := range min(3, b.seeds) {
				s := e.scene([]int{200, 2000}[k/2], seed+1, kernel)
				scenes, trials = append(scenes, s), append(trials, trial(s, fmt.Sprintf(e.model, strings.TrimPrefix(kernel.Family().Python.SVC, "C=C, "))))
			}
			names, contests = append(names, e.name), append(contests, scenes)
		}
	}
	python, err := timeInPython(ctx, trials)
	if err != nil {
		return err
	}
	heading("Every machine against scikit-learn",
		"Kernelscope: to `done` on `/ws`, with both views, and `engine.Train` alone. scikit-learn %s: `fit` and f on a %d×%d grid (in regression, "+
			"on %[2]d values of x), and `fit` alone. Default parameters; medians over %[4]d seeds.", python.Version, gridSide, gridSide, len(contests[0]))
	table("Machine", "Points", "Kernel", "scikit-learn", "Kernelscope", "Lead", "Their fit", "Our fit", "Lead")
	var leads, fitLeads []float64
	b.socket.view = pageView
	for i, scenes := range contests {
		drawn, drawErr := each(scenes, b.socket.draw)
		fitted, err := each(scenes, trainAlone(ctx))
		if err = cmp.Or(drawErr, err); err != nil {
			return err
		}
		theirs := python.Timings[i*len(scenes):][:len(scenes)]
		whole, fit := quantile(theirs, 0.5, func(t timing) time.Duration { return t.Total }), quantile(theirs, 0.5, func(t timing) time.Duration { return t.Fit })
		ours, ourFit := quantile(drawn, 0.5, totalTime), quantile(fitted, 0.5, totalTime)
		lead, fitLead := float64(whole)/float64(ours), float64(fit)/float64(ourFit)
		row(names[i], scenes[0].Data.N, scenes[0].Kernel.Name, whole, ours, times(lead), fit, ourFit, times(fitLead))
		if fitLeads = append(fitLeads, fitLead); scenes[0].Machine.Task() != machine.Regress {
			leads = append(leads, lead)
		}
	}
	targets()
	target("Geometric mean of the leads, but for regression", times(geometricMean(leads)), "20× or more", geometricMean(leads) >= 20)
	target("Smallest lead of a fit", times(slices.Min(fitLeads)), "1× or more", slices.Min(fitLeads) >= 1)
	return nil
}

// orRefusal times a scene to its picture or its refusal, and counts the refusals.
func (b *bench) orRefusal(refused *int) func(scene.Scene) (outcome, error) {
	return func(s scene.Scene) (outcome, error) {
		o, err := b.socket.draw(s)
		if cause, ok := errors.AsType[*refusal](err); ok && cause.code != "error.internal" {
			*refused++
			o.converged, err = true, nil
		}
		return o, err
	}
}

// anywhere puts the entrant in the sweep's random scenes, with its own sliders drawn at random too.
func (e entrant) anywhere(n, count int) []scene.Scene {
	r, scenes := rand.New(rand.NewPCG(uint64(n), 2)), randomScenes(n, count)
	for i := range scenes {
		own, s := e.scene(n, i, scene.Kernel{}), &scenes[i]
		if s.Machine = own.Machine; own.Data.ClassCount() != 2 {
			s.Data.Name = e.data
		}
		for _, p := range s.Machine.Family().Params {
			s.Machine = s.Machine.With(p.Name, along(p, r.Float64()))
		}
	}
	return scenes
}

// inEachView times the scenes, and those of more than two classes again with one member shown. It leaves the page's view set.
func (b *bench) inEachView(scenes []scene.Scene, refused *int) ([]outcome, error) {
	var again []scene.Scene
	for _, s := range scenes {
		if s.Members() > 1 {
			s.Data.Seed += int64(len(scenes)) // The server would have kept the fit.
			again = append(again, s)
		}
	}
	b.socket.view = memberView
	members, memberErr := each(again, b.orRefusal(refused))
	b.socket.view = pageView
	whole, err := each(scenes, b.orRefusal(refused))
	return append(whole, members...), cmp.Or(memberErr, err)
}

// steadily is inEachView in three passes, which gives each scene's median and the slowest run of any.
// A virtual machine now and then stalls for several milliseconds, and the worst of thousands of runs would measure that.
func (b *bench) steadily(scenes []scene.Scene, refused *int) (medians []outcome, slowest time.Duration, err error) {
	var passes [3][]outcome
	for k := range passes {
		*refused = 0
		if passes[k], err = b.inEachView(scenes, refused); err != nil {
			return nil, 0, err
		}
		slowest = max(slowest, quantile(passes[k], 1, totalTime))
		for i := range scenes {
			scenes[i].C = math.Nextafter(scenes[i].C, 0) // The server would have kept the fit.
		}
	}
	for i := range passes[0] {
		runs := []outcome{passes[0][i], passes[1][i], passes[2][i]}
		slices.SortFunc(runs, func(a, b outcome) int { return cmp.Compare(a.total, b.total) })
		medians = append(medians, runs[1])
	}
	return medians, slowest, nil
}

func everyOption(_ context.Context, b *bench) error {
	heading("Every machine, anywhere in the sliders' ranges",
		"The sweep's random scenes, with slack drawn, and for three classes in both views. Times are to `done` or to a refusal, such as that of a hard margin where there is none: "+
			"the median, the 95th percentile and the worst. A scene of 200 points counts by the median of three runs. At 20,000 points the kernels are the default RBF and Laplacian.")
	table("Machine", "200 points", "2,000 points", "Refused", "Not converged", "20,000: RBF", "20,000: Laplacian")
	var small, big []outcome
	var slowestRun time.Duration
	for _, e := range entrants {
		refused, cells := 0, []any{e.name}
		few, slowest, fewErr := b.steadily(e.anywhere(200, b.smallScenes/5), &refused)
		many, err := b.inEachView(e.anywhere(2000, b.largeScenes/5), &refused)
		if err = cmp.Or(fewErr, err); err != nil {
			return err
		}
		small, big, slowestRun = append(small, few...), append(big, many...), max(slowestRun, slowest)
		cells = append(cells, spread(few, totalTime, duration), spread(many, totalTime, duration),
			fmt.Sprint(refused, " of ", len(few)+len(many)), len(unconverged(slices.Concat(few, many))))
		for _, family := range []string{"rbf", "laplacian"} {
			refused = 0
			o, err := b.orRefusal(&refused)(e.scene(scene.MaxPoints, 1, setting{family: family}.kernel()))
			if err != nil {
				return err
			}
			cells = append(cells, duration(o.total)+strings.Repeat(", refused", refused))
		}
		row(cells...)
	}
	targets()
	timeTarget("200 points: the slowest", quantile(small, 1, totalTime), 16*time.Millisecond)
	row("200 points: the slowest single run", slowestRun, "", "")
	timeTarget("2,000 points: the slowest", quantile(big, 1, totalTime), 250*time.Millisecond)
	memoryTarget(b.server)
	table("Extreme", "To `done`", "To the first picture", "Scene")
	list("slowest at 200", small, totalTime)
	list("slowest at 2,000", big, totalTime)
	list("unconverged", slices.DeleteFunc(unconverged(slices.Concat(small, big)), func(o outcome) bool { return o.scene.Machine.Name == "perceptron" }), totalTime)
	return nil
}
