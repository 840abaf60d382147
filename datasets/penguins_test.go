package datasets

import (
	"crypto/sha256"
	"fmt"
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

func TestThreePenguinsHaveTheSpeciesCountsAndMeans(t *testing.T) {
	sample := ThreePenguins()
	for class, want := range [][3]float64{{151, 38.79, 18.35}, {68, 48.83, 18.42}, {123, 47.50, 14.98}} {
		var count, length, depth float64
		for _, p := range sample.Where(func(i int) bool { return sample.Labels[i] == float64(class) }).Points {
			count, length, depth = count+1, length+p.X, depth+p.Y
		}
		if count != want[0] || math.Abs(length/count-want[1]) > 0.005 || math.Abs(depth/count-want[2]) > 0.005 {
			t.Errorf("class %d: %v penguins with means %v and %v, want %v", class, count, length/count, depth/count, want)
		}
	}
}

// Links depend on these exact points, and on their order.
func TestPenguinsNeverChange(t *testing.T) {
	two, three := Penguins(), ThreePenguins()
	text := fmt.Sprint(two.Points, two.Labels, three.Points, three.Labels)
	if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))); got != "f04596d94ccbbb79" {
		t.Errorf("the penguins now have the digest %s", got)
	}
}
