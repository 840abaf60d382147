package solver

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
)

// whitened is a basis for changes of w in which the dual is well conditioned.
// It is orthonormal under ‖Δw‖² + Σ (Δfᵢ/leewayᵢ)², so K(i, i) is at most leewayᵢ².
// A third term damps changes that are lost in rounding.
//
// As a kernel, it takes a point's X for its index.
type whitened struct {
	// Each direction as a change of w, and as a change of f at the points.
	ofW, ofF [][]float64
	// undamped is each direction's share of its squared length that is not damping.
	undamped []float64
}

// whiten makes the basis by Gram–Schmidt, from each feature's centred values and its origin.
// A change in a feature by the share damping of its size costs as much as one in f.
func whiten(features [][]float64, origin, leeway []float64, damping float64, c *clock) *whitened {
	dim, n := len(features), len(leeway)
	prices := 0.0
	for _, room := range leeway {
		prices += 1 / room / room
	}
	stacked, b := make([][]float64, dim), &whitened{}
	for k := range stacked {
		column := make([]float64, n+2*dim)
		floats.DivTo(column[:n], features[k], leeway)
		column[n+k], column[n+dim+k] = 1, damping*(math.Abs(origin[k])*math.Sqrt(prices)+floats.Norm(column[:n], 2))
		// The second pass removes what rounding left of the earlier columns.
		for range 2 {
			for _, earlier := range stacked[:k] {
				vec.Axpy(column, -vec.Dot(earlier, column), earlier)
			}
			floats.Scale(1/floats.Norm(column, 2), column)
			if !c.spend(2 * k * len(column)) {
				return nil
			}
		}
		stacked[k] = column
		b.ofW, b.ofF = append(b.ofW, column[n:n+dim]), append(b.ofF, column[:n])
		b.undamped = append(b.undamped, vec.Dot(column[:n+dim], column[:n+dim]))
	}
	for _, values := range b.ofF {
		floats.Mul(values, leeway)
	}
	return b
}

func (*whitened) Definite() bool { return true }

func (b *whitened) Dim() int { return len(b.ofF) }

func (b *whitened) Features(dst []float64, p geom.Point) {
	for k, values := range b.ofF {
		dst[k] = values[int(p.X)]
	}
}

func (b *whitened) Eval(p, q geom.Point) (sum float64) {
	for _, values := range b.ofF {
		sum += values[int(p.X)] * values[int(q.X)]
	}
	return sum
}

// combine returns base + Σ weights[k]·rows[k].
func combine(base, weights []float64, rows [][]float64) []float64 {
	sum := slices.Clone(base)
	for k, row := range rows {
		vec.Axpy(sum, weights[k], row)
	}
	return sum
}
