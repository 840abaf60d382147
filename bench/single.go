package main

import (
	"cmp"
	"context"
	"slices"
	"time"

	"kernelscope/scene"
)

// generated returns each generator with its defaults, and the noisy moons, under the default RBF kernel.
func generated(n int) []scene.Scene {
	c := scene.Penalty.Default
	var scenes []scene.Scene
	for _, data := range scene.Datasets()[:len(twoClasses)] {
		data.N = n
		scenes = append(scenes, scene.Scene{Data: data, Kernel: defaultRBF.kernel(), C: c})
	}
	return append(scenes, moons(n, defaultRBF, c, 1))
}

func large(_ context.Context, b *bench) error {
	heading("20,000 points", "RBF with the default σ and C, once on each dataset. Drafts are the pictures sent before the final one.")
	table("Data", "Noise", "To `done`", "To the first picture", "Drafts", "Final frame")
	outcomes, err := each(generated(scene.MaxPoints), b.socket.draw)
	if err != nil {
		return err
	}
	for _, o := range outcomes {
		row(o.scene.Data.Name, o.scene.Data.Noise, o.total, o.first, o.drafts, kilobytes(o.bytes))
	}
	targets()
	convergenceTarget("Converged", outcomes)
	timeTarget("Slowest", quantile(outcomes, 1, totalTime), 5*time.Second)
	slowest := slices.MaxFunc(outcomes, func(a, b outcome) int { return cmp.Compare(a.total, b.total) })
	target("Drafts of the slowest", slowest.drafts, "progress is shown", slowest.drafts > 0)
	memoryTarget(b.server)
	return nil
}

func defaultScenes(_ context.Context, b *bench) error {
	heading("Each dataset as it opens", "The default kernel and C, and RBF in its place. Measured data opens standardised. Each scene is sent once.")
	table("Data", "Kernel", "To `done`", "Final frame", "Converged")
	for _, data := range scene.Datasets() {
		if data.ClassCount() == 0 {
			continue
		}
		for _, k := range []scene.Kernel{scene.Default().Kernel, defaultRBF.kernel()} {
			o, err := b.socket.draw(scene.Scene{Data: data, Kernel: k, C: scene.Penalty.Default, Standardize: !data.Generated()})
			if err != nil {
				return err
			}
			row(data.Name, k.Name, o.total, kilobytes(o.bytes), o.converged)
		}
	}
	return nil
}

func landscapes(_ context.Context, b *bench) error {
	heading("The landscape", "From asking to the last cell of the RBF grid, with five folds and a fit on the whole sample in each cell.")
	table("Data", "Noise", "Points", "Time", "Updates on the way")
	scenes := generated(200)
	outcomes, err := each(append(scenes, moons(2000, defaultRBF, 1, 1)), func(s scene.Scene) (outcome, error) {
		return b.socket.ask("landscape", s)
	})
	if err != nil {
		return err
	}
	for _, o := range outcomes {
		row(o.scene.Data.Name, o.scene.Data.Noise, o.scene.Data.N, o.total, o.drafts)
	}
	targets()
	timeTarget("Slowest at 200 points", quantile(outcomes[:len(scenes)], 1, totalTime), time.Second)
	return nil
}

func generalPath(_ context.Context, b *bench) error {
	heading("A kernel with no special form",
		"The Laplacian is summed a row at a time, and the RBF is not. Both have σ = 0.4. Times are to `done`, as medians over "+
			"%d seeds of each generator with its default noise, and of moons with noise 0.25.", b.seeds)
	table("Points", "C", "RBF", "Laplacian", "Ratio", "Worst dataset's ratio")
	for _, n := range []int{200, 2000} {
		for _, c := range []float64{1, 10, 1e4} {
			var all [2][]outcome
			worst := 0.0
			for _, s := range generated(n) {
				var medians [2]time.Duration
				for k, family := range []string{"rbf", "laplacian"} {
					for seed := range b.seeds {
						s.Kernel, s.C, s.Data.Seed = setting{family: family}.kernel(), c, int64(seed+1)
						o, err := b.socket.draw(s)
						if err != nil {
							return err
						}
						all[k] = append(all[k], o)
					}
					medians[k] = quantile(all[k][len(all[k])-b.seeds:], 0.5, totalTime)
				}
				worst = max(worst, float64(medians[1])/float64(medians[0]))
			}
			rbf, general := quantile(all[0], 0.5, totalTime), quantile(all[1], 0.5, totalTime)
			row(n, c, rbf, general, times(float64(general)/float64(rbf)), times(worst))
		}
	}
	return nil
}
