package contour

import (
	"context"
	"math/bits"

	"kernelscope/engine/geom"
)

const (
	// stretch is how many times finer a grid for stripes is across them, and coarser along them.
	stretch = 4
	// Stripes are at least so many lines from edge to edge, with a mean slope so steep.
	fewestStripes, steepness = 16, 2 * stretch
)

// bearing is the way that stripes run.
type bearing int

const (
	upright bearing = iota
	level
)

// stripes reports whether the outline is many lines that keep close to one axis, and to which.
func (t *tracer) stripes() (b bearing, striped bool) {
	across, along := t.onRows, t.onColumns
	if along > across {
		b, across, along = level, along, across
	}
	return b, t.quality.Continuous && !t.quality.Guessed && across >= fewestStripes*t.quality.Size && across >= steepness*along
}

// traceStripes outlines them on long thin cells. For as many nodes as the square
// grid has, those show finer stripes, and cross each less often.
func (t *tracer) traceStripes(b bearing) (Outline, error) {
	thin, err := t.stretched(t.ctx, b)
	if err != nil {
		return Outline{}, err
	}
	t.Borders = nil // They are the square grid's.
	finer := newTracer(t.ctx, thin, t.Request)
	defer finer.release()
	// Tiles are coarser across the stripes, so they serve only to show where much is missed.
	if finer.missed() > mostMissed+len(t.probed)/50 {
		return t.traceTiles(t.ctx, t.Request)
	}
	finer.look(t.ends(b))
	outline, err := finer.run()
	outline.Stripes = max(finer.onRows/len(thin.ys), finer.onColumns/len(thin.xs))
	return outline, err
}

// stretched returns the surface on the grid for stripes, which its levels share.
func (s *Surface) stretched(ctx context.Context, b bearing) (_ *Surface, err error) {
	s.refining.Lock()
	defer s.refining.Unlock()
	if s.thin[b] == nil {
		cells := s.quality.Size - 1
		nodes := [2]int{cells*stretch + 1, max(5, (cells+stretch-1)/stretch+1)}
		if s.thin[b], err = sample(ctx, s.f, s.window, s.quality, nodes[b], nodes[1-b], 0); err == nil {
			s.thin[b].probed = s.probed
		}
	}
	return s.thin[b], err
}

// ends marks each node whose side is not that of the last along the stripes, so
// that the long cells do not pass over an island that this grid has seen.
func (t *tracer) ends(b bearing) (marks []Mark) {
	for j := 1; j < len(t.ys); j++ {
		row, below := t.inside.row(j), t.inside.row(j-1)
		for w := range row {
			changes, shift := row[w]^below[w], 0
			if b == level {
				changes, shift = row.steps(w)&lowBits(w, len(t.xs)-1), 1
			}
			for ; changes != 0; changes &= changes - 1 {
				i := 64*w + bits.TrailingZeros64(changes) + shift
				marks = append(marks, Mark{geom.Point{X: t.xs[i], Y: t.ys[j]}, Place(t.inside.bit(i, j))})
			}
		}
	}
	return marks
}
