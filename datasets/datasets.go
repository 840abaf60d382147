// Package datasets generates the built-in samples.
//
// A name, n, noise and seed give the same points on every machine and in every
// release, because links depend on it: never change a generator, add one.
package datasets

import (
	"math"
	"slices"

	"kernelscope/engine/geom"
)

// Reach bounds both coordinates of every generated point.
const Reach = 1.3

// Generator is a distribution of labelled points.
type Generator struct {
	Name string
	// Noise is the default deviation of the jitter.
	Noise float64
	// unit is the length, in the units that noise is given in, that becomes 1.
	unit float64
	// place draws a noiseless point of a class within [−1, 1]².
	place func(r *random, label float64) geom.Point
}

// Generators lists the distributions in the picker's order.
var Generators = []Generator{
	{"blobs", 0.1, 1, blobs},
	{"circles", 0.08, 1, circles},
	{"xor", 0.04, 1, xor},
	{"moons", 0.1, 1.5, moons},
	{"spirals", 0.03, 1, spirals},
	{"checkerboard", 0.01, 1, checkerboard},
}

// Find returns the generator with a name.
func Find(name string) (Generator, bool) {
	i := slices.IndexFunc(Generators, func(g Generator) bool { return g.Name == name })
	if i < 0 {
		return Generator{}, false
	}
	return Generators[i], true
}

// Train returns n points, of alternating classes. A larger n adds points and
// moves none.
func (g Generator) Train(n int, noise float64, seed int64) geom.Sample {
	return g.sample(n, noise, newRandom(seed, 0))
}

// Test returns n points from the same distribution, independent of Train's.
func (g Generator) Test(n int, noise float64, seed int64) geom.Sample {
	return g.sample(n, noise, newRandom(seed, 1))
}

func (g Generator) sample(n int, noise float64, r *random) geom.Sample {
	deviation := noise / g.unit
	// Noisy data shrinks to stay within Reach, so that the axes never move.
	shrink := min(1, Reach/(1+jitterLimit*deviation))
	sample := geom.Sample{Points: make([]geom.Point, n), Labels: make([]float64, n)}
	for i := range n {
		label := float64(1 - 2*(i%2))
		p, jitter := g.place(r, label), r.jitter()
		sample.Points[i] = geom.Point{
			X: round(shrink * (p.X + deviation*jitter.X)),
			Y: round(shrink * (p.Y + deviation*jitter.Y)),
		}
		sample.Labels[i] = label
	}
	return sample
}

// round drops the last bits, in which processors' sines and fused
// multiplications differ.
func round(v float64) float64 { return math.Round(v*1e5) / 1e5 }
