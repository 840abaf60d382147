// Package kernel defines the similarities K(a, b) that a machine is trained on.
// Each has a file with its Family, and a line in Families.
package kernel

import (
	"math"

	"kernelscope/engine/geom"
)

// Kernel is a similarity between two points. These two methods are all that it
// needs; with the others here it declares what more it offers.
type Kernel interface {
	// Eval returns K(a, b).
	Eval(a, b geom.Point) float64
	// Definite reports whether K is a dot product in some feature space,
	// whatever the data or, for a Judged kernel, on the points it was judged on.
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

// Expandable is a kernel whose infinitely many features can be taken an order at a time.
type Expandable interface {
	Expand(a, b geom.Point) Series
}

// Rower is a kernel with a faster way to a row than one Eval after another.
type Rower interface {
	// Row sets dst[i] to K(p, (xs[i], ys[i])).
	Row(dst []float64, p geom.Point, xs, ys []float64)
}

// Summer is a kernel that can weigh and add a row without storing it.
type Summer interface {
	// Sum returns Σ weights[i]·K(p, (xs[i], ys[i])).
	Sum(weights []float64, p geom.Point, xs, ys []float64) float64
}

// Traits is what a kernel knows of itself. The zero value promises nothing.
type Traits struct {
	// Continuous promises that K has no jumps or poles.
	Continuous bool
	// Erratic warns that K may yet swing faster than any grid.
	Erratic bool
	// Width is set if K depends on a − b alone, and is about the distance that it reaches.
	Width float64
	// Fading is set if K is an exponential of the distance, or of its square.
	Fading Fading
	// Flexibility orders a family's kernels by how far they are from linear.
	Flexibility float64
	// Gamma is scikit-learn's γ, if that is not one of the kernel's own parameters.
	Gamma float64
	// Features spells out an explicit kernel's T, as formulas.
	Features []string
	// Typed reports that the user gave those formulas, and Shortcut is their kernel without them, if one is known.
	Typed    bool
	Shortcut *Shortcut
	// Invalid names a parameter that should be positive and is not.
	Invalid string
}

// Fading says that K is exp(−Rate·‖a−b‖), or if Squared exp(−(Rate·‖a−b‖)²).
type Fading struct {
	Rate    float64
	Squared bool
}

// Reach is the distance beyond which K is under 10⁻¹⁷, and so lost in the rounding of K(a, a). It is infinite if K does not fade.
func (f Fading) Reach() float64 {
	const fall = 39.6
	if f.Squared {
		return math.Sqrt(fall) / f.Rate
	}
	return fall / f.Rate
}

// TraitsOf returns what a kernel's Traits method declares, if it has one.
func TraitsOf(k Kernel) Traits {
	if described, ok := k.(interface{ Traits() Traits }); ok {
		return described.Traits()
	}
	return Traits{}
}

// radial returns the traits of a continuous kernel that falls with distance over σ.
func radial(sigma float64, fading Fading) Traits {
	t := Traits{Continuous: true, Width: sigma, Fading: fading, Flexibility: -sigma}
	if sigma <= 0 || !geom.Finite(sigma) {
		t.Invalid = "sigma"
	}
	return t
}

// Space says what a kernel offers of its feature space.
type Space string

// The offers.
const (
	Finite   Space = "finite"   // every feature
	Ordered  Space = "ordered"  // infinitely many, as a series
	Implicit Space = "implicit" // none that can be listed
	NoSpace  Space = "none"     // K is no dot product
)

// SpaceOf returns what a kernel offers of its feature space.
func SpaceOf(k Kernel) Space {
	if !k.Definite() {
		return NoSpace
	}
	switch k.(type) {
	case Explicit:
		return Finite
	case Expandable:
		return Ordered
	}
	return Implicit
}

// block is how many values of a row are worked on at a time.
const block = 128

// Row sets dst[i] to K(p, (xs[i], ys[i])).
func Row(k Kernel, dst []float64, p geom.Point, xs, ys []float64) {
	if fast, ok := k.(Rower); ok {
		fast.Row(dst, p, xs, ys)
		return
	}
	for i := range dst {
		dst[i] = k.Eval(p, geom.Point{X: xs[i], Y: ys[i]})
	}
}

// AsExplicit returns k's finite feature map, if it has one.
func AsExplicit(k Kernel) (Explicit, bool) {
	explicit, ok := k.(Explicit)
	return explicit, ok && k.Definite()
}
