package solver

import (
	"context"
	"math"
	"time"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
	"kernelscope/locale"
)

// Solve finds the multipliers. A kernel that overflows gets a *locale.Error.
func Solve(ctx context.Context, p Problem, s Settings) (Solution, error) {
	n, start := len(p.Points), time.Now()
	xs, ys, diag := make([]float64, n), make([]float64, n), make([]float64, n)
	a, r, lo, hi := make([]float64, n), make([]float64, n), make([]float64, n), make([]float64, n)
	for i, q := range p.Points {
		xs[i], ys[i], diag[i], r[i] = q.X, q.Y, p.Kernel.Eval(q, q), p.Labels[i]
		lo[i], hi[i] = min(0, r[i]*p.C), max(0, r[i]*p.C)
	}
	if !geom.Finite(diag...) {
		return Solution{}, locale.Refuse("error.solver.overflow")
	}
	target := s.Target
	if target == 0 {
		target = Tolerance / 2
	}
	iterations := 0
	extremes := func() (i int, top, bottom float64) {
		top, bottom = math.Inf(-1), math.Inf(1)
		for k, v := range r {
			if a[k] < hi[k] && v > top {
				i, top = k, v
			}
			if a[k] > lo[k] && v < bottom {
				bottom = v
			}
		}
		return i, top, bottom
	}
	current := func() Solution {
		_, top, bottom := extremes()
		out := Solution{Alpha: make([]float64, n), B: (top + bottom) / 2, Violation: max(0, top-bottom), Iterations: iterations}
		for k := range a {
			out.Alpha[k] = math.Abs(a[k])
			out.Objective -= a[k] * (r[k] + p.Labels[k]) / 2
		}
		out.Converged = out.Violation <= Tolerance
		return out
	}
	rowI, rowJ := make([]float64, n), make([]float64, n)
	for s.TimeLimit <= 0 || time.Since(start) < s.TimeLimit {
		if err := pace.Check(ctx); err != nil {
			return Solution{}, err
		}
		i, top, bottom := extremes()
		if top-bottom <= target {
			break
		}
		kernel.Row(p.Kernel, rowI, p.Points[i], xs, ys)
		j, best, step := -1, -1.0, 0.0
		for k, v := range r {
			if a[k] > lo[k] && v < top {
				length := (top - v) / max(diag[i]+diag[k]-2*rowI[k], 1e-100)
				if gain := length * (top - v); gain > best {
					j, best, step = k, gain, length
				}
			}
		}
		if j < 0 {
			break
		}
		kernel.Row(p.Kernel, rowJ, p.Points[j], xs, ys)
		roomI, roomJ := hi[i]-a[i], a[j]-lo[j]
		step = min(step, roomI, roomJ)
		a[i] += step
		a[j] -= step
		if step == roomI {
			a[i] = hi[i]
		}
		if step == roomJ {
			a[j] = lo[j]
		}
		for k := range r {
			r[k] -= step * (rowI[k] - rowJ[k])
		}
		iterations++
		if s.Observe != nil {
			s.Observe(Step{iterations, []int{i, j}}, current)
		}
	}
	if !geom.Finite(r...) {
		return Solution{}, locale.Refuse("error.solver.overflow")
	}
	return current(), nil
}
