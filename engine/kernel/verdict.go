package kernel

import (
	"cmp"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
)

const (
	// factorWork bounds points × rank², so that up to 500 points are judged in full.
	factorWork = 500 * 500 * 500
	// neighbours is how many points of a neighbourhood are judged in full.
	neighbours = 48
	// In units of the rounding in K: the least squared length that is worth a
	// coordinate, and how far below 0 rounding cannot take one.
	leastPivot, negative = 64, 2048
)

// isDotProduct reports whether the Gram matrix of the points has no negative
// eigenvalue beyond rounding. A no is certain. With too many points to factorise
// in full, a yes means that every point fits with the most telling few, and with its neighbours.
func (k *Formula) isDotProduct(points []geom.Point) bool {
	sites := k.sites(points)
	rank := int(math.Sqrt(factorWork / float64(len(sites))))
	return k.factorise(sites, rank) && (rank >= len(sites) || k.fitLocally(sites))
}

// site is a point with its K(p, p). Rounding leaves an error of about unitᵢ·unitⱼ in
// K between two sites, so measuring in those units suits data of any scale.
type site struct {
	geom.Point
	self, unit float64
}

func (k *Formula) sites(points []geom.Point) []site {
	n := len(points)
	partner := func(i int) int { return (i + 1 + i*7919%n) % n }
	sample := spread(n, 128)
	doubts := make([]float64, len(sample))
	for s, i := range sample {
		doubts[s] = k.Doubt(points[i], points[partner(i)])
	}
	sites, floor := make([]site, n), max(1e-6*slices.Max(doubts), 1e-290)
	for i, p := range points {
		sites[i] = site{p, k.Eval(p, p), math.Sqrt(max(k.Doubt(p, p), floor))}
	}
	// Some formulas are more exact on the diagonal than off it.
	excess := 1.0
	for s, i := range sample {
		excess = max(excess, doubts[s]/(sites[i].unit*sites[partner(i)].unit))
	}
	for i := range sites {
		sites[i].unit *= math.Sqrt(excess)
	}
	return sites
}

// factorise tries to give the sites coordinates whose dot products are K, by Cholesky's method
// with pivoting, on up to so many rows. It fails when what is left of a squared length is negative.
func (k *Formula) factorise(sites []site, rows int) bool {
	n := len(sites)
	rows = min(rows, n)
	room := vec.Borrow((rows + 4) * n)
	defer room.Return()
	xs, ys, scale, left, factor := room.Values[:n], room.Values[n:2*n], room.Values[2*n:3*n], room.Values[3*n:4*n], room.Values[4*n:]
	for i, s := range sites {
		xs[i], ys[i], scale[i], left[i] = s.X, s.Y, 1/s.unit, s.self/s.unit/s.unit
	}
	var weights []float64
	// residual returns what the coordinates so far leave unexplained of site i's row.
	residual := func(i, rank int) []float64 {
		row := factor[rank*n:][:n]
		k.Row(row, sites[i].Point, xs, ys)
		vec.Mul(row, row, scale)
		weights = weights[:0]
		for r := range rank {
			weights = append(weights, -factor[r*n+i]/scale[i])
		}
		vec.AddRows(row, weights, factor)
		vec.Plane(row, scale[i], row, 0, scale, 0)
		return row
	}
	for rank := 0; ; rank++ {
		pivot := 0
		for i, square := range left {
			if square < -negative {
				return false
			} else if square > left[pivot] {
				pivot = i
			}
		}
		if rank == rows {
			return true
		}
		if left[pivot] <= leastPivot {
			// No length is left, so no dot product may be.
			for _, i := range spread(n, rows) {
				if slices.ContainsFunc(residual(i, rank), func(v float64) bool { return math.Abs(v) > 2*negative }) {
					return false
				}
			}
			return true
		}
		row := residual(pivot, rank)
		vec.Plane(row, 1/math.Sqrt(left[pivot]), row, 0, scale, 0)
		for i, v := range row {
			left[i] -= v * v
		}
	}
}

// fitLocally halves the sites again and again, and judges a sample of each part,
// since a kernel may fail only between close points. It reorders them.
func (k *Formula) fitLocally(sites []site) bool {
	var sample []site
	var places []geom.Point
	for _, i := range spread(len(sites), neighbours) {
		sample, places = append(sample, sites[i]), append(places, sites[i].Point)
	}
	if fits := k.factorise(sample, neighbours); !fits || len(sites) <= neighbours {
		return fits
	}
	along := geom.Bounds(places).Lengthwise
	slices.SortFunc(sites, func(p, q site) int { return cmp.Compare(along(p.Point), along(q.Point)) })
	return k.fitLocally(sites[:len(sites)/2]) && k.fitLocally(sites[len(sites)/2:])
}
