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
	// Code is the refusal's key in the catalogue.
	Code string `json:"code,omitempty"`
	// Details are the kernel's settings, and Machine the machine's.
	Details locale.Words `json:"details"`
	Machine locale.Words `json:"machine"`
	pack    func(*frame.Builder) *frame.Sketch
}

// kernels sketches several settings, no more than there are kernels, on the scene's data.
func kernels(ctx context.Context, in *Inquiry, args struct{ Settings []json.RawMessage }) (any, error) {
	count := len(args.Settings)
	if count > len(kernel.Families) {
		return nil, locale.Refuse("error.args")
	}
	all := in.Scene.Data.Train()
	sample, window := tune.Thin(all, surveyed(in.Scene, comparedPoints)), *in.heldView(all.Points).Window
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
		result, err := trySettings(ctx, in.Scene, args.Settings[i], sample, window)
		if refusal, refused := errors.AsType[*locale.Error](err); refused {
			result.Refusal, result.Code = locale.Each(refusal.In), refusal.Key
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

// trySettings trains settings on a sample of a scene's data.
func trySettings(ctx context.Context, own scene.Scene, settings json.RawMessage, sample geom.Sample, w geom.Window) (r kernelResult, err error) {
	other, err := scene.Parse(settings)
	if err != nil {
		return r, err
	}
	r.Details = locale.Each(func(l locale.Lang) string {
		return strings.Join(trained.Details(other.Kernel, l), l.Text("tune.comma"))
	})
	other.Data = scene.Own(sample, scene.Names{})
	r.Machine = locale.Each(func(l locale.Lang) string {
		return strings.Join(trained.MachineDetails(other, l), l.Text("tune.comma"))
	})
	if other.Members() > own.Members() {
		return r, locale.Refuse("error.args") // Memory was claimed for the scene's own.
	}
	fit, err := trained.Train(ctx, other)
	if err == nil {
		fit.Scene.Data = own.Data // It is graded on that data's test points.
		r.pack, err = sketch(ctx, fit, w)
	}
	return r, err
}
