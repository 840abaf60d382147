// Package tune cross-validates a machine over a grid of kernels and penalties.
package tune

import (
	"context"
	"errors"
	"sync"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/pace"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

// Grid is the settings to try on a sample: a row for each kernel and a column
// for each penalty. Its cells are listed row by row.
type Grid struct {
	geom.Sample
	Kernels   []kernel.Kernel
	Penalties []float64
	// Standardize scales each fold by its own training points, so that the
	// held-out ones have no say in the model that is tested on them.
	Standardize bool
	Machine     machine.Machine
}

// State is how far a cell has come.
type State string

// The states. Only a Scored cell has figures.
const (
	Pending     State = ""
	Scored      State = "scored"
	Unconverged State = "unconverged" // one of its fits did not converge within the budget
	Failed      State = "failed"      // the kernel overflows or is undefined on the data
)

// Cell is how one setting fares.
type Cell struct {
	State State `json:"state,omitempty"`
	// Validation is the share of points that are classified rightly while held out.
	Validation float64 `json:"validation"`
	// Training and SupportVectors describe the model of the whole sample.
	Training       float64 `json:"training"`
	SupportVectors int     `json:"supportVectors"`
}

// Size is the number of cells.
func (g Grid) Size() int { return len(g.Kernels) * len(g.Penalties) }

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
		if _, refused := errors.AsType[*locale.Error](err); refused {
			cell.State = Failed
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
	columns := len(g.Penalties)
	problem := engine.Problem{Sample: g.Sample, Kernel: g.Kernels[i/columns], C: g.Penalties[i%columns], Standardize: g.Standardize, Machine: g.Machine}
	whole, trained, err := trial(ctx, problem, g.Sample)
	if err != nil {
		return Cell{}, err
	}
	validated := 0
	for _, s := range splits {
		problem.Sample = s.train
		_, right, err := trial(ctx, problem, s.heldOut)
		if err != nil {
			return Cell{}, err
		}
		validated += right
	}
	n := float64(len(g.Points))
	return Cell{Scored, float64(validated) / n, float64(trained) / n, len(whole.Support)}, nil
}

// budget bounds one fit, in changes to a multiplier. Unlike a time limit, it
// gives the same cells however busy the machine is.
const budget = 1_000_000

var errUnconverged = errors.New("the fit did not converge")

// trial trains a model and counts the points of a sample that it gets right.
func trial(ctx context.Context, p engine.Problem, test geom.Sample) (model *engine.Model, right int, err error) {
	limited, stop := context.WithCancel(ctx)
	defer stop()
	spent := 0
	model, err = engine.Train(limited, p, engine.Settings{Observe: func(step solver.Step, _ func() solver.Solution) {
		if spent += len(step.Changed); spent > budget {
			stop()
		}
	}})
	if spent > budget || (err == nil && !model.Converged) {
		return nil, 0, errUnconverged
	}
	if err != nil {
		return nil, 0, err
	}
	labels, err := model.Predict(ctx, test.Points)
	if err != nil {
		return nil, 0, err
	}
	if !geom.Finite(labels...) {
		return nil, 0, locale.Refuse("error.engine.overflow")
	}
	for i, label := range labels {
		if label == test.Labels[i] {
			right++
		}
	}
	return model, right, nil
}
