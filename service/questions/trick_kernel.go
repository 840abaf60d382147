package questions

import (
	"context"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/trick"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/trained"
)

type seriesAnswer struct {
	Centre [2]float64 `json:"centre"`
	Sums   []float64  `json:"sums"`
}

type roadsAnswer struct {
	Pair     [2]int  `json:"pair"`
	Spots    [2]spot `json:"spots"`
	Dot      float64 `json:"dot"`
	Distance float64 `json:"distance"`
	K        float64 `json:"k"`
	Shortcut string  `json:"shortcut,omitempty"`
	// The long road is finite, a series, or absent, as the kernel offers.
	Coordinates []trick.Coordinate `json:"coordinates,omitempty"`
	Features    []string           `json:"features,omitempty"`
	Sum         float64            `json:"sum,omitempty"`
	Series      *seriesAnswer      `json:"series,omitempty"`
}

// twoRoads finds K for two training points, with and without lifting them. It
// chooses whichever of the two is not given.
func twoRoads(_ context.Context, _ *Inquiry, fit *trained.Fit, args struct{ Pair []int }) (any, error) {
	pair := slices.Concat(args.Pair, []int{-1, -1})
	m, i, j := fit.Model, pair[0], pair[1]
	if i < 0 || i >= len(m.Points) {
		i = trick.TellingPoint(m)
	}
	if j < 0 || j >= len(m.Points) {
		j = trick.Partner(m, i)
	}
	a, b := m.Scaler.Apply(m.Points[i]), m.Scaler.Apply(m.Points[j])
	r := roadsAnswer{
		Pair: [2]int{i, j}, Spots: [2]spot{spotOf(m, m.Points[i]), spotOf(m, m.Points[j])},
		Dot: a.Dot(b), Distance: a.Distance(b), K: m.Kernel.Eval(a, b),
	}
	traits, finite := kernel.TraitsOf(m.Kernel), true
	switch kernel.SpaceOf(m.Kernel) {
	case kernel.Finite:
		r.Coordinates, r.Sum = trick.LiftAndMultiply(m.Kernel.(kernel.Explicit), a, b)
		r.Features = traits.Features
		if m.Traits.Task == machine.Regress {
			live := trick.LiveFeatures(m.Kernel.(kernel.Explicit), m.Scaler.ApplyAll(m.Points))
			r.Coordinates, r.Features = where(r.Coordinates, live), where(r.Features, live)
		}
	case kernel.Ordered:
		s := m.Kernel.(kernel.Expandable).Expand(a, b)
		r.Series, finite = &seriesAnswer{[2]float64{s.Centre.X, s.Centre.Y}, s.Sums}, geom.Finite(s.Centre.X, s.Centre.Y)
	}
	if traits.Shortcut != nil {
		r.Shortcut, r.K = traits.Shortcut.Notation, traits.Shortcut.Eval(a, b)
	}
	if !finite || !geom.Finite(r.K, r.Sum) {
		return nil, locale.Refuse("error.engine.overflow")
	}
	return r, nil
}

// where returns the items whose places are marked.
func where[T any](items []T, marked []bool) (kept []T) {
	for i, item := range items {
		if marked[i] {
			kept = append(kept, item)
		}
	}
	return kept
}

type savingsAnswer struct {
	Dim    int        `json:"dim"`
	Points int        `json:"points"`
	Lifted trick.Cost `json:"lifted"`
	Kernel trick.Cost `json:"kernel"`
	// Curve has a dimension, then the operations lifted and by kernel.
	Curve  [][3]float64  `json:"curve"`
	Timing *trick.Timing `json:"timing,omitempty"`
}

// savings counts what a polynomial kernel saves on as many points as the scene has.
func savings(ctx context.Context, in *Inquiry, args struct{ Dim, Power int }) (any, error) {
	if args.Dim < 2 || args.Dim > trick.MaxDim || args.Power < 1 || args.Power > trick.MaxDegree {
		return nil, locale.Refuse("error.trick.savings", "dim", trick.MaxDim, "power", trick.MaxDegree)
	}
	answer := savingsAnswer{Dim: args.Dim, Points: in.Scene.Data.Size()}
	answer.Lifted, answer.Kernel = trick.Costs(args.Dim, args.Power, answer.Points)
	for dim := trick.MaxDim; dim >= 2; dim = dim * 7 / 8 {
		lifted, byKernel := trick.Costs(dim, args.Power, answer.Points)
		answer.Curve = append(answer.Curve, [3]float64{float64(dim), lifted.Operations, byKernel.Operations})
	}
	var err error
	answer.Timing, err = trick.Time(ctx, args.Dim, args.Power)
	return answer, err
}

type gramAnswer struct {
	Heat        *heat         `json:"heat"`
	Indices     []int         `json:"indices"`
	Blocks      []trick.Block `json:"blocks,omitempty"`
	Points      int           `json:"points"`
	Eigenvalues []float64     `json:"eigenvalues"`
	Above       int           `json:"above"`
	Below       int           `json:"below"`
	ZeroShare   float64       `json:"zeroShare"`
	Definite    bool          `json:"definite"`
	Judged      bool          `json:"judged"`
	// Values is the matrix itself, for a handful of points.
	Values [][]float64 `json:"values,omitempty"`
}

// gramMatrix gives the kernel's matrix on the training points, and its eigenvalues.
func gramMatrix(ctx context.Context, in *Inquiry, fit *trained.Fit, _ none) (any, error) {
	g, err := trick.NewGram(ctx, fit.Model, fit.Labelled(), scene.Handful)
	if err != nil {
		return nil, err
	}
	_, judged := fit.Model.Kernel.(kernel.Judged)
	answer := gramAnswer{
		Heat: packHeat(in.Builder, g.Shares, g.Largest), Indices: g.Indices, Blocks: g.Blocks, Points: len(fit.Model.Points),
		Eigenvalues: g.Eigenvalues, Above: g.Above, Below: g.Below, ZeroShare: trick.ZeroShare, Definite: fit.Model.Kernel.Definite(), Judged: judged,
	}
	if m := fit.Model; len(m.Points) <= scene.Handful {
		points := m.Scaler.ApplyAll(m.Points)
		answer.Values = make([][]float64, len(points))
		for i, a := range points {
			for _, b := range points {
				answer.Values[i] = append(answer.Values[i], m.Kernel.Eval(a, b))
			}
		}
	}
	return answer, nil
}
