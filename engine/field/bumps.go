package field

import (
	"cmp"
	"context"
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
	b := &bumps{sigma: k.Sigma, scale: k.Traits().Fading.Rate, reach: reachInSigmas * k.Sigma, bias: bias}
	bounds := geom.Bounds(nil)
	for _, t := range terms {
		bounds = bounds.With(t.Centre)
	}
	if max(bounds.Width(), bounds.Height()) < 2*b.reach {
		b.columns, b.strips = newColumns(terms), []strip{{0, roundUp(len(terms), 4), bounds.YMin, bounds.YMax, false}}
		return b
	}
	slices.SortFunc(terms, func(s, t Term) int { return cmp.Compare(s.Centre.Y, t.Centre.Y) })
	const fewest = 48 // a shorter strip costs more to search than to sum
	for from := 0; from < len(terms); {
		to := min(from+fewest, len(terms))
		for to < len(terms) && terms[to].Centre.Y-terms[from].Centre.Y <= b.reach {
			to++
		}
		end := roundUp(to, 4)
		to = min(end, len(terms))
		b.strips = append(b.strips, strip{from, end, terms[from].Centre.Y, terms[to-1].Centre.Y, true})
		slices.SortFunc(terms[from:to], func(s, t Term) int { return cmp.Compare(s.Centre.X, t.Centre.X) })
		from = to
	}
	b.columns = newColumns(terms)
	return b
}

// span returns the run of sorted values that lie from low to high, widened to
// multiples of a power of two.
func span(sorted []float64, low, high float64, unit int) (from, to int) {
	// Both searches run in step, and without branches to mispredict.
	length := len(sorted)
	for length > 1 {
		half := length / 2
		from += half & mask(sorted[from+half-1] < low)
		to += half & mask(sorted[to+half-1] <= high)
		length -= half
	}
	from, to = from-mask(sorted[from] < low), to-mask(sorted[to] <= high)
	if from == to {
		return 0, 0
	}
	return from &^ (unit - 1), min(roundUp(to, unit), len(sorted))
}

// mask has every bit set if the condition holds, and else none.
func mask(condition bool) int {
	if condition {
		return -1
	}
	return 0
}

func (b *bumps) At(p geom.Point) float64 {
	sum := 0.0
	for i := range b.strips {
		s := &b.strips[i]
		if s.top < p.Y-b.reach {
			continue
		}
		if s.bottom > p.Y+b.reach {
			break
		}
		from, to := s.from, s.to
		if s.sorted {
			first, last := span(b.xs[from:to], p.X-b.reach, p.X+b.reach, 4)
			from, to = from+first, from+last
		}
		sum += vec.SumGaussians(b.weights[from:to], b.xs[from:], b.ys[from:], p.X, p.Y, b.scale)
	}
	return sum + b.bias
}

func (b *bumps) Grid(ctx context.Context, dst, xs, ys []float64) error {
	const tile = 16 // terms whose x factors fit in the fastest cache
	acrossRoom, upRoom := vec.Borrow(vec.Room(tile, len(xs))), vec.Borrow(vec.Room(tile, len(ys)))
	defer acrossRoom.Return()
	defer upRoom.Return()
	zeros := make([]float64, max(len(xs), len(ys)))
	clear(dst)
	for _, s := range b.strips {
		for from := s.from; from < s.to; from += tile {
			if err := pace.Check(ctx); err != nil {
				return err
			}
			to := min(from+tile, s.to)
			left, right := span(xs, slices.Min(b.xs[from:to])-b.reach, slices.Max(b.xs[from:to])+b.reach, 8)
			bottom, top := span(ys, slices.Min(b.ys[from:to])-b.reach, slices.Max(b.ys[from:to])+b.reach, 4)
			if left == right || bottom == top {
				continue
			}
			across, up := acrossRoom.Matrix(to-from, right-left), upRoom.Matrix(to-from, top-bottom)
			for k := range to - from {
				vec.Gaussian(across.Row(k), xs[left:], zeros, b.xs[from+k], 0, b.scale)
				vec.Gaussian(up.Row(k), ys[bottom:], zeros, b.ys[from+k], 0, b.scale)
				vec.Plane(up.Row(k), b.weights[from+k], up.Row(k), 0, zeros, 0)
			}
			vec.AddProduct(vec.Dense(dst, len(xs)).Part(bottom, top, left, right), up, across)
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
