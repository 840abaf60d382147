package questions

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
	"kernelscope/engine/tune"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service/frame"
	"kernelscope/trained"
)

// comparedPoints bounds the sample that every kernel is trained on.
const comparedPoints = 2000

type kernelsAnswer struct {
	Results []kernelResult `json:"results"`
	// Used of the data's Total points are trained on.
	Used  int `json:"used"`
	Total int `json:"total"`
}

// kernelResult has a sketch, or why there is none in each language, or while
// the kernel is being trained neither.
type kernelResult struct {
	Sketch  *packedSketch `json:"sketch,omitempty"`
	Refusal locale.Words  `json:"refusal,omitzero"`
	Details locale.Words  `json:"details"`
}

// kernels sketches several settings, one for each family at most, on the scene's data.
func kernels(ctx context.Context, in *Inquiry) (any, error) {
	var args struct{ Settings []json.RawMessage }
	if err := in.Decode(&args); err != nil {
		return nil, err
	}
	count := len(args.Settings)
	if count > len(kernel.Families) {
		return nil, locale.Refuse("error.args")
	}
	all := in.Scene.Data.Train()
	sample, window := tune.Thin(all, comparedPoints), *in.heldView(all.Points).Window
	sketches, results := make([]*sketch, count), make([]kernelResult, count)
	soFar := func(b *frame.Builder) any {
		answer := kernelsAnswer{slices.Clone(results), len(sample.Points), len(all.Points)}
		for i := range count {
			if sketches[i] != nil {
				answer.Results[i].Sketch = sketches[i].pack(b)
			}
		}
		return answer
	}
	var mu sync.Mutex
	report := paced(in, soFar)
	err := pace.Each(ctx, count, func(i int) error {
		var result kernelResult
		var drawn *sketch
		other, err := scene.Parse(args.Settings[i])
		if other.Data = in.Scene.Data; err == nil {
			result.Details = locale.Each(func(l locale.Lang) string {
				return strings.Join(trained.Details(other.Kernel, l), l.Text("tune.comma"))
			})
			drawn, err = sketchOn(ctx, other, sample, window)
		}
		if refusal, refused := errors.AsType[*locale.Error](err); refused {
			result.Refusal = locale.Each(refusal.In)
		} else if err != nil {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		sketches[i], results[i] = drawn, result
		report()
		return nil
	})
	if err != nil {
		return nil, err
	}
	return soFar(in.Builder), nil
}

// sketchOn trains a scene on a sample of its data.
func sketchOn(ctx context.Context, other scene.Scene, sample geom.Sample, w geom.Window) (*sketch, error) {
	problem, err := other.Problem()
	if err != nil {
		return nil, err
	}
	problem.Sample = sample
	model, err := engine.Train(ctx, problem, engine.Settings{TimeLimit: scene.TimeLimit})
	if err != nil {
		return nil, err
	}
	return newSketch(ctx, &trained.Fit{Scene: other, Model: model}, w)
}
