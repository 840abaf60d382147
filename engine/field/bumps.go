package field

import (
	"cmp"
	"context"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

// reachInSigmas is the distance beyond which a bump is under 10⁻¹⁷ of its height.
const reachInSigmas = 8.9

// bumps is a sum of RBF terms. They are stored in horizontal strips, each in
// order of x, so that those within reach of a point are a few short runs.
type bumps struct {
	columns
	strips                    []strip
	sigma, scale, reach, bias float64
}

type strip struct {
	from, to    int
	bottom, top float64
	// sorted is false for the one strip of a sum whose bumps reach everywhere.
	sorted bool
}

func newBumps(k kernel.RBF, terms []Term, bias float64) *bumps {
	b := &bumps{sigma: k.Sigma, scale: min(math.Sqrt2/2/k.Sigma, math.MaxFloat64), reach: reachInSigmas * k.Sigma, bias: bias}
	bounds := geom.Bounds(nil)
	for _, t := range terms {
		bounds = bounds.Union(geom.Window{XMin: t.Centre.X, XMax: t.Centre.X, YMin: t.Centre.Y, YMax: t.Centre.Y})
	}
	if max(bounds.Width(), bounds.Height()) < 2*b.reach {
		b.columns, b.strips = newColumns(terms), []strip{{0, len(terms), bounds.YMin, bounds.YMax, false}}
		return b
	}
	slices.SortFunc(terms, func(s, t Term) int { return cmp.Compare(s.Centre.Y, t.Centre.Y) })
	const fewest = 48 // a shorter strip costs more to search than to sum
	for from := 0; from < len(terms); {
		to := min(from+fewest, len(terms))
		for to < len(terms) && terms[to].Centre.Y-terms[from].Centre.Y <= b.reach {
			to++
		}
		b.strips = append(b.strips, strip{from, to, terms[from].Centre.Y, terms[to-1].Centre.Y, true})
		slices.SortFunc(terms[from:to], func(s, t Term) int { return cmp.Compare(s.Centre.X, t.Centre.X) })
		from = to
	}
	b.columns = newColumns(terms)
	return b
}

// span returns the run of sorted values that lie from low to high.
func span(sorted []float64, low, high float64) (from, to int) {
	return countBelow(sorted, low), countBelow(sorted, math.Nextafter(high, math.Inf(1)))
}

func countBelow(sorted []float64, limit float64) int {
	from, to := 0, len(sorted)
	for from < to {
		if middle := (from + to) / 2; sorted[middle] < limit {
			from = middle + 1
		} else {
			to = middle
		}
	}
	return from
}

func (b *bumps) At(p geom.Point) float64 {
	var buffer [block]float64
	sum := 0.0
	for _, s := range b.strips {
		if s.top < p.Y-b.reach {
			continue
		}
		if s.bottom > p.Y+b.reach {
			break
		}
		from, to := s.from, s.to
		if s.sorted {
			first, last := span(b.xs[from:to], p.X-b.reach, p.X+b.reach)
			// A whole number of vectors is quicker than a few terms less.
			from, to = from+first, min(to, from+first+(last-first+3)&^3)
		}
		for ; from < to; from += block {
			heights := buffer[:min(block, to-from)]
			vec.Gaussian(heights, b.xs[from:], b.ys[from:], p.X, p.Y, b.scale)
			sum += vec.Dot(heights, b.weights[from:])
		}
	}
	return sum + b.bias
}

func (b *bumps) Grid(ctx context.Context, dst, xs, ys []float64) error {
	const tile = 16 // terms whose x factors fit in the fastest cache
	var down [tile]float64
	factors, zeros := vec.Borrow(tile*len(xs)), make([]float64, max(len(xs), tile))
	defer factors.Return()
	clear(dst)
	for _, s := range b.strips {
		for from := s.from; from < s.to; from += tile {
			if err := pace.Check(ctx); err != nil {
				return err
			}
			to := min(from+tile, s.to)
			across, up := b.xs[from:to], b.ys[from:to]
			left, right := span(xs, slices.Min(across)-b.reach, slices.Max(across)+b.reach)
			bottom, top := span(ys, slices.Min(up)-b.reach, slices.Max(up)+b.reach)
			if left == right || bottom == top {
				continue
			}
			// The matrix product is quickest on 32 columns at a time.
			width := min(len(xs), (right-left+31)&^31)
			left = min(left&^3, len(xs)-width)
			width = max(width, min(len(xs)-left, (right-left+3)&^3))
			for k, x := range across {
				vec.Gaussian(row(factors.Values, k, width), xs[left:], zeros, x, 0, b.scale)
			}
			for j := bottom; j < top; j++ {
				weights := down[:to-from]
				vec.Gaussian(weights, up, zeros, ys[j], 0, b.scale)
				vec.Mul(weights, weights, b.weights[from:])
				vec.AddRows(row(dst, j, len(xs))[left:left+width], weights, factors.Values)
			}
		}
	}
	vec.Plane(dst, 1, dst, 0, dst, b.bias)
	return nil
}

// nodes follows the Chebyshev coefficients of a Gaussian, which for a half-width
// of s deviations fall off at last like exp(−n²/2s²).
func (b *bumps) nodes(w geom.Window) (across, up float64) {
	return 13 + 4.3*w.Width()/b.sigma, 13 + 4.3*w.Height()/b.sigma
}
