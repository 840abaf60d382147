package lesson

import (
	"math"
	"testing"

	"kernelscope/engine/geom"
)

func TestStreet(t *testing.T) {
	sample := geom.Sample{Points: []geom.Point{{X: 3, Y: 4}, {X: 6, Y: 5}, {}, {X: -2, Y: -1}}, Labels: []float64{1, 1, -1, -1}}
	bisector := [2]geom.Point{{X: 1.5, Y: 2}, {X: 5.5, Y: -1}}
	for _, ends := range [][2]geom.Point{bisector, {bisector[1], bisector[0]}} {
		if got := MeasureStreet(sample, ends[0], ends[1]); got.Wrong != 0 || math.Abs(got.Width-5) > 1e-12 {
			t.Errorf("the bisector of points 5 apart gave %+v", got)
		}
	}
	if got := MeasureStreet(sample, geom.Point{X: 4}, geom.Point{X: 4, Y: 1}); got != (Street{Wrong: 1}) {
		t.Errorf("a line with one point astray gave %+v", got)
	}
}
