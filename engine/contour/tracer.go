package contour

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"sync"

	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

// bitRow has a bit for each node, or each cell, in a row of the grid.
type bitRow [MaxSize / 64]uint64

func (r *bitRow) bit(i int) uint64 { return r[uint(i)/64] >> (uint(i) % 64) & 1 }
func (r *bitRow) has(i int) bool   { return r.bit(i) != 0 }
func (r *bitRow) set(i int)        { r[i/64] |= 1 << (i % 64) }

// steps returns the bits of word w that differ from the next bit along.
func (r *bitRow) steps(w int) uint64 {
	next := r[w] >> 1
	if w+1 < len(r) {
		next |= r[w+1] << 63
	}
	return r[w] ^ next
}

// lowBits returns word w of a row whose first count bits are set.
func lowBits(w, count int) uint64 { return 1<<max(0, count-64*w) - 1 }

// tracer is the state of one Trace.
type tracer struct {
	*Surface
	Request
	ctx         context.Context
	err         error // the context's, once seen
	evaluations int
	// tolerance is the quality's, in cells.
	tolerance float64

	inside [MaxSize]bitRow // grid nodes within the side
	busy   [MaxSize]bitRow // cells that are split or touch one that is

	nodes      table[float64] // the excess at each node that splitting has added
	nodeBudget int
	vertices   []vertex
	linked     []int32 // the vertices in use
	border     []borderStop
	perimeter  []node
	crossed    table[int32] // the vertex on each edge, by its middle
}

var tracers = sync.Pool{New: func() any {
	return &tracer{nodes: newTable[float64](), crossed: newTable[int32]()}
}}

func newTracer(ctx context.Context, s *Surface, r Request) *tracer {
	t, _ := tracers.Get().(*tracer)
	t.Surface, t.Request, t.ctx, t.err = s, r, ctx, nil
	size := s.quality.Size
	t.tolerance = s.quality.Tolerance * float64(size-1)
	t.nodeBudget = min(10_000+60*len(r.Marks), 500_000)
	low, high := r.Level, math.Inf(1)
	switch {
	case r.undefined:
		low = math.Inf(-1)
	case r.Below:
		low, high = math.Inf(-1), r.Level
	}
	for j := range size {
		vec.Between(s.values.Values[j*size:(j+1)*size], low, high, t.inside[j][:])
		if r.undefined {
			for w := range t.inside[j] {
				t.inside[j][w] ^= lowBits(w, size)
			}
		}
	}
	return t
}

func (t *tracer) release() {
	// Clearing a table takes as long as the table once was, so a large one is dropped.
	if t.nodes.used+t.crossed.used > 20_000 {
		return
	}
	t.nodes.clear()
	t.crossed.clear()
	clear(t.busy[:])
	t.Surface, t.Request, t.ctx, t.vertices = nil, Request{}, nil, t.vertices[:0]
	tracers.Put(t)
}

// gridCrossings counts the grid's edges whose ends are on different sides.
func (t *tracer) gridCrossings() int {
	count, size := 0, t.quality.Size
	for j := range size {
		for w, word := range t.inside[j] {
			count += bits.OnesCount64(t.inside[j].steps(w) & lowBits(w, size-1))
			if j > 0 {
				count += bits.OnesCount64(word ^ t.inside[j-1][w])
			}
		}
	}
	return count
}

// stopped waits for the computation's turn and reports whether it is cancelled.
func (t *tracer) stopped() bool {
	if t.err == nil {
		t.err = pace.Check(t.ctx)
	}
	return t.err != nil
}

// at returns the excess at p. After cancellation it returns NaN at once, and
// run throws the result away.
func (t *tracer) at(p geom.Point) float64 {
	t.evaluations++
	if t.err != nil || t.evaluations%32 == 0 && t.stopped() {
		return math.NaN()
	}
	return t.excess(t.f.At(p))
}

func (t *tracer) run() (Outline, error) {
	for i, m := range t.Marks {
		if i%256 == 255 && t.stopped() {
			break
		}
		if t.surrounds(m.Point) {
			t.notice(m)
		}
	}
	t.vertices = slices.Grow(t.vertices, t.gridCrossings()*5/4)
	rings := t.march()
	var marks *jury
	if t.Strict {
		marks = t.newJury()
		rings = t.refine(rings, marks)
	}
	rings = t.simplify(rings)
	var specks Outline
	if t.Strict {
		rings, specks = t.settle(rings, marks)
	}
	outline := t.outline(rings)
	if t.stopped() {
		return Outline{}, t.err
	}
	return Outline{Lines: append(outline.Lines, specks.Lines...), Region: append(outline.Region, specks.Region...)}, nil
}

// surrounds reports whether p is in the window and off its edge.
func (s *Surface) surrounds(p geom.Point) bool {
	w := s.window
	return w.XMin < p.X && p.X < w.XMax && w.YMin < p.Y && p.Y < w.YMax
}
