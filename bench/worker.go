package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"

	"kernelscope/engine/kernel"
	"kernelscope/scene"
	"kernelscope/trained"
)

// warmUpScenes is about two seconds of dragging a slider.
const warmUpScenes = 120

// browser is worker.bench.js, which runs one trial at a time.
type browser struct {
	trials  *json.Encoder
	results *json.Decoder
	// projected asks for the projection, in place of the upright lift that the page opens on.
	projected bool
}

// browserResult is how a trial went.
type browserResult struct {
	First, Total time.Duration
	Bytes        int
	Converged    bool
	// Late says that the fit to be interrupted had already ended.
	Late bool
	// Predicted is libsvm-js's class for each point.
	Predicted []float64
}

func (w browser) run(trial map[string]any) (result browserResult, err error) {
	trial["view"] = map[string]bool{"upright": !w.projected}
	if err = w.trials.Encode(trial); err == nil {
		err = w.results.Decode(&result)
	}
	return result, err
}

func (w browser) draw(s scene.Scene) (outcome, error) {
	r, err := w.run(map[string]any{"scene": s})
	return outcome{scene: s, first: r.First, total: r.Total, bytes: r.Bytes, converged: r.Converged}, err
}

// libsvm times libsvm-js on a scene with a polynomial or RBF kernel, and checks that it solved the same problem.
func (w browser) libsvm(ctx context.Context, s scene.Scene) (timing, error) {
	fit, err := trained.Train(ctx, s)
	if err != nil {
		return timing{}, err
	}
	options := map[string]any{"cost": s.C, "kernel": "1", "gamma": 1, "degree": s.Kernel.Params["degree"], "coef0": s.Kernel.Params["c"]}
	if rbf, ok := fit.Model.Kernel.(kernel.RBF); ok {
		options = map[string]any{"cost": s.C, "kernel": "2", "gamma": rbf.Gamma()}
	}
	r, err := w.run(map[string]any{"points": scene.Own(fit.Model.Sample, scene.Names{}).Points, "options": options, "grid": gridSide})
	if err != nil {
		return timing{}, err
	}
	agreed := 0
	for i, class := range r.Predicted {
		if class*fit.Model.Decision(fit.Model.Points[i]) > 0 {
			agreed++
		}
	}
	if agreed < s.Data.N*98/100 {
		err = fmt.Errorf("libsvm-js agrees on only %d points of %s", agreed, describe(s))
	}
	return timing{Total: r.Total}, err
}

func inWorker(ctx context.Context, b *bench) (err error) {
	node := exec.CommandContext(ctx, "node", "web/tests/browser/worker.bench.js")
	node.Stderr = os.Stderr
	input, inputErr := node.StdinPipe()
	output, outputErr := node.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, node.Start()); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, input.Close(), node.Wait()) }()
	w, version := browser{trials: json.NewEncoder(input), results: json.NewDecoder(output)}, ""
	if err := w.results.Decode(&version); err != nil {
		return err
	}
	heading("In a browser's worker", "Chromium %s, headless. Times run from posting an unseen scene to a static site's worker "+
		"until `done` is back in the page, with both views as the page opens on them.", version)
	fmt.Println("\nThe browser optimises the code that it sees used, so a new worker is slower. These first scenes are counted nowhere else. " +
		"Cells give the median, the 95th percentile and the worst.")
	sweepTable()
	if _, err := summarise("first", randomScenes(201, warmUpScenes), w.draw); err != nil {
		return err
	}
	if err := w.race(ctx, b.seeds); err != nil {
		return err
	}
	fmt.Println("\nThe scenes of the sliders' sweep, each sent once.")
	if err := w.sweep(b); err != nil {
		return err
	}
	return w.takeOver(b.seeds)
}

