package field

import (
	"context"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

// bumps is a sum of RBF terms.
type bumps struct {
	strips
	summer             kernel.Summer
	sigma, scale, bias float64
}

func newBumps(k kernel.RBF, terms []Term, bias float64) *bumps {
	return &bumps{newStrips(k, terms), k, k.Sigma, k.Traits().Fading.Rate, bias}
}

func (b *bumps) At(p geom.Point) float64 { return b.sum(b.summer, p) + b.bias }

func (b *bumps) Grid(ctx context.Context, dst, xs, ys []float64) error {
	const tile = 16 // terms whose x factors fit in the fastest cache
	acrossRoom, upRoom := vec.Borrow(vec.Room(tile, len(xs))), vec.Borrow(vec.Room(tile, len(ys)))
	defer acrossRoom.Return()
	defer upRoom.Return()
	zeros := make([]float64, max(len(xs), len(ys)))
	clear(dst)
	for _, s := range b.list {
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
