package tune_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"kernelscope/engine/geom"
	"kernelscope/engine/tune"
	"kernelscope/locale"
)

// numbered returns a sample sorted by class, in which each point's x is its index.
func numbered(negatives, positives int) geom.Sample {
	s := geom.Sample{Labels: slices.Concat(slices.Repeat([]float64{-1}, negatives), slices.Repeat([]float64{1}, positives))}
	for i := range s.Labels {
		s.Points = append(s.Points, geom.Point{X: float64(i)})
	}
	return s
}

func TestFoldsAreEvenAndStratified(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		s := numbered(tune.Folds+r.IntN(60), tune.Folds+r.IntN(60))
		folds, err := tune.Assign(s.Labels)
		if err != nil {
			t.Fatal(err)
		}
		var counts [3][tune.Folds]int // of class −1, of both, and of class 1
		for i, fold := range folds {
			counts[1][fold]++
			counts[1+int(s.Labels[i])][fold]++
		}
		for _, sizes := range counts {
			if slices.Max(sizes[:])-slices.Min(sizes[:]) > 1 || slices.Min(sizes[:]) == 0 {
				t.Fatalf("the folds hold %v", counts)
			}
		}
	}
}

func TestAClassTooSmallToFoldIsRefused(t *testing.T) {
	for _, s := range []geom.Sample{numbered(4, 50), numbered(50, 4)} {
		_, err := tune.Assign(s.Labels)
		if refusal, ok := errors.AsType[*locale.Error](err); !ok || refusal.Key != "error.tune.class" || refusal.Pairs[1] != 4 {
			t.Errorf("the error is %v", err)
		}
	}
}

func TestThinKeepsProportionsAndRareClasses(t *testing.T) {
	for _, c := range []struct{ negatives, positives, want int }{
		{500, 500, 50}, {100, 900, 90}, {900, 100, 10}, {5000, 7, tune.Folds}, {5000, 2, 2}, {70, 30, 30},
	} {
		all := numbered(c.negatives, c.positives)
		thin := tune.Thin(all, 100)
		positives, mean := 0, 0.0
		for i, p := range thin.Points {
			if thin.Labels[i] != all.Labels[int(p.X)] || (i > 0 && p.X <= thin.Points[i-1].X) {
				t.Fatalf("%+v: point %d is repeated or relabelled", c, i)
			}
			positives += int(thin.Labels[i]+1) / 2
			mean += p.X / 100 / float64(len(all.Points))
		}
		if len(thin.Points) != 100 || positives != c.want || math.Abs(mean-0.5) > 0.12 {
			t.Errorf("%+v: kept %d points, %d positive, centred at %v of the file", c, len(thin.Points), positives, mean)
		}
	}
}
