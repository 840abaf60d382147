package trained

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"sync"

	"kernelscope/engine"
	"kernelscope/engine/machine"
	"kernelscope/engine/trick"
	"kernelscope/locale"
	"kernelscope/scene"
)

// Subject is a scene that someone is looking at. It keeps what has been computed
// about it, so that turning the view or dragging a probe trains nothing again.
type Subject struct {
	Scene scene.Scene
	// Grew, if set, is told the bytes of each thing that is kept.
	Grew   func(bytes int64)
	memory sync.Map
}

// Forget drops all that is kept, which is computed again when it is next needed.
func (s *Subject) Forget() { s.memory.Clear() }

// weigh returns an upper estimate of the bytes of a kept value.
func (s *Subject) weigh(value any) int64 {
	perPoint := 160 * int64(s.Scene.Data.Size())
	switch kept := value.(type) {
	case *Fit, *engine.Model:
		return int64(s.Scene.Members()) * (16<<10 + perPoint)
	case *trick.Recording:
		var bytes int64
		for _, f := range kept.Frames {
			bytes += int64(256 + 8*cap(f.Coef) + 4*cap(f.Changed))
		}
		return bytes
	default: // a picture
		return 1<<20 + perPoint
	}
}

// Recall returns the value that a subject keeps under a name, computing it on first use.
func Recall[T any](s *Subject, name string, compute func() (T, error)) (T, error) {
	if kept, ok := s.memory.Load(name); ok {
		return kept.(T), nil
	}
	value, err := compute()
	if err != nil {
		return value, err
	}
	if _, known := s.memory.Swap(name, value); !known && s.Grew != nil {
		s.Grew(s.weigh(value))
	}
	return value, nil
}

// Fit returns the scene's own model. While it trains, show, if given, gets drafts.
func (s *Subject) Fit(ctx context.Context, show func(*Fit)) (*Fit, error) {
	return Recall(s, "fit", func() (*Fit, error) { return TrainShowing(ctx, s.Scene, show) })
}

// Inherit takes over another subject's models if only the threshold differs, since that plays no part in training.
func (s *Subject) Inherit(from *Subject) {
	moved := from.Scene
	moved.Machine.Threshold = s.Scene.Machine.Threshold
	if moved.Machine.Threshold == from.Scene.Machine.Threshold || moved.Members() > 1 || moved.Key() != s.Scene.Key() {
		return
	}
	from.memory.Range(func(name, value any) bool {
		if fit, is := value.(*Fit); is {
			// Any other is a pin, with a threshold of its own.
			if name == "fit" {
				fit = &Fit{Scene: s.Scene, Model: fit.Model.WithThreshold(moved.Machine.Threshold)}
			}
			_, _ = Recall(s, name.(string), func() (*Fit, error) { return fit, nil })
		}
		return true
	})
}

// Recording returns the solver's way to that model.
func (s *Subject) Recording(ctx context.Context) (*trick.Recording, error) {
	return Recall(s, "recording", func() (*trick.Recording, error) {
		problem, err := s.Scene.Problem()
		if err != nil {
			return nil, err
		}
		return trick.Record(ctx, problem, engine.Settings{TimeLimit: scene.TimeLimit})
	})
}

// Origin says which of a scene's variants a fit is.
type Origin struct {
	// Label says so in words, for every picture of it.
	Label locale.Words `json:"label"`
	// Kept lists the points that it was trained on, which alone are drawn. Nil means all.
	Kept []int `json:"kept,omitempty"`
	// Iteration is a solver's step, which moved so many points. They are Ringed, unless that would hide the picture.
	Iteration *int    `json:"iteration,omitempty"`
	Moved     int     `json:"moved,omitempty"`
	Ringed    []int32 `json:"ringed,omitempty"`
}

const mostRings = 40

// Drawn lists the training points that pictures of the fit show.
func (f *Fit) Drawn() []int {
	if f.Origin != nil && f.Origin.Kept != nil {
		return f.Origin.Kept
	}
	all := make([]int, len(f.Model.Points))
	for i := range all {
		all[i] = i
	}
	return all
}

