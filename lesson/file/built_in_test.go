package file

import (
	"math"
	"slices"
	"testing"

	"kernelscope/engine/geom"
	"kernelscope/locale"
	"kernelscope/trained"
)

func TestALessonCanUseEverything(t *testing.T) {
	if _, err := Load(t.Context(), "testdata/everything.yaml"); err != nil {
		t.Fatal(err)
	}
}

func TestTheFirstReleasesFileOpensAndItsLinksKeepTheirPlaces(t *testing.T) {
	released, err := Load(t.Context(), "testdata/version1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	old := released.Cards(locale.English)
	kept := slices.DeleteFunc(slices.Clone(builtIn(t).Cards(locale.English)), func(c Card) bool { return c.Since > 1 })
	same := func(a, b Card) bool {
		return a.ID == b.ID && a.Since == b.Since && slices.EqualFunc(a.Steps, b.Steps, func(a, b Step) bool { return a.Scene.Key() == b.Scene.Key() })
	}
	if !slices.EqualFunc(old, kept, same) {
		t.Error("the cards of version 1 are no longer the released ones, step for step")
	}
}

func TestACardAloneNamesAPlace(t *testing.T) {
	seen := map[string]string{}
	for _, card := range builtIn(t).Cards(locale.English) {
		if card.Lesson == "" || seen[card.ID] != "" {
			t.Errorf("%s is in the lessons %q and %q", card.ID, seen[card.ID], card.Lesson)
		}
		seen[card.ID] = card.Lesson
	}
}

// No figure says this, since PCA has no accuracy.
func TestTheLastCardsComponentPartsTheRings(t *testing.T) {
	cards := builtIn(t).Cards(locale.English)
	for i, step := range cards[len(cards)-1].Steps {
		fit, err := trained.Train(t.Context(), step.Scene)
		if err != nil {
			t.Fatal(err)
		}
		scores, err := fit.Model.Scores(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		low, high := [2]float64{math.Inf(1), math.Inf(1)}, [2]float64{math.Inf(-1), math.Inf(-1)}
		for j, label := range step.Scene.Data.Train().Labels {
			k := geom.Class(label)
			low[k], high[k] = min(low[k], scores[j]), max(high[k], scores[j])
		}
		if parted := high[0] < low[1] || high[1] < low[0]; parted != (i == 1) {
			t.Errorf("in step %d the rings span %v to %v", i+1, low, high)
		}
	}
}
