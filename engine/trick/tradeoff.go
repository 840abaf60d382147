package trick

import (
	"context"
	"errors"
	"slices"

	"kernelscope/engine"
	"kernelscope/engine/machine"
	"kernelscope/locale"
)

// Trade is a Balance at one value of C.
type Trade struct {
	C float64 `json:"c"`
	Balance
}

// Tradeoff is how the Balance shifts with C.
type Tradeoff struct {
	// Trades leaves out any C at which training did not converge, or an estimate is not to be trusted.
	Trades []Trade `json:"trades"`
	// Used of the model's Total points are trained on.
	Used  int `json:"used"`
	Total int `json:"total"`
}

// NewTradeoff trains a model's problem under each C, a hard margin or a ν-SVM as the plain SVM. If there are
// more than so many points it trains on a sample, in which each stands for several, and so estimates the whole.
// A flexible model fits a sample better than the whole, so an estimate counts only if half the sample bears it out.
func NewTradeoff(ctx context.Context, m *engine.Model, penalties []float64, most int, s engine.Settings) (t Tradeoff, err error) {
	const factor = 1.5
	agree := func(a, b float64) bool { return a <= factor*b && b <= factor*a }
	sample, half := newStandIn(m, most), newStandIn(m, most/2)
	t = Tradeoff{Trades: []Trade{}, Used: sample.used, Total: sample.total}
	for _, c := range penalties {
		b, err := sample.balance(ctx, c, s)
		check := b
		if b != nil && t.Used < t.Total {
			check, err = half.balance(ctx, c, s)
		}
		if err != nil {
			return t, err
		}
		if check != nil && agree(b.Total, check.Total) && agree(*b.Complexity, *check.Complexity) {
			t.Trades = append(t.Trades, Trade{c, *b})
		}
	}
	return t, nil
}

// standIn is a model's problem on some of the points that it saw, or on all of them.
type standIn struct {
	problem     engine.Problem
	used, total int
}

func newStandIn(m *engine.Model, most int) standIn {
	groups := byClass(m, m.Traits.Task == machine.Classify)
	var unseen []int
	for k, group := range groups {
		if !Seen(m, group[0]) {
			unseen, groups[k] = append(unseen, group[0]), nil // Training refuses a class with no point.
		}
	}
	used := slices.Concat(inProportion(groups, most)...)
	p := part(m, slices.Sorted(slices.Values(slices.Concat(used, unseen))))
	if LossOf(m) == Hinge {
		p.Machine = machine.SVM{}
	}
	return standIn{p, len(used), len(slices.Concat(groups...))}
}

// balance estimates the whole's at a C. It is nil if training is refused or does not converge, or if there is no w.
func (in standIn) balance(ctx context.Context, c float64, s engine.Settings) (*Balance, error) {
	each := float64(in.total) / float64(in.used)
	in.problem.C = c * each
	var b Balance
	m, err := engine.Train(ctx, in.problem, s)
	if err == nil {
		b, err = NewBalance(ctx, m)
	}
	if _, refused := errors.AsType[*locale.Error](err); refused || err == nil && (!m.Converged || b.Complexity == nil) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	b.Total *= each
	return &b, nil
}
