package machine

import (
	"context"
	"math"
	"slices"

	"kernelscope/engine/dense"
	"kernelscope/engine/kernel"
	"kernelscope/engine/param"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

var perceptronFamily = Family{
	Name: "perceptron", Title: locale.Words{En: "Perceptron", Zh: "感知机"},
	Params: []param.Param{{
		Name: "epochs", Label: locale.Words{En: "Passes", Zh: "轮数"},
		Default: 50, Min: 1, Max: 1000, SliderMin: 1, SliderMax: 200, Log: true, Whole: true,
	}},
	Build: func(s Spec) Machine { return Perceptron{int(s.Params["epochs"])} },
}

// Perceptron visits the points in order, up to Epochs times. Where yᵢf(xᵢ) ≤ 0 it adds
// yᵢ to that point's coefficient and to b. It stops after a pass with no such mistake.
type Perceptron struct{ Epochs int }

// Traits implements Machine.
func (Perceptron) Traits() Traits { return Traits{Task: Classify, Stepwise: true} }

// mostPairs bounds points² × epochs, for a kernel with no finite feature map.
const mostPairs = 5e9

// Learn implements Machine. Iterations counts the updates, the Objective is how many points the
// model gets wrong as it stands, and the Violation is their share. It has Converged after a clean pass.
func (m Perceptron) Learn(ctx context.Context, in Input, s solver.Settings) (Result, error) {
	n, clock := len(in.Points), dense.NewClock(ctx, s.TimeLimit)
	now := solver.Solution{Coef: make([]float64, n)}
	var sums tally
	if explicit, ok := kernel.AsExplicit(in.Kernel); ok {
		sums = newWeightTally(in, explicit, &now, clock)
	} else if limit := int(math.Sqrt(mostPairs / float64(m.Epochs))); n > limit {
		return Result{}, locale.Refuse("error.machine.passes", "epochs", m.Epochs, "limit", limit, "count", n)
	} else {
		sums = newRowTally(in, s.Rows, clock)
	}
	wrong := func(i int) bool { return !(in.Targets[i]*(sums.at(i)+now.B) > 0) }
	current := func() solver.Solution {
		found := now
		for i := range n {
			if wrong(i) {
				found.Objective++
			}
		}
		found.Coef, found.Violation = slices.Clone(now.Coef), found.Objective/float64(n)
		return found
	}
	for epoch := 0; epoch < m.Epochs && !now.Converged && s.Target < math.MaxFloat64 && clock.Running(); epoch++ {
		before := now.Iterations
		for i, label := range in.Targets {
			if !wrong(i) {
				continue
			}
			now.Coef[i], now.B, now.Iterations = now.Coef[i]+label, now.B+label, now.Iterations+1
			if sums.add(i, label); s.Observe != nil {
				s.Observe(solver.Step{Iteration: now.Iterations, Changed: []int{i}}, current)
			}
			if now.Iterations%64 == 0 && !clock.Running() {
				break
			}
		}
		now.Converged = now.Iterations == before
	}
	return Result{Solution: current()}, clock.Err
}
