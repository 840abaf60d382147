package solver

import "math"

// The inner loops in plain Go. Processors with vector units have their own.

// lanes is the vector width. The arrays that extremes and partner scan are
// padded to a multiple of it.
const lanes = 4

// span holds the two points that violate the optimality conditions most.
type span struct {
	top, bottom     float64 // the greatest r that may rise, and the least that may fall
	topAt, bottomAt int
}

func (s span) gap() float64 { return s.top - s.bottom }

// extremesPlain finds the greatest r+up and the least r+down. Ties go to the first.
func extremesPlain(r, up, down []float64) span {
	s := span{top: math.Inf(-1), bottom: math.Inf(1)}
	for k, v := range r {
		if v+up[k] > s.top {
			s.top, s.topAt = v+up[k], k
		}
		if v+down[k] < s.bottom {
			s.bottom, s.bottomAt = v+down[k], k
		}
	}
	return s
}

// partnerPlain finds the point that lowers the objective most when paired with
// one whose residual is top, whose kernel row is row and whose K with itself is
// self. Curvatures count as at least floor.
func partnerPlain(r, down, diag, row []float64, top, self, floor float64) int {
	best, at := 0.0, 0
	for k, v := range r {
		if slope := top - (v + down[k]); slope > 0 {
			if gain := slope * slope / max(self+diag[k]-(row[k]+row[k]), floor); gain > best {
				best, at = gain, k
			}
		}
	}
	return at
}

// subtractRowsPlain subtracts Σ weights[k]·rows[k][from:] from dst.
func subtractRowsPlain(dst []float64, rows [][]float64, weights []float64, from int) {
	for k, row := range rows {
		weight := weights[k]
		for i, v := range row[from : from+len(dst)] {
			dst[i] -= weight * v
		}
	}
}

// dotRowsPlain returns the dot product of v with the start of each row.
func dotRowsPlain(rows *[4][]float64, v []float64) (dots [4]float64) {
	for k, row := range rows {
		for i, x := range v {
			dots[k] += row[i] * x
		}
	}
	return dots
}

// rotatePlain turns the pairs (src, x) into (dst, x) by a Givens rotation.
func rotatePlain(dst, src, x []float64, cos, sin float64) {
	for i, v := range src {
		dst[i], x[i] = cos*v+sin*x[i], cos*x[i]-sin*v
	}
}
