package tune

import (
	"cmp"
	"math"
	"slices"

	"kernelscope/engine/kernel"
)

// Best returns the simplest of the top cells, if any cell is Scored. The top
// cells share the highest cross-validated accuracy, in whole percent. The simplest has the least
// flexible kernel, and then the smallest C.
func (g Grid) Best(cells []Cell) (index int, ok bool) {
	highest := 0.0
	for _, cell := range cells {
		highest = max(highest, wholePercent(cell.Validation))
	}
	var top []int
	for i, cell := range cells {
		if cell.State == Scored && wholePercent(cell.Validation) == highest {
			top = append(top, i)
		}
	}
	if len(top) == 0 {
		return 0, false
	}
	columns := len(g.Penalties)
	flexibility := func(k kernel.Kernel) float64 { return kernel.TraitsOf(k).Flexibility }
	return slices.MinFunc(top, func(a, b int) int {
		return cmp.Or(
			cmp.Compare(flexibility(g.Kernels[a/columns]), flexibility(g.Kernels[b/columns])),
			cmp.Compare(g.Penalties[a%columns], g.Penalties[b%columns]),
		)
	}), true
}

// wholePercent rounds as the landscape's cells do: only a perfect score is 100.
func wholePercent(share float64) float64 {
	if share < 1 {
		return min(99, math.Round(100*share))
	}
	return 100
}
