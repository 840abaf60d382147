package trained

import (
	"context"
	"slices"
	"time"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/tune"
	"kernelscope/scene"
)

// Remedy is a setting that separates data which the scene's own does not.
type Remedy struct {
	Kernel scene.Kernel `json:"kernel"`
	C      float64      `json:"C"`
	// Map is the name of the ready-made map, or empty for the RBF kernel.
	Map string `json:"map,omitempty"`
}

const (
	// separated is the accuracy that counts as separating noisy data.
	separated = 0.97
	// worthwhile is the least gain in accuracy that is worth offering.
	worthwhile = 0.04
	// remedySample bounds the points that each candidate is tried on.
	remedySample = 400
	// fewPoints is too few to hold any out.
	fewPoints = 40
)

// RemedyFor tries the ready-made maps on the data, then ever narrower RBF kernels.
// It returns the first that separates the data, or else the simplest that does
// clearly better than the scene, or nil. They are judged on held-out points, so
// that fitting the noise is no remedy.
func RemedyFor(ctx context.Context, s scene.Scene) (*Remedy, error) {
	if s.Machine.Hard {
		return separator(ctx, s)
	}
	train, test := s.Data.Train(), s.Data.Test()
	switch n := len(train.Points); {
	case len(test.Points) > 0:
	case n < fewPoints:
		test = train
	default:
		train, test = train.Where(func(i int) bool { return i%3 != 0 }), train.Where(func(i int) bool { return i%3 == 0 })
	}
	trial := s
	trial.Data = scene.Own(tune.Thin(train, remedySample), scene.Names{})

	var best *Remedy
	toBeat := accuracyOn(ctx, trial, test) + worthwhile
	for _, candidate := range candidates(s, 0.5, 0.2) {
		trial.Kernel, trial.C = candidate.Kernel, candidate.C
		accuracy := accuracyOn(ctx, trial, test)
		if accuracy >= toBeat || best != nil && accuracy >= separated {
			best, toBeat = &candidate, accuracy+worthwhile
			if accuracy >= separated {
				break
			}
		}
	}
	return best, ctx.Err()
}

// separator returns the first candidate under which a hard margin exists, or nil.
func separator(ctx context.Context, s scene.Scene) (*Remedy, error) {
	for _, candidate := range candidates(s, 0.5, 0.2, 0.1, 0.05) {
		s.Kernel = candidate.Kernel
		// An offer is not worth a long search.
		brief, cancel := context.WithTimeout(ctx, time.Second)
		fit, err := Train(brief, s)
		if cancel(); err == nil && fit.Converged() {
			return &candidate, nil
		}
	}
	return nil, ctx.Err()
}

func candidates(s scene.Scene, sigmas ...float64) []Remedy {
	// A small C can be what holds a good map back.
	c := s.C
	if s.Machine.Penalised() {
		c = max(c, 100)
	}
	var list []Remedy
	for _, penalty := range slices.Compact([]float64{s.C, c}) {
		for _, named := range kernel.Maps {
			list = append(list, Remedy{scene.Kernel{Name: "map", Map: named.Formulas}, penalty, named.Name})
		}
	}
	for _, sigma := range sigmas {
		list = append(list, Remedy{Kernel: scene.Kernel{Name: "rbf", Params: map[string]float64{"sigma": sigma}}, C: c})
	}
	return list
}

// accuracyOn is 0 for a scene that cannot be trained.
func accuracyOn(ctx context.Context, s scene.Scene, test geom.Sample) float64 {
	fit, err := Train(ctx, s)
	if err != nil {
		return 0
	}
	grade, _ := GradeOn(ctx, fit.Model, test) // After an error it is 0.
	return grade.Accuracy
}
