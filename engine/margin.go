package engine

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/machine"
)

// Role is where a training point stands in relation to the margin, or in regression to the tube.
type Role uint8

// The roles. All but Outside are support vectors once the model has converged.
const (
	Outside Role = iota // it has no say in f
	OnMargin
	Inside // it has slack
	Misclassified
)

// Bounded reports whether the machine is a margin machine, which alone has slack and roles.
func (m *Model) Bounded() bool {
	_, bounded := m.Machine.(machine.Bounded)
	return bounded
}

// Tolerance is how far f may be from where the optimality conditions put it.
func (m *Model) Tolerance() float64 { return m.posed.Tolerance() }

// Shortfall returns what f lacks at training point i, whose score is given, to be on its margin.
// It is 0 for a point that is there or beyond.
func (m *Model) Shortfall(i int, score float64) float64 {
	if !m.Bounded() || m.Converged && !m.AtBound(i) {
		return 0 // Any that is left is the solver's tolerance.
	}
	return m.posed.Shortfall(i, score)
}

// Slack returns ξ, the size of the Shortfall.
func (m *Model) Slack(i int, score float64) float64 { return math.Abs(m.Shortfall(i, score)) }

// Cap returns the most that point i's α may be: for the SVM, C times its class's weight.
func (m *Model) Cap(i int) float64 {
	if !m.Bounded() || m.Traits.Hard {
		return math.Inf(1)
	}
	return max(m.posed.Upper[i], -m.posed.Lower[i])
}

// AtBound reports whether point i has as much weight as it may: for the SVM, α = C.
func (m *Model) AtBound(i int) bool {
	a := m.Coef[i]
	return a != 0 && m.Bounded() && (a == m.posed.Lower[i] || a == m.posed.Upper[i])
}

// Role returns the role of training point i, whose score is given. Once the
// model has converged the role follows α, and until then the score.
func (m *Model) Role(i int, score float64) Role {
	alpha := m.Alpha[i]
	wrong := m.Traits.Task == machine.Classify && m.Targets[i] == -Class(score)
	switch {
	case m.Bounded() && m.Converged && alpha == 0:
		return Outside
	case m.Bounded() && m.Converged && !m.AtBound(i):
		return OnMargin
	case wrong:
		return Misclassified
	case !m.Bounded():
		return Outside
	case m.Converged || m.Slack(i, score) > m.Tolerance():
		return Inside
	case alpha > 0 && m.posed.Shortfall(i, score-math.Copysign(m.Tolerance(), m.Coef[i])) != 0:
		return OnMargin
	}
	return Outside
}

// Objectives are the two sides of a margin machine's problem, which meet at the optimum.
type Objectives struct {
	// Complexity is ½‖w‖², and Loss Σ Cᵢξᵢ. With the one-class machine's νn·b, they make the Primal, to within the solver's tolerance.
	Complexity float64 `json:"complexity"`
	Loss       float64 `json:"loss"`
	Primal     float64 `json:"primal"`
	Dual       float64 `json:"dual"`
}

// Objectives measures a Bounded model. For an indefinite kernel ½‖w‖² stands for ½aᵀKa, which may be negative.
func (m *Model) Objectives(ctx context.Context) (o Objectives, err error) {
	scores, err := m.Scores(ctx)
	if err != nil {
		return o, err
	}
	o.Complexity = m.normSquared(scores) / 2
	tolerated := 0.0
	for i, score := range scores {
		if slack := m.Slack(i, score); slack > 0 && !m.Traits.Hard {
			o.Loss += m.Cap(i) * slack
		} else {
			// What the solver's tolerance leaves short is no slack, but unpaid it would put the primal below the dual.
			tolerated += m.Alpha[i] * math.Abs(m.posed.Shortfall(i, score))
		}
		o.Dual += m.Coef[i]*m.posed.Linear[i] - m.posed.Epsilon*m.Alpha[i]
	}
	o.Primal, o.Dual = tolerated+o.Complexity+o.Loss+floats.Sum(m.posed.Start)*m.B, o.Dual-o.Complexity
	return o, nil
}
