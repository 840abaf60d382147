package tune

import (
	"math"
	"math/rand/v2"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/locale"
)

// Folds is how many parts cross-validation splits a sample into.
const Folds = 5

// byClass lists each class's indices in a shuffled order that depends only on
// the labels. Files are often sorted, so their own order would bias the folds.
func byClass(labels []float64) (negatives, positives []int) {
	for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(labels)) {
		if geom.Class(labels[i]) == 1 {
			positives = append(positives, i)
		} else {
			negatives = append(negatives, i)
		}
	}
	return negatives, positives
}

// Assign gives each point a fold. The folds' sizes differ by one at most, and
// so do their counts of either class. A class with fewer points than there are
// folds gets a *locale.Error.
func Assign(labels []float64) ([]int, error) {
	negatives, positives := byClass(labels)
	if fewest := min(len(negatives), len(positives)); fewest < Folds {
		return nil, locale.Refuse("error.tune.class", "count", fewest, "folds", Folds)
	}
	folds := make([]int, len(labels))
	for turn, i := range slices.Concat(negatives, positives) {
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
	rare, common := byClass(s.Labels)
	if len(rare) > len(common) {
		rare, common = common, rare
	}
	share := int(math.Round(float64(most) * float64(len(rare)) / float64(len(s.Points))))
	count := min(len(rare), max(share, Folds))
	kept := slices.Concat(rare[:count], common[:most-count])
	slices.Sort(kept)
	var thin geom.Sample
	for _, i := range kept {
		thin.Add(s, i)
	}
	return thin
}

// split is a sample less one fold, and that fold.
type split struct{ train, heldOut geom.Sample }

func newSplits(s geom.Sample) ([]split, error) {
	folds, err := Assign(s.Labels)
	if err != nil {
		return nil, err
	}
	splits := make([]split, Folds)
	for i, own := range folds {
		for fold := range splits {
			if fold == own {
				splits[fold].heldOut.Add(s, i)
			} else {
				splits[fold].train.Add(s, i)
			}
		}
	}
	return splits, nil
}
