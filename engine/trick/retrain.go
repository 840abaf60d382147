package trick

import (
	"context"
	"math"

	"kernelscope/engine"
	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

// OnSupportVectors solves a model's problem afresh on its support vectors alone. The result
// lists the other points too, with α = 0, so that its indices and the axes of its pictures are the model's.
func OnSupportVectors(ctx context.Context, m *engine.Model, s engine.Settings) (*engine.Model, error) {
	if len(m.Support) == 0 {
		return nil, locale.Refuse("error.trick.unsupported")
	}
	p := part(m, m.Support)
	if one, is := p.Machine.(machine.OneClass); is {
		// The coefficients still sum to νn. A ν-SVM likewise keeps the C that it has found.
		p.Machine = machine.OneClass{Nu: min(1, one.Nu*float64(len(m.Points))/float64(len(m.Support)))}
	}
	reduced, err := engine.Train(ctx, p, s)
	if err != nil {
		return nil, err
	}
	solution := reduced.Solution
	solution.Coef = scatter(reduced.Coef, m.Support, len(m.Points))
	return engine.NewModel(m.Problem, solution)
}

// featuresOnly is the linear kernel on a map's features. It cannot reach K.
type featuresOnly struct {
	dim  int
	lift func(dst []float64, p geom.Point)
}

func (featuresOnly) Definite() bool                         { return true }
func (k featuresOnly) Dim() int                             { return k.dim }
func (k featuresOnly) Features(dst []float64, p geom.Point) { k.lift(dst, p) }

func (k featuresOnly) Eval(a, b geom.Point) float64 {
	_, sum := LiftAndMultiply(k, a, b)
	return sum
}

// kernelOnly hides a kernel's features, which the solver would otherwise use.
type kernelOnly func(a, b geom.Point) float64

func (kernelOnly) Definite() bool                 { return true }
func (k kernelOnly) Eval(a, b geom.Point) float64 { return k(a, b) }

// TrainTwice solves a problem with k in place of its kernel: once from k's
// features alone, and once from its values alone.
func TrainTwice(ctx context.Context, p engine.Problem, k kernel.Explicit, s engine.Settings) (byFeatures, byKernel *engine.Model, err error) {
	p.Kernel = featuresOnly{k.Dim(), k.Features}
	if byFeatures, err = engine.Train(ctx, p, s); err != nil {
		return nil, nil, err
	}
	p.Kernel = kernelOnly(k.Eval)
	if shortcut := kernel.TraitsOf(k).Shortcut; shortcut != nil {
		p.Kernel = kernelOnly(shortcut.Eval)
	}
	byKernel, err = engine.Train(ctx, p, s)
	return byFeatures, byKernel, err
}

// The places at which two models are compared.
const (
	comparedCells  = 40
	comparedPoints = 1000
)

// Difference is how far two models' f are apart.
type Difference struct {
	// Largest is the largest |f₁ − f₂| found.
	Largest float64 `json:"largest"`
	// Same reports that they agree everywhere to 1% of f's unit, which is a margin's 1, or of |f| if that is more.
	Same bool `json:"same"`
}

// Compare measures two models at a's training points, or an even sample of them, and on a
// grid over the part of a window that is near them. It skips places where f is undefined.
func Compare(ctx context.Context, a, b *engine.Model, w geom.Window) (Difference, error) {
	places, data := evenly(a.Points, comparedPoints), geom.Bounds(a.Points)
	// Far beyond a narrow column, a polynomial makes much of the last digit.
	w.XMin, w.XMax = max(w.XMin, data.XMin-data.Width()), min(w.XMax, data.XMax+data.Width())
	w.YMin, w.YMax = max(w.YMin, data.YMin-data.Height()), min(w.YMax, data.YMax+data.Height())
	for cell := range comparedCells * comparedCells {
		places = append(places, cellCentre(w, comparedCells, cell%comparedCells, cell/comparedCells))
	}
	var scores [2][]float64
	for k, m := range []*engine.Model{a, b} {
		var err error
		if scores[k], err = field.Values(ctx, field.Func(m.Decision), places); err != nil {
			return Difference{}, err
		}
	}
	d, unit := Difference{Same: true}, a.Tolerance()/solver.Tolerance
	for i, score := range scores[0] {
		if gap := math.Abs(score - scores[1][i]); geom.Finite(gap) {
			d.Largest, d.Same = max(d.Largest, gap), d.Same && gap <= 0.01*max(unit, math.Abs(score))
		}
	}
	return d, nil
}
