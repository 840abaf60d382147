package engine

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

// adopt completes a prepared model with a solution.
func (m *Model) adopt(s solver.Solution) (*Model, error) {
	m.Solution, m.Alpha = s, make([]float64, len(s.Coef))
	if bounded, ok := m.Machine.(machine.Bounded); ok {
		m.posed = bounded.Pose(m.input)
	}
	var terms []field.Term
	total := 0.0
	for i, a := range s.Coef {
		if a != 0 {
			terms = append(terms, field.Term{Centre: m.input.Points[i], Weight: a})
			m.Alpha[i], m.Support = math.Abs(a), append(m.Support, i)
			total += m.Alpha[i]
		}
	}
	if plane, ok := field.NewPlane(m.Kernel, terms); ok && s.Plane != nil {
		// The field may have dropped a last feature that is constant.
		copy(plane.W, s.Plane.W)
		copy(plane.Origin, s.Plane.Origin)
		m.plane, m.rounding, m.f = plane, s.Plane.Rounding, plane.Field(s.Plane.Level)
	} else if ok {
		m.plane, m.rounding = plane, plane.Rounding
		m.f = plane.Field(m.levelAtOrigin())
	} else {
		m.rounding = 2 * field.Epsilon * total * m.kernelSize
		// A perceptron often has no bias. Sigmoids level off, and leave no faint terms.
		if _, ridge := m.Kernel.(kernel.Ridge); m.B == 0 && m.Traits.Task == machine.Classify && !ridge && terms != nil {
			m.f = field.Faint(m.Kernel, terms, m.rounding)
		} else {
			m.f = field.Sum(m.Kernel, terms, m.B)
		}
	}
	if !geom.Finite(m.B, m.rounding, m.f.At(m.input.Points[0])) {
		return nil, locale.Refuse("error.engine.overflow")
	}
	if value, ok := m.flatValue(); ok {
		m.f, m.constant = field.Sum(kernel.Linear{}, nil, value), true
		if m.plane != nil {
			clear(m.plane.W)
		}
	}
	m.flush = m.Traits.Task == machine.Detect && !m.constant && m.liesInPlane()
	return m, nil
}

// liesInPlane reports whether f is no more than noise at the training points and between them.
func (m *Model) liesInPlane() bool {
	noise, _ := m.Flush()
	for i, p := range m.input.Points {
		if !(math.Abs(m.f.At(p)) < noise/10 && math.Abs(m.f.At(m.between(i))) < noise) {
			return false
		}
	}
	return true
}

// levelAtOrigin returns f at the plane's origin, b + w·origin. For far-off
// data the origin multiplies w's rounding until that sum is worthless. Then the
// optimality conditions give the level instead, and b is made to match it.
func (m *Model) levelAtOrigin() float64 {
	doubt := 0.0
	for d, origin := range m.plane.Origin {
		doubt += math.Abs(origin) * (m.plane.Doubt[d] + field.Epsilon*math.Abs(m.plane.W[d]))
	}
	if doubt <= 10*m.plane.Rounding+1e-10 || !m.Bounded() {
		return m.B + m.plane.AtOrigin()
	}
	centred := m.plane.Field(0)
	low, high := math.Inf(-1), math.Inf(1)
	var sum, free float64
	for i, p := range m.input.Points {
		least, most := m.posed.Range(i, m.Coef[i])
		at := centred.At(p)
		if low, high = max(low, least-at), min(high, most-at); least == most {
			sum, free = sum+least-at, free+1
		}
	}
	level := (low + high) / 2
	if free > 0 {
		level = sum / free
	} else if math.IsInf(low, 0) {
		level = high
	}
	m.B = level - m.plane.AtOrigin()
	return level
}

// flatValue reports whether w = 0, and the value of f if so. No fixed threshold
// can tell, since a small C makes a real w as small as one likes. Either f varies
// by no more than its rounding, or it varies within the solver's tolerance and
// does no better than a constant.
func (m *Model) flatValue() (float64, bool) {
	slight, judged := 10*m.Tolerance(), m.Bounded() && m.Traits.Task == machine.Classify
	noise := min(slight, m.rounding+2*field.Epsilon*min(1, math.Abs(m.B)))
	allowed := noise
	if m.plane != nil && m.Converged && judged {
		allowed = slight
	} else if m.plane != nil && m.Converged && m.Traits.Task == machine.Detect {
		allowed = max(noise, slight/1000)
	}
	low, high := math.Inf(1), math.Inf(-1)
	var scores []float64
	within := func(value float64) bool {
		low, high = min(low, value), max(high, value)
		return high-low <= allowed
	}
	for i, p := range m.input.Points {
		// An indefinite kernel's f can be level on the data and not between.
		scores = append(scores, m.f.At(p))
		if !within(scores[i]) || !m.Kernel.Definite() && !within(m.f.At(m.between(i))) {
			return 0, false
		}
	}
	value, doubt := (low+high)/2, noise
	// With f level on the data, ‖w‖² is (f − b)·Σa. That is not 0 where every point lies on a one-class boundary.
	if math.Abs(floats.Sum(m.Coef)) > 1e-9*floats.Norm(m.Coef, 1) && math.Abs(value-m.B) > allowed {
		return 0, false
	}
	if high-low > noise {
		if judged && machine.BeatsConstant(m.posed, scores, m.normSquared(scores)) {
			return 0, false
		}
		doubt = high - low + m.Tolerance()
	}
	if whole := math.Round(value); math.Abs(value-whole) <= max(doubt, 1e-12) && m.Traits.Task != machine.Regress {
		return whole + 0, true // Adding 0 turns −0 into 0.
	}
	return value, true
}

// between returns a place between training point i and another, in the kernel's units.
func (m *Model) between(i int) geom.Point {
	p, q := m.input.Points[i], m.input.Points[i/2]
	return geom.Point{X: 0.4*p.X + 0.6*q.X, Y: 0.4*p.Y + 0.6*q.Y}
}
