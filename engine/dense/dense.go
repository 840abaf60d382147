// Package dense finds expansions in which every point has a coefficient: the minimum of
// ½‖w‖² plus a smooth loss, and the principal components. Neither takes n³ work.
//
// A kernel with a finite feature map is solved on its features. Any other is
// only multiplied by vectors, in conjugate gradients or Lanczos's method.
package dense

import (
	"cmp"
	"context"
	"slices"
	"time"

	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
	"kernelscope/locale"
)

const (
	// checkEvery is the work between looks at the context, in vectorised multiply-adds.
	checkEvery = 1_000_000
	// kernelWork is the work in one value of a kernel.
	kernelWork = 20
)

// Clock paces a search. Only cancellation and the time limit depend on real time.
type Clock struct {
	ctx       context.Context
	deadline  time.Time
	unchecked int
	// Err is why the search has failed, once it has.
	Err error
}

// NewClock starts a clock. A limit of 0 is none.
func NewClock(ctx context.Context, limit time.Duration) *Clock {
	c := &Clock{ctx: ctx, Err: pace.Check(ctx)}
	if limit > 0 {
		c.deadline = time.Now().Add(limit)
	}
	return c
}

// Spend records so many multiply-adds, and reports whether the search has yet to fail.
func (c *Clock) Spend(work int) bool {
	if c.unchecked += work; c.unchecked >= checkEvery && c.Err == nil {
		c.unchecked, c.Err = 0, pace.Check(c.ctx)
	}
	return c.Err == nil
}

// Running reports whether the search may go on.
func (c *Clock) Running() bool {
	return c.Err == nil && (c.deadline.IsZero() || time.Now().Before(c.deadline))
}

// Require fails the search unless the values are finite.
func (c *Clock) Require(values ...float64) {
	if c.Err == nil && !geom.Finite(values...) {
		c.Err = locale.Refuse("error.engine.overflow")
	}
}

// Columns returns the points' coordinates, as kernel.Row takes them.
func Columns(points []geom.Point) (xs, ys []float64) {
	xs, ys = make([]float64, len(points)), make([]float64, len(points))
	for i, p := range points {
		xs[i], ys[i] = p.X, p.Y
	}
	return xs, ys
}

// table returns rows of zeros.
func table(rows, columns int) [][]float64 {
	all, t := make([]float64, rows*columns), make([][]float64, rows)
	for k := range t {
		t[k] = all[k*columns : (k+1)*columns : (k+1)*columns]
	}
	return t
}

// count returns 0 to n−1.
func count(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// sortBy puts some places in the order of their keys.
func sortBy(places []int, keys []float64) {
	slices.SortFunc(places, func(i, j int) int { return cmp.Compare(keys[i], keys[j]) })
}
