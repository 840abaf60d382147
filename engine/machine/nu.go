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
		Name: "nu", Label: locale.Words{En: "Fraction", Zh: "比例"}, Symbol: "ν",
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
	if err := m.Limit([]Input{in}, 0); err != nil {
		return Result{}, err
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

// Limit implements Limited. Only training can find the least ν, which is what it offers.
func (m NuSVM) Limit(inputs []Input, least float64) error {
	most := 1.0
	for _, in := range inputs {
		most = min(most, mostNu(in.Targets))
	}
	switch {
	case m.C > 0:
	case m.Nu > most+1e-12:
		return locale.Refuse("error.machine.nu.large", "value", m.Nu, "nearest", math.Floor(1000*most+1e-9)/1000)
	case least > most:
		return locale.Refuse("error.machine.nu.none")
	case least > 0:
		return locale.Refuse("error.machine.nu.small", "value", m.Nu, "nearest", least)
	}
	return nil
}

// mostNu is twice the smaller class's share.
func mostNu(targets []float64) float64 {
	n := float64(len(targets))
	return (n - math.Abs(floats.Sum(targets))) / n
}
