package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"kernelscope/scene"
)

// listed is how many of the slowest scenes, and of the unconverged ones, are named.
const listed = 3

func sweeps(_ context.Context, b *bench) error {
	heading("Anywhere in the sliders' ranges",
		"Random scenes are drawn evenly from the generators, the kernels and every slider, and half are standardised. "+
			"Corners put the sliders for noise, C and the kernel's parameters at their ends, in every combination. "+
			"Each scene is sent once. Cells give the median, the 95th percentile and the worst.")
	sweepTable()
	small, err := b.sweep(200, b.smallScenes, b.socket.draw)
	if err != nil {
		return err
	}
	big, err := b.sweep(2000, b.largeScenes, b.socket.draw)
	if err != nil {
		return err
	}
	var scenes []scene.Scene
	for seed := range b.seeds {
		scenes = append(scenes, moons(2000, setting{"poly", "degree", 8}, 1e4, seed+1))
	}
	eighth, err := each(scenes, b.socket.draw)
	if err != nil {
		return err
	}
	big = append(big, eighth...)

	targets()
	convergenceTarget("200 points: converged", small)
	timeTarget("200 points: 95th percentile", quantile(small, 0.95, totalTime), 16*time.Millisecond)
	convergenceTarget("2,000 points: converged", big)
	timeTarget("2,000 points: latest first picture", quantile(big, 1, firstTime), 50*time.Millisecond)
	timeTarget("2,000 points: slowest", quantile(big, 1, totalTime), 2*time.Second)
	timeTarget("2,000 points: slowest of degree 8 at C = 10⁴ on moons", quantile(eighth, 1, totalTime), 2*time.Second)

	table("Extreme", "To `done`", "To the first picture", "Scene")
	list("slowest at 200", small, totalTime)
	list("slowest at 2,000", big, totalTime)
	list("latest first picture", big, firstTime)
	list("unconverged", unconverged(slices.Concat(small, big)), totalTime)
	return nil
}

// sweepTable starts the table that sweep adds to.
func sweepTable() {
	table("Points", "Scenes", "Converged", "To `done`", "To the first picture", "Final frame")
}

// sweep prints a row for random scenes of n points and a row for the corners.
func (b *bench) sweep(n, count int, draw func(scene.Scene) (outcome, error)) ([]outcome, error) {
	var corners []scene.Scene
	for group := range slices.Chunk(cornerScenes(n), b.cornerStride) {
		corners = append(corners, group[0])
	}
	random, err := summarise("random", randomScenes(n, count), draw)
	if err != nil {
		return nil, err
	}
	extreme, err := summarise("corners", corners, draw)
	return append(random, extreme...), err
}

func summarise(kind string, scenes []scene.Scene, draw func(scene.Scene) (outcome, error)) ([]outcome, error) {
	outcomes, err := each(scenes, draw)
	if err != nil {
		return nil, err
	}
	count := len(outcomes)
	row(scenes[0].Data.N, fmt.Sprint(count, " ", kind), count-len(unconverged(outcomes)),
		spread(outcomes, totalTime, duration), spread(outcomes, firstTime, duration), spread(outcomes, frameBytes, kilobytes))
	return outcomes, nil
}

// spread writes the median, the 95th percentile and the worst of a measure.
func spread[Measure ~int | ~int64](outcomes []outcome, of func(outcome) Measure, write func(Measure) string) string {
	return write(quantile(outcomes, 0.5, of)) + " / " + write(quantile(outcomes, 0.95, of)) + " / " + write(quantile(outcomes, 1, of))
}

func list(kind string, outcomes []outcome, by func(outcome) time.Duration) {
	worstFirst := slices.SortedFunc(slices.Values(outcomes), func(a, b outcome) int { return cmp.Compare(by(b), by(a)) })
	for _, o := range worstFirst[:min(listed, len(outcomes))] {
		row(kind, o.total, o.first, describe(o.scene))
	}
}
