package machine

import (
	"context"
	"errors"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

var svmFamily = Family{
	Name: "svm", Title: locale.Words{En: "SVM", Zh: "支持向量机"}, Penalised: true, Weighs: true, Hardens: true,
	Build: func(s Spec) Machine { return SVM{s.Hard} },
}

// SVM is the support vector machine. With labels y of −1 and 1 and multipliers
// α from 0 to C, its coefficients are a = αy, and sum to 0.
type SVM struct {
	// Hard allows no slack, and ignores C.
	Hard bool
}

// Traits implements Machine.
func (m SVM) Traits() Traits {
	return Traits{Task: Classify, Edge: 1, Stepwise: true, Definite: m.Hard, Hard: m.Hard}
}

// Pose implements Bounded.
func (m SVM) Pose(in Input) solver.Problem {
	p := blank(in, in.Targets)
	if m.Hard {
		in.C, in.Weights, p.Strict = endlessPenalty(in), nil, true
	}
	for i, label := range in.Targets {
		p.Lower[i], p.Upper[i] = min(0, label*in.Penalty(i)), max(0, label*in.Penalty(i))
	}
	return p
}

// Learn implements Machine.
func (m SVM) Learn(ctx context.Context, in Input, s solver.Settings) (Result, error) {
	r, err := solve(ctx, m, in, s)
	if errors.Is(err, solver.ErrBound) {
		err = Inseparable()
	}
	return r, err
}

// Inseparable is the refusal of a hard margin.
func Inseparable() error { return locale.Refuse("error.machine.inseparable") }

// endlessPenalty stands in for C = ∞. An α that reaches it proves the margin narrower than
// 2/√C, since ‖w‖² ≤ 2Σα throughout. Beyond that, rounding would decide the boundary.
func endlessPenalty(in Input) float64 { return 1e10 / min(1, in.spread()) }

// BeatsConstant reports whether a classifier with these scores and this ‖w‖² is
// better, beyond rounding, than any with w = 0. The primal objective is ½‖w‖² + Σ Cᵢξᵢ,
// and its best with w = 0 is twice the lighter class's Σ Cᵢ.
func BeatsConstant(p solver.Problem, scores []float64, square float64) bool {
	c := max(slices.Max(p.Upper), -slices.Min(p.Lower))
	// The slacks' whole parts are counted apart, to keep the digits of tiny scores.
	var classes [2]float64
	var count, slack, size float64
	for i, label := range p.Linear {
		weight := (p.Upper[i] - p.Lower[i]) / c
		classes[geom.Class(label)] += weight
		if reach := label * scores[i]; reach < 1 {
			count, slack, size = count+weight, slack-weight*reach, size+math.Abs(reach)+math.Mod(weight, 1)
		}
	}
	slack += count - 2*min(classes[0], classes[1])
	return square/2/c+slack < -16*0x1p-52*size
}
