package scene

import (
	"context"
	"slices"

	"kernelscope/engine/geom"
)

// Remedy is a setting that separates data which the scene's own does not.
type Remedy struct {
	Kernel Kernel  `json:"kernel"`
	C      float64 `json:"C"`
	// Map is the name of the ready-made map, or empty for the RBF kernel.
	Map string `json:"map,omitempty"`
}

const (
	// separated is the training accuracy that counts as separating noisy data.
	separated = 0.97
	// worthwhile is the least gain in accuracy that is worth offering.
	worthwhile = 0.03
	// remedySample bounds the points that each candidate is tried on.
	remedySample = 400
)

// Remedy tries the ready-made maps on the data, then ever narrower RBF kernels,
// and returns the first that separates it. Failing that, it returns the
// simplest that does clearly better than the fit, or nil.
func (f *Fit) Remedy(ctx context.Context) (*Remedy, error) {
	report, err := f.Report(ctx)
	if err != nil || report.Train.Accuracy >= separated {
		return nil, err
	}
	trial := f.Scene
	trial.Data = Own(thinned(f.Model.Sample), Names{})
	var best *Remedy
	toBeat := report.Train.Accuracy + worthwhile
	for _, candidate := range f.candidates() {
		trial.Kernel, trial.C = candidate.Kernel, candidate.C
		accuracy := trial.trainingAccuracy(ctx)
		if accuracy >= separated {
			return &candidate, nil
		}
		if accuracy >= toBeat {
			best, toBeat = &candidate, accuracy+worthwhile
		}
	}
	return best, ctx.Err()
}

func (f *Fit) candidates() []Remedy {
	// A small C can be what holds a good map back.
	c := max(f.Scene.C, 100)
	var list []Remedy
	for _, penalty := range slices.Compact([]float64{f.Scene.C, c}) {
		for _, named := range Maps {
			list = append(list, Remedy{Kernel{Name: "map", Map: named.Formulas}, penalty, named.Name})
		}
	}
	for _, sigma := range []float64{0.5, 0.2} {
		list = append(list, Remedy{Kernel: Kernel{Name: "rbf", Params: map[string]float64{"sigma": sigma}}, C: c})
	}
	return list
}

// trainingAccuracy is 0 for a scene that cannot be trained.
func (s Scene) trainingAccuracy(ctx context.Context) float64 {
	fit, err := s.Train(ctx)
	if err != nil {
		return 0
	}
	report, _ := fit.Report(ctx)
	return report.Train.Accuracy
}

// thinned takes every so many points. The stride is odd because generated classes alternate.
func thinned(sample geom.Sample) geom.Sample {
	var thin geom.Sample
	for i, stride := 0, (len(sample.Points)+remedySample-1)/remedySample|1; i < len(sample.Points); i += stride {
		thin.Points, thin.Labels = append(thin.Points, sample.Points[i]), append(thin.Labels, sample.Labels[i])
	}
	return thin
}