// Variant returns another model of the scene's points, or for nil its own. The
// label of other settings is the text of key, which has a place for them.
func (s *Subject) Variant(ctx context.Context, v *scene.Variant, key string, show func(*Fit)) (*Fit, error) {
	if v != nil && v.Settings != nil {
		return s.withSettings(ctx, *v.Settings, key, show)
	}
	own, err := s.Fit(ctx, nil)
	switch {
	case err != nil || v == nil:
		return own, err
	case v.Only && !s.Scene.Offers("support"), v.Iteration != nil && !s.Scene.Offers("solver"):
		return nil, locale.Refuse("error.variant")
	case v.Only:
		m, err := Recall(s, "support", func() (*engine.Model, error) {
			return trick.OnSupportVectors(ctx, own.Model, engine.Settings{TimeLimit: scene.TimeLimit})
		})
		label := locale.Each(func(l locale.Lang) string { return l.Text("variant.only", "count", len(own.Model.Support)) })
		return &Fit{Scene: s.Scene, Model: m, Origin: &Origin{Label: label, Kept: own.Model.Support}}, err
	case v.Iteration != nil:
		r, err := s.Recording(ctx)
		if err != nil {
			return nil, err
		}
		step := r.At(*v.Iteration)
		m, err := engine.NewModel(own.Model.Problem, step.Solution)
		key := map[bool]string{true: "solver.mistake", false: "variant.step"}[own.style() == mistakes]
		label := locale.Each(func(l locale.Lang) string {
			return l.Text(key, "iteration", step.Iterations, "total", r.At(math.MaxInt).Iterations)
		})
		origin := &Origin{Label: label, Iteration: &step.Iterations, Moved: len(step.Changed)}
		if origin.Moved <= mostRings {
			origin.Ringed = step.Changed
		}
		return &Fit{Scene: s.Scene, Model: m, Origin: origin}, err
	}
	return own, nil
}

func (s *Subject) withSettings(ctx context.Context, other scene.Scene, key string, show func(*Fit)) (*Fit, error) {
	other.Data = s.Scene.Data
	origin := &Origin{Label: locale.Each(func(l locale.Lang) string {
		return l.Text(key, "settings", describeSettings(other, s.Scene, l))
	})}
	var showLabelled func(*Fit)
	if show != nil {
		showLabelled = func(draft *Fit) { show(&Fit{Scene: other, Model: draft.Model, Origin: origin}) }
	}
	fit, err := TrainShowing(ctx, other, showLabelled)
	if err == nil {
		fit.Origin = origin
	}
	return fit, err
}

// Viewed returns one of the subject's fits as a view has it: with the chosen member of a committee, and any plane beside its own.
func (s *Subject) Viewed(ctx context.Context, fit *Fit, v scene.View) (*Fit, error) {
	viewed, members := *fit, fit.Model.Members()
	// A variant may have fewer members than the scene.
	if v.Machine >= len(members) && fit.Origin == nil {
		return nil, locale.Refuse("error.machine.member", "value", v.Machine, "count", len(members))
	}
	viewed.Model, viewed.Together = members[min(v.Machine, len(members)-1)], v.Together && len(members) > 1
	if v.Beside == nil || v.Beside.Settings == nil || len(members) > 1 || !sharesSpace(fit.Scene, *v.Beside.Settings) {
		return &viewed, nil
	}
	other, err := Recall(s, fmt.Sprint("beside", v.Beside.Settings.Key()), func() (*Fit, error) { return s.withSettings(ctx, *v.Beside.Settings, "variant.pinned", nil) })
	// A refusal is for the pin's own label to report.
	if _, refused := errors.AsType[*locale.Error](err); refused {
		return &viewed, nil
	} else if err != nil {
		return nil, err
	}
	viewed.With = other.Model
	return &viewed, nil
}

// sharesSpace reports whether two scenes are of different classifiers in one feature space.
func sharesSpace(a, b scene.Scene) bool {
	classifiers := a.Machine.Task() == machine.Classify && b.Machine.Task() == machine.Classify
	return classifiers && a.Machine.Name != b.Machine.Name && a.Standardize == b.Standardize && reflect.DeepEqual(a.Kernel, b.Kernel)
}
