package questions

import (
	"context"

	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
	"kernelscope/lesson"
	"kernelscope/locale"
	"kernelscope/trained"
)

// closeEnough is the share of the SVM's margin that wins the line challenge.
const closeEnough = 0.9

// judgeLine compares the margin of a line that was placed by hand with the SVM's.
func judgeLine(ctx context.Context, _ *Inquiry, fit *trained.Fit, args struct{ Line [4]float64 }) (any, error) {
	from, to := geom.Point{X: args.Line[0], Y: args.Line[1]}, geom.Point{X: args.Line[2], Y: args.Line[3]}
	if from == to || fit.Scene.Data.ClassCount() != 2 || fit.Scene.Machine.Task() != machine.Classify {
		return nil, locale.Refuse("error.args")
	}
	report, err := fit.Report(ctx)
	street := lesson.MeasureStreet(fit.Model.Sample, from, to)
	return struct {
		lesson.Street
		Best float64 `json:"best"`
		Won  bool    `json:"won"`
	}{street, report.Margin, street.Wrong == 0 && street.Width >= closeEnough*report.Margin}, err
}

// judgeGoal says which of a challenge's conditions the model meets.
func judgeGoal(ctx context.Context, _ *Inquiry, fit *trained.Fit, args struct{ Goal []lesson.Condition }) (any, error) {
	report, err := fit.Report(ctx)
	if err != nil {
		return nil, err
	}
	figures := lesson.Figures(fit, report)
	met := make([]bool, len(args.Goal))
	for i, condition := range args.Goal {
		met[i] = condition.Holds(figures)
	}
	return met, nil
}
