package dense

import (
	"cmp"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

// inverse sets dst to about (K + W⁻¹)⁻¹r, for a diagonal W of weights.
type inverse func(dst, r []float64)

// slack is the most that what a factor leaves out may add to the condition number.
const slack = 4.0

// A factor that leaves out up to leniency times as much still takes fewer products than a local inverse.
const leniency = 128

// invert suits the approximation to K's rank. A thorough one may take far longer.
func (g *gram) invert(weights []float64, thorough bool) inverse {
	n, goal := len(weights), slack/mean(weights)
	if g.exact || g.factor.extend(goal, min(mostRank, n/3)) || g.factored {
		return g.factor.invert(weights, goal/16)
	}
	if n <= fewPoints {
		return g.invertExactly(weights)
	}
	if !thorough && n <= mostStored && g.factor.traces[len(g.factor.columns)] <= leniency*goal {
		return g.factor.invert(weights, 0)
	}
	if g.local != nil && !thorough {
		if adapted := g.local.adapt(g.diag, weights); adapted != nil {
			return adapted
		}
	}
	g.local = nil // to free its memory
	if thorough || n > mostStored {
		g.factor = g.newFactor(g.factor.weights) // likewise
	}
	if thorough {
		if f := g.newFactor(weights); f.extend(4*slack, min(3*mostRank, n/3)) {
			return f.invert(weights, 0)
		}
	}
	g.local = &localInverse{g.invertLocally(weights), slices.Clone(weights)}
	return g.local.inverse
}

// fewPoints is where a whole Cholesky factorisation costs no more than an approximation and its further products.
const fewPoints = 256

// invertExactly spoils the inverse that it gave last.
func (g *gram) invertExactly(weights []float64) inverse {
	n := len(weights)
	if g.halves == nil {
		g.halves = vec.Borrow(2 * n * n)
		g.whole, g.cholesky = vec.Square(g.halves.Values, n), vec.Square(g.halves.Values[n*n:], n)
		for i := range n {
			g.row(g.whole.Row(i)[i:], g.points[i], g.xs[i:], g.ys[i:])
		}
	}
	for i := range n {
		row := g.cholesky.Row(i)
		copy(row[i:], g.whole.Row(i)[i:])
		row[i] += 1 / weights[i]
	}
	g.cholesky.Factorise(1e-15, g.clock.Spend)
	return func(dst, r []float64) {
		copy(dst, r)
		g.cholesky.Solve(dst)
		g.clock.Spend(n * n)
	}
}

// localInverse is what invertLocally made of some weights.
type localInverse struct {
	inverse
	weights []float64
}

// adapt suits it to other weights, or returns nil if a hundredth of them are heavy and have changed tenfold.
// A light point hardly affects the rest, so its own row and column can be scaled.
func (l *localInverse) adapt(diag, weights []float64) inverse {
	scales, scaled, changed := make([]float64, len(weights)), make([]float64, len(weights)), 0
	for i, now := range weights {
		then := l.weights[i]
		scales[i] = math.Sqrt((diag[i] + 1/then) / (diag[i] + 1/now))
		if max(now, then)*diag[i] > 1 && max(now, then) > 10*min(now, then) {
			changed++
		}
	}
	if changed > len(weights)/100 {
		return nil
	}
	return func(dst, r []float64) {
		vec.Mul(scaled, scales, r)
		l.inverse(dst, scaled)
		vec.Mul(dst, scales, dst)
	}
}

// clusterSize is the most points that share their neighbours. Larger clusters are cheaper, but a smooth kernel then takes several times the products.
const clusterSize = 16

// neighbours is how many earlier points a cluster is conditioned on. More save products, which grow dear with the points.
func (g *gram) neighbours() int { return min(96, 32+len(g.points)/32) }

// cluster is some columns of a sparse U, with UUᵀ ≈ (K + W⁻¹)⁻¹.
type cluster struct {
	// members are its neighbours and then its own points. Each column has an entry for every one.
	members []int
	columns [][]float64
}

// invertLocally is Vecchia's approximation: in a Cholesky factorisation, each point takes
// account only of the nearest that came before it. The points come in ever finer layers
// over the whole data, so the early ones carry the long range.
func (g *gram) invertLocally(weights []float64) inverse {
	n := len(weights)
	// Heavy points say most about their neighbours, so they tend to come first.
	order, turn := count(n), make([]float64, n)
	for i := range turn {
		_, chance := math.Modf(float64(i+1) * math.Phi)
		turn[i] = math.Sqrt(chance) / weights[i]
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(turn[i], turn[j]) })
	var clusters []cluster
	end, widest := n, clusterSize+g.neighbours()
	for ; end > widest; end /= 2 {
		clusters = append(clusters, g.layer(order[:end], weights)...)
	}
	clusters = append(clusters, g.condition(order[:end], end, weights))
	local, along, sum := make([]float64, widest), make([]float64, widest), make([]float64, widest)
	return func(dst, r []float64) {
		clear(dst)
		for _, c := range clusters {
			for k, i := range c.members {
				local[k] = r[i]
			}
			sum := sum[:len(c.members)]
			dots(along, c.columns, local[:len(sum)])
			combine(sum, c.columns, along)
			for k, i := range c.members {
				dst[i] += sum[k]
			}
			g.clock.Spend(4 * len(sum) * len(c.columns))
		}
	}
}

