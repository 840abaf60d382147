package machine

import (
	"context"
	"math"

	"kernelscope/engine/dense"
	"kernelscope/engine/solver"
	"kernelscope/engine/vec"
	"kernelscope/locale"
)

var logisticFamily = Family{
	Name: "logistic", Title: locale.Words{En: "Logistic regression", Zh: "逻辑回归"}, Penalised: true, Weighs: true,
	Build: func(Spec) Machine { return Logistic{} },
}

// Logistic is kernel logistic regression, whose f is the log-odds of the second class.
// It minimises ½‖w‖² + Σ Cᵢ·log(1 + exp(−yᵢf(xᵢ))), with a free bias.
type Logistic struct{}

// Traits implements Machine. The edges are at probabilities of 0.1 and 0.9.
func (Logistic) Traits() Traits {
	return Traits{Task: Classify, Edge: math.Log(9), Dense: true, Stepwise: true, Definite: true}
}

// Learn implements Machine.
func (Logistic) Learn(ctx context.Context, in Input, s solver.Settings) (Result, error) {
	found, err := dense.Minimise(ctx, dense.Problem{Points: in.Points, Kernel: in.Kernel, Loss: surprise{in}, Bias: true}, s)
	return Result{Solution: found}, err
}

// surprise is the logistic loss.
type surprise struct{ Input }

func (l surprise) Value(f []float64) (sum float64) {
	for i, label := range l.Targets {
		sum += l.Penalty(i) * (max(0, -label*f[i]) + math.Log1p(math.Exp(-math.Abs(f[i]))))
	}
	return sum
}

func (l surprise) Slopes(pull, weights, f []float64) {
	for i, v := range f {
		weights[i] = -math.Abs(v)
	}
	vec.Exp(weights)
	for i, odds := range weights {
		likelier := 1 / (1 + odds)
		pull[i] = l.Penalty(i) * likelier
		if weights[i] = pull[i] * odds * likelier; l.Targets[i]*f[i] > 0 {
			pull[i] *= odds
		}
		pull[i] *= l.Targets[i]
	}
}
