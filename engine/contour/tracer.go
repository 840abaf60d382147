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

// tracer is the state of one Trace.
type tracer struct {
	*Surface
	Request
	ctx         context.Context
	err         error // the context's, once seen
	evaluations int
	// tolerance is the quality's, in cells.
	tolerance float64

	inside bitGrid // grid nodes within the side
	busy   bitGrid // cells that are split or touch one that is
	// onRows and onColumns count the grid's edges whose ends are on different sides.
	onRows, onColumns int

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
	t.tolerance = s.quality.Tolerance * float64(s.quality.Size-1)
	t.nodeBudget = min(10_000+60*len(r.Marks), 500_000)
	low, high := r.Level, math.Inf(1)
	switch {
	case r.undefined:
		low = math.Inf(-1)
	case r.Below:
		low, high = math.Inf(-1), r.Level
	}
	columns := len(s.xs)
	t.inside.reset(columns, len(s.ys))
	t.busy.reset(columns, len(s.ys))
	for j := range s.ys {
		row := t.inside.row(j)
		vec.Between(s.values.Values[j*columns:(j+1)*columns], low, high, row)
		if r.undefined {
			for w := range row {
				row[w] ^= lowBits(w, columns)
			}
		}
	}
	t.countCrossings()
	return t
}

func (t *tracer) release() {
	// Clearing a table takes as long as the table once was, so a large one is dropped.
	if t.nodes.used+t.crossed.used > 20_000 {
		return
	}
	t.nodes.clear()
	t.crossed.clear()
	t.Surface, t.Request, t.ctx, t.vertices = nil, Request{}, nil, t.vertices[:0]
	tracers.Put(t)
}

func (t *tracer) countCrossings() {
	t.onRows, t.onColumns = 0, 0
	below := t.inside.row(0)
	for j := range t.ys {
		row := t.inside.row(j)
		for w, word := range row {
			t.onRows += bits.OnesCount64(row.steps(w) & lowBits(w, len(t.xs)-1))
			t.onColumns += bits.OnesCount64(word ^ below[w])
		}
		below = row
	}
}

func (t *tracer) gridCrossings() int { return t.onRows + t.onColumns }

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

// look takes notice of the marks that are in the window.
func (t *tracer) look(marks []Mark) {
	for i, m := range marks {
		if i%256 == 255 && t.stopped() {
			break
		}
		if t.surrounds(m.Point) {
			t.notice(m)
		}
	}
}

func (t *tracer) run() (Outline, error) {
	t.look(t.Marks)
	t.vertices = slices.Grow(t.vertices, t.gridCrossings()*5/4)
	rings := t.march()
	var marks *jury
	if t.Strict {
		marks = t.newJury()
		rings = t.refine(rings, marks)
	}
	rings = t.simplify(rings)
	t.Borders.learn(t.vertices)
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
