package field

import (
	"context"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

// Shared is several sums of one kernel, with no bias. A centre that is in
// more than one of them is evaluated once. It is safe for concurrent use.
type Shared struct {
	kernel kernel.Kernel
	xs, ys []float64
	sums   []sharer
	faint  bool
	// near is set if only the centres in reach are evaluated. Every sum then has a weight for each.
	near *strips
}

// sharer is one sum's weights. They run as far as the last centre that it or an
// earlier sum has, so the first sums need not wait for the rest.
type sharer struct {
	weights []float64
	reach   int
	// places is set, and weights has only theirs, if the sum has few of those centres.
	places []int
}

// MostNearSums is the most sums that are worth a weight for every centre, which skipping far terms takes.
const MostNearSums = 10

// NewShared gathers the sums. Unless any is to be Faint, it skips the terms that are out of a Narrow kernel's reach.
func NewShared(k kernel.Kernel, faint bool, sums ...[]Term) *Shared {
	const few = 4 // A gathered term costs as much as this many in a row.
	s := &Shared{kernel: k, faint: faint, sums: make([]sharer, len(sums))}
	var centres []Term
	known := map[geom.Point]int{}
	for n, terms := range sums {
		for _, t := range terms {
			if _, ok := known[t.Centre]; !ok {
				known[t.Centre], centres = len(centres), append(centres, t)
			}
		}
		s.sums[n].reach = roundUp(len(centres), 4)
	}
	if !faint && len(sums) <= MostNearSums && Narrow(k, bounds(centres)) {
		s.near = new(newStrips(k, centres))
		for place, t := range centres {
			known[t.Centre] = place
		}
	}
	for n, terms := range sums {
		sum := &s.sums[n]
		if s.near != nil {
			sum.reach = s.near.size()
		} else if len(sums) > MostNearSums && few*len(terms) < sum.reach {
			for _, t := range terms {
				sum.weights, sum.places = append(sum.weights, t.Weight), append(sum.places, known[t.Centre])
			}
			continue
		}
		sum.weights = make([]float64, sum.reach)
		for _, t := range terms {
			sum.weights[known[t.Centre]] += t.Weight
		}
	}
	c := newColumns(centres)
	s.xs, s.ys = c.xs, c.ys
	return s
}

// part returns the sums of only some of the centres.
func (s *Shared) part(places []int32) *Shared {
	n := roundUp(len(places), 4)
	all := make([]float64, (2+len(s.sums))*n)
	part := &Shared{kernel: s.kernel, xs: row(all, 0, n), ys: row(all, 1, n), sums: make([]sharer, len(s.sums))}
	for i := range n {
		place := places[min(i, len(places)-1)]
		part.xs[i], part.ys[i] = s.xs[place], s.ys[place]
	}
	for k := range s.sums {
		part.sums[k] = sharer{weights: row(all, 2+k, n), reach: n}
		for i, place := range places {
			part.sums[k].weights[i] = s.sums[k].weight(int(place))
		}
	}
	return part
}

// weight is that of a centre, in a sum that has no places.
func (s *sharer) weight(place int) float64 {
	if place < len(s.weights) {
		return s.weights[place]
	}
	return 0
}

// At sets dst to the value at p of each of the first len(dst) sums.
func (s *Shared) At(dst []float64, p geom.Point) {
	if summer, ok := s.kernel.(kernel.Summer); ok && len(s.sums) == 1 && s.near == nil {
		dst[0] = summer.Sum(s.sums[0].weights, p, s.xs, s.ys)
		return
	}
	values := vec.Borrow(s.sums[len(dst)-1].reach)
	if s.near != nil {
		s.nearAt(dst, values.Values, p)
	} else {
		kernel.Row(s.kernel, values.Values, p, s.xs, s.ys)
		for k := range dst {
			dst[k] = s.sums[k].of(values.Values)
		}
	}
	values.Return()
}

func (s *Shared) nearAt(dst, room []float64, p geom.Point) {
	clear(dst)
	near := s.near.around(p)
	for i := range near {
		from, to := s.near.run(&near[i], p)
		values := room[:to-from]
		kernel.Row(s.kernel, values, p, s.xs[from:to], s.ys[from:to])
		for k := range dst {
			dst[k] += vec.Dot(values, s.sums[k].weights[from:])
		}
	}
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
