package trick

import (
	"context"
	"math"

	"kernelscope/engine"
	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

// OnSupportVectors trains afresh on a model's support vectors alone. They keep
// the model's standardisation, since their own mean and deviation would pose
// another problem. The result lists the other points too, with α = 0, so that
// its indices and the axes of its pictures are the model's.
func OnSupportVectors(ctx context.Context, m *engine.Model, s engine.Settings) (*engine.Model, error) {
	var kept geom.Sample
	scaled := geom.Sample{Points: m.Scaler.ApplyAll(m.Points), Labels: m.Labels}
	for _, i := range m.Support {
		kept.Add(scaled, i)
	}
	reduced, err := engine.Train(ctx, engine.Problem{Sample: kept, Kernel: m.Kernel, C: m.C, Machine: m.Machine}, s)
	if err != nil {
		return nil, err
	}
	solution := reduced.Solution
	solution.Coef = make([]float64, len(m.Points))
	for k, i := range m.Support {
		solution.Coef[i] = reduced.Coef[k]
	}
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
	// Same reports that they agree everywhere to 1% of the margin's 1, or of |f| if that is more.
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
	d := Difference{Same: true}
	for i, score := range scores[0] {
		if gap := math.Abs(score - scores[1][i]); geom.Finite(gap) {
			d.Largest, d.Same = max(d.Largest, gap), d.Same && gap <= 0.01*max(1, math.Abs(score))
		}
	}
	return d, nil
}

// evenly returns a copy of at most so many items, evenly spaced.
func evenly[T any](items []T, most int) []T {
	chosen := make([]T, min(most, len(items)))
	for k := range chosen {
		chosen[k] = items[k*len(items)/len(chosen)]
	}
	return chosen
}
