package solver

import (
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/vec"
)

// gram is the kernel matrix K, and the residuals r = t − Ka that follow from it.
// Vectors over the points are padded with zeros to whole lanes.
type gram interface {
	// diagonal returns each K(i, i).
	diagonal() []float64
	// rank bounds the matrix's rank, or is 0 if no bound is known.
	rank() int
	// row returns K(i, ·) over the band of i, which stays valid until the second call after this.
	row(i int) []float64
	// entries sets dst[k] to K(i, others[k]).
	entries(dst []float64, i int, others []int)
	// move records that a[i] has changed by delta. It may leave r as it is and
	// account for the change in subtract.
	move(r []float64, i int, delta float64)
	// subtract turns dst, a copy of r[from:], into the residuals once each
	// a[points[k]] has also changed by deltas[k]. It alters no later result.
	subtract(dst []float64, from int, points []int, deltas []float64)
	// rebuild turns r, a copy of t, into the residuals for the coefficients
	// a[k] of the given points, which are in order, forgetting every move.
	rebuild(r []float64, points []int, a []float64)
	// offset is what the caller's kernel adds to every f at coefficients a.
	offset(a []float64) float64
}

const (
	// wholeMatrix is the size, in numbers, up to which every row is kept.
	wholeMatrix = 33 << 20 / 8
	// rowCache is the cache's size otherwise, which leaves room for the factor.
	rowCache = 22 << 20 / 8
	// rowBatch rows are summed apart before joining the total, which keeps
	// rounding errors from growing with the number of support vectors.
	rowBatch = 32
	// columnBatch columns at a time stay in the processor's first cache.
	columnBatch = 1024
)

// kernelGram evaluates a kernel's rows, and keeps those used most recently.
type kernelGram struct {
	layout
	kernel       kernel.Kernel
	xs, ys, diag []float64
	clock        *clock
	memory       *arena
	common       *commonRows // if others evaluate the same rows

	rows     [][]float64 // by point, nil unless cached
	lastUse  []int       // by point
	now      int
	cached   []int
	capacity int
	widest   int // of the bands

	zeros, scratch, sum []float64
	batch               [rowBatch][]float64
	weights             [rowBatch]float64
	near                []int
}

func newKernelGram(k kernel.Kernel, points []geom.Point, l layout, c *clock, memory *arena) *kernelGram {
	n, width := len(points), padded(len(points))
	g := &kernelGram{
		layout: l, kernel: k, xs: memory.take(n), ys: memory.take(n), diag: memory.zeros(width), clock: c, memory: memory,
		rows: make([][]float64, n), lastUse: make([]int, n), capacity: n,
		near: make([]int, n+1), zeros: memory.zeros(width), scratch: memory.take(width), sum: memory.take(min(n, columnBatch)),
	}
	for i := 0; i < n; i += tile {
		g.widest = max(g.widest, l.band(i).length())
	}
	if !KeepsEveryRow(n) {
		g.capacity = min(n, max(3, rowCache/footprint(g.widest)))
	}
	g.cached = make([]int, 0, g.capacity)
	for i, p := range points {
		g.xs[i], g.ys[i], g.diag[i] = p.X, p.Y, k.Eval(p, p)
	}
	return g
}

func (g *kernelGram) diagonal() []float64 { return g.diag }

func (g *kernelGram) rank() int { return 0 }

func (g *kernelGram) offset([]float64) float64 { return 0 }

// evaluate sets dst to K(i, from:), as far as there are points.
func (g *kernelGram) evaluate(dst []float64, i, from int) {
	to := min(from+len(dst), len(g.xs))
	kernel.Row(g.kernel, dst[:to-from], geom.Point{X: g.xs[i], Y: g.ys[i]}, g.xs[from:to], g.ys[from:to])
	clear(dst[to-from:])
	g.clock.spend(kernelWork * len(dst))
}

// fill writes row i at the start of some room.
func (g *kernelGram) fill(room []float64, i int) []float64 {
	b := g.band(i)
	g.evaluate(room[:b.length()], i, b.from)
	return room[:b.length()]
}

