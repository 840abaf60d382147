package kernel

import (
	"math"

	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
)

// block is how many values are worked on at a time, on the stack.
const block = 128

// Row sets dst[i] to K(p, (xs[i], ys[i])).
func Row(k Kernel, dst []float64, p geom.Point, xs, ys []float64) {
	if fast, ok := k.(rower); ok {
		fast.row(dst, p, xs, ys)
		return
	}
	evalRow(k, dst, p, xs, ys)
}

// rower is a kernel with a faster way to a row than one Eval after another.
type rower interface {
	row(dst []float64, p geom.Point, xs, ys []float64)
}

func evalRow(k Kernel, dst []float64, p geom.Point, xs, ys []float64) {
	for i := range dst {
		dst[i] = k.Eval(p, geom.Point{X: xs[i], Y: ys[i]})
	}
}

func (Linear) row(dst []float64, p geom.Point, xs, ys []float64) {
	vec.Plane(dst, p.X, xs, p.Y, ys, 0)
}

func (k *Poly) row(dst []float64, p geom.Point, xs, ys []float64) {
	var base [block]float64
	vec.Plane(dst, p.X, xs, p.Y, ys, k.c)
	for from := 0; from < len(dst); from += block {
		part := dst[from:min(from+block, len(dst))]
		copy(base[:], part)
		for range k.degree - 1 {
			vec.Mul(part, part, base[:])
		}
	}
}

func (k RBF) row(dst []float64, p geom.Point, xs, ys []float64) {
	scale := math.Sqrt2 / 2 / k.Sigma
	if !geom.Finite(scale) {
		evalRow(k, dst, p, xs, ys)
		return
	}
	vec.Gaussian(dst, xs, ys, p.X, p.Y, scale)
}

func (k *Map) row(dst []float64, p geom.Point, xs, ys []float64) {
	lifted := k.Lift(p)
	for i := range dst {
		dst[i] = lifted.Dot(k.Lift(geom.Point{X: xs[i], Y: ys[i]}))
	}
}

func (k Sigmoid) row(dst []float64, p geom.Point, xs, ys []float64) { k.Logistic().row(dst, p, xs, ys) }
func (k Tanh) row(dst []float64, p geom.Point, xs, ys []float64)    { k.Logistic().row(dst, p, xs, ys) }

func (k Logistic) row(dst []float64, p geom.Point, xs, ys []float64) {
	var heights [block]float64
	vec.Fill(heights[:], k.Height)
	for from := 0; from < len(dst); from += block {
		part := dst[from:min(from+block, len(dst))]
		vec.Plane(part, -k.Slope*p.X, xs[from:], -k.Slope*p.Y, ys[from:], -k.Offset)
		vec.Exp(part)
		vec.Divide(part, heights[:], part, 1)
		vec.Plane(part, 1, part, 0, part, k.Floor)
	}
}
