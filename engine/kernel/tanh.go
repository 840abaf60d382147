package kernel

import (
	"math"

	"kernelscope/engine/geom"
	"kernelscope/engine/param"
	"kernelscope/locale"
)

var tanhFamily = Family{
	Name: "tanh", Title: locale.Words{En: "Tanh", Zh: "双曲正切"}, Notation: "tanh({gamma} a·b + {c})",
	Params: []param.Param{{
		Name: "gamma", Label: locale.Words{En: "Slope", Zh: "斜率"}, Symbol: "γ",
		Default: 0.5, Min: param.Positive, Max: math.MaxFloat64, SliderMin: 0.01, SliderMax: 10, Log: true,
	}, offset(0, -3)},
	Python: Python{NumPy: "np.tanh(gamma * (a @ b) + c)", SVC: `C=C, kernel="sigmoid", gamma=gamma, coef0=c`},
	Build:  func(s Spec) (Kernel, error) { return Tanh{s.Params["gamma"], s.Params["c"]}, nil },
}

// Tanh is K(a, b) = tanh(γ a·b + c), which LIBSVM calls the sigmoid kernel.
type Tanh struct{ Gamma, Offset float64 }

// Eval implements Kernel.
func (k Tanh) Eval(a, b geom.Point) float64 { return math.Tanh(k.Gamma*a.Dot(b) + k.Offset) }

// Definite implements Kernel.
func (Tanh) Definite() bool { return false }

// Traits describes the kernel.
func (k Tanh) Traits() Traits { return Traits{Continuous: true, Flexibility: k.Gamma} }

// Logistic implements Ridge.
func (k Tanh) Logistic() Logistic { return Logistic{2 * k.Gamma, 2 * k.Offset, 2, -1} }

// Row implements Rower.
func (k Tanh) Row(dst []float64, p geom.Point, xs, ys []float64) { k.Logistic().row(dst, p, xs, ys) }
