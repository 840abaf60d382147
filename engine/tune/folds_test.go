package tune_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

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
		folds, err := tune.Assign(s)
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
		_, err := tune.Assign(s)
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

func TestAnyNumberOfClassesIsThinnedAndFoldedInProportion(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		all, sizes := geom.Sample{Classes: 3 + r.IntN(8)}, []float64{}
		for class := range all.Classes {
			size := tune.Folds + r.IntN(1+r.IntN(200))
			all.Labels, sizes = append(all.Labels, slices.Repeat([]float64{float64(class)}, size)...), append(sizes, float64(size))
		}
		all.Points = make([]geom.Point, len(all.Labels))
		most := min(len(all.Points), 100+r.IntN(200))
		thin := tune.Thin(all, most)
		folds, err := tune.Assign(thin)
		if err != nil || len(thin.Points) != most || thin.Classes != all.Classes {
			t.Fatalf("%v gives %d of %d points, and %v", sizes, len(thin.Points), most, err)
		}
		counts, raised := make([][tune.Folds]float64, all.Classes), 0.0
		for i, fold := range folds {
			counts[int(thin.Labels[i])][fold]++
		}
		due := func(class int) float64 { return sizes[class] * float64(most) / float64(len(all.Points)) }
		for class := range sizes {
			raised += max(0, tune.Folds-due(class))
		}
		for class, c := range counts {
			if math.Abs(floats.Sum(c[:])-due(class)) > raised+2 || slices.Max(c[:])-slices.Min(c[:]) > 1 {
				t.Fatalf("class %d of %v has the folds %v among %d", class, sizes, c, most)
			}
		}
	}
}

func TestUnlabelledPointsHavePlainFolds(t *testing.T) {
	thin := tune.Thin(geom.Sample{Points: numbered(300, 0).Points}, 50)
	folds, err := tune.Assign(thin)
	if slices.Sort(folds); err != nil || thin.Labels != nil || thin.Points[49].X < 250 || folds[9] != 0 || folds[10] != 1 || folds[40] != 4 {
		t.Errorf("%v has the folds %v, and %v", thin, folds, err)
	}
	_, err = tune.Assign(geom.Sample{Points: thin.Points[:4]})
	if refusal, ok := errors.AsType[*locale.Error](err); !ok || refusal.Key != "error.tune.points" {
		t.Errorf("for four points, the error is %v", err)
	}
}
