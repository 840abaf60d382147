package main

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"

	"kernelscope/engine"
	"kernelscope/scene"
)

//go:embed baseline.py
var baselineScript string

const (
	gridSide = 256
	// iterationCap stops LIBSVM, which can run for minutes at a large C.
	iterationCap = 2_000_000
	capNote      = "LIBSVM is stopped after %d iterations. A case marked ≥ reached that on some seed and is " +
		"counted at the time it had taken by then, which can only understate our lead."
)

// contest is one of the cases that the targets name, with a scene and a timing for each seed.
type contest struct {
	kernel  string
	scenes  []scene.Scene
	timings []timing
}

// timing is a baseline's time for a scene.
type timing struct {
	Fit, Total time.Duration
	Capped     bool
}

type baseline struct {
	version  string
	contests []contest
}

func newContests(seeds int) []contest {
	kernels := []struct {
		name string
		setting
	}{{"linear", setting{family: "linear"}}, {"degree 3", setting{"poly", "degree", 3}}, {"RBF σ = 0.4", setting{"rbf", "sigma", 0.4}}}
	var contests []contest
	for _, n := range []int{200, 2000} {
		for _, k := range kernels {
			for _, c := range []float64{1, 1e4} {
				next := contest{kernel: k.name}
				for seed := range seeds {
					next.scenes = append(next.scenes, moons(n, k.setting, c, seed+1))
				}
				contests = append(contests, next)
			}
		}
	}
	return contests
}

// measureBaseline has scikit-learn run every contest, unless it already has.
func (b *bench) measureBaseline(ctx context.Context) error {
	if b.baseline != nil {
		return nil
	}
	contests := newContests(b.seeds)
	var trials []map[string]any
	for _, c := range contests {
		for _, s := range c.scenes {
			trials = append(trials, trial(s, fmt.Sprintf("SVC(max_iter=%d, %s)", iterationCap, s.Kernel.Family().Python.SVC)))
		}
	}
	result, err := timeInPython(ctx, trials)
	if err != nil {
		return err
	}
	for i := range contests {
		contests[i].timings = result.Timings[i*b.seeds : (i+1)*b.seeds]
	}
	b.baseline = &baseline{result.Version, contests}
	return nil
}

// trial has scikit-learn build a model from an expression in C and the kernel's parameters, and try it on a scene's points.
func trial(s scene.Scene, model string) map[string]any {
	return map[string]any{
		"points": scene.RowsOf(s.Data.Train()), "model": model, "variables": s.Kernel.With("C", s.C).Params, "task": s.Machine.Task(),
	}
}

type pythonResult struct {
	Version string
	Timings []timing
}

func timeInPython(ctx context.Context, trials []map[string]any) (result pythonResult, err error) {
	job, err := json.Marshal(map[string]any{"trials": trials, "grid": gridSide})
	if err != nil {
		return result, err
	}
	python := exec.CommandContext(ctx, cmp.Or(os.Getenv("KERNELSCOPE_PYTHON"), "python3"), "-c", baselineScript)
	python.Stdin, python.Stderr = bytes.NewReader(job), os.Stderr
	output, err := python.Output()
	if err != nil {
		return result, fmt.Errorf("%w (set KERNELSCOPE_PYTHON to a Python that has scikit-learn)", err)
	}
	return result, json.Unmarshal(output, &result)
}

// report prints the contest's row, given our outcomes, and returns our lead.
func (c contest) report(theirs func(timing) time.Duration, outcomes []outcome) float64 {
	mine, other := quantile(outcomes, 0.5, totalTime), quantile(c.timings, 0.5, theirs)
	lead, mark := float64(other)/float64(mine), ""
	if slices.ContainsFunc(c.timings, func(t timing) bool { return t.Capped }) {
		mark = "≥ "
	}
	row(c.scenes[0].Data.N, c.kernel, c.scenes[0].C, mark+duration(other), mine, mark+times(lead))
	return lead
}

// race prints a row for each contest, and returns our lead in each.
func (b *bench) race(theirs func(timing) time.Duration, ours func(scene.Scene) (outcome, error)) (leads []float64, all []outcome, err error) {
	for _, c := range b.baseline.contests {
		outcomes, err := each(c.scenes, ours)
		if err != nil {
			return nil, nil, err
		}
		leads, all = append(leads, c.report(theirs, outcomes)), append(all, outcomes...)
	}
	return leads, all, nil
}

func againstBaseline(ctx context.Context, b *bench) error {
	if err := b.measureBaseline(ctx); err != nil {
		return err
	}
	heading("Against scikit-learn",
		"Kernelscope: from sending an unseen scene on `/ws` to `done`, with both views. scikit-learn %s: `SVC.fit` and "+
			"`decision_function` on a %d×%d grid, on the same points. Moons with noise 0.25; medians over %d seeds. "+capNote,
		b.baseline.version, gridSide, gridSide, b.seeds, iterationCap)
	table("Points", "Kernel", "C", "scikit-learn", "Kernelscope", "Lead")
	leads, outcomes, err := b.race(func(t timing) time.Duration { return t.Total }, b.socket.draw)
	if err != nil {
		return err
	}
	targets()
	target("Geometric mean of the leads", times(geometricMean(leads)), "20× or more", geometricMean(leads) >= 20)
	target("Smallest lead", times(slices.Min(leads)), "3× or more", slices.Min(leads) >= 3)
	convergenceTarget("Converged", outcomes)
	return nil
}

func solverAlone(ctx context.Context, b *bench) error {
	if err := b.measureBaseline(ctx); err != nil {
		return err
	}
	heading("The solver alone",
		"`engine.Train` against LIBSVM as `SVC.fit` calls it, each with its own checks of the input and its default "+
			"tolerance, on the same cases. Medians over %d seeds, one fit each. "+capNote, b.seeds, iterationCap)
	table("Points", "Kernel", "C", "LIBSVM", "Kernelscope", "Lead")
	leads, outcomes, err := b.race(func(t timing) time.Duration { return t.Fit }, trainAlone(ctx))
	if err != nil {
		return err
	}
	targets()
	target("Smallest lead", times(slices.Min(leads)), "above 1×", slices.Min(leads) > 1)
	convergenceTarget("Converged", outcomes)
	return nil
}

// trainAlone times engine.Train.
func trainAlone(ctx context.Context) func(scene.Scene) (outcome, error) {
	return func(s scene.Scene) (outcome, error) {
		problem, err := s.Problem()
		if err != nil {
			return outcome{}, err
		}
		start := time.Now()
		model, err := engine.Train(ctx, problem, engine.Settings{TimeLimit: scene.TimeLimit})
		return outcome{scene: s, total: time.Since(start), converged: err == nil && model.Converged}, err
	}
}

// each measures the scenes one after another.
func each(scenes []scene.Scene, measure func(scene.Scene) (outcome, error)) ([]outcome, error) {
	outcomes := make([]outcome, len(scenes))
	for i, s := range scenes {
		var err error
		if outcomes[i], err = measure(s); err != nil {
			return nil, err
		}
	}
	return outcomes, nil
}
