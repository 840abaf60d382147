package engine

import (
	"context"
	"math"
	"sync/atomic"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/solver"
	"kernelscope/engine/vec"
	"kernelscope/locale"
)

// Model is a trained machine: the expansion f(p) = Σ Coefᵢ·K(xᵢ, p) + B. It
// never changes, and is safe for concurrent use.
type Model struct {
	Problem
	solver.Solution
	Traits machine.Traits
	Scaler Scaler
	// Targets is what f is trained towards at each point, as machine.Input explains.
	Targets []float64
	// Committee is set if this is one of the machines for more than two classes.
	Committee *Committee
	// Axes are set if the machine chose the directions in which to show the feature space.
	Axes []Axis
	// Alpha is each |Coef|, which for the SVM is the multiplier α.
	Alpha []float64
	// Support lists the points whose Coef is not 0, in order.
	Support []int

	input      machine.Input
	posed      solver.Problem // of a Bounded machine
	kernelSize float64        // the largest |K(xᵢ, xᵢ)|
	f          field.Field    // in the kernel's units
	plane      *field.Plane   // if the kernel has a finite feature map
	rounding   float64
	constant   bool
	flush      bool

	scoring chan struct{} // held while the scores are computed
	scores  atomic.Pointer[[]float64]
}

// Axis is a direction of the feature space. Its model's f measures along it.
type Axis struct {
	*Model
	// Number counts from 1. Share is its part of the data's variance.
	Number int
	Share  float64
	// Chosen marks the one whose f is the whole model's.
	Chosen bool
}

// Class returns the class, −1 or 1, of a point with the given score.
func Class(score float64) float64 {
	if score > 0 {
		return 1
	}
	return -1
}

// WithThreshold returns the two-class model that training with another threshold would give.
func (m *Model) WithThreshold(threshold float64) *Model {
	moved := m.sibling()
	moved.Threshold, moved.Solution, moved.Alpha, moved.Support = threshold, m.Solution, m.Alpha, m.Support
	moved.posed, moved.f, moved.plane, moved.rounding, moved.constant = m.posed, m.f, m.plane, m.rounding, m.constant
	moved.flush = m.flush
	moved.scores.Store(m.scores.Load())
	return moved
}

// Decision returns f(p). Predict says what that stands for.
// It is not finite where a map is undefined or the kernel overflows.
func (m *Model) Decision(p geom.Point) float64 { return m.f.At(m.Scaler.Apply(p)) }

// Decisions returns f at each point, as Decision does to within rounding.
func (m *Model) Decisions(ctx context.Context, points []geom.Point) ([]float64, error) {
	return field.Values(ctx, m.f, m.Scaler.ApplyAll(points))
}

// Field returns f, made ready to be evaluated at about the given number of
// places in a window.
func (m *Model) Field(ctx context.Context, w geom.Window, places int) (field.Field, error) {
	return m.Scaler.Over(ctx, m.f, w, places)
}

// Scores returns f at each training point. The caller must not change it.
func (m *Model) Scores(ctx context.Context) ([]float64, error) {
	if scores := m.scores.Load(); scores != nil {
		return *scores, nil
	}
	select {
	case m.scoring <- struct{}{}:
		defer func() { <-m.scoring }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if scores := m.scores.Load(); scores != nil {
		return *scores, nil
	}
	scores, err := field.Values(ctx, m.f, m.input.Points)
	if err != nil {
		return nil, err
	}
	if !geom.Finite(scores...) {
		return nil, locale.Refuse("error.engine.overflow")
	}
	m.scores.Store(&scores)
	return scores, nil
}

// Costly reports whether f on a grid is worked out node by node.
func (m *Model) Costly() bool { return field.Costly(m.f) }

// Whole reports whether f at a single point costs every support vector.
func (m *Model) Whole() bool { return field.Whole(m.f) }

// Faint reports whether f has no bias, so that its sign counts however small it is. Only Decision and Field keep that.
func (m *Model) Faint() bool { return field.IsFaint(m.f) }

// Constant reports whether w = 0, as far as rounding and the solver's tolerance
// can tell. Then f has exactly the same value everywhere.
func (m *Model) Constant() (value float64, ok bool) {
	if !m.constant {
		return 0, false
	}
	return m.f.At(geom.Point{}), true
}

// Flush reports whether a one-class machine's plane holds the training points and what lies
// between them. Then, where f is within the noise, only the solver's last digits give it a sign.
func (m *Model) Flush() (noise float64, flush bool) { return m.Tolerance() / 100, m.flush }

// Rounding estimates the error that rounding leaves in f near the data.
func (m *Model) Rounding() float64 { return m.rounding }

// Cancels reports whether the terms of the expansion are so much larger than f
// that adding them up would take more than about twelve digits.
func (m *Model) Cancels() bool { return m.Plane != nil || floats.Max(m.Alpha)*m.kernelSize > 1e9 }

// Weights returns w, if the kernel has a finite feature map. A polynomial of
// degree 1 counts as the linear kernel. The caller must not change it.
func (m *Model) Weights() (w []float64, ok bool) {
	if m.plane == nil {
		return nil, false
	}
	return m.plane.W, true
}

// Features returns the kernel whose features Weights weighs, or nil.
func (m *Model) Features() kernel.Explicit {
	if m.plane == nil {
		return nil
	}
	return m.plane.Kernel
}

// Norm returns ‖w‖. It is 0 for an indefinite kernel, which has no w.
func (m *Model) Norm(ctx context.Context) (float64, error) {
	if m.constant || !m.Kernel.Definite() {
		return 0, nil
	}
	if m.plane != nil {
		return floats.Norm(m.plane.W, 2), nil
	}
	scores, err := m.Scores(ctx)
	if err != nil {
		return 0, err
	}
	return math.Sqrt(max(0, m.normSquared(scores))), nil
}

func (m *Model) normSquared(scores []float64) (square float64) {
	if m.plane != nil {
		return vec.Dot(m.plane.W, m.plane.W)
	}
	for i, score := range scores {
		square += m.Coef[i] * (score - m.B)
	}
	return square
}

// Margin returns the margin's width 2/‖w‖ in feature space. There is none but for
// an SVM with a true kernel and w ≠ 0. It needs the Scores, so call that first
// where the wait must be cancellable.
func (m *Model) Margin() (width float64, ok bool) {
	norm, err := m.Norm(context.Background())
	if err != nil || !geom.Finite(norm, 2/norm) || !m.Bounded() || m.Traits.Task != machine.Classify {
		return 0, false
	}
	return 2 * m.Traits.Edge / norm, true
}
