package machine

import (
	"context"
	"math"
	"slices"

	"kernelscope/engine/dense"
	"kernelscope/engine/kernel"
	"kernelscope/engine/param"
	"kernelscope/engine/solver"
	"kernelscope/engine/vec"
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
		sums = newRowTally(in, clock)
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

// tally keeps Σ aⱼK(xⱼ, xᵢ) as the coefficients change.
type tally interface {
	at(i int) float64
	add(i int, change float64)
}

// rowTally holds the sum at every point, and the rows of K that there is room for.
type rowTally struct {
	Input
	clock             *dense.Clock
	xs, ys, sums, row []float64
	rows              [][]float64
	room              int
}

func newRowTally(in Input, c *dense.Clock) *rowTally {
	n := len(in.Points)
	t := &rowTally{Input: in, clock: c, sums: make([]float64, n), row: make([]float64, n), rows: make([][]float64, n), room: 32 << 20 / 8 / n}
	t.xs, t.ys = dense.Columns(in.Points)
	return t
}

func (t *rowTally) at(i int) float64 { return t.sums[i] }

func (t *rowTally) add(i int, change float64) {
	row := t.rows[i]
	if row == nil {
		row = t.row
		kernel.Row(t.Kernel, row, t.Points[i], t.xs, t.ys)
		t.clock.Spend(20 * len(row))
		if t.room > 0 {
			t.rows[i], t.room = slices.Clone(row), t.room-1
		}
	}
	vec.Axpy(t.sums, change, row)
	t.clock.Spend(len(row))
}

// weightTally holds w, for a kernel with a finite feature map.
type weightTally struct {
	Input
	clock    *dense.Clock
	model    *solver.Solution
	features vec.Matrix
	w, norms []float64
	// doubt bounds the rounding in w.
	doubt float64
}

func newWeightTally(in Input, k kernel.Explicit, model *solver.Solution, c *dense.Clock) *weightTally {
	n, dim := len(in.Points), k.Dim()
	t := &weightTally{Input: in, clock: c, model: model, features: vec.Dense(make([]float64, n*dim), dim), w: make([]float64, dim), norms: make([]float64, n)}
	for i, p := range in.Points {
		k.Features(t.features.Row(i), p)
		t.norms[i] = math.Sqrt(vec.Dot(t.features.Row(i), t.features.Row(i)))
		c.Spend(20 * dim)
	}
	return t
}

func (t *weightTally) at(i int) float64 {
	t.clock.Spend(50 + len(t.w))
	sum := vec.Dot(t.w, t.features.Row(i))
	if math.Abs(sum+t.model.B) >= t.doubt*t.norms[i] || t.clock.Err != nil {
		return sum
	}
	// Features have square roots in them, so only the kernel itself can tell a tie on whole numbers.
	sum = 0
	for j, a := range t.model.Coef {
		if a != 0 {
			sum += a * t.Kernel.Eval(t.Points[j], t.Points[i])
		}
	}
	t.clock.Spend(50 * len(t.Points))
	return sum
}

func (t *weightTally) add(i int, change float64) {
	vec.Axpy(t.w, change, t.features.Row(i))
	t.doubt += 2e-15 * t.norms[i]
}
