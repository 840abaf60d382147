package questions

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
	"kernelscope/engine/tune"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/web/frame"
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
	Sketch  *packedSketch          `json:"sketch,omitempty"`
	Refusal map[locale.Lang]string `json:"refusal,omitempty"`
}

// kernels sketches several settings, one for each family at most, on the scene's data.
func kernels(ctx context.Context, in *Inquiry) (any, error) {
	var args struct{ Settings []json.RawMessage }
	if err := in.Decode(&args); err != nil {
		return nil, err
	}
	count := len(args.Settings)
	if count > len(scene.Families) {
		return nil, locale.Refuse("error.args")
	}
	all := in.Scene.Data.Train()
	sample, window := tune.Thin(all, comparedPoints), windowOf(in, all)
	sketches, refusals := make([]*sketch, count), make([]*locale.Error, count)
	soFar := func(b *frame.Builder) any {
		answer := kernelsAnswer{make([]kernelResult, count), len(sample.Points), len(all.Points)}
		for i := range count {
			if sketches[i] != nil {
				answer.Results[i].Sketch = sketches[i].pack(b)
			} else if refusals[i] != nil {
				answer.Results[i].Refusal = inEveryLanguage(refusals[i])
			}
		}
		return answer
	}
	var mu sync.Mutex
	report := paced(in, soFar)
	err := pace.Each(ctx, count, func(i int) error {
		drawn, err := sketchOn(ctx, in.Scene, args.Settings[i], sample, window)
		refusal, refused := errors.AsType[*locale.Error](err)
		if err != nil && !refused {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		sketches[i], refusals[i] = drawn, refusal
		report()
		return nil
	})
	if err != nil {
		return nil, err
	}
	return soFar(in.Builder), nil
}

// sketchOn trains settings on a sample of a scene's data.
func sketchOn(ctx context.Context, s scene.Scene, settings json.RawMessage, sample geom.Sample, w geom.Window) (*sketch, error) {
	other, err := withSettings(s, settings)
	if err != nil {
		return nil, err
	}
	problem, err := other.Problem()
	if err != nil {
		return nil, err
	}
	problem.Sample = sample
	model, err := engine.Train(ctx, problem, engine.Settings{TimeLimit: scene.TimeLimit})
	if err != nil {
		return nil, err
	}
	return newSketch(ctx, &scene.Fit{Scene: other, Model: model}, w)
}

// inEveryLanguage tells a refusal for an answer, which readers of any language share.
func inEveryLanguage(refusal *locale.Error) map[locale.Lang]string {
	texts := map[locale.Lang]string{}
	for _, lang := range locale.Langs {
		texts[lang] = refusal.In(lang)
	}
	return texts
}
