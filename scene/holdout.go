package scene

import (
	"math"
	"math/rand/v2"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/locale"
)

// HoldOut returns own points, test points included, with a share of each class
// set aside for testing. Which are chosen follows from the points alone, not
// from their order or an earlier split, and a larger share only adds to them.
// A class keeps a point to train on, and unlabelled points keep two.
func (d Data) HoldOut(share float64) (Data, error) {
	all := slices.Concat(d.Points, d.HeldOut)
	order := make([]int, len(all))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return slices.Compare(all[a], all[b]) })
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })

	var byClass [MaxClasses][]int
	kept := 1
	for _, i := range order {
		if all.unlabelled() {
			byClass[0], kept = append(byClass[0], i), 2
		} else {
			class := geom.Class(all[i][2])
			byClass[class] = append(byClass[class], i)
		}
	}
	held := make([]bool, len(all))
	for _, members := range byClass {
		count := min(int(math.Round(share*float64(len(members)))), len(members)-kept)
		for _, i := range members[:max(0, count)] {
			held[i] = true
		}
	}
	d.Points, d.HeldOut = nil, nil
	for i, row := range all {
		if held[i] {
			d.HeldOut = append(d.HeldOut, row)
		} else {
			d.Points = append(d.Points, row)
		}
	}
	if len(d.Points) > MaxPoints {
		return d, locale.Refuse("error.rows.many", "field", "data.points", "count", len(d.Points), "limit", MaxPoints)
	}
	return d, nil
}
