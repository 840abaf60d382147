package export

import (
	"fmt"
	"math"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

// saved is a model written into a script. The lists are lines of Python.
type saved struct {
	Reason string   // a catalogue key
	Coef   []string // by support vector's row
	// W is the plane's normal, where the script can compute the features. Far
	// from the origin it keeps digits that a sum over support vectors loses.
	W        []string
	Features []string
	// Level is f at the first point if there is a W, and else the bias.
	Level float64
}

func save(m *engine.Model, reason string) *saved {
	s := &saved{Reason: reason, Level: m.B}
	for _, i := range m.Support {
		s.Coef = append(s.Coef, fmt.Sprintf("%d: %s,", i, number(m.Coef[i])))
	}
	if traits := kernel.TraitsOf(m.Features()); traits.Features != nil {
		w, _ := m.Weights()
		for _, weight := range w {
			s.W = append(s.W, number(weight)+",")
		}
		// A typed map is already a step of the pipeline.
		if s.Level = m.Decision(m.Points[0]); !traits.Typed {
			s.Features = numpyColumns(m.Features())
		}
	}
	s.Coef, s.W = pack(s.Coef), pack(s.W)
	return s
}

// callablePoints is the most points at which SVC is given a kernel as a function, since it then needs whole matrices.
const callablePoints = 1000

// drift is the most that rounding may move scikit-learn's decision values.
const drift = 2e-3

// whySave returns the catalogue key of the reason why scikit-learn would not
// train this model, or "" if it would.
func whySave(m *engine.Model, python kernel.Python) string {
	switch {
	case !m.Kernel.Definite():
		return "script.saved.indefinite"
	case !m.Converged:
		return "script.saved.unconverged"
	case python.SVC == "" && len(m.Points) > callablePoints:
		return "script.saved.size"
	case !(roundingError(m, python.Centre) <= drift):
		return "script.saved.precision"
	}
	return ""
}

// roundingError estimates the error in LIBSVM's decision values. It keeps K in
// float32, and finds the RBF's distances as ‖a‖² + ‖b‖² − 2a·b.
func roundingError(m *engine.Model, centre bool) float64 {
	diagonal, scale := selfSimilarities(m, centre), 0x1p-24
	if width := kernel.TraitsOf(m.Kernel).Width; width > 0 {
		bounds := geom.Bounds(m.Points)
		reach := math.Hypot(bounds.Width()/m.Scaler.Deviation.X, bounds.Height()/m.Scaler.Deviation.Y) / width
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
