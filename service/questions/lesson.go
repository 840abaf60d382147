package questions

import (
	"context"

	"kernelscope/engine/geom"
	"kernelscope/lesson"
	"kernelscope/locale"
	"kernelscope/trained"
)

// closeEnough is the share of the SVM's margin that wins the line challenge.
const closeEnough = 0.9

func (in *Inquiry) report(ctx context.Context) (trained.Report, error) {
	fit, err := in.Fit(ctx)
	if err != nil {
		return trained.Report{}, err
	}
	return fit.Report(ctx)
}

// judgeLine compares the margin of a line that was placed by hand with the SVM's.
func judgeLine(ctx context.Context, in *Inquiry) (any, error) {
	var args struct{ Line [4]float64 }
	if err := in.Decode(&args); err != nil {
		return nil, err
	}
	from, to := geom.Point{X: args.Line[0], Y: args.Line[1]}, geom.Point{X: args.Line[2], Y: args.Line[3]}
	if from == to {
		return nil, locale.Refuse("error.args")
	}
	report, err := in.report(ctx)
	street := lesson.MeasureStreet(in.Scene.Data.Train(), from, to)
	return struct {
		lesson.Street
		Best float64 `json:"best"`
		Won  bool    `json:"won"`
	}{street, report.Margin, street.Wrong == 0 && street.Width >= closeEnough*report.Margin}, err
}

// judgeGoal says which of a challenge's conditions the model meets.
func judgeGoal(ctx context.Context, in *Inquiry) (any, error) {
	var args struct{ Goal []lesson.Condition }
	if err := in.Decode(&args); err != nil {
		return nil, err
	}
	report, err := in.report(ctx)
	figures := lesson.Figures(report)
	met := make([]bool, len(args.Goal))
	for i, condition := range args.Goal {
		met[i] = condition.Holds(figures)
	}
	return met, err
}
