package vec

import "math"

// Lanes is the vector width. What Extremes and Partner scan is padded to a multiple of it.
const Lanes = 4

// Span is the greatest of some values and the least of others, and where they are.
type Span struct {
	Top, Bottom     float64
	TopAt, BottomAt int
}

// Gap is by how much the top exceeds the bottom.
func (s Span) Gap() float64 { return s.Top - s.Bottom }

// leaders holds the best value that each lane has seen, and where.
type leaders struct {
	value [Lanes]float64
	at    [Lanes]int
}

// greatest returns the greatest of sign·value. Ties go to the first place.
func (l *leaders) greatest(sign float64) (value float64, at int) {
	value, at = l.value[0], l.at[0]
	for k := 1; k < Lanes; k++ {
		if v := l.value[k]; sign*v > sign*value || v == value && l.at[k] < at {
			value, at = v, l.at[k]
		}
	}
	return value, at
}

// Extremes finds the greatest r+up and the least r+down. Ties go to the first.
func Extremes(r, up, down []float64) Span {
	s := Span{Top: math.Inf(-1), Bottom: math.Inf(1)}
	if accelerated {
		var top, bottom leaders
		extremes(r, up[:len(r)], down[:len(r)], &top, &bottom)
		s.Top, s.TopAt = top.greatest(1)
		s.Bottom, s.BottomAt = bottom.greatest(-1)
		return s
	}
	for k, v := range r {
		if v+up[k] > s.Top {
			s.Top, s.TopAt = v+up[k], k
		}
		if v+down[k] < s.Bottom {
			s.Bottom, s.BottomAt = v+down[k], k
		}
	}
	return s
}

// Partner finds the point that lowers a quadratic most when paired with one
// whose residual is top, whose row of the matrix is row and whose diagonal
// entry is self. Curvatures count as at least floor.
func Partner(r, down, diag, row []float64, top, self, floor float64) (at int) {
	if accelerated {
		var best leaders
		partner(r, down[:len(r)], diag[:len(r)], row[:len(r)], top, self, floor, &best)
		_, at = best.greatest(1)
		return at
	}
	best := 0.0
	for k, v := range r {
		if slope := top - (v + down[k]); slope > 0 {
			if gain := slope * slope / max(self+diag[k]-(row[k]+row[k]), floor); gain > best {
				best, at = gain, k
			}
		}
	}
	return at
}

// SubtractRows subtracts Σ weights[k]·rows[k][from:] from dst.
func SubtractRows(dst []float64, rows [][]float64, weights []float64, from int) {
	done := whole(len(dst))
	if done > 0 {
		subtractRows(dst[:done], rows, weights[:len(rows)], from)
	}
	for k := 0; k < len(rows) && done < len(dst); k++ {
		weight, rest := weights[k], dst[done:]
		for i, v := range rows[k][from+done:][:len(rest)] {
			rest[i] -= weight * v
		}
	}
}

// DotRows returns the dot product of v with the start of each row.
func DotRows(rows *[4][]float64, v []float64) (dots [4]float64) {
	done := whole(len(v))
	if done > 0 {
		dotRows(rows, v[:done], &dots)
	}
	for i := done; i < len(v); i++ {
		dots = [4]float64{dots[0] + rows[0][i]*v[i], dots[1] + rows[1][i]*v[i], dots[2] + rows[2][i]*v[i], dots[3] + rows[3][i]*v[i]}
	}
	return dots
}

// Rotate turns the pairs (src, x) into (dst, x) by a Givens rotation.
func Rotate(dst, src, x []float64, cos, sin float64) {
	done := whole(len(src))
	if done > 0 {
		rotate(dst[:done], src[:done], x[:done], cos, sin)
	}
	for i := done; i < len(src); i++ {
		dst[i], x[i] = cos*src[i]+sin*x[i], cos*x[i]-sin*src[i]
	}
}
