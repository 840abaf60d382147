package solver

import (
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/vec"
)

// centreSample is how many points the features' medians are taken over.
const centreSample = 15

// featureGram is the matrix of dot products of explicit features. Where Σa = 0
// they are centred, which leaves a as it is, and saves the digits that data far
// from the origin would lose.
type featureGram struct {
	byPoint, byFeature [][]float64
	centre, diag       []float64
	clock              *clock

	moved  []float64 // the change in w that r does not show yet
	w      []float64
	rows   [2][]float64
	chosen [][]float64
}

func newFeatureGram(k kernel.Explicit, points []geom.Point, centred bool, c *clock, memory *arena) *featureGram {
	dim, width := k.Dim(), padded(len(points))
	g := &featureGram{
		byPoint: make([][]float64, len(points)), byFeature: make([][]float64, dim),
		centre: memory.zeros(dim), diag: memory.zeros(width), clock: c,
		moved: memory.zeros(dim), w: memory.take(dim), rows: [2][]float64{memory.take(width), memory.take(width)},
	}
	for i, p := range points {
		g.byPoint[i] = memory.take(dim)
		k.Features(g.byPoint[i], p)
		if !geom.Finite(vec.Dot(g.byPoint[i], g.byPoint[i])) {
			c.err = errOverflow()
		}
		if !c.spend(kernelWork * dim) {
			return g
		}
	}
	// A median, unlike a mean, is not dragged away from the data by an outlier.
	sample := memory.take(min(centreSample, len(points)))
	for f := range dim {
		for i := range sample {
			sample[i] = g.byPoint[i][f]
		}
		slices.Sort(sample)
		if g.byFeature[f] = memory.zeros(width); centred {
			g.centre[f] = sample[len(sample)/2]
		}
	}
	for i, features := range g.byPoint {
		for f := range features {
			features[f] -= g.centre[f]
			g.byFeature[f][i] = features[f]
		}
		g.diag[i] = vec.Dot(features, features)
		c.spend(kernelWork * dim)
	}
	return g
}

func (g *featureGram) diagonal() []float64 { return g.diag }

func (g *featureGram) rank() int { return len(g.w) }

func (g *featureGram) row(i int) []float64 {
	g.rows[0], g.rows[1] = g.rows[1], g.rows[0]
	clear(g.rows[0])
	for f, v := range g.byPoint[i] {
		g.w[f] = -v
	}
	g.project(g.rows[0], 0)
	return g.rows[0]
}

// project subtracts w·T from the points at from and after.
func (g *featureGram) project(dst []float64, from int) {
	vec.SubtractRows(dst, g.byFeature, g.w, from)
	g.clock.spend(len(dst) * len(g.w))
}

func (g *featureGram) entries(dst []float64, i int, others []int) {
	for k, j := range others {
		dst[k] = vec.Dot(g.byPoint[i], g.byPoint[j])
	}
}

func (g *featureGram) move(_ []float64, i int, delta float64) {
	vec.Axpy(g.moved, delta, g.byPoint[i])
}

func (g *featureGram) subtract(dst []float64, from int, points []int, deltas []float64) {
	g.chosen = g.chosen[:0]
	for _, i := range points {
		g.chosen = append(g.chosen, g.byPoint[i])
	}
	clear(g.w)
	vec.SubtractRows(g.w, g.chosen, deltas, 0)
	for f, v := range g.moved {
		g.w[f] = v - g.w[f]
	}
	g.project(dst, from)
}

func (g *featureGram) rebuild(r []float64, points []int, a []float64) {
	clear(g.moved)
	for f, values := range g.byFeature {
		var sum exactSum
		for k, i := range points {
			sum.add(a[k], values[i])
		}
		g.w[f] = sum.value()
		g.clock.spend(kernelWork * len(points))
	}
	g.project(r, 0)
}

func (g *featureGram) offset(a []float64) (offset float64) {
	for f, values := range g.byFeature {
		offset += exactDot(a, values) * g.centre[f]
		g.clock.spend(kernelWork * len(a))
	}
	return offset
}

func exactDot(a, values []float64) float64 {
	var sum exactSum
	for i, v := range a {
		if v != 0 {
			sum.add(v, values[i])
		}
	}
	return sum.value()
}

// exactSum adds products as if in twice the precision. At large C the terms of
// w are many orders of magnitude greater than w.
type exactSum struct{ sum, lost float64 }

func (s *exactSum) add(a, b float64) {
	product := float64(a * b)
	sum := s.sum + product
	taken := sum - s.sum
	s.lost += (s.sum - (sum - taken)) + (product - taken) + math.FMA(a, b, -product)
	s.sum = sum
}

func (s *exactSum) value() float64 { return s.sum + s.lost }
