package solver

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// unit is the problem's Unit as a power of two, by which bounds scale exactly.
func (p Problem) unit() float64 {
	if p.Unit == 0 {
		return 1
	}
	return math.Ldexp(1, math.Ilogb(p.Unit))
}

// Tolerance is the package's, in the units of f.
func (p Problem) Tolerance() float64 { return Tolerance * p.unit() }

// solveRestated solves a problem with a Unit or an Epsilon as one with neither.
// For the latter each point has two coefficients: one from 0 up, and one from 0 down.
func solveRestated(ctx context.Context, p Problem, settings Settings) (Solution, error) {
	n, unit := len(p.Points), p.unit()
	plain := Problem{Points: p.Points, Kernel: p.Kernel, Linear: p.Linear, Lower: p.Lower, Upper: p.Upper, Start: p.Start}
	if p.Epsilon > 0 {
		zeros := make([]float64, n)
		plain.Points, plain.Linear = slices.Repeat(p.Points, 2), slices.Repeat(p.Linear, 2)
		plain.Lower, plain.Upper = slices.Concat(zeros, p.Lower), slices.Concat(p.Upper, zeros)
		floats.AddConst(-p.Epsilon, plain.Linear[:n])
		floats.AddConst(p.Epsilon, plain.Linear[n:])
	}
	for _, list := range []*[]float64{&plain.Linear, &plain.Lower, &plain.Upper, &plain.Start} {
		*list = scaled(1/unit, *list)
	}
	restore := func(s Solution) Solution {
		s = s.Scaled(unit, 0)
		for i, a := range s.Coef[n:] {
			s.Coef[i] += a
		}
		s.Coef, s.Objective = s.Coef[:n], s.Objective*unit*unit
		return s
	}
	if observe := settings.Observe; observe != nil {
		settings.Observe = func(step Step, current func() Solution) {
			for k := range step.Changed {
				step.Changed[k] %= n
			}
			observe(step, func() Solution { return restore(current()) })
		}
	}
	found, err := Solve(ctx, plain, settings)
	if err != nil {
		return found, err
	}
	return restore(found), nil
}
