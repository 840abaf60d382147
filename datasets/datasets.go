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

// Generator is a distribution of points.
type Generator struct {
	Name string
	// Classes is 0 for points with no labels, whose y is to be found from x.
	Classes int
	// N is the default number of points, and Noise the default deviation of the jitter.
	N     int
	Noise float64
	// unit is the length, in the units that noise is given in, that becomes 1.
	unit float64
	// shaken is 1 on each axis along which noise moves a point.
	shaken geom.Point
	// label is the label of point i. Points without labels get one too, to tell their kinds apart.
	label func(i int) float64
	// place draws a noiseless point, within ±1 on each shaken axis.
	place func(r *random, label float64) geom.Point
}

var both, alongX, alongY = geom.Point{X: 1, Y: 1}, geom.Point{X: 1}, geom.Point{Y: 1}

// Generators lists the distributions of two equal classes over the plane, in the picker's order.
var Generators = []Generator{
	{"blobs", 2, 200, 0.1, 1, both, oneIn(2), blobs},
	{"circles", 2, 200, 0.08, 1, both, oneIn(2), circles},
	{"xor", 2, 200, 0.04, 1, both, oneIn(2), xor},
	{"moons", 2, 200, 0.1, 1.5, both, oneIn(2), moons},
	{"spirals", 2, 200, 0.03, 1, both, oneIn(2), spirals},
	{"checkerboard", 2, 200, 0.01, 1, both, oneIn(2), checkerboard},
}

// Special lists all the other distributions.
var Special = []Generator{
	{"line", 2, 24, 0.02, 1, alongX, oneIn(2), line},
	{"unbalanced", 2, 200, 0.1, 1, both, oneIn(10), unbalanced},
	{"three", 3, 200, 0.05, 1, both, inTurn(3), threeRings},
	{"five", 5, 200, 0.08, 1, both, inTurn(5), fiveBlobs},
	{"sine", 0, 80, 0.1, 1, alongY, inTurn(1), sine},
	{"ripple", 0, 80, 0.06, 1, alongY, inTurn(1), ripple},
	{"outliers", 0, 80, 0.05, 1, alongY, oneIn(10), outliers},
}

// oneIn labels the first of every n points 1, and the rest −1.
func oneIn(n int) func(int) float64 {
	return func(i int) float64 { return float64(1 - 2*min(1, i%n)) }
}

func inTurn(classes int) func(int) float64 {
	return func(i int) float64 { return float64(i % classes) }
}

// Find returns the generator with a name.
func Find(name string) (Generator, bool) {
	for _, g := range slices.Concat(Generators, Special) {
		if g.Name == name {
			return g, true
		}
	}
	return Generator{}, false
}

// Train returns n points. A larger n adds points and moves none.
func (g Generator) Train(n int, noise float64, seed int64) geom.Sample {
	return g.sample(n, noise, newRandom(seed, 0))
}

// Test returns n points from the same distribution, independent of Train's.
func (g Generator) Test(n int, noise float64, seed int64) geom.Sample {
	return g.sample(n, noise, newRandom(seed, 1))
}

func (g Generator) sample(n int, noise float64, r *random) geom.Sample {
	deviation := noise / g.unit
	shake := func(v, shaken, jitter float64) float64 {
		// Noisy data shrinks to stay within Reach, so that the axes never move.
		shrink := min(1, Reach/(1+jitterLimit*deviation*shaken))
		return round(shrink * (v + deviation*shaken*jitter))
	}
	sample := geom.Sample{Points: make([]geom.Point, n), Labels: make([]float64, n)}
	for i := range n {
		sample.Labels[i] = g.label(i)
		p, jitter := g.place(r, sample.Labels[i]), r.jitter()
		sample.Points[i] = geom.Point{X: shake(p.X, g.shaken.X, jitter.X), Y: shake(p.Y, g.shaken.Y, jitter.Y)}
	}
	if g.Classes == 0 {
		sample.Labels = nil
	} else if g.Classes > 2 {
		sample.Classes = g.Classes
	}
	return sample
}

// round drops the last bits, in which processors' sines and fused
// multiplications differ.
func round(v float64) float64 { return math.Round(v*1e5) / 1e5 }
