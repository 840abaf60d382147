package dense

import (
	"cmp"
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/solver"
	"kernelscope/engine/vec"
)

// Loss is a convex function of f at the points, which is about 1 in size.
type Loss interface {
	Value(f []float64) float64
	// Slopes sets pull to −∂/∂fᵢ, which at the optimum is coefficient i, and weights to ∂²/∂fᵢ².
	// No weight is ever larger than at f = 0.
	Slopes(pull, weights, f []float64)
}

// Problem is to minimise ½‖w‖² + Loss under a true kernel.
type Problem struct {
	Points []geom.Point
	Kernel kernel.Kernel
	Loss   Loss
	// Bias frees b, which is otherwise 0.
	Bias bool
	// Quadratic promises that the weights never change.
	Quadratic bool
}

// step is a change of the model.
type step struct {
	coef, f []float64
	b       float64
	// slope and curvature are those of ½‖w‖² along it.
	slope, curvature float64
	// doubt bounds how far it may be from Newton's step, in f.
	doubt float64
}

// space is a way to hold w.
type space interface {
	// direct finds Newton's step, given by how much each coefficient lacks its pull.
	direct(s *search, lack []float64) step
	// move goes a share of the last step.
	move(share float64)
	// solution returns the model, whose Violation is how far rounding has taken it from the search's f.
	solution(s *search) solver.Solution
}

// A steep loss makes the first steps dear and wasted, so it starts with the mean
// WᵢK(xᵢ, xᵢ) no more than gentle, and grows with each step.
const gentle, growth = 4, 3

// search is Newton's method.
type search struct {
	Problem
	clock                  *Clock
	coef, f, pull, weights []float64
	b, square              float64 // square is ‖w‖²
	// strength multiplies the loss, and grows to its fullest. That is below 1 where rounding would swamp the true problem.
	strength, fullest float64
	iterations        int
}

// Minimise solves the problem. Violation is the most that the last Newton step
// moved f at a point, or else f's rounding.
func Minimise(ctx context.Context, p Problem, settings solver.Settings) (solver.Solution, error) {
	clock := NewClock(ctx, settings.TimeLimit)
	s := newSearch(p, clock)
	explicit, ok := kernel.AsExplicit(p.Kernel)
	if !ok {
		g := newGram(p.Kernel, p.Points, clock, settings.Rows)
		defer g.release()
		stiffness := vec.Dot(s.weights, g.diag)
		s.fullest = min(1, mostCondition/stiffness)
		if s.strength = s.fullest; !p.Quadratic {
			s.strength = min(s.fullest, gentle*float64(len(p.Points))/stiffness)
		}
		g.admit(min(g.trace/10, 64*slack/mean(s.weights)))
		found := s.run(&expansion{gram: g}, settings)
		if s.fullest < 1 {
			found.Violation, found.Converged = max(found.Violation, 1), false
		}
		return found, clock.Err
	}
	t := newFeatures(explicit, p.Points, p.Bias, clock)
	found := s.run(newBasis(t, s, 0), settings)
	if !found.Converged && !(found.Violation <= settings.Target) && clock.Running() {
		// The optimum needs more digits than there are, so settle for a model that does not.
		retry := newSearch(p, clock)
		retry.iterations = s.iterations
		violation := found.Violation
		found = retry.run(newBasis(t, retry, damping), settings)
		found.Violation, found.Converged = max(found.Violation, min(violation, 1)), false
	}
	clock.Require(found.B, found.Objective, found.Violation)
	return found, clock.Err
}

func newSearch(p Problem, c *Clock) *search {
	vectors := table(4, len(p.Points))
	s := &search{Problem: p, clock: c, coef: vectors[0], f: vectors[1], pull: vectors[2], weights: vectors[3], strength: 1, fullest: 1}
	s.slopes(s.f)
	return s
}

func (s *search) slopes(f []float64) {
	s.Loss.Slopes(s.pull, s.weights, f)
	if s.strength < 1 {
		scale(s.pull, s.strength)
		scale(s.weights, s.strength)
	}
	s.clock.Spend(3 * kernelWork * len(f))
}

func (s *search) run(in space, settings solver.Settings) solver.Solution {
	const mostSteps, patience = 300, 4
	goal, violation := cmp.Or(settings.Target, solver.Tolerance/4), 1.0
	current := func() solver.Solution {
		found := in.solution(s)
		found.Objective, found.Iterations = s.square/2+s.Loss.Value(s.f), s.iterations
		found.Violation = max(found.Violation, violation)
		return found
	}
	lack, everyone := make([]float64, len(s.f)), count(len(s.f))
	for steps, stalls, least := 0, 0, math.Inf(1); steps < mostSteps && stalls < patience && goal < math.MaxFloat64 && s.clock.Running(); steps++ {
		s.slopes(s.f)
		floats.SubTo(lack, s.pull, s.coef)
		d := in.direct(s, lack)
		moved := s.relative(d.f) + d.doubt
		if !geom.Finite(moved, d.slope, d.curvature) || s.clock.Err != nil {
			break
		}
		share := 1.0
		if violation = moved; violation > goal {
			share = s.bestShare(d)
		}
		if s.strength < s.fullest {
			s.strength, violation = min(s.fullest, growth*s.strength), max(1, violation)
		}
		vec.Axpy(s.coef, share, d.coef)
		vec.Axpy(s.f, share, d.f)
		s.b, s.square = s.b+share*d.b, s.square+share*(2*d.slope+share*d.curvature)
		in.move(share)
		if s.iterations++; settings.Observe != nil {
			settings.Observe(solver.Step{Iteration: s.iterations, Changed: everyone}, current)
		}
		if violation <= goal {
			break
		}
		// Near the optimum each step is far shorter than the last, until rounding decides them.
		if violation < least/2 {
			stalls, least = 0, violation
		} else if violation < solver.Tolerance || share < 1e-6 {
			stalls++
		}
	}
	if s.clock.Err != nil {
		return solver.Solution{}
	}
	found := current()
	found.Converged = found.Violation <= solver.Tolerance
	return found
}

// relative returns the largest change in f. Unless the loss is quadratic, it flattens out, so a large f needs fewer decimals.
func (s *search) relative(change []float64) (worst float64) {
	if s.Quadratic {
		return largest(change)
	}
	for i, v := range change {
		if size := math.Abs(v); !(size <= worst) {
			worst = max(worst, size/max(1, math.Abs(s.f[i])))
		}
	}
	return worst
}

// bestShare returns about the multiple of a step that lowers the objective most.
func (s *search) bestShare(d step) float64 {
	const longest = 8
	start := d.slope - vec.Dot(s.pull, d.f)
	if !(start < 0) {
		return 0
	}
	f, low, high, share := make([]float64, len(s.f)), 0.0, float64(longest), 1.0
	for range 40 {
		vec.Plane(f, 1, s.f, share, d.f, 0)
		s.slopes(f)
		slope := d.slope + share*d.curvature - vec.Dot(s.pull, d.f)
		if math.Abs(slope) <= -start/50 {
			return share
		}
		if slope < 0 {
			low = share
		} else {
			high = share
		}
		vec.Mul(f, s.weights, d.f)
		if share -= slope / (d.curvature + vec.Dot(f, d.f)); !(low < share && share < high) {
			share = (low + high) / 2
		}
	}
	return low
}
