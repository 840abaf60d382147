package kernel

import (
	"math"

	"kernelscope/engine/geom"
)

// Sigmoid is the logistic K(a, b) = 1 / (1 + exp(−(a·b + c))).
type Sigmoid struct{ Offset float64 }

// Eval implements Kernel.
func (k Sigmoid) Eval(a, b geom.Point) float64 { return 1 / (1 + math.Exp(-(dot(a, b) + k.Offset))) }

// Definite implements Kernel.
func (Sigmoid) Definite() bool { return false }

// Tanh is K(a, b) = tanh(γ a·b + c), which LIBSVM calls the sigmoid kernel.
type Tanh struct{ Gamma, Offset float64 }

// Eval implements Kernel.
func (k Tanh) Eval(a, b geom.Point) float64 { return math.Tanh(k.Gamma*dot(a, b) + k.Offset) }

// Definite implements Kernel.
func (Tanh) Definite() bool { return false }

// Logistic is K(a, b) = Height / (1 + exp(−(Slope·a·b + Offset))) + Floor, the
// form that both sigmoids share.
type Logistic struct{ Slope, Offset, Height, Floor float64 }

// Logistic returns the kernel in the shared form.
func (k Sigmoid) Logistic() Logistic { return Logistic{1, k.Offset, 1, 0} }

// Logistic returns the kernel in the shared form.
func (k Tanh) Logistic() Logistic { return Logistic{2 * k.Gamma, 2 * k.Offset, 2, -1} }
