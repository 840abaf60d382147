package field

import (
	"context"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
)

// maxNodes is the most Chebyshev nodes along a side of a patch.
const maxNodes = 160

// sized is a sum that knows its number of terms.
type sized interface {
	Field
	size() int
}

// analytic is a sum that polynomials approximate at a known rate.
type analytic interface {
	sized
	// nodes is how many Chebyshev nodes along each side of the window
	// interpolate it to within rounding.
	nodes(w geom.Window) (across, up float64)
}

// Over returns a field equal to f to within rounding, and quicker if f is to
// be evaluated at about the given number of places in the window.
func Over(ctx context.Context, f Field, w geom.Window, places int) (_ Field, err error) {
	if wrapped, ok := f.(*faint); ok {
		return wrapped.over(ctx, w, places)
	}
	if p, ok := f.(products); ok && places >= worthTabulating {
		if p.additive() {
			return p.tabulate(ctx, w)
		}
		return p.interpolate(ctx, w, places)
	}
	sum, ok := f.(analytic)
	if !ok || places == 0 {
		return f, nil
	}
	across, up := sum.nodes(w)
	worthwhile := max(across, up) < maxNodes && across*up < 4*float64(places) && up < float64(sum.size())
	if !worthwhile {
		return f, nil
	}
	return newPatch(ctx, sum, w, roundUp(int(across)+1, vec.Run), roundUp(int(up)+1, 4))
}

// newPatch returns the sum as it is if the window has no room for so many nodes.
func newPatch(ctx context.Context, sum sized, w geom.Window, across, up int) (Field, error) {
	x, xOK := newAxis(w.XMin, w.XMax, across)
	y, yOK := newAxis(w.YMin, w.YMax, up)
	if !xOK || !yOK {
		return sum, nil
	}
	p := &patch{sum: sum, window: w, x: x, y: y, values: make([]float64, across*up)}
	return p, sum.Grid(ctx, p.values, x.nodes, y.nodes)
}

// patch is the polynomial through a sum's values on a Chebyshev grid.
type patch struct {
	sum    sized
	window geom.Window
	x, y   axis
	values []float64
}

func (p *patch) At(q geom.Point) float64 {
	if vec.TermCost*p.sum.size() < len(p.values)+1000 || !p.window.Contains(q) {
		return p.sum.At(q)
	}
	return p.interpolated(q)
}

func (p *patch) interpolated(q geom.Point) float64 {
	var buffer, line [maxNodes]float64
	along := line[:len(p.x.nodes)]
	up, upTotal := p.y.shares(buffer[:], q.Y)
	vec.AddRows(along, up, p.values)
	across, acrossTotal := p.x.shares(buffer[:], q.X)
	return vec.Dot(along, across) / (upTotal * acrossTotal)
}

func (p *patch) Grid(ctx context.Context, dst, xs, ys []float64) error {
	width, across := len(xs), len(p.x.nodes)
	if !covers(p.window, xs, ys) {
		return p.sum.Grid(ctx, dst, xs, ys)
	}
	acrossRoom, upRoom := vec.Borrow(vec.Room(across, width)), vec.Borrow(vec.Room(len(p.y.nodes), len(ys)))
	linesRoom := vec.Borrow(vec.Room(across, len(ys)))
	defer acrossRoom.Return()
	defer upRoom.Return()
	defer linesRoom.Return()
	// First up each column of nodes, and then across each row of the grid.
	lines, basis := linesRoom.Matrix(across, len(ys)), p.x.basis(acrossRoom, xs)
	clear(lines.Values)
	vec.AddProduct(lines, vec.Dense(p.values, across), p.y.basis(upRoom, ys))
	clear(dst)
	const panel = 64 // columns whose basis stays in the fastest cache
	for left := 0; left < width; left += panel {
		right := min(left+panel, width)
		vec.AddProduct(vec.Dense(dst, width).Part(0, len(ys), left, right), lines, basis.Part(0, across, left, right))
	}
	return nil
}

// axis interpolates along one side by the barycentric formula.
type axis struct{ nodes, weights []float64 }

// ones turns a dot product into a sum.
var ones = slices.Repeat([]float64{1}, maxNodes)

// newAxis fails if the interval holds too few distinct numbers.
func newAxis(low, high float64, n int) (axis, bool) {
	nodes, length := make([]float64, n), high-low
	if !(length > 1e6*Epsilon*max(math.Abs(low), math.Abs(high), 1e-290)) {
		return axis{}, false
	}
	for i := range nodes {
		nodes[i] = low + length*(1-math.Cos(math.Pi*float64(i)/float64(n-1)))/2
	}
	return axisThrough(nodes), true
}

// axisThrough takes the weights from the nodes as they are, and not from a closed form, since far from the origin they are rounded.
func axisThrough(nodes []float64) axis {
	a, length := axis{nodes, make([]float64, len(nodes))}, nodes[len(nodes)-1]-nodes[0]
	scale := 4 / length
	for i, node := range a.nodes {
		product := 1.0
		for j, other := range a.nodes {
			if j != i {
				product *= (node - other) * scale
			}
		}
		a.weights[i] = length / product
	}
	return a
}

// shares returns, in the buffer, each node's part in the value at v, and their total.
func (a axis) shares(buffer []float64, v float64) (shares []float64, total float64) {
	shares = buffer[:len(a.nodes)]
	vec.Divide(shares, a.weights, a.nodes, -v)
	if total = vec.Dot(shares, ones); math.Abs(total) < 1e50 {
		return shares, total
	}
	// v is a node, or as near to one as makes no difference.
	at := slices.IndexFunc(shares, func(share float64) bool { return math.Abs(share) > 1e40 })
	clear(shares)
	shares[at] = 1
	return shares, 1
}

// basis returns each node's share of the value at each place, a node to a row.
func (a axis) basis(room *vec.Scratch, places []float64) vec.Matrix {
	var buffer [maxNodes]float64
	m := room.Matrix(len(a.nodes), len(places))
	for i, v := range places {
		shares, total := a.shares(buffer[:], v)
		scale := 1 / total
		for k, share := range shares {
			m.Values[k*m.Stride+i] = share * scale
		}
	}
	return m
}
