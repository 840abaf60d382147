package scene

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func TestHoldingOutIsStratifiedAndLosesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	sorted := func(parts ...Rows) Rows {
		return slices.SortedFunc(slices.Values(slices.Concat(parts...)), slices.Compare)
	}
	hold := func(d Data, share float64) Data {
		split, err := d.HoldOut(share)
		if err != nil {
			t.Fatal(err)
		}
		return split
	}
	for _, named := range slices.Repeat(Datasets(), 4) {
		named.N = 2 + random.IntN(120)
		whole, share := Own(named.Train(), Names{X: "a"}), 0.5*random.Float64()
		split := hold(whole, share)
		if !reflect.DeepEqual(sorted(split.Points, split.HeldOut), sorted(whole.Points)) || split.Names != whole.Names || len(split.Points) < 2 {
			t.Fatalf("%s lost something at %v", named.Name, share)
		}
		if !reflect.DeepEqual(hold(whole, 0), whole) || !reflect.DeepEqual(sorted(hold(hold(whole, 0.4), share).HeldOut), sorted(split.HeldOut)) {
			t.Errorf("%s depends on an earlier split", named.Name)
		}
		all, tested := map[float64]float64{}, map[float64]float64{}
		for counts, rows := range map[*map[float64]float64]Rows{&all: whole.Points, &tested: split.HeldOut} {
			for _, row := range rows {
				(*counts)[append(slices.Clone(row), 0)[2]]++
			}
		}
		for label, count := range all {
			if tested[label] == count || count > 3 && math.Abs(tested[label]-share*count) > 0.5 {
				t.Errorf("%s holds out %v of the %v of class %v at %v", named.Name, tested[label], count, label, share)
			}
		}
	}
}

func TestHeldOutPointsAreSpreadOverSortedData(t *testing.T) {
	var d Data
	for i := range 1000 {
		d.Points = append(d.Points, []float64{float64(i), 0})
	}
	split, _ := d.HoldOut(0.3)
	if low := slices.IndexFunc(split.HeldOut, func(row []float64) bool { return row[0] >= 500 }); low < 125 || low > 175 {
		t.Errorf("%d of 300 are from the first half", low)
	}
}
