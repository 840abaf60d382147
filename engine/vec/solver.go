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

// Extremes finds the greatest r+up and the least r+down. Ties go to the first.
func Extremes(r, up, down []float64) Span {
	s := Span{Top: math.Inf(-1), Bottom: math.Inf(1)}
	if whole(len(r)) > 0 {
		extremes(r, up[:len(r)], down[:len(r)], &s)
	} else {
		s.scan(r, up, down, 0)
	}
	return s
}

// scan widens the span to the elements from one on.
func (s *Span) scan(r, up, down []float64, from int) {
	for k := from; k < len(r); k++ {
		if v := r[k] + up[k]; v > s.Top {
			s.Top, s.TopAt = v, k
		}
		if v := r[k] + down[k]; v < s.Bottom {
			s.Bottom, s.BottomAt = v, k
		}
	}
}

// Partner finds the point that lowers a quadratic most when paired with one
// whose residual is top, whose row of the matrix is row and whose diagonal
// entry is self. Curvatures count as at least floor. The gain is the slope squared over the curvature.
func Partner(r, down, diag, row []float64, top, self, floor float64) (at int, gain float64) {
	p := pairing{top: top, self: self, floor: floor}
	if whole(len(r)) > 0 {
		partner(r, down[:len(r)], diag[:len(r)], row[:len(r)], &p)
	} else {
		p.scan(r, down, diag, row, 0)
	}
	return p.at, p.gain
}

// pairing is Partner's search, with the best gain so far and where it is.
type pairing struct {
	top, self, floor, gain float64
	at                     int
}

// scan tries the elements from one on.
func (p *pairing) scan(r, down, diag, row []float64, from int) {
	for k := from; k < len(r); k++ {
		slope, curvature := p.top-(r[k]+down[k]), p.self+diag[k]-(row[k]+row[k])
		if curvature < p.floor {
			curvature = p.floor
		}
		if gain := slope * slope / curvature; slope > 0 && gain > p.gain {
			p.gain, p.at = gain, k
		}
	}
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

// CrossRows is DotRows, and in the same pass adds Σ weights[k]·rows[k] to dst.
func CrossRows(dst []float64, rows *[4][]float64, weights *[4]float64, v []float64) (dots [4]float64) {
	done := whole(len(dst))
	if done > 0 {
		crossRows(rows, v[:done], &dots, weights, dst[:done])
	}
	for k, row := range rows {
		for i := done; i < len(dst); i++ {
			dots[k], dst[i] = dots[k]+row[i]*v[i], dst[i]+weights[k]*row[i]
		}
	}
	return dots
}

// RelayRows subtracts Σ weights[k]·rows[k] from dst, and in the same pass returns the dot product of v
// with each of the next rows. So the first are worked on while the next come from memory.
func RelayRows(dst []float64, rows *[4][]float64, weights *[4]float64, next *[4][]float64, v []float64) (dots [4]float64) {
	if whole(len(dst)) == 0 || len(dst)%Lanes != 0 {
		SubtractRows(dst, rows[:], weights[:], 0)
		return DotRows(next, v[:len(dst)])
	}
	relayRows(next, v[:len(dst)], &dots, weights, dst, rows)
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
