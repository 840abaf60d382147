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

// analytic is a sum that polynomials approximate at a known rate.
type analytic interface {
	Field
	// size is the number of terms.
	size() int
	// nodes is how many Chebyshev nodes along each side of the window
	// interpolate it to within rounding.
	nodes(w geom.Window) (across, up float64)
}

// Over returns a field equal to f to within rounding, and quicker if f is to
// be evaluated at about the given number of places in the window.
func Over(ctx context.Context, f Field, w geom.Window, places int) (Field, error) {
	sum, ok := f.(analytic)
	if !ok || places == 0 {
		return f, nil
	}
	across, up := sum.nodes(w)
	worthwhile := max(across, up) <= maxNodes && across*up < 4*float64(places) && up < float64(sum.size())
	if !worthwhile {
		return f, nil
	}
	x, xOK := newAxis(w.XMin, w.XMax, across)
	y, yOK := newAxis(w.YMin, w.YMax, up)
	if !xOK || !yOK {
		return f, nil
	}
	p := &patch{sum: sum, window: w, x: x, y: y, values: make([]float64, len(x.nodes)*len(y.nodes))}
	return p, f.Grid(ctx, p.values, x.nodes, y.nodes)
}

// patch is the polynomial through a sum's values on a Chebyshev grid.
type patch struct {
	sum    analytic
	window geom.Window
	x, y   axis
	values []float64
}

func (p *patch) At(q geom.Point) float64 {
	// One term of the sum costs about as much as ten of the patch's values.
	if 10*p.sum.size() < len(p.values) || !p.window.Contains(q) {
		return p.sum.At(q)
	}
	var shares, line [maxNodes]float64
	along := line[:len(p.x.nodes)]
	vec.AddRows(along, p.y.basis(shares[:], q.Y), p.values)
	return vec.Dot(along, p.x.basis(shares[:], q.X))
}

func (p *patch) Grid(ctx context.Context, dst, xs, ys []float64) error {
	width, across := len(xs), len(p.x.nodes)
	if !p.window.Contains(geom.Point{X: xs[0], Y: ys[0]}) || !p.window.Contains(geom.Point{X: xs[width-1], Y: ys[len(ys)-1]}) {
		return p.sum.Grid(ctx, dst, xs, ys)
	}
	// Panels of columns, narrow enough that their basis stays in the fastest cache.
	const panel = 64
	lines, bases := vec.Borrow(len(ys)*across), vec.Borrow(across*panel)
	defer lines.Return()
	defer bases.Return()
	var shares [maxNodes]float64
	clear(lines.Values)
	for j, y := range ys {
		vec.AddRows(row(lines.Values, j, across), p.y.basis(shares[:], y), p.values)
	}
	clear(dst)
	for left := 0; left < width; left += panel {
		count := min(panel, width-left)
		for i, x := range xs[left : left+count] {
			for k, share := range p.x.basis(shares[:], x) {
				bases.Values[k*count+i] = share
			}
		}
		for j := range ys {
			vec.AddRows(row(dst, j, width)[left:left+count], row(lines.Values, j, across), bases.Values)
		}
	}
	return nil
}

// axis interpolates along one side by the barycentric formula.
type axis struct {
	nodes, weights []float64
	length         float64
}

// newAxis fails if the interval holds too few distinct numbers.
func newAxis(low, high, count float64) (axis, bool) {
	n := (int(math.Ceil(count)) + 3) &^ 3
	a := axis{make([]float64, n), make([]float64, n), high - low}
	if !(a.length > 1e6*Epsilon*max(math.Abs(low), math.Abs(high), 1e-290)) {
		return a, false
	}
	for i := range a.nodes {
		a.nodes[i] = low + a.length*(1-math.Cos(math.Pi*float64(i)/float64(n-1)))/2
	}
	// Far from the origin the nodes are rounded, so the weights come from the
	// nodes as they are and not from the closed form.
	scale := 4 / a.length
	for i, node := range a.nodes {
		product := 1.0
		for j, other := range a.nodes {
			if j != i {
				product *= (node - other) * scale
			}
		}
		a.weights[i] = 1 / product
	}
	return a, true
}

// basis returns each node's share of the value at v, in the buffer.
func (a axis) basis(buffer []float64, v float64) []float64 {
	shares, total := buffer[:len(a.nodes)], 0.0
	for i, node := range a.nodes {
		shares[i] = a.weights[i] * a.length / (v - node)
		total += shares[i]
	}
	if !geom.Finite(total) {
		// v is a node, or as near to one as makes no difference.
		at := slices.IndexFunc(shares, func(share float64) bool { return math.Abs(share) > 1e300 })
		clear(shares)
		shares[at], total = 1, 1
	}
	vec.Plane(shares, 1/total, shares, 0, shares, 0)
	return shares
}
