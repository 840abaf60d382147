package tune_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"kernelscope/engine/geom"
	"kernelscope/engine/tune"
)

// scored returns random labels with scores that lean their way, rounded to so many steps to make ties.
func scored(r *rand.Rand, n int, steps float64) (scores, labels []float64) {
	for i := range n {
		label := float64(2*r.IntN(2) - 1)
		if i < 2 {
			label = float64(2*i - 1)
		}
		scores, labels = append(scores, math.Round((label/2+r.NormFloat64())*steps)/steps), append(labels, label)
	}
	return scores, labels
}

// rates counts the share of each class that is above a threshold.
func rates(scores, labels []float64, threshold float64) (fpr, tpr float64) {
	var above, sizes [2]float64
	for i, label := range labels {
		if sizes[geom.Class(label)]++; scores[i] > threshold {
			above[geom.Class(label)]++
		}
	}
	return above[0] / sizes[0], above[1] / sizes[1]
}

func TestTheAreaCountsPairsAndEachThresholdLeadsToItsStop(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		scores, labels := scored(r, 2+r.IntN(80), []float64{1e-3, 1, 4, 1e9}[r.IntN(4)])
		shift, scale := []float64{0, -1, 1e6}[r.IntN(3)], []float64{1, 1e-15, 1e30}[r.IntN(3)]
		distinct := map[float64]bool{}
		for i := range scores {
			scores[i] = shift + scale*scores[i]
			distinct[scores[i]] = true
		}
		var wins, pairs float64
		for i, a := range scores {
			for j, b := range scores {
				if labels[i] > labels[j] {
					wins, pairs = wins+map[bool]float64{true: 1}[a > b]+map[bool]float64{true: 0.5}[a == b], pairs+1
				}
			}
		}
		roc := tune.NewROC(scores, labels)
		if math.Abs(roc.Area-wins/pairs) > 1e-12 || len(roc.Stops) != len(distinct)+1 {
			t.Fatalf("%v: the area is %v with %d stops, want %v", scores, roc.Area, len(roc.Stops), wins/pairs)
		}
		for _, stop := range roc.Stops {
			if fpr, tpr := rates(scores, labels, stop.Threshold); fpr != stop.FalsePositives || tpr != stop.TruePositives {
				t.Fatalf("%v: %+v gives %v and %v", scores, stop, fpr, tpr)
			}
		}
	}
}

func TestALongCurveIsThinnedButKeepsItsTies(t *testing.T) {
	scores, labels := scored(rand.New(rand.NewPCG(7, 8)), 20000, 1e9)
	for i := range 3000 {
		scores[i] = 0.25
	}
	stops, long := tune.NewROC(scores, labels).Stops, 0
	for k, stop := range stops[1:] {
		if before := stops[k]; stop.FalsePositives-before.FalsePositives+stop.TruePositives-before.TruePositives > tune.StopGap+1e-12 {
			if fpr, _ := rates(scores, labels, 0.25); fpr != before.FalsePositives {
				t.Errorf("the step from %+v to %+v is not the tie", before, stop)
			}
			long++
		}
	}
	if last := stops[len(stops)-1]; len(stops) > 900 || long != 1 || last.FalsePositives != 1 || last.TruePositives != 1 {
		t.Errorf("%d stops with %d long steps end at %+v", len(stops), long, last)
	}
}

func TestUndefinedScoresComeLastAndOneClassHasNoCurve(t *testing.T) {
	if roc := tune.NewROC([]float64{2, 1, math.Inf(1), math.NaN()}, []float64{1, -1, 1, -1}); roc.Area != 2.5/4 {
		t.Errorf("got %+v", roc)
	}
	if roc := tune.NewROC([]float64{2, 1}, []float64{1, 1}); roc != nil {
		t.Errorf("got %+v", roc)
	}
}
