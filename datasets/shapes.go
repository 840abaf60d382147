package datasets

import (
	"math"

	"kernelscope/engine/geom"
)

// blobs is two discs that a line separates.
func blobs(r *random, label float64) geom.Point {
	p := polar(0.36*math.Sqrt(r.uniform(0, 1)), r.uniform(0, 2*math.Pi))
	return geom.Point{X: p.X + 0.56*label, Y: p.Y + 0.42*label}
}

// circles is a ring of class 1 inside a ring of class −1.
func circles(r *random, label float64) geom.Point {
	return polar(0.7-0.3*label, r.uniform(0, 2*math.Pi))
}

// xor is four squares, of class 1 where x and y have the same sign.
func xor(r *random, label float64) geom.Point {
	side := math.Copysign(1, r.uniform(-1, 1))
	return geom.Point{X: side * r.uniform(0.12, 1), Y: side * label * r.uniform(0.12, 1)}
}

// moons is scikit-learn's pair of half circles, centred and scaled by 2/3.
func moons(r *random, label float64) geom.Point {
	p := polar(1, r.uniform(0, math.Pi))
	return geom.Point{X: label * (0.5 - p.X) / 1.5, Y: label * (0.25 - p.Y) / 1.5}
}

// spirals is two arms of one and a half turns, evenly filled along their length.
func spirals(r *random, label float64) geom.Point {
	radius := math.Sqrt(r.uniform(0.01, 1))
	return polar(label*radius, 3*math.Pi*radius)
}

// checkerboard is four by four squares of alternating class.
func checkerboard(r *random, label float64) geom.Point {
	row := math.Floor(r.uniform(0, 4))
	column := 2*math.Floor(r.uniform(0, 2)) + math.Mod(row+(1-label)/2, 2)
	return geom.Point{X: (column+r.uniform(0.06, 0.94))/2 - 1, Y: (row+r.uniform(0.06, 0.94))/2 - 1}
}
