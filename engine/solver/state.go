package solver

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/vec"
	"kernelscope/locale"
)

const (
	epsilon = 0x1p-52
	// snap is how near a bound, relative to the move, counts as on it.
	snap = 64 * epsilon
	// dust is the same relative to the whole solution, after many moves.
	dust = 1024 * epsilon
	// leastCurvature stands in for none. Any step by it ends on a bound.
	leastCurvature = 1e-200
	// headroom is the factor by which sums of kernel values may exceed one.
	headroom = 16
)

func errOverflow() error { return locale.Refuse("error.solver.overflow") }

// state is a feasible point a. With the
// residuals r = t − Ka, it is optimal when no point whose a may rise has a
// greater r than one whose a may fall; b lies between the two groups.
type state struct {
	clock
	gram
	memory arena
	kept   *Rows

	n                  int
	total              float64 // Σa
	layout             layout
	t, a, r            []float64
	lower, upper, diag []float64
	// up is −∞ where a cannot rise and down is +∞ where it cannot fall. Both
	// are 0 elsewhere.
	up, down []float64
	free     int     // how many points are on neither bound
	load     float64 // Σ a²|K(i, i)|, which sets the size of rounding errors
	// A wary search ends once that size, with the largest |K(i, i)|, passes mostNoise.
	wary    bool
	largest float64
	strict  bool
	// A hasty search ends once its toil, the work in Newton steps, passes mostToil.
	hasty bool
	toil  int

	iterations int
	observe    func(Step, func() Solution)
	leaping    bool
	changed    []int
	support    []int
	spare      []float64
}

// start reads the problem, and goes to its start.
func (s *state) start(p Problem) {
	n, width := len(p.Points), padded(len(p.Points))
	s.n, s.layout, s.support = n, s.kept.arrange(p.Kernel, p.Points), make([]int, 0, n)
	s.lower, s.upper = s.memory.take(n), s.memory.take(n)
	s.t, s.a, s.r = s.memory.zeros(width), s.memory.zeros(n), s.memory.take(width)
	s.up, s.down, s.spare = s.memory.take(width), s.memory.take(width), s.memory.take(width)
	for i := range width {
		s.up[i], s.down[i] = math.Inf(-1), math.Inf(1)
	}
	points := make([]geom.Point, n)
	for i, source := range s.layout.order {
		points[i], s.t[i], s.lower[i], s.upper[i] = p.Points[source], p.Linear[source], p.Lower[source], p.Upper[source]
		if p.Start != nil {
			s.a[i] = p.Start[source]
		}
		if s.mark(i); s.isFree(i) {
			s.free++
		}
	}
	copy(s.r, s.t)
	s.total = totalOf(s.a)
	if explicit, ok := kernel.AsExplicit(p.Kernel); ok {
		s.gram = newFeatureGram(explicit, points, s.total == 0, &s.clock, &s.memory)
	} else if s.kept != nil {
		s.gram = s.kept.lend(p.Kernel, points, s.layout, &s.clock)
	} else {
		s.gram = newKernelGram(p.Kernel, points, s.layout, &s.clock, &s.memory)
	}
	s.diag, s.hasty = s.diagonal(), p.Hasty
	for _, v := range s.diag {
		if !geom.Finite(headroom * v) {
			s.err = errOverflow()
		}
		s.largest = max(s.largest, v)
	}
	if p.Start != nil && s.err == nil {
		s.refresh()
	}
}

// totalOf returns the Σa that a start fixes. One that was scaled from another solution has drifted in the last digits.
func totalOf(start []float64) float64 {
	if total := exactTotal(start); !(math.Abs(total) <= dust*floats.Norm(start, 1)) {
		return total
	}
	return 0
}

func exactTotal(coef []float64) float64 {
	var sum exactSum
	for _, a := range coef {
		if a != 0 {
			sum.add(a, 1)
		}
	}
	return sum.value()
}

// bound returns the limit of a[i] in the direction of towards.
func (s *state) bound(i int, towards float64) float64 {
	if math.Signbit(towards) {
		return s.lower[i]
	}
	return s.upper[i]
}

func (s *state) isFree(i int) bool { return s.up[i] == s.down[i] }

func (s *state) mark(i int) {
	s.up[i], s.down[i] = 0, 0
	if s.a[i] == s.bound(i, 1) {
		s.up[i] = math.Inf(-1)
	}
	if s.a[i] == s.bound(i, -1) {
		s.down[i] = math.Inf(1)
	}
}

