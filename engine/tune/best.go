package tune

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"kernelscope/engine/kernel"
)

// Best returns the simplest of the top cells, if any cell is Scored. The top cells share the
// highest cross-validated accuracy in whole percent, or the lowest error to two digits. The
// simplest has the least flexible kernel, and then the least flexible column.
func (g Grid) Best(cells []Cell) (index int, ok bool) {
	var scored []int
	for i, cell := range cells {
		if cell.State == Scored {
			scored = append(scored, i)
		}
	}
	if len(scored) == 0 {
		return 0, false
	}
	columns := len(g.Columns)
	fault := func(i int) float64 {
		if g.Regresses() {
			return Round(cells[i].Validation, 2)
		}
		return -wholePercent(cells[i].Validation)
	}
	flexibility := func(i int) float64 { return kernel.TraitsOf(g.Kernels[i/columns]).Flexibility }
	return slices.MinFunc(scored, func(a, b int) int {
		return cmp.Or(
			cmp.Compare(fault(a), fault(b)),
			cmp.Compare(flexibility(a), flexibility(b)),
			cmp.Compare(g.Columns[a%columns].Flexibility, g.Columns[b%columns].Flexibility),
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

// Round keeps so many significant digits.
func Round(value float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', digits, 64), 64) // It reads what it wrote.
	return rounded
}
