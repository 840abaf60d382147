package machine

import (
	"context"
	"slices"

	"kernelscope/engine/param"
	"kernelscope/engine/solver"
	"kernelscope/engine/vec"
	"kernelscope/locale"
)

var svrFamily = Family{
	Name: "svr", Title: locale.Words{En: "SVR", Zh: "支持向量回归"}, Penalised: true,
	Params: []param.Param{{
		Name: "epsilon", Label: locale.Words{En: "Tube", Zh: "管道半宽"}, Symbol: "ε", Default: 0.1, Max: 1e150, SliderMax: 0.5,
	}},
	Build: func(s Spec) Machine { return SVR{s.Params["epsilon"]} },
}

// SVR is support vector regression, to which a miss within Epsilon is free.
// Its coefficients lie within ±C, and sum to 0.
type SVR struct{ Epsilon float64 }

// Traits implements Machine.
func (m SVR) Traits() Traits { return Traits{Task: Regress, Edge: m.Epsilon, Stepwise: true} }

// Pose implements Bounded.
func (m SVR) Pose(in Input) solver.Problem {
	p := blank(in, in.Targets)
	vec.Fill(p.Lower, -in.C)
	vec.Fill(p.Upper, in.C)
	low, high := slices.Min(in.Targets), slices.Max(in.Targets)
	p.Epsilon, p.Unit = m.Epsilon, max((high-low)/2, 1e-9*max(-low, high))
	return p
}

// Learn implements Machine.
func (m SVR) Learn(ctx context.Context, in Input, s solver.Settings) (Result, error) {
	return solve(ctx, m, in, s)
}
