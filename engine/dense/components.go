package dense

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/solver"
	"kernelscope/engine/vec"
)

// Component is a principal direction of the feature space. Its f measures along it, from the data's mean.
type Component struct {
	// Its Objective is the eigenvalue Σ f(xᵢ)², and its Violation the relative residual of that equation.
	solver.Solution
	// Scores is f at the points.
	Scores []float64
	// Share is its part of the data's variance.
	Share float64
}

// clearOfRounding is how many times its rounding a component must be, to exist.
const clearOfRounding = 1000

// Components returns the first few principal components under a true kernel, or as many as rise above rounding.
func Components(ctx context.Context, k kernel.Kernel, points []geom.Point, wanted int, limit time.Duration) ([]Component, error) {
	var found []Component
	clock := NewClock(ctx, limit)
	if explicit, ok := kernel.AsExplicit(k); ok {
		found = newFeatures(explicit, points, true, clock).components(wanted, clock)
	} else {
		g := newGram(k, points, clock, nil)
		defer g.release()
		found = g.components(wanted)
	}
	for i, c := range found {
		clock.Require(c.B, c.Objective, c.Violation, c.Share)
		found[i].Converged = c.Violation <= solver.Tolerance
	}
	return found, clock.Err
}

func (g *gram) components(wanted int) (found []Component) {
	if g.admit(g.trace / 10); g.clock.Err != nil {
		return nil
	}
	n := len(g.points)
	means := make([]float64, n)
	g.times(means, slices.Repeat([]float64{1 / float64(n)}, n))
	variance, noise := g.trace-floats.Sum(means), field.Epsilon*g.trace
	pairs, products := leading(g, min(wanted, n-1), noise)
	for _, pair := range pairs {
		if pair.value <= clearOfRounding*noise {
			break
		}
		c := Component{Scores: slices.Clone(pair.vector), Share: min(1, pair.value/variance)}
		scale(c.Scores, math.Sqrt(pair.value))
		scale(pair.vector, 1/math.Sqrt(pair.value))
		c.Coef, c.B = pair.vector, -vec.Dot(pair.vector, means)
		c.Objective, c.Violation, c.Iterations = pair.value, (pair.residual+noise)/pair.value, products
		found = append(found, c)
	}
	return found
}

// components takes the singular vectors of the centred features from their pivoted QR factorisation, by
// Jacobi's rotations. That keeps the digits of a small component beside a huge one, as grams and degree 8 have.
func (t *features) components(wanted int, clock *Clock) (found []Component) {
	n, dim := len(t.values[0]), len(t.values)
	rest, noise := table(dim, n), make([]float64, dim)
	unit, variance := cmp.Or(largest(t.sizes), 1), 0.0
	for d, values := range t.values {
		middle := mean(values)
		shift(values, -middle)
		t.origin[d] += middle
		vec.Plane(rest[d], 1/unit, values, 0, values, 0)
		variance += vec.Dot(rest[d], rest[d])
		noise[d] = 4 * field.Epsilon * t.sizes[d] / unit * math.Sqrt(float64(n))
	}
	rows := pivotedRows(rest, noise, clock)
	sweeps := rotateApart(rows, clock)
	slices.SortStableFunc(rows, func(a, b []float64) int { return cmp.Compare(floats.Norm(b, 2), floats.Norm(a, 2)) })
	for _, w := range rows[:min(wanted, len(rows))] {
		length := floats.Norm(w, 2)
		scale(w, 1/length)
		c := Component{Scores: make([]float64, n), Share: min(1, length*length/variance)}
		combine(c.Scores, t.values, w)
		value, spread := length*unit*length*unit, length*unit/math.Sqrt(float64(n))
		if spread <= clearOfRounding*t.rounding(w) || value < 1e-290 {
			break
		}
		c.Solution = t.solution(floats.ScaleTo(make([]float64, n), 1/value, c.Scores), w, 0, spread)
		c.Objective, c.Iterations = value, sweeps
		c.Violation = max(t.rounding(w)/spread, math.Abs(floats.Norm(c.Scores, 2)/length/unit-1))
		found = append(found, c)
	}
	return found
}

// pivotedRows returns R of the columns' QR factorisation, taking the longest first and none that is within its noise.
func pivotedRows(columns [][]float64, noise []float64, clock *Clock) (rows [][]float64) {
	lengths := make([]float64, len(columns))
	for n := len(columns[0]); len(rows) < n-1 && clock.Spend(3*len(columns)*n); {
		for d, column := range columns {
			if lengths[d] = math.Sqrt(vec.Dot(column, column)); lengths[d] <= noise[d] {
				columns[d], lengths[d] = nil, 0
			}
		}
		pivot := floats.MaxIdx(lengths)
		if lengths[pivot] == 0 {
			break
		}
		q, row := columns[pivot], make([]float64, len(columns))
		scale(q, 1/lengths[pivot])
		row[pivot], columns[pivot] = lengths[pivot], nil
		for d, column := range columns {
			row[d] += vec.Dot(column, q)
			vec.Axpy(column, -row[d], q)
		}
		rows = append(rows, row)
	}
	return rows
}

// rotateApart turns pairs of rows until all are orthogonal, and returns how many sweeps that took.
func rotateApart(rows [][]float64, clock *Clock) (sweeps int) {
	for turned := true; turned && sweeps < 40; sweeps++ {
		turned = false
		for j, a := range rows {
			for _, b := range rows[:j] {
				aa, bb, ab := vec.Dot(a, a), vec.Dot(b, b), vec.Dot(a, b)
				if math.Abs(ab) <= 1e-14*math.Sqrt(aa)*math.Sqrt(bb) {
					continue
				}
				ratio := (aa - bb) / (2 * ab)
				tan := math.Copysign(1, ratio) / (math.Abs(ratio) + math.Hypot(1, ratio))
				cos := 1 / math.Sqrt(1+tan*tan)
				vec.Rotate(a, a, b, cos, cos*tan)
				turned = true
			}
			clock.Spend(20 * j * len(a))
		}
	}
	return sweeps
}
