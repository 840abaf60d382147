package machine

import (
	"cmp"
	"context"
	"math"
	"time"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/param"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

var nuFamily = Family{
	Name: "nu-svm", Title: locale.Words{En: "ν-SVM", Zh: "ν-支持向量机"}, Params: []param.Param{share(0.5)},
	Build: func(s Spec) Machine { return NuSVM{Nu: s.Params["nu"]} },
}

func share(initial float64) param.Param {
	return param.Param{
		Name: "nu", Label: locale.Words{En: "Share", Zh: "比例"}, Symbol: "ν",
		Default: initial, Min: 1e-6, Max: 1, SliderMin: 0.01, SliderMax: 1,
	}
}

// NuSVM is the ν-SVM with its margins at ±1. That is the SVM whose C makes Σα = νnC.
type NuSVM struct {
	Nu float64
	// C is that penalty, once it has been found.
	C float64
}

// Traits implements Machine.
func (NuSVM) Traits() Traits { return Traits{Task: Classify, Edge: 1, Definite: true} }

// Pose implements Bounded.
func (m NuSVM) Pose(in Input) solver.Problem {
	in.C, in.Weights = cmp.Or(m.C, math.MaxFloat64), nil
	return SVM{}.Pose(in)
}

// Learn implements Machine.
func (m NuSVM) Learn(ctx context.Context, in Input, s solver.Settings) (Result, error) {
	if m.C > 0 {
		return solve(ctx, m, in, s)
	}
	if most := mostNu(in.Targets); m.Nu > most+1e-12 {
		return Result{}, locale.Refuse("error.machine.nu.large", "value", m.Nu, "nearest", math.Floor(1000*most+1e-9)/1000)
	}
	if s.Rows == nil {
		s.Rows = new(solver.Rows)
		defer s.Rows.Release()
	}
	search := &penaltySearch{in: in, settings: s, started: time.Now(), wanted: m.Nu, leeway: 2e-5}
	err := search.run(ctx)
	if err == nil {
		err = search.centreMargins(ctx)
	}
	return Result{Solution: search.found, Settled: NuSVM{m.Nu, search.c}}, err
}

// mostNu is twice the smaller class's share.
func mostNu(targets []float64) float64 {
	return 1 - math.Abs(floats.Sum(targets))/float64(len(targets))
}
