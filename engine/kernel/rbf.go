package kernel

import (
	"math"

	"kernelscope/engine/geom"
	"kernelscope/engine/param"
	"kernelscope/engine/vec"
	"kernelscope/locale"
)

var rbfFamily = Family{
	Name: "rbf", Title: locale.Words{En: "RBF", Zh: "高斯 RBF"},
	Params: []param.Param{width}, Notation: "exp(−‖a−b‖² / (2·{sigma}²))",
	Python: Python{
		NumPy: "np.exp(-(((a - b) / sigma) ** 2).sum(axis=1) / 2)",
		SVC:   `C=C, kernel="rbf", gamma=0.5 / sigma / sigma`, Centre: true,
	},
	ByGamma: &Form{
		Params: []param.Param{{
			Name: "gamma", Label: locale.Words{En: "Sharpness", Zh: "锐度"}, Symbol: "γ",
			Default: 3.125, Min: param.Positive, Max: math.MaxFloat64, SliderMin: 0.01, SliderMax: 1000, Log: true,
		}},
		Notation: "exp(−{gamma} ‖a−b‖²)",
		Python:   Python{NumPy: "np.exp(-gamma * ((a - b) ** 2).sum(axis=1))", SVC: `C=C, kernel="rbf", gamma=gamma`, Centre: true},
	},
	Build: func(s Spec) (Kernel, error) {
		if gamma, given := s.Params["gamma"]; given {
			return RBF{math.Sqrt2 / 2 / math.Sqrt(gamma)}, nil
		}
		return RBF{s.Params["sigma"]}, nil
	},
}

// RBF is K(a, b) = exp(−‖a−b‖² / (2σ²)).
type RBF struct{ Sigma float64 }

// Gamma is the same width as scikit-learn states it: γ = 1/(2σ²).
func (k RBF) Gamma() float64 { return 1 / (2 * k.Sigma * k.Sigma) }

// Eval implements Kernel.
func (k RBF) Eval(a, b geom.Point) float64 {
	// Subtracting first keeps data far from the origin; dividing next keeps a tiny σ.
	dx, dy := (a.X-b.X)/k.Sigma, (a.Y-b.Y)/k.Sigma
	return math.Exp(-(dx*dx + dy*dy) / 2)
}

// Definite implements Kernel.
func (RBF) Definite() bool { return true }

// Traits describes the kernel.
func (k RBF) Traits() Traits {
	t := radial(k.Sigma, Fading{k.rate(), true})
	t.Gamma = k.Gamma()
	return t
}

// Row implements Rower.
func (k RBF) Row(dst []float64, p geom.Point, xs, ys []float64) {
	vec.Gaussian(dst, xs, ys, p.X, p.Y, k.rate())
}

// Sum implements Summer.
func (k RBF) Sum(weights []float64, p geom.Point, xs, ys []float64) float64 {
	return vec.SumGaussians(weights, xs, ys, p.X, p.Y, k.rate())
}

func (k RBF) rate() float64 { return min(math.Sqrt2/2/k.Sigma, math.MaxFloat64) }
