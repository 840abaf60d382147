package trained

import (
	"cmp"
	"context"
	"math"
	"slices"

	"kernelscope/engine"
	"kernelscope/engine/geom"
)

// Report is the figures that describe a fit. Those of a committee are of all its members, but for the margin and the objectives.
type Report struct {
	Train Grade  `json:"train"`
	Test  *Grade `json:"test,omitempty"`
	// SupportVectors counts the points that have a coefficient.
	SupportVectors int `json:"supportVectors"`
	// AtBound counts the support vectors with α = C, which have left the margin's edge.
	AtBound int `json:"atBound"`
	// Margin is the margin's width, or 0 if the model has none.
	Margin     float64 `json:"margin"`
	Definite   bool    `json:"definite"`
	Converged  bool    `json:"converged"`
	Iterations int     `json:"iterations"`
	Violation  float64 `json:"violation"`
	// Objectives are a margin machine's.
	*engine.Objectives
}

// Report measures the fit on its training and test points.
func (f *Fit) Report(ctx context.Context) (r Report, err error) {
	m := f.Model
	if r.Train, err = gradeTraining(ctx, m); err != nil {
		return r, err
	}
	r.Definite, r.Converged = m.Kernel.Definite(), f.Converged()
	r.Margin, _ = m.Margin()
	members := m.Members()
	for _, member := range members {
		r.Iterations, r.Violation = r.Iterations+member.Iterations, max(r.Violation, member.Violation)
	}
	for i := range m.Points {
		if slices.ContainsFunc(members, func(m *engine.Model) bool { return m.Coef[i] != 0 }) {
			r.SupportVectors++
		}
		if slices.ContainsFunc(members, func(m *engine.Model) bool { return m.AtBound(i) }) {
			r.AtBound++
		}
	}
	if m.Bounded() {
		if o, err := m.Objectives(ctx); err == nil && geom.Finite(o.Primal, o.Dual) {
			r.Objectives = &o
		}
	}
	if test := f.Scene.Data.Test(); len(test.Points) > 0 {
		r.Test = &Grade{}
		*r.Test, err = GradeOn(ctx, m, test)
	}
	return r, err
}

// Converged reports whether every machine of the fit has.
func (f *Fit) Converged() bool {
	return !slices.ContainsFunc(f.Model.Members(), func(m *engine.Model) bool { return !m.Converged })
}

// Figure is a number to show under a picture. Its words are at the key "figures." + Name + Scope.
type Figure struct {
	Name string `json:"name"`
	// Scope tells a committee's figure from a member's, where one could be taken for the other.
	Scope string `json:"scope,omitempty"`
	// Value is absent where the model has none.
	Value *float64 `json:"value,omitempty"`
	// Percent marks a share, and Count a number of points or steps.
	Percent bool `json:"percent,omitempty"`
	Count   bool `json:"count,omitempty"`
	// AtLeast reports that theory keeps it from being below the figure before.
	AtLeast bool `json:"atLeast,omitempty"`
}

// Figures chooses what to show of a report.
func (f *Fit) Figures(r Report) []Figure {
	figures := f.chooseFigures(r)
	for i, figure := range figures {
		// With all the members shown, only a count that names f is in doubt.
		if f.ShowsMember() || f.Model.Committee != nil && figure.Name == "depends" {
			figures[i].Scope = scopes[figure.Name]
		}
	}
	return figures
}

var scopes = map[string]string{"support": ".all", "depends": ".all", "updates": ".all", "margin": ".own", "marginErrors": ".own", "supportShare": ".own"}

func (f *Fit) chooseFigures(r Report) (figures []Figure) {
	m, n := f.Model, float64(len(f.Model.Points))
	share := func(name string, value float64) Figure { return Figure{Name: name, Value: &value, Percent: true} }
	count := func(name string, value int) Figure {
		return Figure{Name: name, Value: new(float64(value)), Count: true}
	}
	for k, g := range []*Grade{&r.Train, r.Test} {
		switch sample := []string{"train", "test"}[k]; {
		case g == nil:
		case g.Confusion != nil:
			figures = append(figures, share(sample, g.Accuracy))
		case g.Errors != nil:
			figures = append(figures, Figure{Name: "rmse." + sample, Value: &g.Errors.RMSE})
		case g.Outside != nil && k == 1:
			figures = append(figures, share("outside.test", *g.Outside))
		}
	}
	if g := cmp.Or(r.Test, &r.Train); g.Errors != nil {
		figures = append(figures, Figure{Name: map[bool]string{true: "r2.test", false: "r2.train"}[g == r.Test], Value: g.Errors.R2})
	}
	// With w = 0, or every point on its plane, a novelty detector has no inside or outside to count.
	_, flush := m.Flush()
	if _, constant := m.Constant(); flush || constant && f.style() == novelty {
		return []Figure{share("nu", f.Scene.Machine.Params["nu"])}
	}
	if nu, has := f.Scene.Machine.Params["nu"]; has && !f.Together {
		errs, seen, name := 0.0, 0.0, "marginErrors"
		for i, score := range r.Train.Scores {
			if m.Slack(i, score) > 0 {
				errs++
			}
			if m.Cap(i) > 0 {
				seen++
			}
		}
		if r.Train.Outside != nil {
			name = "outside"
		}
		chain := []Figure{share(name, errs/seen), share("nu", nu), share("supportShare", float64(len(m.Support))/seen)}
		chain[1].AtLeast, chain[2].AtLeast = m.Converged, m.Converged
		return append(figures, chain...)
	}
	switch f.style() {
	case components:
		total := 0.0
		for _, axis := range m.Axes {
			if total += axis.Share; axis.Chosen {
				figures = append(figures, share("variance", axis.Share))
			}
		}
		return append(figures, share("variance.shown", math.Round(1e9*total)/1e9))
	case mistakes:
		return append(figures, count("depends", r.SupportVectors), count("updates", r.Iterations))
	case odds, curve:
		return append(figures, count("depends", int(n)))
	}
	if figures = append(figures, count("support", r.SupportVectors)); f.style() == margins && !f.Together {
		if figures = append(figures, Figure{Name: "margin"}); r.Margin > 0 {
			figures[len(figures)-1].Value = &r.Margin
		}
	}
	return figures
}
