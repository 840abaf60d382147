package field

import (
	"context"
	"math"
	"sync"
	"sync/atomic"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/vec"
)

const (
	// A block is so many cells of the lattice along a side, and has one stencil round it.
	blockCells = 4
	// Shift is about the most that Local moves a contour, in cells of its lattice.
	// Eighth differences understate a faint crease in the kernel, by up to thirty times.
	Shift = 3e-5
	// fewestTerms is where interpolating starts to pay.
	fewestTerms = 48
)

// radii are the distances from a block's centre, in cells, within which terms may be summed.
var radii = [...]float64{4, 5.5, 7, 9}

// Locals is a quicker form of some Costly sums, for finding their contours. Near any place, the distant
// terms add up to something smooth, which a lattice of the sums' values determines. So it sums the
// near terms and interpolates the rest. It asks nothing of the kernel: where the differences or a
// trial show that the rest is not smooth, it sums every term. It is safe for concurrent use.
type Locals struct {
	whole        *Shared
	window       geom.Window
	lattices     []Lattice
	shift        float64
	xs, ys       []float64
	side, across int // nodes and blocks along a side
	step         geom.Point
	splits       []atomic.Pointer[split] // that each cell uses, once it has been asked
	blocks       []block
}

// Lattice is a sum's values, with its bias, on an even square grid over a window, a row at a time.
type Lattice struct {
	Values []float64
	Bias   float64
}

// Locals takes a lattice for each sum, of which there may be MostNearSums, with at least nine nodes along a side.
// It moves no contour by much more than the shift, in their cells.
func (s *Shared) Locals(w geom.Window, lattices []Lattice, shift float64) *Locals {
	side := int(math.Sqrt(float64(len(lattices[0].Values))))
	cells := side - 1
	across := (cells + blockCells - 1) / blockCells
	l := &Locals{
		whole: s, window: w, lattices: lattices, shift: shift, side: side,
		step:   geom.Point{X: w.Width() / float64(cells), Y: w.Height() / float64(cells)},
		splits: make([]atomic.Pointer[split], cells*cells), blocks: make([]block, across*across), across: across,
		xs: make([]float64, side), ys: make([]float64, side),
	}
	for k := range side {
		p := l.place(float64(k), float64(k))
		l.xs[k], l.ys[k] = p.X, p.Y
	}
	return l
}

// Local is Locals for one sum, with its bias, to within Shift.
func Local(k kernel.Kernel, terms []Term, bias float64, w geom.Window, lattice []float64) Field {
	return local{NewShared(k, false, terms).Locals(w, []Lattice{{lattice, bias}}, Shift), bias}
}

type local struct {
	sums *Locals
	bias float64
}

func (l local) At(p geom.Point) float64 {
	var value [1]float64
	l.sums.At(value[:], p)
	return value[0] + l.bias
}

func (l local) Grid(ctx context.Context, dst, xs, ys []float64) error {
	return Func(l.At).Grid(ctx, dst, xs, ys)
}

// split is the sums divided into the terms within some radius of a block, and the rest.
type split struct {
	places []int32
	// near is those terms, once the rests have been fitted.
	near   *Shared
	middle geom.Point // of the stencil, in cells
	rests  []rest
}

// unsplit is for a cell that needs every term.
var unsplit = new(split)

// block holds a split for each of the radii that its cells have needed.
type block struct {
	sync.Mutex
	splits  [len(radii)]*split
	near    []int32
	rests   []stencil
	trial   geom.Point
	atTrial []float64
}

func (l *Locals) inCells(p geom.Point) geom.Point {
	return geom.Point{X: (p.X - l.window.XMin) / l.step.X, Y: (p.Y - l.window.YMin) / l.step.Y}
}

func (l *Locals) place(i, j float64) geom.Point {
	return geom.Point{X: l.window.XMin + i*l.step.X, Y: l.window.YMin + j*l.step.Y}
}

// At sets dst to each sum's value at p, with no bias.
func (l *Locals) At(dst []float64, p geom.Point) {
	q, cells, s := l.inCells(p), l.side-1, unsplit
	if q.X >= 0 && q.Y >= 0 && q.X < float64(cells) && q.Y < float64(cells) && len(l.whole.xs) >= fewestTerms {
		i, j := int(q.X), int(q.Y)
		if s = l.splits[j*cells+i].Load(); s == nil {
			s = l.choose(i, j)
			l.splits[j*cells+i].Store(s)
		}
	}
	if s == unsplit {
		l.whole.At(dst, p)
	} else {
		s.at(dst, p, q)
	}
}

// at takes the place both as it is and in cells.
func (s *split) at(dst []float64, p, q geom.Point) {
	s.near.At(dst, p)
	for k := range dst {
		dst[k] += s.rests[k].at(q.X-s.middle.X, q.Y-s.middle.Y)
	}
}

