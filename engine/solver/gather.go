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
	// Taken along an axis, each would have only just enough of a pivot, and too many would get in.
	for _, i := range n.layout.rounds(n.n) {
		if n.isFree(i) {
			free = append(free, i)
		}
	}
	if len(free) == 0 {
		free = append(free, vec.Extremes(n.r, n.up, n.down).TopAt)
	}
	n.join(free[0])
	probes := n.factor.newProbes(min(gatherBatch, len(free)-1))
	for batch := range slices.Chunk(free[1:], gatherBatch) {
		if n.running() && !n.admit(batch, probes[:len(batch)]) {
			return false
		}
	}
	return true
}

// admit is gather for some of the points, with a probe for each.
func (n *newton) admit(batch []int, probes []probe) bool {
	known := n.factor.size &^ 3
	for k, j := range batch {
		probes[k].restart()
		n.measure(&probes[k], j)
	}
	n.factor.project(probes, 0, known)
	n.spend(len(batch) * known * known)
	for k, j := range batch {
		n.enlist(j, probes[k:k+1], known)
		switch {
		case !(probes[k].pivot > max(clearPivot/(n.upper[j]-n.lower[j]), soundPivot*(math.Abs(n.diag[j])+math.Abs(n.origin[0])))):
			n.dismissLast()
		case n.factor.full():
			return false
		default:
			n.factor.add(&probes[k])
		}
	}
	return true
}
