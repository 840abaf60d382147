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
	Alpha  []string // by support vector's row
	// W is the plane's normal, where the script can compute the features. Far
	// from the origin it keeps digits that a sum over support vectors loses.
	W      []string
	Powers []string // of x and y in each feature of a polynomial
	// Level is f at the first point if there is a W, and else the bias.
	Level float64
}

func save(m *engine.Model, reason string) *saved {
	s := &saved{Reason: reason, Level: m.B}
	for i, alpha := range m.Alpha {
		if alpha > 0 {
			s.Alpha = append(s.Alpha, fmt.Sprintf("%d: %s,", i, number(alpha)))
		}
	}
	w, _ := m.Weights()
	switch k := m.Kernel.(type) {
	case kernel.Linear, *kernel.Map:
		for _, weight := range w {
			s.W = append(s.W, number(weight)+",")
		}
	case *kernel.Poly:
		terms := k.Monomials()
		if k.Degree() == 1 {
			terms = kernel.NewPoly(1, 0).Monomials() // The engine treats it as linear, whatever c is.
		}
		for d, weight := range w {
			s.W = append(s.W, number(weight*terms[d].Weight)+",")
			s.Powers = append(s.Powers, fmt.Sprintf("(%d, %d),", terms[d].XPower, terms[d].YPower))
		}
	}
	if s.W != nil {
		s.Level = m.Decision(m.Points[0])
	}
	s.Alpha, s.W, s.Powers = pack(s.Alpha), pack(s.W), pack(s.Powers)
	return s
}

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
