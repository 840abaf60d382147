package lesson

import (
	"math"

	"kernelscope/engine/geom"
)

// Street is how well a line that was placed by hand divides a sample.
type Street struct {
	// Wrong counts the points on the wrong side, with the sides named in the line's favour.
	Wrong int `json:"wrong"`
	// Width is twice the distance to the nearest point, or 0 if any is wrong.
	Width float64 `json:"width"`
}

// MeasureStreet measures the line through two distinct points.
func MeasureStreet(sample geom.Sample, from, to geom.Point) Street {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	normal := geom.Point{X: (from.Y - to.Y) / length, Y: (to.X - from.X) / length}
	nearest, agreeing := math.Inf(1), 0
	for i, p := range sample.Points {
		distance := normal.X*(p.X-from.X) + normal.Y*(p.Y-from.Y)
		nearest = min(nearest, math.Abs(distance))
		if (distance > 0) == (geom.Class(sample.Labels[i]) == 1) {
			agreeing++
		}
	}
	if wrong := min(agreeing, len(sample.Points)-agreeing); wrong > 0 {
		return Street{Wrong: wrong}
	}
	return Street{Width: 2 * nearest}
}
