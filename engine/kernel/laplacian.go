package kernel

import (
	"math"

	"kernelscope/engine/geom"
	"kernelscope/engine/param"
	"kernelscope/engine/vec"
	"kernelscope/locale"
)

var laplacianFamily = Family{
	Name: "laplacian", Title: locale.Words{En: "Laplacian", Zh: "拉普拉斯"}, Since: 2,
	Params: []param.Param{width}, Notation: "exp(−‖a−b‖ / {sigma})",
	Python: Python{NumPy: "np.exp(-np.hypot(*(a - b).T) / sigma)"},
	Build:  func(s Spec) (Kernel, error) { return Laplacian{s.Params["sigma"]}, nil },
}

// Laplacian is K(a, b) = exp(−‖a−b‖ / σ), with the Euclidean distance.
type Laplacian struct{ Sigma float64 }

// Eval implements Kernel.
func (k Laplacian) Eval(a, b geom.Point) float64 { return math.Exp(-a.Distance(b) / k.Sigma) }

// Definite implements Kernel.
func (Laplacian) Definite() bool { return true }

// Traits describes the kernel.
func (k Laplacian) Traits() Traits { return radial(k.Sigma, Fading{Rate: k.rate()}) }

// Row implements Rower.
func (k Laplacian) Row(dst []float64, p geom.Point, xs, ys []float64) {
	vec.Falloff(dst, xs, ys, p.X, p.Y, k.rate())
}

// Sum implements Summer.
func (k Laplacian) Sum(weights []float64, p geom.Point, xs, ys []float64) float64 {
	return vec.SumFalloffs(weights, xs, ys, p.X, p.Y, k.rate())
}

// rate avoids min, which is a call in WebAssembly.
func (k Laplacian) rate() float64 {
	if rate := 1 / k.Sigma; rate <= math.MaxFloat64 {
		return rate
	}
	return math.MaxFloat64
}