func (g *kernelGram) row(i int) []float64 {
	g.now++
	g.lastUse[i] = g.now
	if g.rows[i] == nil {
		if g.common != nil {
			g.rows[i] = g.common.row(g, i)
		} else {
			g.rows[i] = g.fill(g.vacate(i), i)
		}
		// The product is NaN if any value is not finite.
		if vec.Dot(g.rows[i], g.zeros) != 0 {
			g.clock.err = errOverflow()
		}
	}
	return g.rows[i]
}

// vacate finds room for row i.
func (g *kernelGram) vacate(i int) []float64 {
	if len(g.cached) < g.capacity {
		g.cached = append(g.cached, i)
		return g.memory.take(g.widest)
	}
	oldest := slices.MinFunc(g.cached, func(a, b int) int { return g.lastUse[a] - g.lastUse[b] })
	room := g.rows[oldest]
	g.rows[oldest], g.cached[slices.Index(g.cached, oldest)] = nil, i
	return room
}

func (g *kernelGram) entries(dst []float64, i int, others []int) {
	// The others' rows are about to be subtracted, so they should stay.
	for k := 0; k < len(others) && g.capacity < len(g.rows); k++ {
		g.lastUse[others[k]] = g.now
	}
	row, from := g.row(i), g.band(i).from
	for k, j := range others {
		// Members are in no order, so a branch on the band would often be mispredicted.
		inside := vec.Mask(uint(j-from) < uint(len(row)))
		dst[k] = math.Float64frombits(math.Float64bits(row[(j-from)&inside]) & uint64(inside))
	}
}

func (g *kernelGram) move(r []float64, i int, delta float64) {
	b := g.band(i)
	g.batch[0], g.weights[0] = g.row(i), delta
	vec.SubtractRows(r[b.from:b.to], g.batch[:1], g.weights[:], 0)
}

func (g *kernelGram) subtract(dst []float64, from int, points []int, deltas []float64) {
	if len(dst) == 1 {
		// One point's values lie together in its own row.
		values := g.scratch[:len(points)]
		g.entries(values, from, points)
		dst[0] -= vec.Dot(values, deltas)
		return
	}
	g.subtractRun(dst, from, points, deltas)
}

// subtractRun is subtract by the points' own rows.
func (g *kernelGram) subtractRun(dst []float64, from int, points []int, deltas []float64) {
	to, count := from+len(dst), 0
	reach := band{g.band(from).from, g.band(to - 1).to}
	for k, i := range points {
		g.near[count] = k
		count -= vec.Mask(uint(i-reach.from) < uint(reach.length()))
	}
	waiting := 0
	for _, k := range g.near[:count] {
		i := points[k]
		b, row := g.band(i), g.rows[i]
		first := max(from, b.from)
		part := dst[first-from : min(to, b.to)-from]
		switch {
		case row == nil:
			g.evaluate(g.scratch[:len(part)], i, first)
			vec.SubtractRows(part, [][]float64{g.scratch}, deltas[k:], 0)
		case len(part) < len(dst):
			vec.SubtractRows(part, g.rows[i:i+1], deltas[k:], first-b.from)
		default:
			g.batch[waiting], g.weights[waiting] = row[from-b.from:], deltas[k]
			if waiting++; waiting == rowBatch {
				vec.SubtractRows(dst, g.batch[:], g.weights[:], 0)
				waiting = 0
			}
		}
	}
	vec.SubtractRows(dst, g.batch[:waiting], g.weights[:], 0)
	g.clock.spend(len(dst) * count)
}

func (g *kernelGram) rebuild(r []float64, points []int, a []float64) {
	for first, last := 0, 0; first < len(points) && g.clock.err == nil; first = last {
		last, _ = slices.BinarySearch(points[:min(first+rowBatch, len(points))], g.runEnd(points[first], len(g.xs)))
		b := g.band(points[first])
		for from, end := b.from, min(b.to, len(g.xs)); from < end; from += columnBatch {
			sum := g.sum[:min(columnBatch, end-from)]
			clear(sum)
			g.subtractRun(sum, from, points[first:last], a[first:last])
			vec.Axpy(r[from:from+len(sum)], 1, sum)
		}
	}
}
