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
	"kernelscope/locale"
)

// Model is a trained machine: the expansion f(p) = Σ Coefᵢ·K(xᵢ, p) + B. It
// never changes, and is safe for concurrent use.
type Model struct {
	Problem
	solver.Solution
	Scaler Scaler
	// Alpha is each |Coef|, which for the SVM is the multiplier α.
	Alpha []float64
	// Support lists the points whose Coef is not 0, in order.
	Support []int

	posed      solver.Problem // with the points as the kernel sees them
	kernelSize float64        // the largest |K(xᵢ, xᵢ)|
	f          field.Field    // in the kernel's units
	plane      *field.Plane   // if the kernel has a finite feature map
	rounding   float64
	constant   bool

	scoring chan struct{} // held while the scores are computed
	scores  atomic.Pointer[[]float64]
}

// Role is where a training point stands in relation to the margin.
type Role uint8

// The roles. All but Outside are support vectors once the model has converged.
const (
	Outside Role = iota
	OnMargin
	Inside
	Misclassified
)

// Class returns the class, −1 or 1, of a point with the given score.
func Class(score float64) float64 { return machine.SVM{}.Predict(score) }

// Decision returns f(p). A point is of class 1 where f > 0, and else of class −1.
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
	scores, err := field.Values(ctx, m.f, m.posed.Points)
	if err != nil {
		return nil, err
	}
	if !geom.Finite(scores...) {
		return nil, locale.Refuse("error.engine.overflow")
	}
	m.scores.Store(&scores)
	return scores, nil
}

// Role returns the role of training point i, whose score is given. Once the
// model has converged the role follows α, and until then the score.
func (m *Model) Role(i int, score float64) Role {
	alpha, slack := m.Alpha[i], m.Machine.Slack(m.Labels[i], score)
	switch {
	case m.Converged && alpha == 0:
		return Outside
	case m.Converged && !m.AtBound(i):
		return OnMargin
	case m.Machine.Predict(score) != m.Labels[i]:
		return Misclassified
	case m.Converged || slack > solver.Tolerance:
		return Inside
	case alpha > 0 && slack >= -solver.Tolerance:
		return OnMargin
	}
	return Outside
}

// AtBound reports whether point i has as much weight as it may: for the SVM, α = C.
func (m *Model) AtBound(i int) bool {
	a := m.Coef[i]
	return a != 0 && (a == m.posed.Lower[i] || a == m.posed.Upper[i])
}

// Costly reports whether f on a grid costs every support vector at every node.
func (m *Model) Costly() bool { return field.Costly(m.f) }

// Constant reports whether w = 0, as far as rounding and the solver's tolerance
// can tell. Then f has exactly the same value everywhere.
func (m *Model) Constant() (value float64, ok bool) {
	if !m.constant {
		return 0, false
	}
	return m.f.At(geom.Point{}), true
}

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
	square := 0.0
	for i, score := range scores {
		square += m.Coef[i] * (score - m.B)
	}
	return math.Sqrt(max(0, square)), nil
}

// Margin returns the margin's width 2/‖w‖ in feature space. There is none for
// an indefinite kernel, or when w = 0. It needs the Scores, so call that first
// where the wait must be cancellable.
func (m *Model) Margin() (width float64, ok bool) {
	norm, err := m.Norm(context.Background())
	if err != nil || !geom.Finite(norm, 2/norm) {
		return 0, false
	}
	return 2 * m.Machine.Edge() / norm, true
}
