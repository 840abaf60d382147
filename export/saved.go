package export

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"kernelscope/engine"
	"kernelscope/engine/dense"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/solver"
	"kernelscope/scene"
	"kernelscope/trained"
)

// saved is a model written into a script. The lists are lines of Python.
type saved struct {
	Reason  string // a catalogue key
	Members []savedMember
	// Planar reports that the script can compute the features, so that each member has a W.
	// Far from the origin that keeps digits that a sum over support vectors loses.
	Planar   bool
	Features []string
}

type savedMember struct {
	Coef []string // by support vector's row
	W    []string
	// Level is f at the first point if there is a W, and else the bias.
	Level float64
}

func save(m *engine.Model, reason string) *saved {
	// A member may have dropped a last feature, whose weight is 0.
	size := func(m *engine.Model) int { w, _ := m.Weights(); return len(w) }
	widest := slices.MaxFunc(m.Members(), func(a, b *engine.Model) int { return size(a) - size(b) })
	traits := kernel.TraitsOf(widest.Features())
	s := &saved{Reason: reason, Planar: traits.Features != nil}
	// A typed map is already a step of the pipeline.
	if s.Planar && !traits.Typed {
		s.Features = numpyColumns(widest.Features())
	}
	for _, member := range m.Members() {
		kept := savedMember{Level: member.B}
		for _, i := range member.Support {
			kept.Coef = append(kept.Coef, fmt.Sprintf("%d: %s,", i, number(member.Coef[i])))
		}
		if w, _ := member.Weights(); s.Planar {
			for _, weight := range slices.Concat(w, make([]float64, size(widest)-len(w))) {
				kept.W = append(kept.W, number(weight)+",")
			}
			kept.Level = member.Decision(m.Points[0])
		}
		kept.Coef, kept.W = pack(kept.Coef), pack(kept.W)
		s.Members = append(s.Members, kept)
	}
	return s
}

// matrixPoints is the most points at which a script builds the kernel's whole matrix.
const matrixPoints = 1000

// drift is the most that rounding may move the script's f, in units.
const drift = 2e-3

// whySave returns the catalogue key of the reason why the script would not train this model, or "" if it would.
func whySave(ctx context.Context, fit *trained.Fit, centre bool) (string, error) {
	m, e := fit.Model, fit.Estimator()
	// A machine that optimises nothing follows a rule, which ends in the same place whoever follows it.
	optimises, rounding := m.Bounded() || m.Traits.Dense, 0x1p-48
	if e.Class != "" {
		rounding = 0x1p-24 // LIBSVM keeps K in float32.
	}
	switch {
	case optimises && !m.Kernel.Definite():
		return "script.saved.indefinite", nil
	case optimises && !fit.Converged():
		return "script.saved.unconverged", nil
	case fit.AtLargestNu():
		return "script.saved.largest", nil
	case (e.Class == "" || e.Kernel == nil) && len(m.Points) > matrixPoints:
		return "script.saved.size", nil
	case slices.ContainsFunc(m.Members(), func(m *engine.Model) bool { return !(roundingError(m, centre, rounding) <= drift*unit(m)) }):
		return map[bool]string{true: "script.saved.precision", false: "script.saved.rounding"}[e.Class != ""], nil
	}
	// Where C is given, LIBSVM settles such a tie as the engine does.
	for _, member := range m.Members() {
		if scores, err := member.Scores(ctx); err != nil || e.Class != "" && !e.Penalised && looseness(member, scores) > 5*drift*unit(member) {
			return "script.saved.loose", err
		}
	}
	if narrow, err := closeVote(ctx, m); narrow && optimises || err != nil {
		return "script.saved.close", err
	}
	if tied, err := tiedAxis(ctx, m); tied || err != nil {
		return "script.saved.tied", err
	}
	return "", nil
}

// unit is a size of f that matters: 1 for a classifier.
func unit(m *engine.Model) float64 {
	switch {
	case m.Bounded():
		return m.Tolerance() / solver.Tolerance
	case m.Traits.Task == machine.Regress:
		return cmp.Or(geom.Bounds(m.Points).Height()/2, 1)
	case m.Traits.Task == machine.Describe:
		return m.Traits.Edge
	}
	return 1
}

// looseness is how far in f a margin could move without meeting a point, and so at no cost.
func looseness(m *engine.Model, scores []float64) (widest float64) {
	const slight = 2e-3 // of an α's range, which is the solver's doing
	for _, side := range []float64{-1, 1} {
		inside, outside := math.Inf(-1), math.Inf(1)
		for i, score := range scores {
			if m.Targets != nil && m.Targets[i] != side || m.Targets == nil && side < 0 {
				continue
			}
			if m.Alpha[i] > slight*m.Cap(i) {
				inside = max(inside, side*score)
			}
			if m.Alpha[i] < (1-slight)*m.Cap(i) {
				outside = min(outside, side*score)
			}
		}
		if geom.Finite(inside, outside) {
			widest = max(widest, outside-inside)
		}
	}
	return widest
}

// closeVote reports whether, against the rest, a fifth of the points are won by less than a solver's tolerance.
func closeVote(ctx context.Context, m *engine.Model) (_ bool, err error) {
	if m.Committee == nil || !m.OneVsRest {
		return false, nil
	}
	members := m.Members()
	scores, here, narrow := make([][]float64, len(members)), make([]float64, len(members)), 0
	for k, member := range members {
		if scores[k], err = member.Scores(ctx); err != nil {
			return false, err
		}
	}
	var t engine.Tally
	for i := range m.Points {
		for k := range here {
			here[k] = scores[k][i]
		}
		if m.Committee.Count(&t, here); t.Sums[t.Winner]-t.Sums[t.Rival] < solver.Tolerance {
			narrow++
		}
	}
	return 5*narrow > len(m.Points), nil
}

// tiedAxis reports whether the model's component has as much variance as the next or the one before.
func tiedAxis(ctx context.Context, m *engine.Model) (bool, error) {
	chosen := slices.IndexFunc(m.Axes, func(a engine.Axis) bool { return a.Chosen })
	if chosen < 0 {
		return false, nil
	}
	own := m.Axes[chosen]
	found, err := dense.Components(ctx, m.Kernel, m.Scaler.ApplyAll(m.Points), own.Number+1, scene.TimeLimit)
	for k, other := range found {
		if k+1 != own.Number && math.Abs(other.Share-own.Share) < 1e-5*own.Share {
			return true, err
		}
	}
	return false, err
}

// roundingError estimates the error in the script's f, given the relative one in K.
// scikit-learn finds the RBF's distances as ‖a‖² + ‖b‖² − 2a·b.
func roundingError(m *engine.Model, centre bool, scale float64) float64 {
	diagonal := selfSimilarities(m, centre)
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

// selfSimilarities returns K(x, x) for each point as the script's estimator sees it.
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
