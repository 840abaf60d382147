package machine

import (
	"math"
	"slices"

	"kernelscope/engine/solver"
	"kernelscope/locale"
)

var svmFamily = Family{Name: "svm", Machine: SVM{}}

// SVM is the soft-margin support vector machine. With labels y of −1 and 1 and
// multipliers α from 0 to C, its coefficients are a = αy, and sum to 0.
type SVM struct{}

// Pose implements Machine.
func (SVM) Pose(labels []float64, c float64) (solver.Problem, error) {
	p := solver.Problem{Linear: labels, Lower: make([]float64, len(labels)), Upper: make([]float64, len(labels))}
	for i, label := range labels {
		if math.Abs(label) != 1 {
			return p, locale.Refuse("error.engine.label", "index", i+1, "label", label)
		}
		p.Lower[i], p.Upper[i] = min(0, label*c), max(0, label*c)
	}
	if only := labels[0]; !slices.Contains(labels, -only) {
		return p, locale.Refuse("error.engine.class", "present", only, "missing", -only)
	}
	return p, nil
}

// Edge implements Machine.
func (SVM) Edge() float64 { return 1 }

// Predict implements Machine.
func (SVM) Predict(score float64) float64 {
	if score > 0 {
		return 1
	}
	return -1
}

// Slack implements Machine.
func (SVM) Slack(label, score float64) float64 { return 1 - label*score }

// BeatsConstant implements Machine. The primal objective is ½‖w‖² + C·Σ slack,
// and its best with w = 0 is 2C for each point of the smaller class.
func (SVM) BeatsConstant(labels, scores []float64, c, square float64) bool {
	// The slacks' whole parts are counted apart, to keep the digits of tiny scores.
	var positives, count, slack, size float64
	for i, label := range labels {
		positives += max(0, label)
		if reach := label * scores[i]; reach < 1 {
			count, slack, size = count+1, slack-reach, size+math.Abs(reach)
		}
	}
	slack += count - 2*min(positives, float64(len(labels))-positives)
	return square/2/c+slack < -16*0x1p-52*size
}
