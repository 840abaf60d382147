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

func dot(a, b geom.Point) float64 { return a.X*b.X + a.Y*b.Y }
