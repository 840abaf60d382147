package field

import (
	"context"
	"math"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

// ridges is a sum of sigmoid terms.
type ridges struct {
	columns
	kernel kernel.Logistic
	// steepest is the largest rate at which a term's exponent changes with x and with y.
	steepest geom.Point
	bias     float64
}

func newRidges(k kernel.Logistic, terms []Term, bias float64) *ridges {
	r := &ridges{columns: newColumns(terms), kernel: k, bias: bias}
	for _, t := range terms {
		r.steepest.X = max(r.steepest.X, math.Abs(k.Slope*t.Centre.X))
		r.steepest.Y = max(r.steepest.Y, math.Abs(k.Slope*t.Centre.Y))
	}
	// The weights add up to 0, so the floor adds nothing.
	r.kernel.Floor = 0
	return r
}

func (r *ridges) At(p geom.Point) float64 {
	var buffer [block]float64
	sum := 0.0
	for from := 0; from < r.size(); from += block {
		values := buffer[:min(block, r.size()-from)]
		r.kernel.Row(values, p, r.xs[from:], r.ys[from:])
		sum += vec.Dot(values, r.weights[from:])
	}
	return sum + r.bias
}

func (r *ridges) Grid(ctx context.Context, dst, xs, ys []float64) error {
	k, width := r.kernel, len(xs)
	middle := xs[width/2]
	// Within this limit the x factor is a normal number, and a y factor that
	// overflows or vanishes belongs to a term that has saturated anyway.
	const widestExponent = 650
	if r.steepest.X*max(middle-xs[0], xs[width-1]-middle) > widestExponent {
		return Func(r.At).Grid(ctx, dst, xs, ys)
	}
	const tile = 8
	factors, offsets := vec.Borrow(tile*width), make([]float64, width)
	defer factors.Return()
	vec.Plane(offsets, 1, xs, 0, xs, -middle)
	var down [tile]float64
	clear(dst)
	for from := 0; from < r.size(); from += tile {
		if err := pace.Check(ctx); err != nil {
			return err
		}
		count := min(tile, r.size()-from)
		for t := range count {
			vec.Plane(row(factors.Values, t, width), -k.Slope*r.xs[from+t], offsets, 0, offsets, 0)
		}
		vec.Exp(factors.Values[:count*width])
		for j, y := range ys {
			vec.Plane(down[:count], -k.Slope*middle, r.xs[from:], -k.Slope*y, r.ys[from:], -k.Offset)
			vec.Exp(down[:count])
			for t, factor := range down[:count] {
				vec.AddQuotient(row(dst, j, width), k.Height*r.weights[from+t], factor, row(factors.Values, t, width))
			}
		}
	}
	vec.Plane(dst, 1, dst, 0, dst, r.bias)
	return nil
}

// nodes follows from the logistic's poles, which lie π off the real axis: the
// coefficients fall by the size of the largest Bernstein ellipse that avoids them.
func (r *ridges) nodes(w geom.Window) (across, up float64) {
	count := func(change float64) float64 { return 4 + 37/math.Asinh(2*math.Pi/change) }
	return count(r.steepest.X * w.Width()), count(r.steepest.Y * w.Height())
}
