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
	r := &ridges{columns: newColumns(terms), kernel: k, bias: bias + k.Floor*total(terms)}
	for _, t := range terms {
		r.steepest.X = max(r.steepest.X, math.Abs(k.Slope*t.Centre.X))
		r.steepest.Y = max(r.steepest.Y, math.Abs(k.Slope*t.Centre.Y))
	}
	vec.Plane(r.weights, k.Height, r.weights, 0, r.weights, 0)
	return r
}

func (r *ridges) At(p geom.Point) float64 {
	k := &r.kernel
	return vec.SumLogistics(r.weights, r.xs, r.ys, -k.Slope*p.X, -k.Slope*p.Y, -k.Offset) + r.bias
}

// In a panel the x factor's exponent stays within ±widest. A y factor beyond
// e^(widest + 40) then leaves nothing of its term, and is held there, so that the
// product of four denominators cannot overflow.
const widest = 60

func (r *ridges) Grid(ctx context.Context, dst, xs, ys []float64) error {
	var panels [][2]int
	for left := 0; left < len(xs); {
		right := left
		for right < len(xs) && r.steepest.X*(xs[min(right+4, len(xs))-1]-xs[left]) <= 2*widest {
			right = min(right+4, len(xs))
		}
		if right == left {
			return Func(r.At).Grid(ctx, dst, xs, ys)
		}
		panels, left = append(panels, [2]int{left, right}), right
	}
	clear(dst)
	for _, p := range panels {
		if err := r.addPanel(ctx, vec.Dense(dst, len(xs)).Part(0, len(ys), p[0], p[1]), xs[p[0]:p[1]], ys); err != nil {
			return err
		}
	}
	vec.Plane(dst, 1, dst, 0, dst, r.bias)
	return nil
}

// addPanel adds the terms to a grid that is narrow enough for their exponentials to factorise.
func (r *ridges) addPanel(ctx context.Context, dst vec.Matrix, xs, ys []float64) error {
	k, width, height := r.kernel, len(xs), len(ys)
	middle, saturated := xs[0]+(xs[width-1]-xs[0])/2, math.Exp(widest+40)
	across, up, offsets := make([]float64, 4*width), make([]float64, 4*height), make([]float64, width)
	vec.Plane(offsets, 1, xs, 0, xs, -middle)
	for from := 0; from < r.size(); from += 4 {
		if err := pace.Check(ctx); err != nil {
			return err
		}
		for t := range 4 {
			x, y := -k.Slope*r.xs[from+t], -k.Slope*r.ys[from+t]
			vec.Plane(row(across, t, width), x, offsets, 0, offsets, 0)
			vec.Plane(row(up, t, height), y, ys, 0, ys, x*middle-k.Offset)
		}
		vec.Exp(across)
		vec.Exp(up)
		for i, factor := range up {
			if factor > saturated {
				up[i] = saturated
			}
		}
		for j := range ys {
			factors := [4]float64{up[j], up[height+j], up[2*height+j], up[3*height+j]}
			vec.AddQuotients(dst.Row(j), (*[4]float64)(r.weights[from:]), &factors, across)
		}
	}
	return nil
}

// nodes follows from the logistic's poles, which lie π off the real axis: the
// coefficients fall by the size of the largest Bernstein ellipse that avoids them.
func (r *ridges) nodes(w geom.Window) (across, up float64) {
	count := func(change float64) float64 { return 4 + 37/math.Asinh(2*math.Pi/change) }
	return count(r.steepest.X * w.Width()), count(r.steepest.Y * w.Height())
}

// Steep reports whether a sum is of sigmoids so steep that a fine grid over the window
// costs far more than its contours. An even lattice with so many nodes along a side then shows every step.
func Steep(k kernel.Kernel, terms []Term, w geom.Window) (side int, steep bool) {
	ridge, ok := k.(kernel.Ridge)
	if !ok || len(terms) < fewestTerms {
		return 0, false
	}
	// A logistic takes four units of its exponent to climb most of the way.
	const patchNodes, unitsInCell, mostNodes = 72, 2, 150
	r := newRidges(ridge.Logistic(), terms, 0)
	across, up := r.nodes(w)
	nodes := 1 + max(r.steepest.X*w.Width(), r.steepest.Y*w.Height())/unitsInCell
	return int(min(nodes, mostNodes)), max(across, up) > patchNodes && nodes < mostNodes
}
