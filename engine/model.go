// Package engine trains a soft-margin support vector machine on points in the plane.
package engine

import (
	"context"
	"errors"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/solver"
)

// Problem is what to train on.
type Problem struct {
	geom.Sample
	Kernel kernel.Kernel
	C      float64
	// Standardize shows the kernel each column with mean 0 and deviation 1.
	// The model still takes points in the sample's units.
	Standardize bool
}

// Settings is how to train. The zero value is ready to use.
type Settings = solver.Settings

// Scaler takes the user's units to the kernel's.
type Scaler struct{ Mean, Deviation geom.Point }

// Apply returns p as the kernel sees it.
func (s Scaler) Apply(p geom.Point) geom.Point {
	return geom.Point{X: (p.X - s.Mean.X) / s.Deviation.X, Y: (p.Y - s.Mean.Y) / s.Deviation.Y}
}

// Model is a trained SVM. It never changes, and is safe for concurrent use.
type Model struct {
	Problem
	solver.Solution
	Scaler Scaler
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

var errPending = errors.New("not written yet")

// Train solves the problem. Input that it cannot use gets a *locale.Error.
func Train(_ context.Context, _ Problem, _ Settings) (*Model, error) { return nil, errPending }

// NewModel builds the model for a solution, such as one that Observe reports.
func NewModel(_ Problem, _ solver.Solution) (*Model, error) { return nil, errPending }

// Decision returns f(p). A point is of class 1 where f > 0, and else of class −1.
func (m *Model) Decision(_ geom.Point) float64 { return m.B }

// Decisions returns f at each point.
func (m *Model) Decisions(_ context.Context, _ []geom.Point) ([]float64, error) {
	return nil, errPending
}

// Scores returns f at each training point. The caller must not change it.
func (m *Model) Scores(_ context.Context) ([]float64, error) { return nil, errPending }

// Role returns the role of training point i, whose score is given.
func (m *Model) Role(_ int, _ float64) Role { return Outside }

// Margin returns the margin's width 2/‖w‖ in feature space. There is none for
// an indefinite kernel, or when w = 0.
func (m *Model) Margin() (width float64, ok bool) { return 0, false }
