package dense

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/solver"
	"kernelscope/engine/vec"
)

// features holds an explicit kernel's T at the points.
type features struct {
	// values has a row for each feature, measured from its origin. sizes bounds each as it was.
	values        [][]float64
	origin, sizes []float64
}

func newFeatures(k kernel.Explicit, points []geom.Point, centred bool, c *Clock) *features {
	dim := k.Dim()
	t, here := &features{table(dim, len(points)), make([]float64, dim), make([]float64, dim)}, make([]float64, dim)
	for i, p := range points {
		k.Features(here, p)
		for d, v := range here {
			t.values[d][i] = v
		}
		c.Spend(kernelWork * dim)
	}
	for d, values := range t.values {
		low, high := floats.Min(values), floats.Max(values)
		if t.sizes[d] = max(-low, high); centred {
			// As in field.Plane, the value nearest 0 costs no point its digits.
			t.origin[d] = min(max(0, low), high)
			shift(values, -t.origin[d])
		}
	}
	return t
}

// rounding estimates the error in w·T at the points.
func (t *features) rounding(w []float64) (sum float64) {
	for d, size := range t.sizes {
		sum += field.Epsilon * size * math.Abs(w[d])
	}
	return sum
}

// solution returns f = w·(T − origin) + level. It has a Plane unless the coefficients give f to eight digits of the unit.
func (t *features) solution(coef, w []float64, level, unit float64) solver.Solution {
	s := solver.Solution{Coef: slices.Clone(coef), B: level - vec.Dot(w, t.origin)}
	total, mass, miss := floats.Sum(coef), floats.Norm(coef, 1), 0.0
	for d, size := range t.sizes {
		miss += size * (math.Abs(vec.Dot(coef, t.values[d])+total*t.origin[d]-w[d]) + field.Epsilon*mass*size)
	}
	if !(miss <= 1e-8*unit) {
		s.Plane = &solver.Plane{W: slices.Clone(w), Origin: t.origin, Level: level, Rounding: t.rounding(w)}
	}
	return s
}

// damping is the share of a feature's size below which, when the optimum is out of reach, its changes are taken for rounding.
const damping = 1e-12

// basis holds w itself, and changes it along directions in which the Hessian is near the identity.
// They come from a QR factorisation, so the features' condition number is never squared.
type basis struct {
	*features
	clock *Clock
	// Each direction is a change of f at the points, then of w, then of the level.
	directions [][]float64
	// prices are the Hessian's weights on those entries.
	prices []float64
	// w ends with the level, and so does its last change.
	w, change []float64
	hessian   vec.Triangle
}

func newBasis(t *features, s *search, damping float64) *basis {
	n, dim := len(s.f), len(t.values)
	b := &basis{features: t, clock: s.clock, prices: make([]float64, n+dim+1), w: make([]float64, dim+1)}
	if s.Bias {
		level := make([]float64, n+dim+1)
		vec.Fill(level[:n], 1)
		level[n+dim], b.directions = 1, append(b.directions, level)
	}
	copy(b.prices, s.weights)
	heft := damping * math.Sqrt(floats.Sum(s.weights))
	for d, values := range t.values {
		b.prices[n+d] = 1 + heft*t.sizes[d]*heft*t.sizes[d]
		if size := largest(values); size > 0 {
			direction := make([]float64, n+dim+1)
			vec.Plane(direction[:n], 1/max(1, size), values, 0, values, 0)
			direction[n+d], b.directions = 1/max(1, size), append(b.directions, direction)
		}
	}
	b.whiten()
	return b
}

// whiten makes the directions orthonormal under the prices, by Gram–Schmidt.
func (b *basis) whiten() {
	priced, parts := make([]float64, len(b.prices)), make([]float64, len(b.directions))
	for k, v := range b.directions {
		vec.Mul(priced, b.prices, v)
		// A pass that cancels most of the direction leaves rounding for the next to remove.
		for pass, square := 0, vec.Dot(priced, v); pass < 8 && b.clock.Spend(2*k*len(v)); pass++ {
			dots(parts, b.directions[:k], priced)
			vec.SubtractRows(v, b.directions[:k], parts, 0)
			vec.Mul(priced, b.prices, v)
			before := square
			if square = vec.Dot(priced, v); square > 1e-6*before || pass == 7 {
				scale(v, 1/math.Sqrt(square))
				break
			}
		}
	}
}

func (b *basis) factorise() bool {
	b.hessian = vec.NewTriangle(len(b.directions))
	b.hessian.AddGram(b.directions, b.prices, b.clock.Spend)
	return b.hessian.Factorise(1e-8, b.clock.Spend)
}

func (b *basis) direct(s *search, lack []float64) step {
	n := len(lack)
	copy(b.prices, s.weights)
	if (b.hessian.Values == nil || !s.Quadratic) && !b.factorise() {
		b.whiten()
		b.factorise()
	}
	all, along, priced := make([]float64, len(b.prices)), make([]float64, len(b.directions)), make([]float64, len(b.w))
	vec.Mul(priced, b.prices[n:], b.w)
	copy(all, s.pull)
	floats.Sub(all[n:], priced)
	dots(along, b.directions, all)
	b.hessian.Solve(along)
	combine(all, b.directions, along)
	b.change = all[n:]
	d := step{coef: make([]float64, n), f: all[:n], slope: vec.Dot(priced, b.change)}
	vec.Mul(priced, b.prices[n:], b.change)
	d.curvature = vec.Dot(priced, b.change)
	vec.Mul(d.coef, s.weights, d.f)
	floats.SubTo(d.coef, lack, d.coef)
	return d
}

func (b *basis) move(share float64) { vec.Axpy(b.w, share, b.change) }

func (b *basis) solution(s *search) solver.Solution {
	w, level, drift := b.w[:len(b.values)], b.w[len(b.values)], slices.Clone(s.f)
	vec.SubtractRows(drift, b.values, w, 0)
	shift(drift, -level)
	found := b.features.solution(s.coef, w, level, 1)
	found.Violation = s.relative(drift)
	return found
}
