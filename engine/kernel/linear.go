package kernel

import (
	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
	"kernelscope/locale"
)

var linearFamily = Family{
	Name: "linear", Title: locale.Words{En: "Linear", Zh: "线性"}, Notation: "a·b",
	Python: Python{NumPy: "a @ b", SVC: `C=C, kernel="linear"`, Centre: true},
	Build:  func(Spec) (Kernel, error) { return Linear{}, nil },
}

// Linear is K(a, b) = a·b.
type Linear struct{}

// Eval implements Kernel.
func (Linear) Eval(a, b geom.Point) float64 { return a.Dot(b) }

// Definite implements Kernel.
func (Linear) Definite() bool { return true }

// Dim implements Explicit.
func (Linear) Dim() int { return 2 }

// Features implements Explicit.
func (Linear) Features(dst []float64, p geom.Point) { dst[0], dst[1] = p.X, p.Y }

// Traits describes the kernel.
func (Linear) Traits() Traits { return Traits{Continuous: true, Features: []string{"x", "y"}} }

// Row implements Rower.
func (Linear) Row(dst []float64, p geom.Point, xs, ys []float64) { vec.Plane(dst, p.X, xs, p.Y, ys, 0) }
