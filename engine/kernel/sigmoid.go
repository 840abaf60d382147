package kernel

import (
	"math"

	"kernelscope/engine/geom"
	"kernelscope/engine/param"
	"kernelscope/engine/vec"
	"kernelscope/locale"
)

var sigmoidFamily = Family{
	Name: "sigmoid", Title: locale.Words{En: "Sigmoid", Zh: "Sigmoid"},
	Params: []param.Param{offset(0, -3)}, Notation: "1 / (1 + exp(−(a·b + {c})))",
	Python: Python{NumPy: "1 / (1 + np.exp(-(a @ b + c)))", SVC: `C=C / 2, kernel="sigmoid", gamma=0.5, coef0=c / 2`},
	Build:  func(s Spec) (Kernel, error) { return Sigmoid{s.Params["c"]}, nil },
}

// Sigmoid is the logistic K(a, b) = 1 / (1 + exp(−(a·b + c))).
type Sigmoid struct{ Offset float64 }

// Eval implements Kernel.
func (k Sigmoid) Eval(a, b geom.Point) float64 { return 1 / (1 + math.Exp(-(a.Dot(b) + k.Offset))) }

// Definite implements Kernel.
func (Sigmoid) Definite() bool { return false }

// Traits describes the kernel.
func (k Sigmoid) Traits() Traits { return Traits{Continuous: true, Flexibility: math.Abs(k.Offset)} }

// Logistic implements Ridge.
func (k Sigmoid) Logistic() Logistic { return Logistic{1, k.Offset, 1, 0} }

// Row implements Rower.
func (k Sigmoid) Row(dst []float64, p geom.Point, xs, ys []float64) { k.Logistic().row(dst, p, xs, ys) }

// Ridge is a kernel that is a logistic function of a·b.
type Ridge interface{ Logistic() Logistic }

// Logistic is K(a, b) = Height / (1 + exp(−(Slope·a·b + Offset))) + Floor.
type Logistic struct{ Slope, Offset, Height, Floor float64 }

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