func (w browser) race(ctx context.Context, seeds int) error {
	fmt.Printf("\nlibsvm-js 0.2.1, as WebAssembly in a worker: `train`, and `predict` on a %d×%d grid, on the same points. Moons with noise "+
		"0.25; medians over %d seeds. One more seed goes first, and is not counted for either.\n", gridSide, gridSide, seeds)
	table("Points", "Kernel", "C", "libsvm-js", "Kernelscope", "Lead")
	var leads []float64
	var all []outcome
	for _, c := range newContests(seeds + 1) {
		if c.kernel == "linear" {
			continue
		}
		// They take turns, so that a busy moment slows both.
		outcomes, err := each(c.scenes, func(s scene.Scene) (outcome, error) {
			theirs, err := w.libsvm(ctx, s)
			if err != nil {
				return outcome{}, err
			}
			c.timings = append(c.timings, theirs)
			return w.draw(s)
		})
		if err != nil {
			return err
		}
		c.timings = c.timings[1:]
		leads, all = append(leads, c.report(func(t timing) time.Duration { return t.Total }, outcomes[1:])), append(all, outcomes...)
	}
	targets()
	target("Geometric mean of the leads", times(geometricMean(leads)), "20× or more", geometricMean(leads) >= 20)
	convergenceTarget("Converged", all)
	return nil
}

func (w browser) sweep(b *bench) error {
	const frame = 16 * time.Millisecond
	sweepTable()
	outcomes, err := b.sweep(200, b.smallScenes, w.draw)
	if err != nil {
		return err
	}
	within := func(outcomes []outcome) string {
		quick := slices.DeleteFunc(slices.Clone(outcomes), func(o outcome) bool { return o.total > frame })
		return fmt.Sprintf("%d of %d", len(quick), len(outcomes))
	}
	table("Kernel", "To `done`", "Within "+duration(frame))
	for _, family := range kernel.Families {
		if own := slices.DeleteFunc(slices.Clone(outcomes), func(o outcome) bool { return o.scene.Kernel.Name != family.Name }); len(own) > 0 {
			row(family.Name, spread(own, totalTime, duration), within(own))
		}
	}
	row("all", spread(outcomes, totalTime, duration), within(outcomes))
	w.projected = true
	scenes := make([]scene.Scene, len(outcomes))
	for i, o := range outcomes {
		scenes[i] = o.scene
	}
	projected, err := each(scenes, w.draw)
	if err != nil {
		return err
	}
	row("all, with the projection for a lift", spread(projected, totalTime, duration), within(projected))
	targets()
	convergenceTarget("200 points: converged", outcomes)
	timeTarget("200 points: 95th percentile", quantile(outcomes, 0.95, totalTime), frame)
	return nil
}

// interruption is what is sent during a fit.
type interruption struct {
	name string
	// imported sends the fit's points as a user's own, with all their digits, and keepsData moves only C.
	imported, keepsData bool
}

func (w browser) takeOver(seeds int) error {
	fmt.Println("\nA request is sent from 5 ms to over a second after one for 20,000 points at C = 10⁴, unless that has ended. A scene of 200 " +
		"points is timed to its `done`. Another C is timed until the worker has read it and cancelled the older fit.")
	table("Interrupted", "By", "Times", "Taken over in")
	var all []outcome
	for i, by := range []interruption{{"200 points", false, false}, {"200 points", true, false}, {"another C", true, true}} {
		for j, k := range []setting{{"poly", "degree", 8}, {"rbf", "sigma", 0.4}, {"rbf", "sigma", 0.03}, {"laplacian", "sigma", 0.4}} {
			outcomes, err := w.interrupt(k, by, seeds, 1000*(1+4*i+j))
			if err != nil {
				return err
			}
			name := fmt.Sprint(k.family, ", ", k.param, " ", k.value)
			if by.imported {
				name += ", imported"
			}
			row(name, by.name, len(outcomes), spread(outcomes, totalTime, duration))
			all = append(all, outcomes...)
		}
	}
	targets()
	timeTarget("Slowest to take over", quantile(all, 1, totalTime), 50*time.Millisecond)
	return nil
}

func (w browser) interrupt(k setting, by interruption, rounds, seed int) (outcomes []outcome, _ error) {
	if by.imported {
		rounds = (rounds + 1) / 2
	}
	for round := range rounds {
		for after := time.Duration(5+round) * time.Millisecond; after < 1300*time.Millisecond; after *= 3 {
			seed++
			during, newer := moons(20000, k, 1e4, seed), moons(200, defaultRBF, 1, seed)
			if by.imported {
				during.Data = scene.Own(during.Data.Train(), scene.Names{})
			}
			if by.keepsData {
				newer.Kernel = during.Kernel
			}
			r, err := w.run(map[string]any{"scene": newer, "during": during, "after": after, "keepsData": by.keepsData})
			if err != nil {
				return nil, err
			}
			if !r.Late {
				outcomes = append(outcomes, outcome{total: r.Total})
			}
		}
	}
	return outcomes, nil
}
