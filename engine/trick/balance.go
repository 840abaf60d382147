package trick

import (
	"context"
	"math"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
	"kernelscope/locale"
)

// Balance is what a model weighs against what. A part is absent where the model has no such thing.
type Balance struct {
	// Total adds up the points' losses, with no weights.
	Total float64 `json:"total"`
	// Complexity is ½‖w‖², and Paid the losses as the objective counts them, such as CΣξ.
	Complexity *float64 `json:"complexity,omitempty"`
	Paid       *float64 `json:"paid,omitempty"`
	// Offset is the one-class machine's νn·b.
	Offset *float64 `json:"offset,omitempty"`
	// Primal is the sum of those three. A hard margin has none until it separates the points.
	Primal *float64 `json:"primal,omitempty"`
	Dual   *float64 `json:"dual,omitempty"`
}

// NewBalance measures a model that has a Loss.
func NewBalance(ctx context.Context, m *engine.Model) (b Balance, err error) {
	losses, err := Losses(ctx, m)
	if err != nil {
		return b, err
	}
	measures, err := Measures(ctx, m)
	if err != nil {
		return b, err
	}
	loss, nearest, weighed := LossOf(m), math.Inf(1), 0.0
	for i, cost := range losses {
		if !Seen(m, i) {
			continue
		}
		b.Total, nearest = b.Total+cost, min(nearest, measures[i])
		if m.ClassWeights != nil && loss == Logistic {
			cost *= m.ClassWeights[geom.Class(m.Labels[i])]
		}
		weighed += cost
	}
	var o engine.Objectives
	switch ridge, _ := m.Machine.(machine.Ridge); loss {
	case Perceptron:
		return b, nil
	case Logistic, Squared:
		norm, normErr := m.Norm(ctx)
		if o.Complexity, o.Loss, err = norm*norm/2, m.C*weighed, normErr; loss == Squared {
			o.Loss = weighed / (2 * ridge.Lambda)
		}
		o.Primal = o.Complexity + o.Loss
	default:
		o, err = m.Objectives(ctx)
		b.Dual = &o.Dual
	}
	if err == nil && !geom.Finite(b.Total, o.Primal, o.Dual) {
		err = locale.Refuse("error.engine.overflow")
	}
	switch {
	case !m.Kernel.Definite():
	case !m.Traits.Hard:
		b.Complexity, b.Paid, b.Primal = &o.Complexity, &o.Loss, &o.Primal
		if loss == Novelty {
			b.Offset = new(o.Primal - o.Complexity - o.Loss)
		}
	case m.Converged:
		b.Complexity, b.Primal = &o.Complexity, &o.Primal
	case nearest > 1e-9:
		// The same plane, scaled until it leaves no slack.
		b.Complexity = new(o.Complexity / (nearest * nearest))
		b.Primal = b.Complexity
	}
	return b, err
}

// Penalty returns a model's C: for the ν-SVM, the one that it amounts to. It is 0 if there is none.
func Penalty(m *engine.Model) float64 {
	if nu, is := m.Machine.(machine.NuSVM); is {
		return nu.C
	}
	if loss := LossOf(m); !m.Traits.Hard && (loss == Hinge || loss == Logistic || loss == Tube) {
		return m.C
	}
	return 0
}

// Bracket is the dual after one of the solver's iterations, and the lowest primal measured by then. The optimum lies between them.
type Bracket struct {
	Iteration int      `json:"iteration"`
	Primal    *float64 `json:"primal,omitempty"`
	Dual      float64  `json:"dual"`
}

// Brackets solves a margin machine's problem again, and measures evenly spaced iterations. A ν-SVM is solved at its C.
func Brackets(ctx context.Context, m *engine.Model, s engine.Settings) ([]Bracket, error) {
	const most = 64
	r, err := record(ctx, m.Problem, s, min(most, roomFor(m.Problem)))
	if err != nil {
		return nil, err
	}
	var brackets []Bracket
	var lowest *float64
	for k, frame := range r.Frames {
		step, err := engine.NewModel(m.Problem, frame.Solution)
		if err != nil {
			return nil, err
		}
		b, err := NewBalance(ctx, step)
		if err != nil {
			return nil, err
		}
		if lowest == nil || b.Primal != nil && *b.Primal < *lowest {
			lowest = b.Primal
		}
		// Until the proximal method ends, its w is not that of its coefficients, so its dual bounds nothing.
		if frame.Plane != nil && 0 < k && k < len(r.Frames)-1 {
			b.Dual = &brackets[k-1].Dual
		}
		brackets = append(brackets, Bracket{frame.Iterations, lowest, *b.Dual})
	}
	return brackets, nil
}
