package questions

import (
	"context"
	"math"
	"time"

	"kernelscope/engine"
	"kernelscope/engine/trick"
	"kernelscope/scene"
	"kernelscope/service/frame"
	"kernelscope/trained"
)

type lossAnswer struct {
	terms
	trick.LossChart
	Balance trick.Balance `json:"balance"`
	// Penalty is C, if the model has one.
	Penalty   float64 `json:"penalty,omitempty"`
	Converged bool    `json:"converged"`
	// Paying counts the points whose loss is not 0, of the Count that the model saw.
	Paying int `json:"paying"`
	Count  int `json:"count"`
	// Across and Up place each point in the chart, from 0 to 1. Across is −1 for one that the model did not see.
	Across frame.Ref `json:"across"`
	Up     frame.Ref `json:"up"`
}

// lossChart puts every point on the model's loss.
func lossChart(ctx context.Context, in *Inquiry, fit *trained.Fit, _ none) (any, error) {
	const steps = 2048
	m := fit.Model
	balance, err := trick.NewBalance(ctx, m)
	if err != nil {
		return nil, err
	}
	measures, err := trick.Measures(ctx, m)
	if err != nil {
		return nil, err
	}
	a := lossAnswer{terms: termsOf(m), LossChart: trick.NewLossChart(m, measures), Balance: balance, Penalty: trick.Penalty(m), Converged: m.Converged}
	a.Across = in.Builder.Values(len(measures), steps, func(i int) float64 {
		if !trick.Seen(m, i) {
			return -1
		}
		return min(1, (measures[i]-a.Low)/(a.High-a.Low))
	})
	a.Up = in.Builder.Values(len(measures), steps, func(i int) float64 { return a.Loss.At(measures[i], m.Traits.Edge) / a.Top })
	losses, err := trick.Losses(ctx, m)
	for i, loss := range losses {
		if trick.Seen(m, i) {
			a.Count++
		}
		if loss > 0 {
			a.Paying++
		}
	}
	return a, err
}

const (
	// tradeoffPoints bounds the sample that each C is tried on, and tradeoffTime each try.
	tradeoffPoints = 2000
	tradeoffTime   = time.Second
	tradeoffSteps  = 24
)

// tradeoff trains along the slider for C. The scene's own C plays no part.
func tradeoff(ctx context.Context, _ *Inquiry, fit *trained.Fit, _ none) (any, error) {
	m := fit.Model
	if trick.Penalty(m) == 0 && !m.Traits.Hard || !m.Kernel.Definite() {
		return nil, errUnsuited()
	}
	tried, slider := make([]float64, tradeoffSteps+1), scene.Penalty
	for k := range tried {
		tried[k] = slider.SliderMin * math.Pow(slider.SliderMax/slider.SliderMin, float64(k)/tradeoffSteps)
	}
	return trick.NewTradeoff(ctx, m, tried, tradeoffPoints, engine.Settings{TimeLimit: tradeoffTime})
}

// duality gives the primal and the dual along the solver's way.
func duality(ctx context.Context, _ *Inquiry, fit *trained.Fit, _ none) (any, error) {
	if m := fit.Model; !m.Bounded() || !m.Kernel.Definite() {
		return nil, errUnsuited()
	}
	return trick.Brackets(ctx, fit.Model, engine.Settings{TimeLimit: scene.TimeLimit})
}
