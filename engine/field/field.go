// Package field evaluates a weighted sum of kernels, Σ aᵢK(xᵢ, p) + b, at
// points and on grids, in far less time than one Eval for each term.
//
//   - A kernel with a finite feature map collapses to one vector w, and a
//     polynomial to its coefficients.
//   - The RBF is a product of an x term and a y term, so a grid is a matrix product.
//   - Under a narrow RBF or Laplacian, terms too far away to count are skipped.
//   - The exponential in both sigmoids factorises in the same way.
//   - So does a typed kernel that is a few products of an x factor and a y factor.
//   - Where an RBF or sigmoid sum varies slowly, its values on a small Chebyshev
//     grid determine all the others to within rounding. See Over.
//   - A dense RBF sum is interpolated from an even grid. See Table.
//
// Any other kernel is summed a row at a time. See Costly and Local.
// A sum whose sign counts however small it is comes from Faint.
package field

import (
	"context"
	"math"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

// Epsilon is the gap between 1 and the next float64.
const Epsilon = 0x1p-52

// Field is a function of the plane. It is safe for concurrent use.
type Field interface {
	// At returns the value at p.
	At(p geom.Point) float64
	// Grid sets dst[j·len(xs)+i] to the value at (xs[i], ys[j]). Neither xs
	// nor ys may be empty or ever decrease.
	Grid(ctx context.Context, dst, xs, ys []float64) error
}

// Term is Weight·K(Centre, p).
type Term struct {
	Centre geom.Point
	Weight float64
}

// bounds is the smallest window that holds the terms' centres.
func bounds(terms []Term) geom.Window {
	w := geom.Bounds(nil)
	for _, t := range terms {
		w = w.With(t.Centre)
	}
	return w
}

// total returns the sum of the weights. A solver that holds it at 0 lets it
// drift in the last digits, which far-off data would multiply, so those are dropped.
func total(terms []Term) float64 {
	var sum, size float64
	for _, t := range terms {
		sum, size = sum+t.Weight, size+math.Abs(t.Weight)
	}
	if math.Abs(sum) <= 1e-10*size {
		return 0
	}
	return sum
}

// Sum returns the sum of the terms and the bias. It may reorder the terms.
func Sum(k kernel.Kernel, terms []Term, bias float64) Field {
	if plane, ok := NewPlane(k, terms); ok {
		return plane.Field(bias + plane.AtOrigin())
	}
	switch k := k.(type) {
	case kernel.RBF:
		return newBumps(k, terms, bias)
	case kernel.Ridge:
		return newRidges(k.Logistic(), terms, bias)
	case *kernel.Formula:
		if parts := k.Products(); parts != nil {
			return products{newRows(k, terms, bias), parts}
		}
	}
	return newNearRows(k, terms, bias)
}

// rows is a sum whose kernel has no form that saves evaluating every term.
type rows struct {
	columns
	kernel kernel.Kernel
	summer kernel.Summer // the kernel, if it is one
	bias   float64
	// near is set if the terms out of reach are skipped.
	near *strips
}

func newRows(k kernel.Kernel, terms []Term, bias float64) *rows {
	summer, _ := k.(kernel.Summer)
	return &rows{newColumns(terms), k, summer, bias, nil}
}

// newNearRows is newRows for a sum in which a term under 10⁻¹⁷ of its weight is lost. It may reorder the terms.
func newNearRows(k kernel.Kernel, terms []Term, bias float64) *rows {
	summer, ok := k.(kernel.Summer)
	if !ok || !Narrow(k, bounds(terms)) {
		return newRows(k, terms, bias)
	}
	near := newStrips(k, terms)
	return &rows{near.columns, k, summer, bias, &near}
}

func (r *rows) At(p geom.Point) float64 {
	if r.near != nil {
		return r.near.sum(r.summer, p) + r.bias
	}
	if r.summer != nil {
		return r.summer.Sum(r.weights, p, r.xs, r.ys) + r.bias
	}
	values := vec.Borrow(r.size())
	kernel.Row(r.kernel, values.Values, p, r.xs, r.ys)
	sum := vec.Dot(r.weights, values.Values)
	values.Return()
	return sum + r.bias
}

func (r *rows) Grid(ctx context.Context, dst, xs, ys []float64) error {
	return Func(r.At).Grid(ctx, dst, xs, ys)
}

// Costly reports whether a grid of a sum is worked out node by node: from every term, or for narrow bumps with no bias, from the nearest.
func Costly(f Field) bool {
	if wrapped, ok := f.(*faint); ok {
		return wrapped.narrow || Costly(wrapped.quick)
	}
	_, costly := f.(*rows)
	return costly
}

// Whole reports whether a single point costs every term of a sum, and is no more than their plain total.
func Whole(f Field) bool {
	switch f := f.(type) {
	case products:
		return !f.additive()
	case *faint:
		return f.fading.Rate > 0 && !f.narrow
	}
	return Costly(f)
}

// Func is a Field with no faster way to a grid than point by point.
type Func func(geom.Point) float64

// At implements Field.
func (f Func) At(p geom.Point) float64 { return f(p) }

// Grid implements Field.
func (f Func) Grid(ctx context.Context, dst, xs, ys []float64) error {
	return pace.Batches(ctx, len(dst), 64, func(from, to int) {
		for i := from; i < to; i++ {
			dst[i] = f(geom.Point{X: xs[i%len(xs)], Y: ys[i/len(xs)]})
		}
	})
}

// Values returns the field's value at each point.
func Values(ctx context.Context, f Field, points []geom.Point) (_ []float64, err error) {
	values := make([]float64, len(points))
	// Only trials vouch for a typed kernel's table, so the scores never come from one.
	if _, ok := f.(analytic); ok {
		if f, err = Over(ctx, f, geom.Bounds(points), len(points)); err != nil {
			return nil, err
		}
	}
	// A batch is long enough to be worth handing to another core.
	batch := 1024
	switch f := f.(type) {
	case analytic:
		batch = 1 + 500_000/(f.size()+50)
	case *rows:
		batch = rowsInBatch(f.size())
	case products:
		batch = rowsInBatch(f.size())
	case local:
		batch = rowsInBatch(len(f.sums.whole.xs) / 4)
	case *faint:
		batch = rowsInBatch(f.whole.size())
	case Func:
		batch = 16
	}
	err = pace.Batches(ctx, len(points), batch, func(from, to int) {
		for i := from; i < to; i++ {
			values[i] = f.At(points[i])
		}
	})
	if err != nil {
		return nil, err
	}
	return values, nil
}

// rowsInBatch is how many rows of a kernel, of a length, are worth handing to another core.
func rowsInBatch(length int) int { return 1 + 60_000/(length+50) }

// columns holds terms in the layout that vector loops need. Terms of no weight
// make up a multiple of four.
type columns struct{ xs, ys, weights []float64 }

func newColumns(terms []Term) columns {
	n := roundUp(len(terms), 4)
	all := make([]float64, 3*n)
	c := columns{all[:n], all[n : 2*n], all[2*n:]}
	for i := len(terms); i < n; i++ {
		c.xs[i], c.ys[i] = terms[len(terms)-1].Centre.X, terms[len(terms)-1].Centre.Y
	}
	for i, t := range terms {
		c.xs[i], c.ys[i], c.weights[i] = t.Centre.X, t.Centre.Y, t.Weight
	}
	return c
}

func (c columns) size() int { return len(c.weights) }

// covers reports whether a grid is within a window.
func covers(w geom.Window, xs, ys []float64) bool {
	return w.Contains(geom.Point{X: xs[0], Y: ys[0]}) && w.Contains(geom.Point{X: xs[len(xs)-1], Y: ys[len(ys)-1]})
}

// row returns row j of a table whose rows have the given width.
func row(table []float64, j, width int) []float64 { return table[j*width : (j+1)*width] }

// roundUp returns the next multiple of a power of two.
func roundUp(n, unit int) int { return (n + unit - 1) &^ (unit - 1) }
