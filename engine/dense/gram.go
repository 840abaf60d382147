package dense

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/solver"
	"kernelscope/engine/vec"
	"kernelscope/locale"
)

const (
	// mostStored points have a triangle of kernel values that fits in 32 MiB.
	mostStored = 2891
	// mostPoints is the limit where products cost n² values each, or very many are needed.
	mostPoints = 4000
	// mostRank is where a factor usually costs more than it saves. It saves less where products come from memory.
	mostRank, mostRankIfStored = 256, 192
	// exactly is the share of K's trace that a factor may leave out and still stand in for it.
	exactly = 8 * field.Epsilon
)

// gram is the kernel matrix K of some points.
type gram struct {
	kernel       kernel.Kernel
	points       []geom.Point
	xs, ys, diag []float64
	trace        float64
	// faint is a number whose last digit is too small to matter in any entry.
	faint float64
	clock *Clock

	// factor weighs every point alike. If exact it stands in for K, and if factored it is the only preconditioner.
	factor          *factor
	exact, factored bool
	// local is the last preconditioner of the other kind.
	local *localInverse
	// whole is the upper half of K, and cholesky the room to factorise it, if there are fewPoints.
	whole, cholesky vec.Triangle
	halves          *vec.Scratch

	// stored is set if K is multiplied from memory. It is the gram's to release unless others share it.
	stored *triangle
	shared bool
}

// newGram chooses how to multiply by K, which those of a series, if any, store once. The caller must release it.
func newGram(k kernel.Kernel, points []geom.Point, c *Clock, series *solver.Rows) *gram {
	n := len(points)
	g := &gram{kernel: k, points: points, diag: make([]float64, n), clock: c}
	g.xs, g.ys = Columns(points)
	for i, p := range points {
		g.diag[i] = max(0, k.Eval(p, p))
	}
	g.trace, g.faint = floats.Sum(g.diag), slices.Min(g.diag)/1024
	g.factor = g.newFactor(slices.Repeat([]float64{1}, n))
	c.Require(g.trace)
	rank := min(n/4, 96)
	if n > mostStored && !g.quick() {
		rank = mostRank
	}
	if g.exact = g.factor.extend(exactly*g.trace, rank); !g.exact && n <= mostStored {
		g.stored, g.shared = solver.Common(series, g.store)
	}
	return g
}

// admit refuses very many points unless K is nearly of low rank, which is that a factor
// can leave no more than the goal of its trace, or else it is sparse and its sums skip the zeros.
func (g *gram) admit(goal float64) {
	n := len(g.points)
	if n <= mostPoints || g.exact || g.clock.Err != nil {
		return
	}
	if g.quick() {
		if g.factored = g.factor.extend(goal, mostRank); g.factored || g.entries() <= mostPoints*mostPoints/2 {
			return
		}
	}
	g.clock.Err = cmp.Or(g.clock.Err, error(locale.Refuse("error.machine.points", "limit", mostPoints, "count", n)))
}

// quick reports whether package field has a short way to a product.
func (g *gram) quick() bool {
	_, gaussian := g.kernel.(kernel.RBF)
	return gaussian
}

// entries estimates how many of K's are not 0.
func (g *gram) entries() (total int) {
	g.sample(func(_, stride int, row []float64) {
		total += stride * floats.Count(func(v float64) bool { return v != 0 }, row)
	})
	return total
}

// sample visits a spread of K's rows.
func (g *gram) sample(visit func(i, stride int, row []float64)) {
	row, stride := make([]float64, len(g.points)), 1+len(g.points)/32
	for i := 0; i < len(row); i += stride {
		g.row(row, g.points[i], g.xs, g.ys)
		visit(i, stride, row)
	}
}

func (g *gram) release() {
	if g.stored != nil && !g.shared {
		g.stored.Release()
	}
	if g.halves != nil {
		g.halves.Return()
	}
}

// row is evaluate on the clock.
func (g *gram) row(dst []float64, p geom.Point, xs, ys []float64) {
	g.evaluate(dst, p, xs, ys)
	g.clock.Spend(kernelWork * len(dst))
}

// evaluate sets dst to K between p and some points. Faint values become 0, since subnormal products are slow.
func (g *gram) evaluate(dst []float64, p geom.Point, xs, ys []float64) {
	kernel.Row(g.kernel, dst, p, xs, ys)
	shift(dst, g.faint)
	shift(dst, -g.faint)
}

func pick(values []float64, places []int) []float64 {
	picked := make([]float64, len(places))
	for k, i := range places {
		picked[k] = values[i]
	}
	return picked
}

// times sets dst to Ka.
func (g *gram) times(dst, a []float64) {
	switch {
	case g.exact:
		w := make([]float64, len(g.factor.columns))
		dots(w, g.factor.columns, a)
		combine(dst, g.factor.columns, w)
		g.clock.Spend(2 * len(w) * len(a))
	case g.stored != nil:
		g.clock.Err = cmp.Or(g.clock.Err, g.stored.times(g.clock.ctx, dst, a))
	default:
		g.timesField(dst, a)
	}
	g.clock.Require(floats.Sum(dst))
}

func (g *gram) timesField(dst, a []float64) {
	if g.clock.Err != nil {
		return
	}
	terms := make([]field.Term, len(a))
	for i, p := range g.points {
		terms[i] = field.Term{Centre: p, Weight: a[i]}
	}
	values, err := field.Values(g.clock.ctx, field.Sum(g.kernel, terms, 0), g.points)
	copy(dst, values)
	g.clock.Err = err
}
