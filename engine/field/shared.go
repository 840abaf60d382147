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
	sums   []sharer
}

// sharer is one sum's weights. They run as far as the last centre that it or an
// earlier sum has, so the first sums need not wait for the rest.
type sharer struct {
	weights []float64
	reach   int
	// places is set, and weights has only theirs, if the sum has few of those centres.
	places []int
}

// NewShared gathers the sums.
func NewShared(k kernel.Kernel, sums ...[]Term) *Shared {
	const few = 4 // A gathered term costs as much as this many in a row.
	s := &Shared{kernel: k}
	var centres []Term
	known := map[geom.Point]int{}
	for _, terms := range sums {
		sum := sharer{weights: make([]float64, len(terms)), places: make([]int, len(terms))}
		for i, t := range terms {
			place, ok := known[t.Centre]
			if !ok {
				place, known[t.Centre], centres = len(centres), len(centres), append(centres, t)
			}
			sum.weights[i], sum.places[i] = t.Weight, place
		}
		if sum.reach = roundUp(len(centres), 4); few*len(terms) >= sum.reach {
			spread := make([]float64, sum.reach)
			for i, place := range sum.places {
				spread[place] += sum.weights[i]
			}
			sum.weights, sum.places = spread, nil
		}
		s.sums = append(s.sums, sum)
	}
	c := newColumns(centres)
	s.xs, s.ys = c.xs, c.ys
	return s
}

// At sets dst to the value at p of each of the first len(dst) sums.
func (s *Shared) At(dst []float64, p geom.Point) {
	values := vec.Borrow(s.sums[len(dst)-1].reach)
	kernel.Row(s.kernel, values.Values, p, s.xs, s.ys)
	for k := range dst {
		dst[k] = s.sums[k].of(values.Values)
	}
	values.Return()
}

func (s *sharer) of(values []float64) (sum float64) {
	if s.places == nil {
		return vec.Dot(s.weights, values)
	}
	for i, place := range s.places {
		sum += s.weights[i] * values[place]
	}
	return sum
}

// Values returns, for each of the first count sums, its value at each point.
func (s *Shared) Values(ctx context.Context, count int, points []geom.Point) ([][]float64, error) {
	values := make([][]float64, count)
	for k := range values {
		values[k] = make([]float64, len(points))
	}
	batch := rowsInBatch(s.sums[count-1].reach)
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
