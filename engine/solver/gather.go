package solver

import (
	"math"
	"slices"

	"kernelscope/engine/vec"
)

const (
	// A point that SMO left free starts in the basis if its pivot is at least
	// clearPivot over its range, so that it is likely to stay free, and at least soundPivot of
	// the kernel's values, so that it is not rounding.
	clearPivot = 0.01
	soundPivot = 1e-9
	// gatherBatch points share one pass over the factor.
	gatherBatch = 16
)

// gather makes a basis of the free points that are clearly independent, and reports whether they fit.
func (n *newton) gather() bool {
	free := make([]int, 0, n.free+1)
	for i := range n.n {
		if n.isFree(i) {
			free = append(free, i)
		}
	}
	if len(free) == 0 {
		free = append(free, vec.Extremes(n.r, n.up, n.down).TopAt)
	}
	n.join(free[0])
	rows := make([][]float64, min(gatherBatch, len(free)-1))
	for k := range rows {
		rows[k] = n.factor.memory.take(len(n.z))
	}
	for batch := range slices.Chunk(free[1:], gatherBatch) {
		if n.running() && !n.admit(batch, rows[:len(batch)]) {
			return false
		}
	}
	return true
}

// admit is gather for some of the points, with room for each one's row of the factor.
func (n *newton) admit(batch []int, rows [][]float64) bool {
	known := n.factor.size
	for k, j := range batch {
		n.entries(n.direction, j, n.members)
		n.centre(rows[k][:known], n.direction)
	}
	n.factor.forward(rows...)
	n.spend(len(batch) * known * known / 2)
	admitted := make([][]float64, 0, gatherBatch)
	for k, j := range batch {
		values, z := n.join(j), rows[k][:n.factor.size]
		for m, earlier := range admitted {
			at := known + m
			z[at] = (n.product(values, at+1) - vec.Dot(earlier, z)) * n.factor.inverse[at]
		}
		pivot := n.product(values, len(z)+1) - vec.Dot(z, z)
		switch {
		case !(pivot > max(clearPivot/(n.upper[j]-n.lower[j]), soundPivot*(math.Abs(n.diag[j])+math.Abs(n.origin[0])))):
			n.dismissLast()
		case n.factor.full():
			return false
		default:
			n.factor.add(z, pivot)
			admitted = append(admitted, z)
		}
	}
	return true
}
