package trick

import (
	"context"
	"math"
	"slices"
	"sort"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
	"kernelscope/engine/solver"
)

// The bounds on a recording, however long the fit.
const (
	recordingBytes = 8 << 20
	mostFrames     = 400
	mostMistakes   = 200_000
)

// Frame is the solution after one iteration.
type Frame struct {
	solver.Solution
	// Changed lists the points whose α that iteration moved.
	Changed []int32
	// Leap is as in solver.Step. The first few are kept, whatever the stride.
	Leap, kept bool
}

// Recording is a fit's iterations: the start, every Stride-th, the leaps and the result.
type Recording struct {
	Frames []Frame
	Stride int
	// Mistakes lists the point of each of a perceptron's iterations, unless there are too many. Any can then be replayed.
	Mistakes []int32
	targets  []float64
}

// Record trains, and keeps as many evenly spaced iterations as there is room for.
func Record(ctx context.Context, p engine.Problem, s engine.Settings) (*Recording, error) {
	return record(ctx, p, s, roomFor(p))
}

// roomFor returns how many frames fit. One has 8 bytes of α for each point and
// at most 4 of Changed, which the allocator may round up by a quarter.
func roomFor(p engine.Problem) int {
	return min(mostFrames, max(3, recordingBytes/(15*len(p.Points)+256)))
}

func record(ctx context.Context, p engine.Problem, s engine.Settings, room int) (*Recording, error) {
	start, err := starting(ctx, p)
	if err != nil {
		return nil, err
	}
	r := &Recording{Frames: []Frame{{Solution: start.Solution}}, Stride: 1, targets: start.Targets}
	// The solver numbers only the points that it sees.
	seen := slices.DeleteFunc(byClass(start, false)[0], func(i int) bool { return !Seen(start, i) })
	logged := LossOf(start) == Perceptron
	var changed []int32
	leap, leaps := false, 0
	s.Observe = func(step solver.Step, current func() solver.Solution) {
		changed = changed[:0]
		for _, k := range step.Changed {
			changed = append(changed, int32(seen[k]))
		}
		if logged && step.Iteration <= mostMistakes {
			r.Mistakes = append(r.Mistakes, changed[0])
		}
		if leap = step.Leap; leap {
			leaps++
		}
		kept := leap && leaps <= room/8
		due := func() bool { return kept || step.Iteration%r.Stride == 0 }
		// One place stays free for the result.
		for due() && len(r.Frames) == room-1 {
			r.thin()
		}
		if !due() {
			return
		}
		if now := current(); geom.Finite(now.B, now.Objective, now.Violation) {
			now.Coef = scatter(now.Coef, seen, len(p.Points))
			r.Frames = append(r.Frames, Frame{now, distinct(changed), leap, kept})
		}
	}
	m, err := engine.Train(ctx, p, s)
	if err != nil {
		return nil, err
	}
	if len(r.Mistakes) != m.Iterations {
		r.Mistakes = nil
	}
	r.Frames = slices.DeleteFunc(r.Frames, func(f Frame) bool { return f.Iterations >= m.Iterations })
	r.Frames = append(r.Frames, Frame{Solution: m.Solution, Changed: distinct(changed), Leap: leap})
	return r, nil
}

// starting returns the model before the solver's first step.
func starting(ctx context.Context, p engine.Problem) (*engine.Model, error) {
	if p.Machine != nil && p.Machine.Traits().Hard {
		p.Machine = machine.SVM{} // It starts from the same place, which a hard margin would refuse.
	}
	// Any violation meets this target.
	return engine.Train(ctx, p, engine.Settings{Target: math.MaxFloat64})
}

// distinct returns a sorted copy without repeats, which SVR has since it gives a point two multipliers.
func distinct(points []int32) []int32 {
	points = slices.Clone(points)
	slices.Sort(points)
	return slices.Compact(points)
}

// thin doubles the stride, and drops the frames that fall between.
func (r *Recording) thin() {
	r.Stride *= 2
	r.Frames = slices.DeleteFunc(r.Frames, func(f Frame) bool { return f.Iterations%r.Stride != 0 && !f.kept })
}

// At returns an iteration if it can be replayed, and otherwise the last frame that is not after it, or else the first.
// One that is replayed has the Objective and Violation of that frame.
func (r *Recording) At(iteration int) Frame {
	after := sort.Search(len(r.Frames), func(k int) bool { return r.Frames[k].Iterations > iteration })
	f := r.Frames[max(0, after-1)]
	if iteration <= f.Iterations || iteration > len(r.Mistakes) {
		return f
	}
	f.Coef = slices.Clone(f.Coef)
	for _, i := range r.Mistakes[f.Iterations:iteration] {
		f.Coef[i], f.B = f.Coef[i]+r.targets[i], f.B+r.targets[i]
	}
	f.Iterations, f.Changed = iteration, r.Mistakes[iteration-1:iteration]
	return f
}

// Pass returns the pass over the points, from 1, in which a perceptron made one of its Mistakes.
func (r *Recording) Pass(iteration int) int {
	pass := 1
	for k := 1; k < iteration; k++ {
		// Every point after a pass's last mistake is right until the next, so a new pass shows as a step back.
		if r.Mistakes[k] <= r.Mistakes[k-1] {
			pass++
		}
	}
	return pass
}

// MeasuresAt returns the Measures of a model's points as they were in a frame of its recording.
func MeasuresAt(ctx context.Context, m *engine.Model, f Frame) ([]float64, error) {
	then, err := engine.NewModel(m.Problem, f.Solution)
	if err != nil {
		return nil, err
	}
	return Measures(ctx, then)
}
