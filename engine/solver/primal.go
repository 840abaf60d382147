package solver

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/vec"
)

const (
	// stride is how far coefficients of their present size may move f in one
	// round. The dual's rounding is about this times epsilon.
	stride = 1e8
	// growth is the most that a round may lengthen the next one's reach.
	growth     = 1e4
	mostRounds = 100
	// faint is the share of a feature's size below which a change in it is mostly rounding.
	faint = 1e-11
	// mostRounding is the estimated error in f beyond which a round is taken back.
	mostRounding = 0.02
)

// primal is the proximal-point method, for explicit features whose dual is too
// ill-conditioned, as polynomials of grams and years are. It keeps w itself. Each
// round minimises the primal objective plus a small price on moving f, and in a
// whitened basis the dual of that is an easy problem of the usual form.
type primal struct {
	Problem
	// last is the latest search, whose clock, count and observer the next one takes over.
	last *state
	// Each feature's values at the points, as they are and less its origin.
	raw, features [][]float64
	origin        []float64
	total         float64 // Σa
	w, zeros      []float64
	indices       []geom.Point
}

func newPrimal(p Problem, k kernel.Explicit, last *state) *primal {
	n, dim := len(p.Points), k.Dim()
	m := &primal{
		Problem: p, last: last, total: last.total, raw: make([][]float64, dim), features: make([][]float64, dim), indices: make([]geom.Point, n),
		w: make([]float64, dim), zeros: make([]float64, n),
	}
	for d := range m.features {
		m.raw[d], m.features[d] = make([]float64, n), make([]float64, n)
	}
	lifted := make([]float64, dim)
	for i, point := range p.Points {
		k.Features(lifted, point)
		for d, v := range lifted {
			m.raw[d][i] = v
		}
		m.indices[i].X = float64(i)
		last.spend(kernelWork * dim)
	}
	return m
}

// centre measures the features from their mean over the points that have little leeway.
func (m *primal) centre(leeway []float64) {
	weights, least := make([]float64, len(leeway)), floats.Min(leeway)
	for i, room := range leeway {
		weights[i] = least / room * least / room
	}
	floats.Scale(1/floats.Sum(weights), weights)
	origin := make([]float64, len(m.raw))
	for d, values := range m.raw {
		origin[d] = vec.Dot(weights, values)
	}
	m.measureFrom(origin)
}

func (m *primal) measureFrom(origin []float64) {
	m.origin = origin
	for d, values := range m.raw {
		vec.Plane(m.features[d], 1, values, 0, values, -origin[d])
	}
}

// loosen sets each point's leeway. One far outside the margin hardly cares where it goes, and the optimum may be far off for it.
func loosen(leeway []float64, reach float64, coef, scores []float64) {
	for i, score := range scores {
		if leeway[i] = math.Sqrt(reach); coef[i] == 0 {
			leeway[i] *= max(1, math.Abs(score))
		}
	}
}

