package trick

import (
	"context"
	"math"
	"slices"
	"sort"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/solver"
)

// The bounds on a recording, however long the fit.
const (
	recordingBytes = 8 << 20
	mostFrames     = 400
)

// Frame is the solution after one iteration.
type Frame struct {
	solver.Solution
	// Changed lists the points whose α that iteration moved.
	Changed []int32
}

// Recording is a fit's iterations: the start, every Stride-th, and the result.
type Recording struct {
	Frames []Frame
	Stride int
}

// Record trains, and keeps as many evenly spaced iterations as there is room for.
func Record(ctx context.Context, p engine.Problem, s engine.Settings) (*Recording, error) {
	// A frame has 8 bytes of α for each point and at most 4 of Changed, which
	// the allocator may round up by a quarter.
	return record(ctx, p, s, min(mostFrames, max(3, recordingBytes/(15*len(p.Points)+256))))
}

func record(ctx context.Context, p engine.Problem, s engine.Settings, room int) (*Recording, error) {
	// Any violation meets this target, so the solver stays where it starts.
	start, err := engine.Train(ctx, p, engine.Settings{Target: math.MaxFloat64})
	if err != nil {
		return nil, err
	}
	r := &Recording{Frames: []Frame{{Solution: start.Solution}}, Stride: 1}
	var changed []int32
	s.Observe = func(step solver.Step, current func() solver.Solution) {
		changed = changed[:0]
		for _, i := range step.Changed {
			changed = append(changed, int32(i))
		}
		// One place stays free for the result.
		if step.Iteration%r.Stride == 0 && len(r.Frames) == room-1 {
			r.thin()
		}
		if step.Iteration%r.Stride != 0 {
			return
		}
		if now := current(); geom.Finite(now.B, now.Objective, now.Violation) {
			r.Frames = append(r.Frames, Frame{now, slices.Clone(changed)})
		}
	}
	m, err := engine.Train(ctx, p, s)
	if err != nil {
		return nil, err
	}
	r.Frames = slices.DeleteFunc(r.Frames, func(f Frame) bool { return f.Iterations >= m.Iterations })
	r.Frames = append(r.Frames, Frame{m.Solution, changed})
	return r, nil
}

// thin doubles the stride, and drops the frames that fall between.
func (r *Recording) thin() {
	r.Stride *= 2
	r.Frames = slices.DeleteFunc(r.Frames, func(f Frame) bool { return f.Iterations%r.Stride != 0 })
}

// At returns the last frame that is not after an iteration, or else the first.
func (r *Recording) At(iteration int) Frame {
	after := sort.Search(len(r.Frames), func(k int) bool { return r.Frames[k].Iterations > iteration })
	return r.Frames[max(0, after-1)]
}
