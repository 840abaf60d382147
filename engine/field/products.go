package field

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/formula"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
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

// interpolate returns the sum as a patch, or as it is if that would not pay or be true to within rounding.
func (p products) interpolate(ctx context.Context, w geom.Window, places int) (Field, error) {
	const fewestNodes, scouts = 32, 4
	// A few terms show at little cost how many nodes are needed.
	few := products{newRows(p.kernel, p.spread(scouts), 0), p.parts}
	for nodes := fewestNodes; 3*nodes*nodes <= places && nodes < min(p.size(), maxNodes); nodes += 16 {
		if f, err := few.tried(ctx, w, nodes); err != nil {
			return nil, err
		} else if f == nil {
			continue
		}
		if f, err := p.tried(ctx, w, nodes); f != nil || err != nil {
			return f, err
		}
	}
	return p, nil
}

// spread returns up to so many of the terms, evenly apart.
func (p products) spread(count int) (terms []Term) {
	for i := 0; i < p.size(); i += 1 + p.size()/count {
		terms = append(terms, Term{geom.Point{X: p.xs[i], Y: p.ys[i]}, p.weights[i]})
	}
	return terms
}

// tried returns a patch of so many nodes a side, or nil if it misses the sum at a trial.
func (p products) tried(ctx context.Context, w geom.Window, nodes int) (Field, error) {
	f, err := newPatch(ctx, p, w, nodes, nodes)
	fitted, ok := f.(*patch)
	if !ok || err != nil {
		return nil, err
	}
	values := make([]float64, p.size())
	// A spike too narrow for the nodes to see would stand on a term's own centre.
	for _, t := range p.spread(16) {
		if !w.Contains(t.Centre) {
			return nil, nil
		}
		kernel.Row(p.kernel, values, t.Centre, p.xs, p.ys)
		vec.Mul(values, values, p.weights)
		miss := fitted.interpolated(t.Centre) - floats.Sum(values) - p.bias
		if !(math.Abs(miss) <= negligible*(floats.Norm(values, 1)+math.Abs(p.bias))) {
			return nil, nil
		}
	}
	return fitted, nil
}