func (m *primal) solve(target float64) (Solution, error) {
	fullReach := func(size float64) float64 { return stride * float64(len(m.Points)) / float64(len(m.w)) / size }
	reach := fullReach(math.Hypot(floats.Norm(m.Lower, 2), floats.Norm(m.Upper, 2)))
	leeway := slices.Repeat([]float64{math.Sqrt(reach)}, len(m.Points))
	if from := m.StartPlane; from != nil {
		m.w = from.W
		m.measureFrom(from.Origin)
		reach = min(fullReach(floats.Norm(m.Start, 2)), growth*reach)
		loosen(leeway, reach, m.Start, m.scores(from))
	}
	damping := faint
	var best Solution
	start, lowest, lastViolation := m.Start, math.Inf(1), math.Inf(1)
	for round, failures := 0, 0; round < mostRounds && failures < attempts; round++ {
		m.centre(leeway)
		basis := whiten(m.features, m.origin, leeway, damping, &m.last.clock)
		if basis == nil {
			return Solution{}, m.last.err
		}
		found, moves, err := m.round(basis, start)
		if err != nil {
			return Solution{}, err
		}
		if found.Plane.Rounding > mostRounding && !m.last.expired {
			if damping *= 30; best.Plane != nil {
				failures++
			}
			continue
		}
		m.w, start = found.Plane.W, found.Coef
		scores := m.scores(found.Plane)
		unsettled := 0.0
		for i, move := range moves {
			unsettled = max(unsettled, math.Abs(move)/max(1, math.Abs(scores[i])))
		}
		objective := vec.Dot(m.w, m.w)/2 + m.total*found.B + m.Loss(scores)
		found.Violation = max(m.Violation(found.Coef, scores), unsettled)
		if failures++; found.Violation < lastViolation/2 || unsettled > 0.1 && damping == faint {
			failures = 0
		}
		lastViolation = found.Violation
		// With no point inside the margin, the coefficients may be any amount smaller
		// than their bounds. Then f may be still only because its reach is short.
		wanted := min(fullReach(floats.Norm(found.Coef, 2)), growth*reach, math.MaxFloat64/growth)
		if wanted > 10*reach {
			found.Violation, failures = max(found.Violation, 1), 0
		}
		if wanted > 10*reach || wanted < reach/100 {
			reach, start = wanted, m.Start
		}
		loosen(leeway, reach, found.Coef, scores)
		found.Converged = found.Violation <= Tolerance
		better := !best.Converged && objective < lowest
		if found.Converged {
			better = !best.Converged || found.Violation < best.Violation
		}
		if lowest = min(lowest, objective); better {
			best = found
		}
		if found.Violation <= cmp.Or(target, mostNoise) || m.last.expired {
			break
		}
	}
	if best.Plane == nil || !geom.Finite(best.B, best.Objective, best.Violation) {
		return Solution{}, errOverflow()
	}
	best.Iterations = m.last.iterations
	return best, nil
}

// round takes one proximal step from m.w. It also says how far f would move at each point, were nothing damped.
func (m *primal) round(b *whitened, start []float64) (found Solution, moves []float64, err error) {
	// Without any coefficients, ½‖w‖² would take w this far back.
	pull, back := slices.Clone(m.w), make([]float64, len(m.w))
	vec.Axpy(pull, -m.total, m.origin)
	for k, direction := range b.ofW {
		back[k] = -vec.Dot(direction, pull)
	}
	linear := combine(m.scores(&Plane{W: m.w}), back, b.ofF)
	floats.SubTo(linear, m.Linear, linear)

	step := slices.Clone(back)
	adopt := func(s Solution) Solution {
		for k, values := range b.ofF {
			step[k] = back[k] + exactDot(s.Coef, values)
		}
		s.Plane = &Plane{W: combine(m.w, step, b.ofW), Origin: m.origin, Level: s.B}
		for d, w := range s.Plane.W {
			s.Plane.Rounding += 2 * epsilon * math.Abs(w*m.origin[d])
		}
		s.B -= vec.Dot(s.Plane.W, m.origin)
		s.Objective = vec.Dot(s.Plane.W, s.Plane.W)/2 - vec.Dot(m.Linear, s.Coef)
		return s
	}
	observe := m.last.observe
	m.last = &state{clock: m.last.clock, iterations: m.last.iterations}
	if observe != nil {
		m.last.observe = func(s Step, current func() Solution) { observe(s, func() Solution { return adopt(current()) }) }
	}
	found, err = m.last.solve(Problem{Points: m.indices, Kernel: b, Linear: linear, Lower: m.Lower, Upper: m.Upper, Start: start}, 0)
	if m.last.observe = observe; err != nil {
		return found, nil, err
	}
	found = adopt(found)
	floats.Div(step, b.undamped)
	return found, combine(m.zeros, step, b.ofF), nil
}

func (m *primal) scores(p *Plane) []float64 {
	scores := combine(m.zeros, p.W, m.features)
	floats.AddConst(p.Level, scores)
	return scores
}
