// Package kernel defines the similarities K(a, b) that an SVM is trained on.
package kernel

import "kernelscope/engine/geom"

// Kernel is a similarity between two points. These two methods are all that a
// new kernel needs; the other interfaces here make it faster or show more.
type Kernel interface {
	// Eval returns K(a, b).
	Eval(a, b geom.Point) float64
	// Definite reports whether K is a dot product in some feature space,
	// whatever the data.
	Definite() bool
}

// Explicit is a kernel with a finite feature map: K(a, b) = T(a)·T(b).
type Explicit interface {
	Kernel
	// Dim is the length of T(p).
	Dim() int
	// Features writes T(p) to dst, which has length Dim.
	Features(dst []float64, p geom.Point)
}

// AsExplicit returns k's finite feature map, if it has one.
func AsExplicit(k Kernel) (Explicit, bool) {
	explicit, ok := k.(Explicit)
	return explicit, ok && k.Definite()
}

// rower is a kernel with a faster way to a row than one Eval after another.
type rower interface {
	row(dst []float64, p geom.Point, xs, ys []float64)
}

// Row sets dst[i] to K(p, (xs[i], ys[i])).
func Row(k Kernel, dst []float64, p geom.Point, xs, ys []float64) {
	if fast, ok := k.(rower); ok {
		fast.row(dst, p, xs, ys)
		return
	}
	for i := range dst {
		dst[i] = k.Eval(p, geom.Point{X: xs[i], Y: ys[i]})
	}
}

func dot(a, b geom.Point) float64 { return a.X*b.X + a.Y*b.Y }
