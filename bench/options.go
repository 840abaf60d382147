package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"kernelscope/scene"
)

// orRefusal times a scene to its picture or its refusal.
func (b *bench) orRefusal(s scene.Scene) (outcome, error) {
	o, err := b.socket.draw(s)
	if cause, ok := errors.AsType[*refusal](err); ok && cause.code != "error.internal" {
		o.refused, o.converged, err = true, true, nil
	}
	return o, err
}

// apart separates the pictures from the refusals.
func apart(outcomes []outcome) (pictures, refusals []outcome) {
	for _, o := range outcomes {
		if o.refused {
			refusals = append(refusals, o)
		} else {
			pictures = append(pictures, o)
		}
	}
	return pictures, refusals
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
func (b *bench) inEachView(scenes []scene.Scene) ([]outcome, error) {
	var again []scene.Scene
	for _, s := range scenes {
		if s.Members() > 1 {
			s.Data.Seed += int64(len(scenes)) // The server would have kept the fit.
			again = append(again, s)
		}
	}
	b.socket.view = memberView
	members, memberErr := each(again, b.orRefusal)
	b.socket.view = pageView
	whole, err := each(scenes, b.orRefusal)
	return append(whole, members...), cmp.Or(memberErr, err)
}

// steadily is inEachView in three passes, which gives each scene's median and the slowest run of any.
// A virtual machine now and then stalls for several milliseconds, and the worst of thousands of runs would measure that.
func (b *bench) steadily(scenes []scene.Scene) (medians []outcome, slowest time.Duration, err error) {
	var passes [3][]outcome
	for k := range passes {
		if passes[k], err = b.inEachView(scenes); err != nil {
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
		few, slowest, fewErr := b.steadily(e.anywhere(200, b.smallScenes/5))
		many, err := b.inEachView(e.anywhere(2000, b.largeScenes/5))
		if err = cmp.Or(fewErr, err); err != nil {
			return err
		}
		small, big, slowestRun = append(small, few...), append(big, many...), max(slowestRun, slowest)
		all := slices.Concat(few, many)
		_, refusals := apart(all)
		cells := []any{e.name, spread(few, totalTime, duration), spread(many, totalTime, duration), fmt.Sprint(len(refusals), " of ", len(all)), len(unconverged(all))}
		for _, family := range []string{"rbf", "laplacian"} {
			o, err := b.orRefusal(e.scene(scene.MaxPoints, 1, setting{family: family}.kernel()))
			if err != nil {
				return err
			}
			cell := duration(o.total)
			if o.refused {
				cell += ", refused"
			}
			cells = append(cells, cell)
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

// overlapping puts the entrant on much noise at the highest C, under each radial kernel from narrow to broad. A ν goes from low to high.
func (e entrant) overlapping(stride int) (scenes []scene.Scene) {
	sigmas, nus := []float64{0.02, 0.04, 0.06, 0.09, 0.13, 0.18, 0.27, 0.4, 1, 5}, []float64{0.02, 0.05, 0.15, 0.3, 0.65}
	for i := 0; i < 2*len(sigmas)*len(nus); i += stride {
		s := e.scene(2000, i, setting{[]string{"rbf", "laplacian"}[i%2], "sigma", sigmas[i/2%len(sigmas)]}.kernel())
		s.Data.Noise, s.C, s.Standardize = float64(3+i%3)/10, scene.Penalty.SliderMax, true
		if s.Machine.Name == "nu-svm" {
			s.Machine = s.Machine.With("nu", nus[i/2/len(sigmas)])
		}
		scenes = append(scenes, s)
	}
	return scenes
}

func hardestCommittees(_ context.Context, b *bench) error {
	heading("The hardest committees",
		"One against the rest on 2,000 standardised points of three classes, with noise of 0.3 to 0.5, C = 10⁴, and the RBF or the Laplacian from σ = 0.02 to 5, in both views. "+
			"A scene counts by the median of three runs. Times are the median, the 95th percentile and the worst.")
	table("Machine", "Pictures", "The slowest single run", "Refusals")
	var all []outcome
	// measure adds a row, and returns the refused scenes with the ν that each was offered.
	measure := func(name string, scenes []scene.Scene) (offered []scene.Scene, err error) {
		outcomes, slowest, err := b.steadily(scenes)
		if err != nil {
			return nil, err
		}
		for _, o := range outcomes[:len(scenes)] {
			if o.offered > 0 {
				o.scene.Machine = o.scene.Machine.With("nu", o.offered)
				offered = append(offered, o.scene)
			}
		}
		pictures, refusals := apart(outcomes)
		refused := "none"
		if len(refusals) > 0 {
			refused = spread(refusals, totalTime, duration)
		}
		row(name, spread(pictures, totalTime, duration), slowest, refused)
		all = append(all, pictures...)
		return offered, nil
	}
	for _, e := range entrants {
		scenes := e.overlapping(b.cornerStride)
		if !scenes[0].Machine.OneVsRest {
			continue
		}
		offered, err := measure(e.name, scenes)
		if len(offered) > 0 {
			_, err = measure("The same at the least ν, which a refusal offers", offered)
		}
		if err != nil {
			return err
		}
	}
	targets()
	timeTarget("The slowest picture", quantile(all, 1, totalTime), 250*time.Millisecond)
	table("Extreme", "To `done`", "To the first picture", "Scene")
	list("slowest", all, totalTime)
	return nil
}
