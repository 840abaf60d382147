package picture_test

import (
	"math"
	"testing"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/contour"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/picture"
)

// A steep sum's grid is guessed away from its contours, so this looks at the rest.
func TestSteepSigmoidsMissNoRegion(t *testing.T) {
	xs, ys := contour.Steps(window.XMin, window.XMax, 41), contour.Steps(window.YMin, window.YMax, 41)
	for seed, g := range datasets.Generators {
		k := kernel.Tanh{Gamma: float64(3 + 3*seed), Offset: float64(seed - 3)}
		m := fit(t, engine.Problem{Sample: g.Train(150, 0.3, int64(seed)), Kernel: k, C: math.Pow(10, float64(seed%3-2)), Standardize: seed%2 == 0})
		p := draw(t, m, picture.Options{Window: window})
		checkPicture(t, m, p)
		for _, y := range ys[1:40] {
			for _, x := range xs[1:40] {
				q := geom.Point{X: x, Y: y}
				f := m.Decision(q)
				for level, beyond := range map[*picture.Level]float64{&p.Boundary: f, &p.Upper: f - 1, &p.Lower: -1 - f} {
					if math.Abs(beyond) > 1e-6 && encloses(level.Region, q) != (beyond > 0) && distance(level.Lines, q) > 0.002 {
						t.Fatalf("%v on %s: %v, with f = %g, is in the wrong region", k, g.Name, q, f)
					}
				}
			}
		}
	}
}
