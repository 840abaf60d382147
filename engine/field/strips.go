package field

import (
	"cmp"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/vec"
)

// Narrow reports whether most of a window is out of the kernel's reach from any one place.
func Narrow(k kernel.Kernel, w geom.Window) bool {
	return max(w.Width(), w.Height()) >= 2*kernel.TraitsOf(k).Fading.Reach()
}

// strips holds terms in horizontal strips, each in order of x, so that those
// within the kernel's reach of a point are a few short runs.
type strips struct {
	columns
	list  []strip
	reach float64
}

type strip struct {
	from, to    int
	bottom, top float64
	// sorted is false for the one strip of terms that reach everywhere.
	sorted bool
}

// newStrips leaves the terms in its own order.
func newStrips(k kernel.Kernel, terms []Term) strips {
	s, all := strips{reach: kernel.TraitsOf(k).Fading.Reach()}, bounds(terms)
	if !Narrow(k, all) {
		s.columns, s.list = newColumns(terms), []strip{{0, roundUp(len(terms), 4), all.YMin, all.YMax, false}}
		return s
	}
	slices.SortFunc(terms, func(s, t Term) int { return cmp.Compare(s.Centre.Y, t.Centre.Y) })
	const fewest = 48 // a shorter strip costs more to search than to sum
	for from := 0; from < len(terms); {
		to := min(from+fewest, len(terms))
		for to < len(terms) && terms[to].Centre.Y-terms[from].Centre.Y <= s.reach {
			to++
		}
		end := roundUp(to, 4)
		to = min(end, len(terms))
		s.list = append(s.list, strip{from, end, terms[from].Centre.Y, terms[to-1].Centre.Y, true})
		slices.SortFunc(terms[from:to], func(s, t Term) int { return cmp.Compare(s.Centre.X, t.Centre.X) })
		from = to
	}
	s.columns = newColumns(terms)
	return s
}

// around returns the strips that come within reach of a point.
func (s *strips) around(p geom.Point) []strip {
	first, end := 0, len(s.list)
	for first < end && s.list[first].top < p.Y-s.reach {
		first++
	}
	for last := first; last < end; last++ {
		if s.list[last].bottom > p.Y+s.reach {
			end = last
		}
	}
	return s.list[first:end]
}

// run returns the terms of one of those strips that may be within reach.
func (s *strips) run(in *strip, p geom.Point) (from, to int) {
	if !in.sorted {
		return in.from, in.to
	}
	gap := 0.0
	if p.Y < in.bottom {
		gap = (in.bottom - p.Y) / s.reach
	} else if p.Y > in.top {
		gap = (p.Y - in.top) / s.reach
	}
	half := s.reach * math.Sqrt(math.Abs(1-gap*gap))
	first, last := span(s.xs[in.from:in.to], p.X-half, p.X+half, 4)
	return in.from + first, in.from + last
}

// sum is Σ weight·K at a point.
func (s *strips) sum(k kernel.Summer, p geom.Point) (sum float64) {
	near := s.around(p)
	for i := range near {
		from, to := s.run(&near[i], p)
		sum += k.Sum(s.weights[from:to], p, s.xs[from:], s.ys[from:])
	}
	return sum
}

// span returns the run of sorted values that lie from low to high, widened to
// multiples of a power of two.
func span(sorted []float64, low, high float64, unit int) (from, to int) {
	// Both searches run in step, and without branches to mispredict.
	length := len(sorted)
	for length > 1 {
		half := length / 2
		from += half & vec.Mask(sorted[from+half-1] < low)
		to += half & vec.Mask(sorted[to+half-1] <= high)
		length -= half
	}
	from, to = from-vec.Mask(sorted[from] < low), to-vec.Mask(sorted[to] <= high)
	if from == to {
		return 0, 0
	}
	return from &^ (unit - 1), min(roundUp(to, unit), len(sorted))
}
