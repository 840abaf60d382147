package dense

import (
	"cmp"
	"math"

	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

// clusterSize is the most points that share their neighbours. Larger clusters are cheaper, but a smooth kernel then takes several times the products.
const clusterSize = 16

// localInverse is Vecchia's approximation: in a Cholesky factorisation, each point takes
// account only of the nearest that came before it. The points come in ever finer layers
// over the whole data, so the early ones carry the long range.
type localInverse struct {
	*gram
	// weights are those that it was built for.
	weights  []float64
	clusters []cluster
	// neighbours is how many earlier points a cluster is conditioned on. More save products, which grow dear with the points.
	neighbours int
	// columns has room for each point's, in the order that they come. Every build uses it again.
	columns [][]float64
}

// cluster is some columns of a sparse U, with UUᵀ ≈ (K + W⁻¹)⁻¹.
type cluster struct {
	// members are its neighbours and then its own points. Each column starts with an entry for every one.
	members []int
	columns [][]float64
}

func (g *gram) newLocal() *localInverse {
	n := len(g.points)
	neighbours := min(96, 40+n/48) &^ 7
	return &localInverse{gram: g, weights: make([]float64, n), neighbours: neighbours, columns: table(n, clusterSize+neighbours)}
}

// build makes it afresh for some weights.
func (l *localInverse) build(weights []float64) {
	copy(l.weights, weights)
	// Light points say little about their neighbours, so they tend to come last. The rest take even
	// chances, or the early layers would crowd where the classes meet.
	const heavy = 30
	order, turn := count(len(weights)), make([]float64, len(weights))
	for i := range turn {
		_, chance := math.Modf(float64(i+1) * math.Phi)
		turn[i] = chance / min(weights[i]*l.diag[i], heavy)
	}
	sortBy(order, turn)
	// Each layer is the later half of the points that are left.
	ends := []int{len(order)}
	for end := len(order); end > clusterSize+l.neighbours; end /= 2 {
		l.split(order[:end], end/2, func(start int) { ends = append(ends, start) })
	}
	ends = append(ends, 0)
	l.clusters = make([]cluster, len(ends)-1)
	xs, ys := pick(l.xs, order), pick(l.ys, order)
	const batch = 8 // clusters, which share their room
	l.clock.Err = cmp.Or(l.clock.Err, pace.Batches(l.clock.ctx, len(l.clusters), batch, func(first, last int) {
		grades := make([]uint16, ends[first])
		for k := first; k < last; k++ {
			from, to, c := ends[k+1], ends[k], &l.clusters[k]
			c.members = nearest(grades[:from], xs, ys, l.bounds(order[from:to]), min(l.neighbours, from))
			for m, at := range c.members {
				c.members[m] = order[at]
			}
			c.members, c.columns = append(c.members, order[from:to]...), l.columns[from:to]
			l.condition(c)
		}
	}))
}

// solve is an inverse for the weights that it was built for.
func (l *localInverse) solve(dst, r []float64) {
	vectors := table(3, clusterSize+l.neighbours)
	local, along, sum := vectors[0], vectors[1], vectors[2]
	clear(dst)
	for _, c := range l.clusters {
		for k, i := range c.members {
			local[k] = r[i]
		}
		sum := sum[:len(c.members)]
		dots(along, c.columns, local[:len(sum)])
		combine(sum, c.columns, along)
		for k, i := range c.members {
			dst[i] += sum[k]
		}
		l.clock.Spend(4 * len(sum) * len(c.columns))
	}
}

// adapt suits it to other weights, or returns nil if a hundredth of them are heavy and have changed tenfold.
// A light point hardly affects the rest, so its own row and column can be scaled.
func (l *localInverse) adapt(weights []float64) inverse {
	scales, scaled, changed := make([]float64, len(weights)), make([]float64, len(weights)), 0
	for i, now := range weights {
		then := l.weights[i]
		scales[i] = math.Sqrt((l.diag[i] + 1/then) / (l.diag[i] + 1/now))
		if max(now, then)*l.diag[i] > 1 && max(now, then) > 10*min(now, then) {
			changed++
		}
	}
	if changed > len(weights)/100 {
		return nil
	}
	return func(dst, r []float64) {
		vec.Mul(scaled, scales, r)
		l.solve(dst, scaled)
		vec.Mul(dst, scales, dst)
	}
}

func (g *gram) bounds(members []int) geom.Window {
	box := geom.Bounds(nil)
	for _, i := range members {
		box = box.With(g.points[i])
	}
	return box
}

// sortAlong puts some points in order along the longer side of their bounds.
func (g *gram) sortAlong(members []int) {
	along := g.xs
	if box := g.bounds(members); box.Height() > box.Width() {
		along = g.ys
	}
	sortBy(members, along)
}

// split reorders the points from one on into compact clusters, and visits the start of each, the last first.
func (g *gram) split(order []int, from int, visit func(start int)) {
	size := len(order) - from
	if size <= clusterSize {
		visit(from)
		return
	}
	g.sortAlong(order[from:])
	half := from + (size/clusterSize+1)/2*clusterSize
	g.split(order, half, visit)
	g.split(order[:half], from, visit)
}

// nearest returns so many of the first len(grades) places that are closest to a box, with some favour to the earliest.
func nearest(grades []uint16, xs, ys []float64, box geom.Window, room int) []int {
	// A distance is graded by its exponent and three more bits, so counting the grades stands in for a sort.
	const droppedBits = 20
	x, y, across, up := (box.XMin+box.XMax)/2, (box.YMin+box.YMax)/2, box.Width()/2, box.Height()/2
	var counts [1 << (32 - droppedBits)]int32
	found := make([]int, 0, room+clusterSize)
	for k := range grades {
		dx, dy := math.Abs(xs[k]-x)-across, math.Abs(ys[k]-y)-up
		dx, dy = dx+math.Abs(dx), dy+math.Abs(dy) // 0 within the box, with no branch
		grades[k] = uint16(math.Float32bits(float32((dx*dx+dy*dy)*float64(len(grades)+2*k))) >> droppedBits)
		counts[grades[k]]++
	}
	var last uint16
	for ; int(counts[last]) < room; last++ {
		room -= int(counts[last])
	}
	for k, grade := range grades {
		if grade < last {
			found = append(found, k)
		} else if grade == last && room > 0 {
			found, room = append(found, k), room-1
		}
	}
	return found
}

// condition fills a cluster's columns, which are the last of R⁻¹ for its members. It is safe for concurrent use.
func (l *localInverse) condition(c *cluster) {
	size, own := len(c.members), len(c.columns)
	room := vec.Borrow(size * (size + own + 2))
	defer room.Return()
	t, rows := vec.Square(room.Values, size), room.Values[size*size:][:size*own]
	xs, ys := room.Values[size*(size+own):][:size], room.Values[size*(size+own+1):]
	for k, i := range c.members {
		xs[k], ys[k] = l.xs[i], l.ys[i]
	}
	for k, i := range c.members {
		row, from := t.Row(k), k&^3
		l.evaluate(row[from:], l.points[i], xs[from:], ys[from:])
		row[k] += 1 / l.weights[i]
	}
	t.Factorise(1e-15, func(int) bool { return true })
	clear(rows)
	for k := size - 1; k >= 0; k-- {
		row, above := rows[k*own:][:own], t.Row(k)[k:]
		if k >= size-own {
			row[k-size+own] = -1
		}
		vec.AddRows(row, above[1:], rows[(k+1)*own:])
		scale(row, -1/above[0])
		for j, v := range row {
			c.columns[j][k] = v
		}
	}
}
