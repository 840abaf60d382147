package machine

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/dense"
	"kernelscope/engine/geom"
	"kernelscope/engine/param"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

var pcaFamily = Family{
	Name: "pca", Title: locale.Words{En: "Kernel PCA", Zh: "核主成分分析"},
	Params: []param.Param{{
		Name: "component", Label: locale.Words{En: "Component", Zh: "主成分"}, Symbol: "k",
		Default: 1, Min: 1, Max: 20, SliderMin: 1, SliderMax: 10, Whole: true,
	}},
	Build: func(s Spec) Machine { return PCA{Component: int(s.Params["component"])} },
}

// PCA is kernel principal component analysis. Its f is the distance from the data's mean along one component.
type PCA struct {
	// Component counts from 1.
	Component int
	// Spacing is the round gap between levels of f, once its spread is known.
	Spacing float64
}

// Traits implements Machine.
func (m PCA) Traits() Traits {
	t := Traits{Task: Describe, Edge: m.Spacing, Dense: true, Definite: true}
	if m.Spacing > 0 {
		t.Contours = []float64{-3 * m.Spacing, -2 * m.Spacing, 2 * m.Spacing, 3 * m.Spacing}
	}
	return t
}

// Learn implements Machine. The Objective is the eigenvalue, Σ f(xᵢ)².
func (m PCA) Learn(ctx context.Context, in Input, s solver.Settings) (Result, error) {
	last := max(3, m.Component)
	found, err := dense.Components(ctx, in.Kernel, in.Points, last, s.TimeLimit)
	if err != nil {
		return Result{}, err
	}
	if m.Component < 1 || m.Component > len(found) {
		return Result{}, locale.Refuse("error.machine.component", "value", m.Component, "nearest", float64(len(found)))
	}
	r, side := Result{Settled: PCA{m.Component, roundSpacing(found[m.Component-1].Scores)}}, leaning(in.Points)
	for _, number := range []int{1, 2, last} {
		axis := Axis{Solution: solver.Solution{Coef: make([]float64, len(in.Points)), Converged: true}, Number: number}
		if number <= len(found) {
			c := found[number-1]
			axis.Solution, axis.Share = c.Scaled(math.Copysign(1, floats.Dot(side, c.Scores)), 0), c.Share
		}
		if r.Axes = append(r.Axes, axis); number == m.Component {
			r.Solution = axis.Solution
		}
	}
	return r, nil
}

// leaning weighs the points by how far they lie to the right and up. Components are signed to be positive there:
// like orthogonal polynomials they seldom cross 0 at the data's edge, so the sign holds as the kernel changes.
func leaning(points []geom.Point) []float64 {
	xs, ys := dense.Columns(points)
	n, weights := float64(len(points)), make([]float64, len(points))
	for axis, values := range [][]float64{xs, ys} {
		floats.AddConst(-floats.Sum(values)/n, values)
		if deviation := floats.Norm(values, 2) / math.Sqrt(n); deviation > 1e-300 {
			floats.AddScaled(weights, []float64{1.5, 0.6}[axis]/deviation, values)
		}
	}
	for i, lean := range weights {
		weights[i] = math.Exp(min(lean, 5))
	}
	return weights
}

// roundSpacing returns 1, 2 or 5 times a power of ten, such that two to five levels fit within the largest score.
func roundSpacing(scores []float64) float64 {
	most := max(-slices.Min(scores), slices.Max(scores)) / 2.1
	power := math.Pow10(int(math.Floor(math.Log10(most))))
	for _, digit := range []float64{5, 2} {
		if digit*power <= most {
			return digit * power
		}
	}
	return power
}
