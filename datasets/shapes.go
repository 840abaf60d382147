package datasets

import (
	"math"

	"kernelscope/engine/geom"
)

// blobs is two discs that a line separates.
func blobs(r *random, label float64) geom.Point {
	p := r.inDisc(0.36)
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

// line is a stretch of the x axis of class 1, with class −1 on either side.
func line(r *random, label float64) geom.Point {
	u := r.uniform(-1, 1)
	if label > 0 {
		return geom.Point{X: 0.4 * u}
	}
	return geom.Point{X: math.Copysign(0.62, u) + 0.38*u}
}

// unbalanced is a small disc of class 1 that lies mostly within a large one of class −1.
func unbalanced(r *random, label float64) geom.Point {
	p, centre := r.inDisc(0.65-0.15*label), 0.05+0.25*label
	return geom.Point{X: p.X + centre, Y: p.Y + centre}
}

// threeRings has class 0 innermost.
func threeRings(r *random, label float64) geom.Point {
	return polar(0.24+0.38*label, r.uniform(0, 2*math.Pi))
}

// fiveBlobs is discs at the corners of a pentagon, clockwise from the top.
func fiveBlobs(r *random, label float64) geom.Point {
	p, centre := r.inDisc(0.27), polar(0.73, math.Pi*(0.5-0.4*label))
	return geom.Point{X: p.X + centre.X, Y: p.Y + centre.Y}
}

// curveReach bounds the input of a regression.
const curveReach = 1.2

// sine is a little more than one period.
func sine(r *random, _ float64) geom.Point {
	x := r.uniform(-curveReach, curveReach)
	return geom.Point{X: x, Y: 0.8 * math.Sin(math.Pi*x)}
}

// ripple is a sinc, with two crests on either side of its peak.
func ripple(r *random, _ float64) geom.Point {
	x, height := r.uniform(-curveReach, curveReach), 1.0
	if x != 0 {
		height = math.Sin(4*math.Pi*x) / (4 * math.Pi * x)
	}
	return geom.Point{X: x, Y: 1.4*height - 0.4}
}

// outliers is a shallow parabola, far above which lie the points of label 1.
func outliers(r *random, label float64) geom.Point {
	x := r.uniform(-curveReach, curveReach)
	if label > 0 {
		return geom.Point{X: x, Y: r.uniform(0.7, 1)}
	}
	return geom.Point{X: x, Y: 0.5*x*x + 0.2*x - 0.8}
}
