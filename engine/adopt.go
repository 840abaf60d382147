package engine

import (
	"context"
	"math"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/solver"
	"kernelscope/engine/vec"
	"kernelscope/locale"
)

// adopt completes a prepared model with a solution.
func (m *Model) adopt(s solver.Solution) (*Model, error) {
	m.Solution = s
	var terms []field.Term
	total := 0.0
	for i, alpha := range s.Alpha {
		if alpha != 0 {
			terms = append(terms, field.Term{Centre: m.scaled[i], Weight: alpha * m.Labels[i]})
			total += alpha
		}
	}
	if plane, ok := field.NewPlane(m.Kernel, terms); ok {
		m.plane, m.rounding = plane, plane.Rounding
		m.f = plane.Field(m.levelAtOrigin())
	} else {
		m.f, m.rounding = field.Sum(m.Kernel, terms, m.B), 2*field.Epsilon*total*m.kernelSize
	}
	if !geom.Finite(m.B, m.rounding, m.f.At(m.scaled[0])) {
		return nil, locale.Refuse("error.engine.overflow")
	}
	if value, ok := m.flatValue(); ok {
		m.f, m.constant = level(value), true
		if m.plane != nil {
			clear(m.plane.W)
		}
	}
	return m, nil
}

// levelAtOrigin returns f at the plane's origin, b + w·origin. For far-off
// data the origin multiplies w's rounding until that sum is worthless. Then the
// optimality conditions give the level instead, and b is made to match it.
func (m *Model) levelAtOrigin() float64 {
	doubt := 0.0
	for d, origin := range m.plane.Origin {
		doubt += math.Abs(origin) * (m.plane.Doubt[d] + field.Epsilon*math.Abs(m.plane.W[d]))
	}
	if doubt <= 10*m.plane.Rounding+1e-10 {
		return m.B + m.plane.AtOrigin()
	}
	centred := m.plane.Field(0)
	low, high := math.Inf(-1), math.Inf(1)
	var sum, free float64
	for i, p := range m.scaled {
		onMargin := m.Labels[i] - centred.At(p)
		switch alpha := m.Alpha[i]; {
		case 0 < alpha && alpha < m.C:
			sum, free = sum+onMargin, free+1
		case (alpha == 0) == (m.Labels[i] > 0):
			low = max(low, onMargin)
		default:
			high = min(high, onMargin)
		}
	}
	level := (low + high) / 2
	if free > 0 {
		level = sum / free
	}
	m.B = level - m.plane.AtOrigin()
	return level
}

// flatValue reports whether w = 0, and the value of f if so. No fixed threshold
// can tell, since a small C makes a real w as small as one likes. Either f varies
// by no more than its rounding, or it varies within the solver's tolerance and
// does no better than a constant.
func (m *Model) flatValue() (float64, bool) {
	const slight = 10 * solver.Tolerance
	noise := min(slight, m.rounding+2*field.Epsilon*min(1, math.Abs(m.B)))
	allowed := noise
	if m.plane != nil && m.Converged {
		allowed = slight
	}
	low, high := math.Inf(1), math.Inf(-1)
	within := func(p geom.Point) bool {
		value := m.f.At(p)
		low, high = min(low, value), max(high, value)
		return high-low <= allowed
	}
	for i, p := range m.scaled {
		// An indefinite kernel's f can be level on the data and not between.
		q := m.scaled[i/2]
		if !within(p) || !m.Kernel.Definite() && !within(geom.Point{X: 0.4*p.X + 0.6*q.X, Y: 0.4*p.Y + 0.6*q.Y}) {
			return 0, false
		}
	}
	value, doubt := (low+high)/2, noise
	if high-low > noise {
		if m.beatsConstant() {
			return 0, false
		}
		doubt = high - low + solver.Tolerance
	}
	if whole := math.Round(value); math.Abs(value-whole) <= max(doubt, 1e-12) {
		return whole + 0, true // Adding 0 turns −0 into 0.
	}
	return value, true
}

// beatsConstant reports whether the primal objective, ½‖w‖² + C·Σ slack, is
// lower than the best with w = 0, which is 2C for each point of the smaller class.
func (m *Model) beatsConstant() bool {
	var positives, slack, size float64
	count := 0
	for i, p := range m.scaled {
		positives += max(0, m.Labels[i])
		if reach := m.Labels[i] * m.f.At(p); reach < 1 {
			count, slack, size = count+1, slack-reach, size+math.Abs(reach)
		}
	}
	slack += float64(count) - 2*min(positives, float64(len(m.scaled))-positives)
	return vec.Dot(m.plane.W, m.plane.W)/2/m.C+slack < -16*field.Epsilon*size
}

// level is a constant field.
type level float64

func (l level) At(geom.Point) float64 { return float64(l) }

func (l level) Grid(_ context.Context, dst, _, _ []float64) error {
	vec.Fill(dst, float64(l))
	return nil
}
