package kernel

import (
	"math"

	"kernelscope/engine/geom"
)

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