// advance adds delta to a[i], landing exactly on a bound that it reaches to
// within rounding, and returns the change made. It leaves r to the caller.
func (s *state) advance(i int, delta float64) float64 {
	if delta == 0 {
		return 0
	}
	old, bound, wasFree := s.a[i], s.bound(i, delta), s.isFree(i)
	now := old + delta
	lands := math.Abs(bound-old)-math.Abs(delta) <= snap*(math.Abs(old)+math.Abs(delta))
	if lands {
		if now = bound; s.strict && bound != 0 {
			s.err = ErrBound
		}
	}
	s.a[i] = now
	s.load += (now - old) * ((now + old) * math.Abs(s.diag[i]))
	if lands || !wasFree {
		s.mark(i)
		if wasFree {
			s.free--
		}
		if s.isFree(i) {
			s.free++
		}
	}
	return now - old
}

// noise estimates the rounding error in the difference of two residuals. Once
// that rules out convergence it errs on the high side, since a step taken on
// rounding alone adds to the rounding, and the next is longer still.
func (s *state) noise(i, j int) float64 {
	noise := epsilon * math.Sqrt(math.Abs(s.load)) * math.Sqrt(math.Abs(s.diag[i])+math.Abs(s.diag[j]))
	return noise * min(max(1, noise/Tolerance), 100)
}

// noisy reports whether rounding in f would pass mostNoise, were the coefficients so many times their size.
func (s *state) noisy(times float64) bool {
	return times*times*s.load*s.largest > mostNoise*mostNoise/(epsilon*epsilon)
}

// flat is the curvature along a move of point i below which only rounding is left.
func (s *state) flat(i int) float64 { return flatAt(math.Abs(s.diag[i])) }

func flatAt(size float64) float64 { return 2*epsilon*size + leastCurvature }

// refresh computes the residuals afresh from the coefficients.
func (s *state) refresh() {
	s.support, s.load = s.support[:0], 0
	for i, a := range s.a {
		if a != 0 {
			s.spare[len(s.support)] = a
			s.support = append(s.support, i)
			s.load += a * (a * math.Abs(s.diag[i]))
		}
	}
	copy(s.r, s.t)
	s.rebuild(s.r, s.support, s.spare[:len(s.support)])
	if s.err == nil && !geom.Finite(s.r...) {
		s.err = errOverflow()
	}
}

// tidy puts on their bounds the points that only rounding keeps off them: those
// whose distance is lost in both Σa and f. A lone free point gets the value that
// Σa leaves it.
func (s *state) tidy() {
	largest := max(slices.Max(s.a), -slices.Min(s.a))
	for i := range s.a {
		gap := s.toNearestBound(i)
		if gap == 0 || math.Abs(gap) > dust*largest {
			continue
		}
		if onF := math.Abs(gap * s.diag[i]); onF <= dust || math.Abs(gap)*onF <= dust*dust*s.load {
			s.advance(i, gap)
		}
	}
	for i := 0; s.free == 1 && i < s.n; i++ {
		if s.isFree(i) {
			s.advance(i, s.total-exactTotal(s.a))
			if gap := s.toNearestBound(i); math.Abs(gap) <= dust*largest {
				s.advance(i, gap)
			}
		}
	}
}

func (s *state) toNearestBound(i int) float64 {
	if rise := s.upper[i] - s.a[i]; rise < s.a[i]-s.lower[i] {
		return rise
	}
	return s.lower[i] - s.a[i]
}

// iterated counts an iteration that moved the points, and reports it.
func (s *state) iterated(points []int, current func() Solution) {
	if s.wary && s.err == nil && s.noisy(1) {
		s.err = errNoisy
		return
	}
	s.iterations++
	if s.observe == nil || s.err != nil {
		return
	}
	s.changed = s.changed[:0]
	for _, i := range points {
		s.changed = append(s.changed, s.layout.order[i])
	}
	s.observe(Step{Iteration: s.iterations, Changed: s.changed, Leap: s.leaping}, current)
}

// solution describes the point, given its residuals. It does not judge convergence.
func (s *state) solution(r []float64) Solution {
	worst := vec.Extremes(r, s.up, s.down)
	out := Solution{Coef: make([]float64, s.n), Violation: max(0, worst.Gap()), Iterations: s.iterations}
	for i, a := range s.a {
		out.Coef[s.layout.order[i]] = a
		if s.isFree(i) {
			out.B += r[i] / float64(s.free)
		}
	}
	switch {
	case s.free > 0:
	case math.IsInf(worst.Top, 0):
		out.B = worst.Bottom
	case math.IsInf(worst.Bottom, 0):
		out.B = worst.Top
	default:
		out.B = worst.Top/2 + worst.Bottom/2
	}
	// Taking b from each residual keeps the digits that a large b would cost.
	out.Objective -= s.total * out.B / 2
	for i, a := range s.a {
		out.Objective -= a * (s.t[i] + (r[i] - out.B)) / 2
	}
	out.B -= s.offset(s.a)
	return out
}

// violation is that of the running residuals.
func (s *state) violation() float64 { return vec.Extremes(s.r, s.up, s.down).Gap() }
