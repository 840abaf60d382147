package field

import (
	"context"

	"kernelscope/engine/formula"
	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

// products is a sum whose kernel is a few products of an x factor and a y factor, so that a grid is a matrix product.
type products struct {
	*rows
	parts []formula.Product
}

func (p products) Grid(ctx context.Context, dst, xs, ys []float64) error {
	const tile = 16 // terms whose x factors fit in the fastest cache
	acrossRoom, upRoom := vec.Borrow(vec.Room(tile, len(xs))), vec.Borrow(vec.Room(tile, len(ys)))
	defer acrossRoom.Return()
	defer upRoom.Return()
	// A part with only one factor adds up along that axis alone.
	alongX, alongY := make([]float64, len(xs)), make([]float64, len(ys))
	clear(dst)
	for from := 0; from < p.size(); from += tile {
		if err := pace.Check(ctx); err != nil {
			return err
		}
		weights := p.weights[from:min(from+tile, p.size())]
		across, up := acrossRoom.Matrix(len(weights), len(xs)), upRoom.Matrix(len(weights), len(ys))
		for _, part := range p.parts {
			for k, weight := range weights {
				centre, x, y := geom.Point{X: p.xs[from+k], Y: p.ys[from+k]}, across.Row(k), up.Row(k)
				if part.Across != nil {
					part.Across.Row(x, centre, xs, xs)
				}
				if part.Up != nil {
					part.Up.Row(y, centre, ys, ys)
				}
				switch {
				case part.Up == nil:
					vec.Axpy(alongX, weight, x)
				case part.Across == nil:
					vec.Axpy(alongY, weight, y)
				default:
					vec.Plane(y, weight, y, 0, ys, 0)
				}
			}
			if part.Mixed() {
				vec.AddProduct(vec.Dense(dst, len(xs)), up, across)
			}
		}
	}
	for j := range ys {
		line := row(dst, j, len(xs))
		vec.Plane(line, 1, line, 1, alongX, alongY[j]+p.bias)
	}
	// A factor may overflow where the kernel does not.
	if !geom.Finite(vec.Dot(dst, dst)) {
		return p.rows.Grid(ctx, dst, xs, ys)
	}
	return nil
}
