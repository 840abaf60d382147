package datasets

import (
	"math"
	"testing"
)

func TestPenguinsHaveTheSpeciesCountsAndMeans(t *testing.T) {
	type summary struct{ count, bill, mass float64 }
	want := map[float64]summary{-1: {151, 38.79, 3700.66}, 1: {68, 48.83, 3733.09}}

	sample := Penguins()
	sums := map[float64]summary{}
	for i, p := range sample.Points {
		s := sums[sample.Labels[i]]
		sums[sample.Labels[i]] = summary{s.count + 1, s.bill + p.X, s.mass + p.Y}
	}
	if len(sums) != len(want) {
		t.Fatalf("labels: got %v, want −1 and 1", sums)
	}
	for label, w := range want {
		s := sums[label]
		if s.count != w.count || math.Abs(s.bill/s.count-w.bill) > 0.005 || math.Abs(s.mass/s.count-w.mass) > 0.005 {
			t.Errorf("class %v: %v penguins with means %v and %v, want %v", label, s.count, s.bill/s.count, s.mass/s.count, w)
		}
	}
}
