// Package tune cross-validates a machine over a grid of settings, and traces its ROC curve.
package tune

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"sync"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/pace"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

// Grid is the settings to try on a problem: a row for each kernel, by some
// columns. Its cells are listed row by row.
type Grid struct {
	// Problem is what the cells share. Each fold is standardised and balanced by its own
	// training points, so that the held-out ones have no say in the model that is tested on them.
	// For a regression its sample has no labels, so that the folds are plain.
	engine.Problem
	Kernels []kernel.Kernel
	Columns []Column
	// Test, if it has points, scores each cell once more.
	Test geom.Sample
}

// Column is a machine with its penalty. All of a grid's have one task, to classify or to regress.
type Column struct {
	Machine machine.Machine
	C       float64
	// Flexibility orders the columns by how closely they can follow the points.
	Flexibility float64
}

// Regresses reports whether the cells hold errors, and not accuracies.
func (g Grid) Regresses() bool { return g.Columns[0].Machine.Traits().Task == machine.Regress }

// State is how far a cell has come.
type State string

// The states. Only a Scored cell has figures.
const (
	Pending     State = ""
	Scored      State = "scored"
	Unconverged State = "unconverged" // one of its fits did not converge within the budget
	Failed      State = "failed"      // one of its fits was refused
)

// Cell is how one setting fares. Its scores are the share of points that are classified
// rightly or, for a regression, the root of the mean squared error.
type Cell struct {
	State State `json:"state,omitempty"`
	// Refusal is why it Failed.
	Refusal locale.Words `json:"refusal,omitzero"`
	// Validation is of the points while they are held out.
	Validation float64 `json:"validation"`
	// The rest describe the model of the whole sample. Test is absent where there is none to give.
	Training       float64  `json:"training"`
	Test           *float64 `json:"test,omitempty"`
	SupportVectors int      `json:"supportVectors"`
}

// Size is the number of cells.
func (g Grid) Size() int { return len(g.Kernels) * len(g.Columns) }

// Fill computes those of the grid's cells that are Pending. After each it calls
// changed, during which the cells hold still.
func (g Grid) Fill(ctx context.Context, cells []Cell, changed func()) error {
	splits, err := newSplits(g.Sample)
	if err != nil {
		return err
	}
	var mu sync.Mutex
	return pace.Each(ctx, len(cells), func(i int) error {
		if cells[i].State != Pending {
			return nil
		}
		cell, err := g.score(ctx, splits, i)
		if refusal, refused := errors.AsType[*locale.Error](err); refused {
			cell.State, cell.Refusal = Failed, locale.Each(refusal.In)
		} else if errors.Is(err, errUnconverged) {
			cell.State = Unconverged
		} else if err != nil {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		cells[i] = cell
		changed()
		return nil
	})
}

func (g Grid) score(ctx context.Context, splits []split, i int) (Cell, error) {
	problem, column := g.Problem, g.Columns[i%len(g.Columns)]
	problem.Kernel, problem.Machine, problem.C = g.Kernels[i/len(g.Columns)], column.Machine, column.C
	whole, err := train(ctx, problem)
	if err != nil {
		return Cell{}, err
	}
	training, test, validation := tally{regresses: g.Regresses()}, tally{regresses: g.Regresses()}, tally{regresses: g.Regresses()}
	if err := cmp.Or(training.add(ctx, whole, g.Sample), test.add(ctx, whole, g.Test)); err != nil {
		return Cell{}, err
	}
	cell := Cell{State: Scored, Training: training.score(), SupportVectors: countSupport(whole)}
	if score := test.score(); geom.Finite(score) {
		cell.Test = &score
	}
	for _, s := range splits {
		problem.Sample = s.train
		model, err := train(ctx, problem)
		if err == nil {
			err = validation.add(ctx, model, s.heldOut)
		}
		if err != nil {
			return Cell{}, err
		}
	}
	if cell.Validation = validation.score(); validation.undefined || !geom.Finite(cell.Validation, cell.Training) {
		return Cell{}, locale.Refuse("error.engine.overflow")
	}
	return cell, nil
}

// countSupport counts the points that any of a model's members depends on.
func countSupport(m *engine.Model) (count int) {
	members := m.Members()
	for i := range m.Points {
		if slices.ContainsFunc(members, func(member *engine.Model) bool { return member.Coef[i] != 0 }) {
			count++
		}
	}
	return count
}

// budget bounds one fit, with all of a committee's members, in changes to a coefficient. Unlike a
// time limit, it gives the same cells however busy the machine is. Ridge regression reports no
// changes, but its few steps are bounded already.
const budget = 1_000_000

var errUnconverged = errors.New("the fit did not converge")

// train trains a model within the budget.
func train(ctx context.Context, p engine.Problem) (*engine.Model, error) {
	// A perceptron's last pass gives the model that was asked for, clean or not, and its passes bound its work.
	if _, counted := p.Machine.(machine.Perceptron); counted {
		return engine.Train(ctx, p, engine.Settings{})
	}
	limited, stop := context.WithCancel(ctx)
	defer stop()
	spent := 0
	model, err := engine.Train(limited, p, engine.Settings{Observe: func(step solver.Step, _ func() solver.Solution) {
		if spent += len(step.Changed); spent > budget {
			stop()
		}
	}})
	if spent > budget || err == nil && slices.ContainsFunc(model.Members(), func(m *engine.Model) bool { return !m.Converged }) {
		return nil, errUnconverged
	}
	return model, err
}

// tally pools how some models fare, each on its own points.
type tally struct {
	regresses bool
	// undefined reports a point at which f is. As in the pictures' figures, it counts as of the first class.
	undefined bool
	// sum is of the right answers, or of the squared errors.
	sum, count float64
}

func (t *tally) add(ctx context.Context, m *engine.Model, s geom.Sample) error {
	if len(s.Points) == 0 {
		return nil
	}
	answers, err := m.Predict(ctx, s.Points)
	for i, answer := range answers {
		if !t.regresses && math.IsNaN(answer) {
			answer, t.undefined = s.Label(0), true
		}
		if t.count++; t.regresses {
			t.sum += (answer - s.Points[i].Y) * (answer - s.Points[i].Y)
		} else if answer == s.Labels[i] {
			t.sum++
		}
	}
	return err
}

// score is as in a Cell. It is NaN for no points.
func (t *tally) score() float64 {
	if t.regresses {
		return math.Sqrt(t.sum / t.count)
	}
	return t.sum / t.count
}