// choose returns the split with the fewest near terms that is good enough for a cell.
func (l *Locals) choose(i, j int) *split {
	factor := spoil[i-l.stencilStart(i)]
	if up := spoil[j-l.stencilStart(j)]; up > factor {
		factor = up
	}
	allows := func(s *split, wrong func(*rest) float64) bool {
		for k := range s.rests {
			if !(wrong(&s.rests[k]) < l.shift*l.scale(l.lattices[k].Values, i, j)) {
				return false
			}
		}
		return true
	}
	b := &l.blocks[j/blockCells*l.across+i/blockCells]
	b.Lock()
	defer b.Unlock()
	for ring := range radii {
		if b.splits[ring] == nil {
			b.splits[ring] = l.widen(b, i, j, ring)
		}
		s := b.splits[ring]
		if s == unsplit {
			break
		}
		if allows(s, func(r *rest) float64 { return factor * r.rough }) {
			if s.fit(b, l); allows(s, func(r *rest) float64 { return r.miss }) {
				return s
			}
		}
	}
	return unsplit
}

// scale is a sum's rise across a cell. A faint one may fall through many powers of ten there, and is judged by its least.
func (l *Locals) scale(lattice []float64, i, j int) float64 {
	low, high := lattice[j*l.side+i:], lattice[(j+1)*l.side+i:]
	rise := (math.Abs(high[1]-low[0]) + math.Abs(high[0]-low[1])) / 2
	if l.whole.faint {
		return min(rise, math.Abs(low[0]), math.Abs(low[1]), math.Abs(high[0]), math.Abs(high[1]))
	}
	return rise
}

// stencilStart is the first column or row of the stencil for a cell's.
func (l *Locals) stencilStart(cell int) int {
	return min(max(cell/blockCells*blockCells-(stencilNodes-1-blockCells)/2, 0), l.side-stencilNodes)
}

// widen takes one more ring of terms out of the rests, in the block that holds a cell.
func (l *Locals) widen(b *block, i, j, ring int) *split {
	left, bottom := l.stencilStart(i), l.stencilStart(j)
	column, line := float64(i/blockCells*blockCells), float64(j/blockCells*blockCells)
	// Distance is as the kernel sees it, however long the cells are.
	centre, unit, inner := l.place(column+blockCells/2, line+blockCells/2), 1/max(l.step.X, l.step.Y), -1.0
	if ring > 0 {
		inner = radii[ring-1] * radii[ring-1]
	} else {
		b.rests, b.atTrial = make([]stencil, len(l.lattices)), make([]float64, len(l.lattices))
		for k, lattice := range l.lattices {
			for y := range stencilNodes {
				b.rests[k][y] = nine(lattice.Values[(bottom+y)*l.side+left:])
			}
		}
		// These shares fall in line with no period that could hide between the nodes.
		b.trial = l.place(column+math.Sqrt2, line+math.E)
		l.whole.At(b.atTrial, b.trial)
	}
	known, outer := len(b.near), radii[ring]*radii[ring]
	for place, x := range l.whole.xs {
		dx, dy := (x-centre.X)*unit, (l.whole.ys[place]-centre.Y)*unit
		if d := dx*dx + dy*dy; d <= outer && d > inner {
			b.near = append(b.near, int32(place))
		}
	}
	switch {
	case 2*len(b.near) > len(l.whole.xs):
		return unsplit
	case ring > 0 && len(b.near) == known:
		return b.splits[ring-1]
	}
	l.subtract(b.rests, b.near[known:], left, bottom)
	const half = stencilNodes / 2
	s := &split{places: b.near, rests: make([]rest, len(b.rests)), middle: geom.Point{X: float64(left + half), Y: float64(bottom + half)}}
	for k := range s.rests {
		s.rests[k] = rest{stencil: b.rests[k], rough: roughness(&b.rests[k])}
	}
	return s
}

// subtract takes terms from the values on the stencils that start at a node.
func (l *Locals) subtract(values []stencil, places []int32, left, bottom int) {
	const count, padded = stencilNodes * stencilNodes, 84
	if len(places) == 0 {
		return
	}
	room := vec.Borrow((3 + len(values)) * padded)
	defer room.Return()
	xs, ys, term, sums := row(room.Values, 0, padded), row(room.Values, 1, padded), row(room.Values, 2, padded), room.Values[3*padded:]
	for k := range stencilNodes {
		from, y := k*stencilNodes, l.ys[bottom+k]
		*(*nine)(xs[from:]), *(*nine)(ys[from:]) = nine(l.xs[left:]), nine{y, y, y, y, y, y, y, y, y}
	}
	for k := count; k < padded; k++ {
		xs[k], ys[k] = xs[0], ys[0]
	}
	clear(sums)
	for _, place := range places {
		kernel.Row(l.whole.kernel, term, geom.Point{X: l.whole.xs[place], Y: l.whole.ys[place]}, xs, ys)
		for k := range values {
			if weight := l.whole.sums[k].weight(int(place)); weight != 0 {
				vec.Axpy(row(sums, k, padded), weight, term)
			}
		}
	}
	for k := range values {
		for y := range stencilNodes {
			vec.Axpy(values[k][y][:], -1, sums[k*padded+y*stencilNodes:])
		}
	}
}

// fit turns the rests' values into coefficients, once, and tries them.
func (s *split) fit(b *block, l *Locals) {
	if s.near != nil {
		return
	}
	s.near = l.whole.part(s.places)
	for k := range s.rests {
		s.rests[k].fit()
		s.rests[k].stencil[0][0] -= l.lattices[k].Bias
	}
	tried := make([]float64, len(s.rests))
	s.at(tried, b.trial, l.inCells(b.trial))
	for k, value := range tried {
		s.rests[k].miss = math.Abs(value - b.atTrial[k])
	}
}
