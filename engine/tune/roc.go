package tune

import (
	"cmp"
	"math"
	"slices"

	"kernelscope/engine/geom"
)

// ROC is how a two-class model's hits and false alarms grow as its threshold falls.
type ROC struct {
	// Stops run from (0, 0) to (1, 1). Tied scores make one slanting step.
	Stops []Stop `json:"stops"`
	// Area is exact, however many stops are left out. It is the chance that a point
	// of class 1 outscores one of class −1, with a tie counting as half.
	Area float64 `json:"area"`
}

// Stop is the share of each class whose f is above a threshold.
type Stop struct {
	Threshold      float64 `json:"threshold"`
	FalsePositives float64 `json:"fpr"`
	TruePositives  float64 `json:"tpr"`
}

// StopGap is the longest stretch of a curve, across plus up, whose inner stops are left out.
const StopGap = 1.0 / 400

// NewROC returns the curve of some scores, or nil if a class has no points.
// A score that is not finite is above no threshold, so it joins only at the curve's end.
func NewROC(scores, labels []float64) *ROC {
	var sizes, passed [2]float64
	var order []int
	for i, label := range labels {
		if sizes[geom.Class(label)]++; geom.Finite(scores[i]) {
			order = append(order, i)
		}
	}
	if sizes[0] == 0 || sizes[1] == 0 || order == nil {
		return nil
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	highest, lowest := scores[order[0]], scores[order[len(order)-1]]
	pad := cmp.Or(max(highest/10-lowest/10, 1e-9*math.Abs(highest)), 1)

	// A gap lies between two neighbouring scores. Every threshold in it gives the same stop.
	type gap struct{ fpr, tpr, low, high float64 }
	gaps := []gap{{0, 0, highest, highest + pad}}
	for k, i := range order {
		passed[geom.Class(labels[i])]++
		next := lowest - pad
		if k+1 < len(order) {
			next = scores[order[k+1]]
		}
		if next < scores[i] {
			gaps = append(gaps, gap{passed[0] / sizes[0], passed[1] / sizes[1], next, scores[i]})
		}
	}
	if passed != sizes {
		gaps = append(gaps, gap{1, 1, lowest - pad, lowest})
	}

	roc, kept := &ROC{}, gaps[0]
	for k, g := range gaps {
		next := gaps[min(k+1, len(gaps)-1)]
		roc.Area += (next.fpr - g.fpr) * (next.tpr + g.tpr) / 2
		if k == 0 || next == g || next.fpr-kept.fpr+next.tpr-kept.tpr > StopGap {
			roc.Stops, kept = append(roc.Stops, Stop{shortest(g.low, g.high), g.fpr, g.tpr}), g
		}
	}
	return roc
}

// shortest returns a number of few digits that is at least low, and below high.
func shortest(low, high float64) float64 {
	if low <= 0 && 0 < high {
		return 0
	}
	for digits := 1; digits <= 17; digits++ {
		if value := Round(low/2+high/2, digits); low < value && value < high {
			return value
		}
	}
	return low
}
