package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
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
