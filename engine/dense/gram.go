package dense

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/vec"
	"kernelscope/locale"
)

const (
	// mostStored points have a triangle of kernel values that fits in 32 MiB.
	mostStored = 2895
	// MostPoints is the limit for a kernel that costs n² values in every product.
	MostPoints = 4000
	// factorRoom bounds the numbers in the pivoted factor, and mostRank its rank.
	factorRoom, mostRank = 30 << 20 / 8, 256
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

	// factor holds the columns of L in the pivoted Cholesky factorisation K ≈ LLᵀ.
	factor [][]float64
	// left is the diagonal of K − LLᵀ, and traces holds its sum at each rank.
	left, traces []float64
	exact        bool

	// stored is the lower triangle, with the points in order along the data. Rows leave out their leading zeros.
	stored [][]float64
	order  []int
	room   *vec.Scratch
}

// newGram chooses how to multiply by K. The caller must release it.
func newGram(k kernel.Kernel, points []geom.Point, c *Clock) *gram {
	n := len(points)
	g := &gram{kernel: k, points: points, diag: make([]float64, n), clock: c}
	g.xs, g.ys = Columns(points)
	for i, p := range points {
		g.diag[i] = max(0, k.Eval(p, p))
	}
	g.trace, g.faint = floats.Sum(g.diag), slices.Min(g.diag)/1024
	g.left, g.traces = slices.Clone(g.diag), []float64{g.trace}
	c.Require(g.trace)
	_, quick := k.(kernel.RBF)
	rank := min(n/4, 96)
	if n > mostStored && !quick {
		rank = mostRank
	}
	switch g.exact = g.extend(exactly*g.trace, rank); {
	case g.exact || c.Err != nil:
	case n <= mostStored:
		g.store()
	case n > MostPoints && !quick:
		c.Err = locale.Refuse("error.machine.points", "limit", MostPoints, "count", n)
	}
	return g
}

func (g *gram) release() {
	if g.room != nil {
		g.room.Return()
	}
}

// row sets dst to K between p and some points. Faint values become 0, since subnormal products are slow.
func (g *gram) row(dst []float64, p geom.Point, xs, ys []float64) {
	kernel.Row(g.kernel, dst, p, xs, ys)
	shift(dst, g.faint)
	shift(dst, -g.faint)
	g.clock.Spend(kernelWork * len(dst))
}

// extend adds columns to the factor until it leaves out no more than the goal of K's trace,
// and reports whether it does. It gives up early if that would take more than the given rank.
func (g *gram) extend(goal float64, rank int) bool {
	n := len(g.points)
	rank = min(rank, factorRoom/n)
	above, squares := make([]float64, rank), make([]float64, n)
	for r := len(g.factor); g.traces[r] > goal; r++ {
		// The logarithm of the trace falls at best with the square of the rank.
		used, pivot := float64(r)/float64(rank), floats.MaxIdx(g.left)
		if g.left[pivot] <= exactly*g.diag[pivot] {
			return g.traces[r] <= 4*goal
		}
		if r >= rank || math.Log(g.traces[r]/g.trace) > 0.8*used*used*math.Log(goal/g.trace) || !g.clock.Spend(n*r) {
			return false
		}
		column := make([]float64, n)
		g.row(column, g.points[pivot], g.xs, g.ys)
		for k, earlier := range g.factor {
			above[k] = earlier[pivot]
		}
		vec.SubtractRows(column, g.factor, above, 0)
		scale(column, 1/math.Sqrt(g.left[pivot]))
		vec.Mul(squares, column, column)
		vec.Axpy(g.left, -1, squares)
		g.left[pivot] = 0
		vec.Abs(squares, g.left)
		g.factor, g.traces = append(g.factor, column), append(g.traces, floats.Sum(squares))
		g.clock.Require(g.traces[r+1])
	}
	return true
}

func (g *gram) store() {
	n, along := len(g.points), g.xs
	if bounds := geom.Bounds(g.points); bounds.Height() > bounds.Width() {
		along = g.ys
	}
	g.order, g.room = count(n), vec.Borrow(n*(n+1)/2)
	slices.SortFunc(g.order, func(i, j int) int { return cmp.Compare(along[i], along[j]) })
	xs, ys, free := pick(g.xs, g.order), pick(g.ys, g.order), g.room.Values
	for k := 0; k < n && g.clock.Err == nil; k++ {
		row := free[:k+1]
		g.row(row, g.points[g.order[k]], xs, ys)
		if first := slices.IndexFunc(row, func(v float64) bool { return v != 0 }); first > 0 {
			row = row[:copy(row, row[first:])]
		}
		// A product meets the diagonal twice.
		row[len(row)-1] /= 2
		g.stored, free = append(g.stored, row), free[len(row):]
	}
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
		w := make([]float64, len(g.factor))
		dots(w, g.factor, a)
		combine(dst, g.factor, w)
		g.clock.Spend(2 * len(w) * len(a))
	case g.stored != nil:
		g.timesStored(dst, a)
	default:
		g.timesField(dst, a)
	}
	g.clock.Require(floats.Sum(dst))
}

func (g *gram) timesStored(dst, a []float64) {
	a, sum := pick(a, g.order), make([]float64, len(a))
	for k, row := range g.stored {
		from := k + 1 - len(row)
		sum[k] = vec.Dot(row, a[from:])
		vec.Axpy(sum[from:k+1], a[k], row)
		g.clock.Spend(2 * len(row))
	}
	for k, i := range g.order {
		dst[i] = sum[k]
	}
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

// drift compares Ka + b with f on the kernel itself, at a spread of the points.
func (g *gram) drift(a []float64, b float64, f []float64) (worst float64) {
	row := make([]float64, len(a))
	for i := 0; i < len(a); i += 1 + len(a)/32 {
		g.row(row, g.points[i], g.xs, g.ys)
		worst = max(worst, math.Abs(vec.Dot(row, a)+b-f[i]))
	}
	return worst
}
