//go:build !purego

package solver

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA

// leaders holds the best value that each lane has seen, and where.
type leaders struct {
	value [lanes]float64
	at    [lanes]int
}

// greatest returns the greatest of sign·value. Ties go to the first place.
func (l *leaders) greatest(sign float64) (value float64, at int) {
	value, at = l.value[0], l.at[0]
	for k := 1; k < lanes; k++ {
		if v := l.value[k]; sign*v > sign*value || v == value && l.at[k] < at {
			value, at = v, l.at[k]
		}
	}
	return value, at
}

func extremes(r, up, down []float64) (s span) {
	if !hasAVX2 {
		return extremesPlain(r, up, down)
	}
	var top, bottom leaders
	extremesAVX2(r, up[:len(r)], down[:len(r)], &top, &bottom)
	s.top, s.topAt = top.greatest(1)
	s.bottom, s.bottomAt = bottom.greatest(-1)
	return s
}

func partner(r, down, diag, row []float64, top, self, floor float64) int {
	if !hasAVX2 {
		return partnerPlain(r, down, diag, row, top, self, floor)
	}
	var best leaders
	partnerAVX2(r, down[:len(r)], diag[:len(r)], row[:len(r)], top, self, floor, &best)
	_, at := best.greatest(1)
	return at
}

func subtractRows(dst []float64, rows [][]float64, weights []float64, from int) {
	if !hasAVX2 {
		subtractRowsPlain(dst, rows, weights, from)
		return
	}
	subtractRowsAVX2(dst, rows, weights[:len(rows)], from)
}

func dotRows(rows *[4][]float64, v []float64) (dots [4]float64) {
	if !hasAVX2 {
		return dotRowsPlain(rows, v)
	}
	dotRowsAVX2(rows, v, &dots)
	return dots
}

func rotate(dst, src, x []float64, cos, sin float64) {
	if !hasAVX2 {
		rotatePlain(dst, src, x, cos, sin)
		return
	}
	rotateAVX2(dst[:len(src)], src, x[:len(src)], cos, sin)
}

//go:noescape
func extremesAVX2(r, up, down []float64, top, bottom *leaders)

//go:noescape
func partnerAVX2(r, down, diag, row []float64, top, self, floor float64, best *leaders)

//go:noescape
func subtractRowsAVX2(dst []float64, rows [][]float64, weights []float64, from int)

//go:noescape
func dotRowsAVX2(rows *[4][]float64, v []float64, dots *[4]float64)

//go:noescape
func rotateAVX2(dst, src, x []float64, cos, sin float64)
