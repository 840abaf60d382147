package solver

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
)

const (
	mostInteriorSteps = 80
	// closeGap is the share of the objective within which it is plain which points are on a bound.
	closeGap = 1e-10
	// nearly is how far a step goes towards the nearest bound.
	nearly = 0.995
)

// leap moves to about the optimum of a problem with explicit features, as one iteration. At a large C
// Newton steps pass through each point a dozen times, whereas an interior point takes about thirty
// steps in all. It only suggests where to go on from, so one that fails is simply not followed.
func (s *state) leap() {
	var memory arena
	defer memory.release()
	wanted, _ := newInterior(s, s.t, &memory).solve()
	if wanted == nil || !s.balance(wanted) || !(s.objectiveAt(wanted) < s.objectiveAt(s.a)) {
		return
	}
	var moved []int
	for i, a := range wanted {
		if s.advance(i, a-s.a[i]) != 0 {
			moved = append(moved, i)
		}
	}
	s.refresh()
	s.leaping = true
	s.iterated(moved, func() Solution { return s.solution(s.r) })
	s.leaping = false
}

// balance restores Σa through the free points. It fails if they have no room, or are so many
// that the optimum is not unique, where Newton steps find one with fewer support vectors.
func (s *state) balance(wanted []float64) bool {
	owed, free := s.total-exactTotal(wanted), 0
	for i, a := range wanted {
		if s.lower[i] < a && a < s.upper[i] {
			if free++; s.lower[i] < a+owed && a+owed < s.upper[i] {
				wanted[i], owed = a+owed, 0
			}
		}
	}
	return owed == 0 && free <= 4*s.rank()
}

func (s *state) objectiveAt(a []float64) float64 {
	objective := -exactDot(a, s.t)
	for _, values := range s.gram.(*featureGram).byFeature {
		w := exactDot(a, values)
		objective += w * w / 2
	}
	return objective
}

// barrier is each coefficient's room before one of its bounds, and the price on that bound.
type barrier struct {
	// sign is how the room changes with the coefficient.
	sign        float64
	room, price []float64
	// aim is the change wanted in price·room, over the room. rise is the price's step.
	aim, rise []float64
}

// interior is Mehrotra's predictor–corrector method. Its system has a row for each feature and each sum that is held.
type interior struct {
	*state
	// linear stands for t. Besides a·t and w², the gap is judged beside scale.
	linear []float64
	scale  float64
	// After the kernel's own features come those whose Σ aᵢ·featureᵢ is held. The first is 1 everywhere, and its w is b.
	features    [][]float64
	held        []float64
	w, dw, miss []float64
	system      vec.Triangle
	barriers    [2]barrier
	// coef is a, da its step, and give is how far it moves for a unit of f.
	coef, da, give, residuals []float64
}

func newInterior(s *state, linear []float64, memory *arena) *interior {
	n := s.n
	m := &interior{
		state: s, linear: linear, features: slices.Clone(s.gram.(*featureGram).byFeature),
		coef: memory.take(n), da: memory.take(n), give: memory.take(n), residuals: memory.take(n),
	}
	m.hold(slices.Repeat([]float64{1}, n), s.total)
	vec.Plane(m.coef, 0.5, s.lower, 0.5, s.upper, 0)
	for k, sign := range [2]float64{1, -1} {
		b := barrier{sign, memory.take(n), memory.take(n), memory.take(n), memory.take(n)}
		vec.Plane(b.room, 0.5, s.upper, -0.5, s.lower, 0)
		for i := range b.price {
			b.price[i] = 1 + max(0, -sign*s.t[i])
		}
		m.barriers[k] = b
	}
	return m
}

// hold keeps Σ aᵢ·featureᵢ at sum.
func (m *interior) hold(feature []float64, sum float64) {
	m.features, m.held = append(m.features, feature), append(m.held, sum)
}

