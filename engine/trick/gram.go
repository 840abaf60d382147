package trick

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
	"kernelscope/locale"
)

const (
	// GramSize is the most points in a Gram matrix.
	GramSize = 200
	// ZeroShare is the share of the largest |eigenvalue| below which one counts
	// as 0. Rounding reaches about GramSize·2⁻⁵², a few hundred times less.
	ZeroShare = 1e-11
)

// Gram is K between every two of the training points, or of a sample of them.
type Gram struct {
	// Indices are the points in the matrix's order: class 1, then class −1,
	// each by its angle about the class's mean.
	Indices   []int
	Positives int
	// Shares holds the matrix row by row, divided by Largest, the largest |K|.
	Shares  []float64
	Largest float64
	// Eigenvalues fall from first to last. So many of them are Above and Below 0.
	Eigenvalues  []float64
	Above, Below int
}

// NewGram builds the matrix of a model's kernel and finds its eigenvalues.
func NewGram(ctx context.Context, m *engine.Model) (*Gram, error) {
	points := m.Scaler.ApplyAll(m.Points)
	g := &Gram{}
	g.Indices, g.Positives = gramOrder(points, m.Labels)
	n := len(g.Indices)
	g.Shares = make([]float64, n*n)
	for row, i := range g.Indices {
		if err := pace.Check(ctx); err != nil {
			return nil, err
		}
		for column, j := range g.Indices[:row+1] {
			k := m.Kernel.Eval(points[i], points[j])
			g.Shares[row*n+column], g.Shares[column*n+row], g.Largest = k, k, max(g.Largest, math.Abs(k))
		}
	}
	divide(g.Shares, g.Largest)
	var eigen mat.EigenSym
	if !geom.Finite(float64(n)*g.Largest) || !eigen.Factorize(mat.NewSymDense(n, g.Shares), false) {
		return nil, locale.Refuse("error.engine.overflow")
	}
	g.Eigenvalues = eigen.Values(nil)
	slices.Reverse(g.Eigenvalues)
	zero := ZeroShare * max(g.Eigenvalues[0], -g.Eigenvalues[n-1])
	for k, value := range g.Eigenvalues {
		if value > zero {
			g.Above++
		} else if value < -zero {
			g.Below++
		}
		g.Eigenvalues[k] *= g.Largest
	}
	return g, nil
}

// gramOrder samples each class in proportion, and at least one of each.
func gramOrder(points []geom.Point, labels []float64) (indices []int, positives int) {
	var positive, negative []int
	for i, label := range labels {
		if geom.Class(label) == 1 {
			positive = append(positive, i)
		} else {
			negative = append(negative, i)
		}
	}
	size := min(GramSize, len(labels))
	positives = min(size-1, max(1, size*len(positive)/len(labels)))
	return append(byAngle(points, evenly(positive, positives)), byAngle(points, evenly(negative, size-positives))...), positives
}

// byAngle sorts points about their mean, which keeps neighbours together.
func byAngle(points []geom.Point, indices []int) []int {
	var mean geom.Point
	for _, i := range indices {
		mean.X, mean.Y = mean.X+points[i].X/float64(len(indices)), mean.Y+points[i].Y/float64(len(indices))
	}
	angle := func(i int) float64 { return math.Atan2(points[i].Y-mean.Y, points[i].X-mean.X) }
	slices.SortStableFunc(indices, func(i, j int) int { return cmp.Compare(angle(i), angle(j)) })
	return indices
}
