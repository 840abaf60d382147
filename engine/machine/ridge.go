package machine

import (
	"cmp"
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/dense"
	"kernelscope/engine/param"
	"kernelscope/engine/solver"
	"kernelscope/engine/vec"
	"kernelscope/locale"
)

var ridgeFamily = Family{
	Name: "ridge", Title: locale.Words{En: "Kernel ridge", Zh: "核岭回归"},
	Params: []param.Param{{
		Name: "lambda", Label: locale.Words{En: "Smoothing", Zh: "平滑度"}, Symbol: "λ",
		Default: 0.1, Min: 1e-12, Max: 1e12, SliderMin: 1e-6, SliderMax: 100, Log: true,
	}},
	Build: func(s Spec) Machine { return Ridge{s.Params["lambda"]} },
}

// Ridge is kernel ridge regression. Its coefficients are (K + λI)⁻¹y, and it has no bias.
type Ridge struct{ Lambda float64 }

// Traits implements Machine.
func (Ridge) Traits() Traits { return Traits{Task: Regress, Dense: true, Definite: true} }

// Learn implements Machine. The Objective is ½‖w‖² + Σ (f(xᵢ) − yᵢ)²/2λ.
func (m Ridge) Learn(ctx context.Context, in Input, s solver.Settings) (Result, error) {
	low, high := slices.Min(in.Targets), slices.Max(in.Targets)
	unit := cmp.Or(max((high-low)/2, 1e-6*max(-low, high)), 1)
	loss := squares{make([]float64, len(in.Targets)), 1 / m.Lambda}
	for i, y := range in.Targets {
		loss.targets[i] = y / unit
	}
	s.Observe = nil
	found, err := dense.Minimise(ctx, dense.Problem{Points: in.Points, Kernel: in.Kernel, Loss: loss, Quadratic: true}, s)
	found.Objective *= unit * unit
	return Result{Solution: found.Scaled(unit, 0)}, err
}

// squares is the loss ½·weight·Σ (fᵢ − targetᵢ)².
type squares struct {
	targets []float64
	weight  float64
}

func (l squares) Value(f []float64) float64 {
	distance := floats.Distance(f, l.targets, 2)
	return l.weight * distance * distance / 2
}

func (l squares) Slopes(pull, weights, f []float64) {
	floats.Scale(l.weight, floats.SubTo(pull, l.targets, f))
	vec.Fill(weights, l.weight)
}
