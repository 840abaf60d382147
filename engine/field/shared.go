package field

import (
	"context"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

// Shared is several Costly sums of one kernel, with no bias. A centre that is in
// more than one of them is evaluated once. It is safe for concurrent use.
type Shared struct {
	kernel kernel.Kernel
	xs, ys []float64
	// Each sum's weights run as far as its last centre, so the first sums need not wait for the rest.
	weights [][]float64
}

// NewShared gathers the sums.
func NewShared(k kernel.Kernel, sums ...[]Term) *Shared {
	s := &Shared{kernel: k}
	var all []Term
	places := map[geom.Point]int{}
	for _, terms := range sums {
		for i := range all {
			all[i].Weight = 0
		}
		for _, t := range terms {
			place, known := places[t.Centre]
			if !known {
				place, places[t.Centre], all = len(all), len(all), append(all, Term{Centre: t.Centre})
			}
			all[place].Weight += t.Weight
		}
		c := newColumns(all)
		s.xs, s.ys, s.weights = c.xs, c.ys, append(s.weights, c.weights)
	}
	return s
}

// At sets dst to the value at p of each of the first len(dst) sums.
func (s *Shared) At(dst []float64, p geom.Point) {
	values := vec.Borrow(len(s.weights[len(dst)-1]))
	kernel.Row(s.kernel, values.Values, p, s.xs, s.ys)
	for k := range dst {
		dst[k] = vec.Dot(s.weights[k], values.Values)
	}
	values.Return()
}

// Values returns, for each of the first count sums, its value at each point.
func (s *Shared) Values(ctx context.Context, count int, points []geom.Point) ([][]float64, error) {
	values := make([][]float64, count)
	for k := range values {
		values[k] = make([]float64, len(points))
	}
	batch := rowsInBatch(len(s.weights[count-1]))
	return values, pace.Batches(ctx, len(points), batch, func(from, to int) {
		at := make([]float64, count)
		for i := from; i < to; i++ {
			s.At(at, points[i])
			for k, v := range at {
				values[k][i] = v
			}
		}
	})
}
