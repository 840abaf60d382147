package questions

import (
	"context"

	"kernelscope/engine/tune"
	"kernelscope/locale"
	"kernelscope/trained"
)

type rocAnswer struct {
	Train *tune.ROC `json:"train"`
	// Test is absent unless there are test points of both classes.
	Test *tune.ROC `json:"test,omitempty"`
}

// rocCurves traces a two-class model's curves, in which its own threshold plays no part.
func rocCurves(ctx context.Context, in *Inquiry, fit *trained.Fit, _ none) (any, error) {
	if !in.Scene.Offers("roc") {
		return nil, locale.Refuse("error.tune.machine")
	}
	report, err := fit.Report(ctx)
	if err != nil {
		return nil, err
	}
	answer := rocAnswer{Train: tune.NewROC(report.Train.Scores, report.Train.Labels)}
	if test := report.Test; test != nil {
		answer.Test = tune.NewROC(test.Scores, test.Labels)
	}
	return answer, nil
}