// layer returns the clusters of the later half of some points, on the cores that are to spare.
func (g *gram) layer(order []int, weights []float64) []cluster {
	ends := []int{len(order) / 2}
	g.split(order[ends[0]:], func(own []int) { ends = append(ends, ends[len(ends)-1]+len(own)) })
	clusters := make([]cluster, len(ends)-1)
	g.clock.Err = cmp.Or(g.clock.Err, pace.Each(g.clock.ctx, len(clusters), func(k int) error {
		apart, own := *g, order[ends[k]:ends[k+1]]
		apart.clock = &Clock{ctx: g.clock.ctx}
		clusters[k] = apart.condition(append(apart.nearest(order[:ends[k]], own), own...), len(own), weights)
		return nil
	}))
	return clusters
}

func (g *gram) bounds(members []int) geom.Window {
	points := make([]geom.Point, len(members))
	for k, i := range members {
		points[k] = g.points[i]
	}
	return geom.Bounds(points)
}

// split reorders the points into compact clusters, and visits each in turn.
func (g *gram) split(members []int, visit func([]int)) {
	if len(members) <= clusterSize {
		visit(members)
		return
	}
	along := g.xs
	if box := g.bounds(members); box.Height() > box.Width() {
		along = g.ys
	}
	slices.SortFunc(members, func(i, j int) int { return cmp.Compare(along[i], along[j]) })
	half := (len(members)/clusterSize + 1) / 2 * clusterSize
	g.split(members[:half], visit)
	g.split(members[half:], visit)
}

// nearest returns the earlier points that are closest to a cluster's middle, with some favour to the earliest.
func (g *gram) nearest(earlier, own []int) []int {
	// A distance is graded by its exponent and three more bits, so counting the grades stands in for a sort.
	const droppedBits = 20
	box, room := g.bounds(own), min(g.neighbours(), len(earlier))
	x, y := (box.XMin+box.XMax)/2, (box.YMin+box.YMax)/2
	var counts [1 << (32 - droppedBits)]int32
	grades, found := make([]uint16, len(earlier)), make([]int, 0, room+len(own))
	for k, i := range earlier {
		dx, dy := g.xs[i]-x, g.ys[i]-y
		grades[k] = uint16(math.Float32bits(float32((dx*dx+dy*dy)*float64(len(earlier)+2*k))) >> droppedBits)
		counts[grades[k]]++
	}
	var last uint16
	for ; int(counts[last]) < room; last++ {
		room -= int(counts[last])
	}
	for k, grade := range grades {
		if grade < last {
			found = append(found, earlier[k])
		} else if grade == last && room > 0 {
			found, room = append(found, earlier[k]), room-1
		}
	}
	g.clock.Spend(10 * len(earlier))
	return found
}

// condition returns the cluster of the last so many members: their columns of R⁻¹.
func (g *gram) condition(members []int, own int, weights []float64) cluster {
	size := len(members)
	room := vec.Borrow(size * (size + own))
	defer room.Return()
	xs, ys, t := pick(g.xs, members), pick(g.ys, members), vec.Square(room.Values, size)
	for k, i := range members {
		row, from := t.Row(k), k&^3
		g.row(row[from:], g.points[i], xs[from:], ys[from:])
		row[k] += 1 / weights[i]
	}
	t.Factorise(1e-15, g.clock.Spend)
	rows, columns := vec.Dense(room.Values[size*size:][:size*own], own), table(own, size)
	clear(rows.Values)
	for k := size - 1; k >= 0; k-- {
		row := rows.Row(k)
		if k >= size-own {
			row[k-size+own] = -1
		}
		vec.AddRows(row, t.Row(k)[k+1:], rows.Values[(k+1)*own:])
		scale(row, -1/t.Row(k)[k])
		for j, v := range row {
			columns[j][k] = v
		}
	}
	g.clock.Spend(size * size * size)
	return cluster{members, columns}
}