// solve returns the coefficients, with those that are heading for a bound on it, or nil. It reports whether the gap closed.
func (m *interior) solve() (coef []float64, closed bool) {
	dim := len(m.features)
	m.w, m.dw, m.miss = make([]float64, dim), make([]float64, dim), make([]float64, dim)
	m.system = vec.NewTriangle(dim)
	for steps := 0; m.running(); steps++ {
		m.linearise()
		for _, b := range m.barriers {
			vec.Plane(b.aim, -1, b.price, 0, b.price, 0)
		}
		length, gap := m.direct(), m.gapAt(0)
		if !geom.Finite(gap, floats.Sum(m.da)) {
			break
		}
		closed = gap < closeGap*(m.scale+math.Abs(vec.Dot(m.coef, m.linear))+vec.Dot(m.w[:m.rank()], m.w))
		if closed || steps == mostInteriorSteps {
			return m.rounded(), closed
		}
		centre := math.Pow(m.gapAt(length)/gap, 3) * gap / float64(2*m.n)
		for _, b := range m.barriers {
			for i, room := range b.room {
				b.aim[i] += (centre - b.sign*m.da[i]*b.rise[i]) / room
			}
		}
		length = nearly * m.direct()
		vec.Axpy(m.w, length, m.dw)
		vec.Axpy(m.coef, length, m.da)
		for _, b := range m.barriers {
			vec.Axpy(b.room, length*b.sign, m.da)
			vec.Axpy(b.price, length, b.rise)
		}
	}
	return nil, false
}

// linearise finds by how much the equations are missed, and factorises the system.
func (m *interior) linearise() {
	low, high := m.barriers[0], m.barriers[1]
	for i := range m.give {
		m.give[i] = low.room[i] * high.room[i] / (low.price[i]*high.room[i] + high.price[i]*low.room[i])
		m.residuals[i] = m.linear[i] + low.price[i] - high.price[i]
	}
	vec.SubtractRows(m.residuals, m.features, m.w, 0)
	for k, values := range m.features {
		m.miss[k] = vec.Dot(m.coef, values)
		if clear(m.system.Row(k)); k < m.rank() {
			m.system.Row(k)[k], m.miss[k] = 1, m.miss[k]-m.w[k]
		} else {
			m.miss[k] -= m.held[k-m.rank()]
		}
	}
	m.system.AddGram(m.features, m.give, m.spend)
	m.system.Factorise(1e-15, m.spend)
}

// direct finds the step towards the barriers' aims, and returns how much of it stays within bounds.
func (m *interior) direct() float64 {
	vec.Plane(m.da, 1, m.barriers[0].aim, -1, m.barriers[1].aim, 0)
	vec.Axpy(m.da, 1, m.residuals)
	pull := m.spare[:m.n]
	vec.Mul(pull, m.da, m.give)
	for k, values := range m.features {
		m.dw[k] = m.miss[k] + vec.Dot(pull, values)
	}
	m.system.Solve(m.dw)
	vec.SubtractRows(m.da, m.features, m.dw, 0)
	vec.Mul(m.da, m.da, m.give)
	length := 1.0
	for _, b := range m.barriers {
		for i, room := range b.room {
			move := b.sign * m.da[i]
			b.rise[i] = b.aim[i] - b.price[i]*move/room
			if room+length*move < 0 {
				length = -room / move
			}
			if b.price[i]+length*b.rise[i] < 0 {
				length = -b.price[i] / b.rise[i]
			}
		}
	}
	m.spend(m.n * (3*len(m.w) + 50))
	return length
}

// gapAt is the duality gap after so much of the step.
func (m *interior) gapAt(length float64) (gap float64) {
	for _, b := range m.barriers {
		gap += vec.Dot(b.room, b.price) + length*(vec.Dot(b.room, b.rise)+b.sign*(vec.Dot(m.da, b.price)+length*vec.Dot(m.da, b.rise)))
	}
	return gap
}

// rounded puts a coefficient on a bound if the step would shrink its room by more than the price.
func (m *interior) rounded() []float64 {
	for i := range m.coef {
		for _, b := range m.barriers {
			if b.sign*m.da[i]/b.room[i] < b.rise[i]/b.price[i] {
				m.coef[i] = m.bound(i, -b.sign)
			}
		}
		m.coef[i] = min(max(m.coef[i], m.lower[i]), m.upper[i])
	}
	return m.coef
}
