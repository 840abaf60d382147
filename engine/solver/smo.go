package solver

import (
	"math"

	"kernelscope/engine/vec"
)

// smo moves one pair at a time, chosen by second-order gain (Fan, Chen and Lin,
// JMLR 2005). It reports whether it got the violation down to target, or to the
// level of rounding, within its patience: a number of steps that reach no bound.
func (s *state) smo(target float64, patience int) bool {
	var (
		pair    = make([]int, 2)
		rows    [2][]float64
		deltas  [2]float64
		current = func() Solution { return s.solution(s.r) }
	)
	for s.running() {
		worst := vec.Extremes(s.r, s.up, s.down)
		i := worst.TopAt
		if !(worst.Gap() > max(target, s.noise(i, worst.BottomAt))) {
			return true
		}
		if patience <= 0 {
			break
		}
		near := s.layout.band(i)
		rows[0] = s.row(i)
		j, shared := s.partner(worst, rows[0], near)
		rows[1] = s.row(j)
		if !s.spend(4 * s.n) {
			break
		}
		curvature := max(s.diag[i]+s.diag[j]-2*shared, s.flat(i))
		step := min((worst.Top-s.r[j])/curvature, s.bound(i, 1)-s.a[i], math.Abs(s.bound(j, -1)-s.a[j]))
		deltas = [2]float64{s.advance(i, step), s.advance(j, -step)}
		if deltas == [2]float64{} {
			return true
		}
		if other := s.layout.band(j); other == near {
			vec.SubtractRows(s.r[near.from:near.to], rows[:], deltas[:], 0)
		} else {
			vec.SubtractRows(s.r[near.from:near.to], rows[:1], deltas[:1], 0)
			vec.SubtractRows(s.r[other.from:other.to], rows[1:], deltas[1:], 0)
		}
		if s.isFree(i) && s.isFree(j) {
			patience--
		}
		pair[0], pair[1] = i, j
		s.iterated(pair, current)
	}
	return false
}

// partner returns the point that gains most with the top one, given that one's row, and their K.
func (s *state) partner(worst vec.Span, row []float64, b band) (j int, shared float64) {
	i, far := worst.TopAt, worst.BottomAt
	at, gain := vec.Partner(s.r[b.from:b.to], s.down[b.from:], s.diag[b.from:], row, worst.Top, s.diag[i], s.flat(i))
	if b.from <= far && far < b.to {
		if !(s.r[b.from+at]+s.down[b.from+at] < worst.Top) {
			at = far - b.from // every gain has underflowed
		}
	} else if gain <= worst.Gap()*worst.Gap()/(s.diag[i]+s.diag[far]) {
		return far, 0 // Outside the band every curvature is the same.
	}
	return b.from + at, row[at]
}
