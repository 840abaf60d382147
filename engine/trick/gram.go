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
	// Indices are the points in the matrix's order.
	Indices []int
	// Blocks are the runs of them that are of one class, if they are in the order of classes.
	Blocks []Block
	// Shares holds the matrix row by row, divided by Largest, the largest |K|.
	Shares  []float64
	Largest float64
	// Eigenvalues fall from first to last. So many of them are Above and Below 0.
	Eigenvalues  []float64
	Above, Below int
}

// Block is so many points of a class.
type Block struct {
	Class int `json:"class"`
	Count int `json:"count"`
}

// NewGram builds the matrix of a model's kernel and finds its eigenvalues. Up to few points stay in their own order.
func NewGram(ctx context.Context, m *engine.Model, labelled bool, few int) (*Gram, error) {
	points := m.Scaler.ApplyAll(m.Points)
	g := &Gram{Indices: byClass(m, false)[0]}
	if len(points) > few {
		g.arrange(m, points, labelled)
	}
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

// arrange samples each class in proportion, and orders it so that neighbours are together. Of two, class 1 comes first.
func (g *Gram) arrange(m *engine.Model, points []geom.Point, labelled bool) {
	groups := inProportion(byClass(m, labelled), GramSize)
	g.Indices = nil
	for class := range groups {
		if len(groups) == 2 {
			class = 1 - class
		}
		group := groups[class]
		if bounds := geom.Bounds(points); bounds.Height() == 0 {
			slices.SortStableFunc(group, func(i, j int) int { return cmp.Compare(points[i].X, points[j].X) })
		} else {
			byAngle(points, group)
		}
		if g.Indices = append(g.Indices, group...); labelled && len(group) > 0 {
			g.Blocks = append(g.Blocks, Block{class, len(group)})
		}
	}
}

// byAngle sorts points about their mean.
func byAngle(points []geom.Point, indices []int) {
	var mean geom.Point
	for _, i := range indices {
		mean.X, mean.Y = mean.X+points[i].X/float64(len(indices)), mean.Y+points[i].Y/float64(len(indices))
	}
	angle := func(i int) float64 { return math.Atan2(points[i].Y-mean.Y, points[i].X-mean.X) }
	slices.SortStableFunc(indices, func(i, j int) int { return cmp.Compare(angle(i), angle(j)) })
}
