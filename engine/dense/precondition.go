package dense

import (
	"cmp"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
)

// inverse sets dst to about (K + W⁻¹)⁻¹r, for a diagonal W of weights.
type inverse func(dst, r []float64)

// invert suits the approximation to K's rank.
func (g *gram) invert(weights []float64) inverse {
	// What the factor leaves out adds at most this to the condition number, if the weights are even.
	const slack = 4
	goal := slack / mean(weights)
	if !g.exact && !g.extend(goal, min(mostRank, len(weights)/3)) {
		return g.invertLocally(weights)
	}
	rank := slices.IndexFunc(g.traces, func(left float64) bool { return left <= goal/slack/slack })
	if rank < 0 {
		rank = len(g.factor)
	}
	return g.invertFactor(g.factor[:rank], weights)
}

// invertFactor is Woodbury's identity, for K = LLᵀ.
func (g *gram) invertFactor(factor [][]float64, weights []float64) inverse {
	core, w := triangle(table(len(factor), len(factor))), make([]float64, len(factor))
	for k, row := range core {
		row[k] = 1
	}
	core.addGram(factor, weights, g.clock)
	core.factorise(1e-15)
	return func(dst, r []float64) {
		vec.Mul(dst, weights, r)
		dots(w, factor, dst)
		core.solve(w)
		copy(dst, r)
		vec.SubtractRows(dst, factor, w, 0)
		vec.Mul(dst, dst, weights)
		g.clock.Spend(2 * len(w) * len(r))
	}
}

// A cluster has at most so many points, and is conditioned on so many earlier ones.
const clusterSize, neighbours = 32, 64

// cluster is some columns of a sparse U, with UUᵀ ≈ (K + W⁻¹)⁻¹.
type cluster struct {
	// members are its neighbours and then its own points. columns has a row for each.
	members []int
	columns vec.Matrix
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
		turn[i] = chance / weights[i]
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(turn[i], turn[j]) })
	var clusters []cluster
	end := n
	for ; end > clusterSize+neighbours; end /= 2 {
		placed := end / 2
		g.split(order[placed:end], func(own []int) {
			if g.clock.Err == nil {
				clusters = append(clusters, g.condition(append(g.nearest(order[:placed], own), own...), len(own), weights))
			}
			placed += len(own)
		})
	}
	clusters = append(clusters, g.condition(order[:end], end, weights))
	local, along := make([]float64, clusterSize+neighbours), make([]float64, clusterSize+neighbours)
	return func(dst, r []float64) {
		clear(dst)
		for _, c := range clusters {
			for k, i := range c.members {
				local[k] = r[i]
			}
			along := along[:c.columns.Columns]
			clear(along)
			vec.AddRows(along, local[:len(c.members)], c.columns.Values)
			for k, i := range c.members {
				dst[i] += vec.Dot(along, c.columns.Row(k))
			}
			g.clock.Spend(4 * len(c.columns.Values))
		}
	}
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

// nearest returns the earlier points that are closest to any of a cluster's own.
func (g *gram) nearest(earlier, own []int) []int {
	box := g.bounds(own)
	x, y := (box.XMin+box.XMax)/2, (box.YMin+box.YMax)/2
	found, distances := make([]int, 0, neighbours+1+len(own)), make([]float64, 0, neighbours+1)
	for _, i := range slices.Backward(earlier) {
		dx, dy := g.xs[i]-x, g.ys[i]-y
		if distance := dx*dx + dy*dy; len(found) < neighbours || distance < distances[neighbours-1] {
			at, _ := slices.BinarySearch(distances, distance)
			kept := min(len(found)+1, neighbours)
			found, distances = slices.Insert(found, at, i)[:kept], slices.Insert(distances, at, distance)[:kept]
		}
	}
	g.clock.Spend(10 * len(earlier))
	return found
}

// condition returns the cluster of the last so many members: their columns of R⁻¹.
func (g *gram) condition(members []int, own int, weights []float64) cluster {
	size := len(members)
	room := vec.Borrow(size * size)
	defer room.Return()
	xs, ys, t := pick(g.xs, members), pick(g.ys, members), make(triangle, size)
	for k, i := range members {
		t[k] = room.Values[k*size : (k+1)*size]
		from := k &^ 3
		clear(t[k][:from])
		g.row(t[k][from:], g.points[i], xs[from:], ys[from:])
		t[k][k] += 1 / weights[i]
	}
	t.factorise(1e-15)
	columns := vec.Dense(make([]float64, size*own), own)
	for k := size - 1; k >= 0; k-- {
		row := columns.Row(k)
		if k >= size-own {
			row[k-size+own] = -1
		}
		vec.AddRows(row, t[k][k+1:], columns.Values[(k+1)*own:])
		scale(row, -1/t[k][k])
	}
	g.clock.Spend(size * size * size)
	return cluster{members, columns}
}
