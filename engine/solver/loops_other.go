//go:build !amd64 || purego

package solver

func extremes(r, up, down []float64) span { return extremesPlain(r, up, down) }

func partner(r, down, diag, row []float64, top, self, floor float64) int {
	return partnerPlain(r, down, diag, row, top, self, floor)
}

func subtractRows(dst []float64, rows [][]float64, weights []float64, from int) {
	subtractRowsPlain(dst, rows, weights, from)
}

func dotRows(rows *[4][]float64, v []float64) [4]float64 { return dotRowsPlain(rows, v) }

func rotate(dst, src, x []float64, cos, sin float64) { rotatePlain(dst, src, x, cos, sin) }
