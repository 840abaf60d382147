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
	// A block is so many cells of the lattice along a side, and its stencil so many nodes.
	blockCells, stencilNodes = 4, 9
	// Shift is about the most that Local moves a contour, in cells of its lattice.
	// Eighth differences understate a faint crease in the kernel, by up to thirty times.
	Shift = 3e-5
	// fewestTerms is where interpolating starts to pay.
	fewestTerms = 48
)

// radii are the distances from a block's centre, in cells, within which terms may be summed.
var radii = [...]float64{4, 5.5, 7, 9}

// spoil is the error in each cell of a stencil, for an eighth difference of 1.
var spoil = [stencilNodes - 1]float64{0.02, 0.003, 0.0012, 0.001, 0.001, 0.0012, 0.003, 0.02}

type (
	nine    = [stencilNodes]float64
	stencil = [stencilNodes]nine
)

// Local returns a quicker form of a Costly sum, given its values on an even
// square lattice over a window, a row at a time. Near any place, the distant
// terms add up to something smooth, which the lattice determines. So it sums the
// near terms and interpolates the rest. It asks nothing of the kernel: where the
// differences or a trial show that the rest is not smooth, it sums every term. It may reorder them.
func Local(k kernel.Kernel, terms []Term, bias float64, w geom.Window, lattice []float64) Field {
	whole, side := newNearRows(k, terms, bias), int(math.Sqrt(float64(len(lattice))))
	if len(terms) < fewestTerms || side < stencilNodes {
		return whole
	}
	cells := side - 1
	across := (cells + blockCells - 1) / blockCells
	l := &local{
		whole: whole, terms: terms, window: w, lattice: lattice, side: side,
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

type local struct {
	whole           *rows
	terms           []Term
	window          geom.Window
	lattice, xs, ys []float64
	side, across    int // nodes and blocks along a side
	step            geom.Point
	splits          []atomic.Pointer[split] // that each cell uses, once it has been asked
	blocks          []block
}

// split is a sum divided into the terms within some radius of a block, and the rest.
type split struct {
	near   *rows
	middle geom.Point // of the stencil, in cells
	// rest holds its values on the stencil, and then its coefficients.
	rest   stencil
	fitted bool
	// rough is the rest's largest eighth difference, and miss its error in a trial.
	rough, miss float64
}

// unsplit is for a cell that needs every term.
var unsplit = new(split)

// block holds a split for each of the radii that its cells have needed.
type block struct {
	sync.Mutex
	splits  [len(radii)]*split
	near    []Term
	rest    stencil
	trial   geom.Point
	atTrial float64
}

func (l *local) inCells(p geom.Point) geom.Point {
	return geom.Point{X: (p.X - l.window.XMin) / l.step.X, Y: (p.Y - l.window.YMin) / l.step.Y}
}

func (l *local) place(i, j float64) geom.Point {
	return geom.Point{X: l.window.XMin + i*l.step.X, Y: l.window.YMin + j*l.step.Y}
}

func (l *local) At(p geom.Point) float64 {
	q, cells := l.inCells(p), l.side-1
	if !(q.X >= 0 && q.Y >= 0 && q.X < float64(cells) && q.Y < float64(cells)) {
		return l.whole.At(p)
	}
	i, j := int(q.X), int(q.Y)
	s := l.splits[j*cells+i].Load()
	if s == nil {
		s = l.choose(i, j)
		l.splits[j*cells+i].Store(s)
	}
	if s == unsplit {
		return l.whole.At(p)
	}
	return s.near.At(p) + s.restAt(q)
}

func (l *local) Grid(ctx context.Context, dst, xs, ys []float64) error {
	return Func(l.At).Grid(ctx, dst, xs, ys)
}

// choose returns the split with the fewest near terms that is good enough for a cell.
func (l *local) choose(i, j int) *split {
	low, high := l.lattice[j*l.side+i:], l.lattice[(j+1)*l.side+i:]
	allowed := Shift * (math.Abs(high[1]-low[0]) + math.Abs(high[0]-low[1])) / 2
	left, bottom := l.stencilStart(i), l.stencilStart(j)
	factor := spoil[i-left]
	if spoil[j-bottom] > factor {
		factor = spoil[j-bottom]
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
		if factor*s.rough < allowed {
			if s.fit(b, l); s.miss < allowed {
				return s
			}
		}
	}
	return unsplit
}

// stencilStart is the first column or row of the stencil for a cell's.
func (l *local) stencilStart(cell int) int {
	return min(max(cell/blockCells*blockCells-(stencilNodes-1-blockCells)/2, 0), l.side-stencilNodes)
}

// widen takes one more ring of terms out of the rest, in the block that holds a cell.
func (l *local) widen(b *block, i, j, ring int) *split {
	left, bottom := l.stencilStart(i), l.stencilStart(j)
	column, line := float64(i/blockCells*blockCells), float64(j/blockCells*blockCells)
	// Distance is as the kernel sees it, however long the cells are.
	centre, unit, inner := l.place(column+blockCells/2, line+blockCells/2), 1/max(l.step.X, l.step.Y), -1.0
	if ring > 0 {
		inner = radii[ring-1] * radii[ring-1]
	} else {
		for k := range b.rest {
			b.rest[k] = nine(l.lattice[(bottom+k)*l.side+left:])
		}
		// These shares fall in line with no period that could hide between the nodes.
		b.trial = l.place(column+math.Sqrt2, line+math.E)
		b.atTrial = l.whole.At(b.trial)
	}
	known, outer := len(b.near), radii[ring]*radii[ring]
	for _, t := range l.terms {
		dx, dy := (t.Centre.X-centre.X)*unit, (t.Centre.Y-centre.Y)*unit
		if d := dx*dx + dy*dy; d <= outer && d > inner {
			b.near = append(b.near, t)
		}
	}
	switch {
	case 2*len(b.near) > len(l.terms):
		return unsplit
	case ring > 0 && len(b.near) == known:
		return b.splits[ring-1]
	}
	l.subtract(&b.rest, b.near[known:], left, bottom)
	const half = stencilNodes / 2
	return &split{rest: b.rest, rough: roughness(&b.rest), middle: geom.Point{X: float64(left + half), Y: float64(bottom + half)},
		near: newRows(l.whole.kernel, b.near, 0)}
}

// subtract takes terms from the values on the stencil that starts at a node.
func (l *local) subtract(values *stencil, terms []Term, left, bottom int) {
	const count, padded = stencilNodes * stencilNodes, 84
	if len(terms) == 0 {
		return
	}
	room := vec.Borrow(4 * padded)
	defer room.Return()
	xs, ys, term, sum := row(room.Values, 0, padded), row(room.Values, 1, padded), row(room.Values, 2, padded), row(room.Values, 3, padded)
	for k := range values {
		from, y := k*stencilNodes, l.ys[bottom+k]
		*(*nine)(xs[from:]), *(*nine)(ys[from:]), *(*nine)(sum[from:]) = nine(l.xs[left:]), nine{y, y, y, y, y, y, y, y, y}, values[k]
	}
	for k := count; k < padded; k++ {
		xs[k], ys[k], sum[k] = xs[0], ys[0], 0
	}
	for _, t := range terms {
		kernel.Row(l.whole.kernel, term, t.Centre, xs, ys)
		vec.Axpy(sum, -t.Weight, term)
	}
	for k := range values {
		values[k] = nine(sum[k*stencilNodes:])
	}
}

// roughness is the largest eighth difference along the middle rows and columns, or NaN.
func roughness(v *stencil) (largest float64) {
	eighth := func(a, b, c, d, e, f, g, h, i float64) float64 {
		return math.Abs(a + i - 8*(b+h) + 28*(c+g) - 56*(d+f) + 70*e)
	}
	total := 0.0
	for k, r := range v {
		both := eighth(r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7], r[8]) +
			eighth(v[0][k], v[1][k], v[2][k], v[3][k], v[4][k], v[5][k], v[6][k], v[7][k], v[8][k])
		if total += both; both > largest && 2 <= k && k <= 6 {
			largest = both
		}
	}
	// The outer lines count for little in the block, and rounding always counts.
	return largest + total/200 + 1e4*Epsilon*math.Abs(v[4][4])
}

// powers takes values at −4 to 4 to the coefficients of the polynomial through them.
var powers = func() (m stencil) {
	for node := range stencilNodes {
		basis := nine{1}
		for other := range stencilNodes {
			for k := stencilNodes - 1; k >= 0 && other != node; k-- {
				if basis[k] *= float64(stencilNodes/2 - other); k > 0 {
					basis[k] += basis[k-1]
				}
				basis[k] /= float64(node - other)
			}
		}
		for k, c := range basis {
			m[k][node] = c
		}
	}
	return m
}()

// fit turns the rest's values into coefficients, once, and tries them.
func (s *split) fit(b *block, l *local) {
	if s.fitted {
		return
	}
	for range 2 {
		values := s.rest
		for k := range powers {
			for j := range values {
				p, v := &powers[k], &values[j]
				s.rest[k][j] = p[0]*v[0] + p[1]*v[1] + p[2]*v[2] + p[3]*v[3] + p[4]*v[4] + p[5]*v[5] + p[6]*v[6] + p[7]*v[7] + p[8]*v[8]
			}
		}
	}
	s.fitted, s.miss = true, math.Abs(s.near.At(b.trial)+s.restAt(l.inCells(b.trial))-b.atTrial)
}

// restAt interpolates at a place given in cells. It has no loop, for WebAssembly's sake.
func (s *split) restAt(q geom.Point) float64 {
	x, y, c := q.X-s.middle.X, q.Y-s.middle.Y, &s.rest
	along := func(c *nine) float64 {
		return c[0] + x*(c[1]+x*(c[2]+x*(c[3]+x*(c[4]+x*(c[5]+x*(c[6]+x*(c[7]+x*c[8])))))))
	}
	return along(&c[0]) + y*(along(&c[1])+y*(along(&c[2])+y*(along(&c[3])+y*(along(&c[4])+
		y*(along(&c[5])+y*(along(&c[6])+y*(along(&c[7])+y*along(&c[8]))))))))
}
