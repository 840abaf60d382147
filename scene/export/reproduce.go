package export

import (
	"math"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

// drift is the most that rounding may move scikit-learn's decision values.
const drift = 2e-3

// whySave returns the catalogue key of the reason why scikit-learn would not
// train this model, or "" if it would.
func whySave(m *engine.Model, centre bool) string {
	switch {
	case !m.Kernel.Definite():
		return "script.saved.indefinite"
	case !m.Converged:
		return "script.saved.unconverged"
	case !(roundingError(m, centre) <= drift):
		return "script.saved.precision"
	}
	return ""
}

// roundingError estimates the error in LIBSVM's decision values. It keeps K in
// float32, and finds the RBF's distances as ‖a‖² + ‖b‖² − 2a·b.
func roundingError(m *engine.Model, centre bool) float64 {
	diagonal, scale := selfSimilarities(m, centre), 0x1p-24
	if rbf, ok := m.Kernel.(kernel.RBF); ok {
		bounds := geom.Bounds(m.Points)
		reach := math.Hypot(bounds.Width()/m.Scaler.Deviation.X, bounds.Height()/m.Scaler.Deviation.Y) / rbf.Sigma
		scale += 0x1p-52 * reach * reach
	}
	// Each αⱼK(xᵢ, xⱼ) is rounded by itself, and K(xᵢ, xⱼ)² ≤ K(xᵢ, xᵢ)·K(xⱼ, xⱼ).
	var largest, squares float64
	for j, k := range diagonal {
		largest, squares = max(largest, k), squares+m.Alpha[j]*m.Alpha[j]*k
	}
	if largest > math.MaxFloat32 {
		return math.Inf(1)
	}
	return scale * math.Sqrt(largest*squares)
}

// selfSimilarities returns K(x, x) for each point as the script's SVC sees it.
func selfSimilarities(m *engine.Model, centre bool) []float64 {
	n := len(m.Points)
	diagonal := make([]float64, n)
	explicit, ok := kernel.AsExplicit(m.Kernel)
	if !ok || !centre {
		for i, p := range m.Points {
			diagonal[i] = m.Kernel.Eval(m.Scaler.Apply(p), m.Scaler.Apply(p))
		}
		return diagonal
	}
	mean, features := make([]float64, explicit.Dim()), make([]float64, explicit.Dim())
	for _, p := range m.Points {
		explicit.Features(features, m.Scaler.Apply(p))
		for d, v := range features {
			mean[d] += v / float64(n)
		}
	}
	for i, p := range m.Points {
		explicit.Features(features, m.Scaler.Apply(p))
		for d, v := range features {
			diagonal[i] += (v - mean[d]) * (v - mean[d])
		}
	}
	return diagonal
}
