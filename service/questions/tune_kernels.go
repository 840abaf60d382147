package questions

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"sync"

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
	Sketch  *frame.Sketch `json:"sketch,omitempty"`
	Refusal locale.Words  `json:"refusal,omitzero"`
	Details locale.Words  `json:"details"`
	pack    func(*frame.Builder) *frame.Sketch
}

// kernels sketches several settings, one for each family at most, on the scene's data.
func kernels(ctx context.Context, in *Inquiry, args struct{ Settings []json.RawMessage }) (any, error) {
	count := len(args.Settings)
	if count > len(kernel.Families) {
		return nil, locale.Refuse("error.args")
	}
	all := in.Scene.Data.Train()
	sample, window := tune.Thin(all, comparedPoints), *in.heldView(all.Points).Window
	results := make([]kernelResult, count)
	soFar := func(b *frame.Builder) any {
		for i, r := range results {
			if r.pack != nil {
				results[i].Sketch = r.pack(b)
			}
		}
		return kernelsAnswer{results, len(sample.Points), len(all.Points)}
	}
	var mu sync.Mutex
	report := paced(in, soFar)
	err := pace.Each(ctx, count, func(i int) error {
		result, err := tryKernel(ctx, in.Scene.Data, args.Settings[i], sample, window)
		if refusal, refused := errors.AsType[*locale.Error](err); refused {
			result.Refusal = locale.Each(refusal.In)
		} else if err != nil {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		results[i] = result
		report()
		return nil
	})
	return soFar(in.Builder), err
}

// tryKernel trains settings on a sample of some data.
func tryKernel(ctx context.Context, data scene.Data, settings json.RawMessage, sample geom.Sample, w geom.Window) (r kernelResult, err error) {
	other, err := scene.Parse(settings)
	if err != nil {
		return r, err
	}
	r.Details = locale.Each(func(l locale.Lang) string {
		return strings.Join(trained.Details(other.Kernel, l), l.Text("tune.comma"))
	})
	other.Data = scene.Own(sample, scene.Names{})
	fit, err := trained.Train(ctx, other)
	if err == nil {
		fit.Scene.Data = data // It is graded on that data's test points.
		r.pack, err = sketch(ctx, fit, w)
	}
	return r, err
}
