package tune

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/locale"
)

// Folds is how many parts cross-validation splits a sample into.
const Folds = 5

// byClass lists each class's indices in a shuffled order that depends only on the labels.
// Files are often sorted, so their own order would bias the folds. Unlabelled points are one class.
func byClass(s geom.Sample) [][]int {
	classes := make([][]int, max(1, s.ClassCount()))
	for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(s.Points)) {
		class := 0
		if s.Labels != nil {
			class = geom.Class(s.Labels[i])
		}
		classes[class] = append(classes[class], i)
	}
	return classes
}

func bySize(a, b []int) int { return cmp.Compare(len(a), len(b)) }

// Assign gives each point a fold. The folds' sizes differ by one at most, and
// so do their counts of any class. A class with fewer points than there are
// folds gets a *locale.Error.
func Assign(s geom.Sample) ([]int, error) {
	classes := byClass(s)
	if fewest := len(slices.MinFunc(classes, bySize)); fewest < Folds && s.Labels == nil {
		return nil, locale.Refuse("error.tune.points", "count", fewest, "folds", Folds)
	} else if fewest < Folds {
		return nil, locale.Refuse("error.tune.class", "count", fewest, "folds", Folds)
	}
	folds := make([]int, len(s.Points))
	for turn, i := range slices.Concat(classes...) {
		folds[i] = turn % Folds
	}
	return folds, nil
}

// Thin returns at most so many of the points, always the same ones, with the
// classes in their proportions. A rare class keeps enough points to be folded.
func Thin(s geom.Sample, most int) geom.Sample {
	if len(s.Points) <= most {
		return s
	}
	classes, kept, left := byClass(s), make([]bool, len(s.Points)), len(s.Points)
	slices.SortStableFunc(classes, bySize)
	for _, class := range classes {
		share := int(math.Round(float64(most) * float64(len(class)) / float64(left)))
		count := min(len(class), max(share, Folds), most)
		for _, i := range class[:count] {
			kept[i] = true
		}
		most, left = most-count, left-len(class)
	}
	return s.Where(func(i int) bool { return kept[i] })
}

// split is a sample less one fold, and that fold.
type split struct{ train, heldOut geom.Sample }

func newSplits(s geom.Sample) ([]split, error) {
	folds, err := Assign(s)
	if err != nil {
		return nil, err
	}
	splits := make([]split, Folds)
	for fold := range splits {
		splits[fold] = split{s.Where(func(i int) bool { return folds[i] != fold }), s.Where(func(i int) bool { return folds[i] == fold })}
	}
	return splits, nil
}
