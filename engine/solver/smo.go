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
		rows[0] = s.row(i)
		j := vec.Partner(s.r, s.down, s.diag, rows[0], worst.Top, s.diag[i], s.flat(i))
		if !(s.r[j]+s.down[j] < worst.Top) {
			j = worst.BottomAt // every gain has underflowed
		}
		rows[1] = s.row(j)
		if !s.spend(4 * s.n) {
			break
		}
		curvature := max(s.diag[i]+s.diag[j]-2*rows[0][j], s.flat(i))
		step := min((worst.Top-s.r[j])/curvature, s.bound(i, 1)-s.a[i], math.Abs(s.bound(j, -1)-s.a[j]))
		deltas = [2]float64{s.advance(i, step), s.advance(j, -step)}
		if deltas == [2]float64{} {
			return true
		}
		vec.SubtractRows(s.r, rows[:], deltas[:], 0)
		if s.isFree(i) && s.isFree(j) {
			patience--
		}
		pair[0], pair[1] = i, j
		s.iterated(pair, current)
	}
	return false
}
