package contour

import (
	"math"

	"kernelscope/engine/geom"
)

// locate returns where the outline crosses an edge whose ends are on different
// sides, and whether the function passes through the level there.
func (t *tracer) locate(a, b node) (geom.Point, bool) {
	if a.x > b.x || a.y > b.y {
		a, b = b, a
	}
	from, to := t.position(a.spot), t.position(b.spot)
	guess := a.excess / (a.excess - b.excess)
	if t.quality.Continuous && a.onGrid() && b.onGrid() && !math.IsNaN(guess) {
		share, sure := t.interpolate(a, b, guess)
		if sure || t.quality.Rough {
			return between(from, to, share), true
		}
		guess = share
	}
	return t.solve(from, to, a.excess, b.excess, guess)
}

func between(from, to geom.Point, share float64) geom.Point {
	along := func(a, b float64) float64 { return min(max(a+(b-a)*share, min(a, b)), max(a, b)) }
	return geom.Point{X: along(from.X, to.X), Y: along(from.Y, to.Y)}
}

// interpolate finds the crossing of a grid edge on the quartic through five nodes
// in line with it, which costs no evaluation. It is sure of the answer if the
// differences fall so fast that the last term hardly moves it.
func (t *tracer) interpolate(a, b node, guess float64) (share float64, sure bool) {
	size := t.quality.Size
	i, j := int(a.x/cellSize), int(a.y/cellSize)
	along, stride := i, 1
	if a.x == b.x {
		along, stride = j, size
	}
	before := along - min(max(along-2, 0), size-5)
	var d [5]float64
	for k := range d {
		d[k] = t.excess(t.values.Values[j*size+i+(k-before)*stride])
	}
	for order := 1; order < len(d); order++ {
		for k := len(d) - 1; k >= order; k-- {
			d[k] -= d[k-1]
		}
	}
	rise := math.Abs(b.excess - a.excess)
	if !(math.Abs(d[3]) < rise && math.Abs(d[4]) < rise) {
		return guess, false
	}
	share = guess
	last, lastValue := 0.0, a.excess
	if guess < 0.5 {
		last, lastValue = 1, b.excess
	}
	for range 8 {
		s := share + float64(before)
		value := d[0] + s*(d[1]+(s-1)*0.5*(d[2]+(s-2)*(1.0/3)*(d[3]+(s-3)*0.25*d[4])))
		step := value * (share - last) / (value - lastValue)
		last, lastValue, share = share, value, share-step
		if !(0 <= share && share <= 1) {
			break
		}
		if math.Abs(step) < 1e-5 {
			return share, math.Abs(d[3]) < 0.05*rise && math.Abs(d[4]) < 0.002*rise
		}
	}
	return guess, false
}

// solve finds the crossing between two points by Chandrupatla's method: inverse
// quadratic interpolation where the values allow it, and bisection elsewhere.
func (t *tracer) solve(from, to geom.Point, fromExcess, toExcess, guess float64) (geom.Point, bool) {
	// A formula needs the narrower bracket, to tell a pole from a steep crossing.
	precision := 1e-9
	if t.quality.Continuous {
		precision = 1e-3
	}
	// The bracket runs from a, the latest point, to b. It last dropped c.
	a, b, fa, fb, step := 0.0, 1.0, fromExcess, toExcess, guess
	if math.IsNaN(step) {
		step = 0.5
	}
	for range 60 {
		least := precision / 2 / math.Abs(b-a)
		if least >= 0.5 || fa == 0 && step != 0.5 && a != 0 {
			break
		}
		x := a + min(max(step, least), 1-least)*(b-a)
		fx := t.at(between(from, to, x))
		c, fc := a, fa
		if fx > 0 != (fa > 0) {
			c, fc, b, fb = b, fb, a, fa
		}
		a, fa, step = x, fx, 0.5
		if xi, phi := (a-b)/(c-b), (fa-fb)/(fc-fb); phi*phi < xi && (1-phi)*(1-phi) < 1-xi {
			step = fa/(fb-fa)*fc/(fb-fc) + (c-a)/(b-a)*fa/(fc-fa)*fb/(fc-fb)
		}
	}
	gap := math.Abs(fa - fb)
	switch {
	case math.IsNaN(gap):
	case t.quality.Continuous:
		return between(from, to, a+(b-a)*(fa/(fa-fb))), true
	case math.Abs(fb) < math.Abs(fa):
		a = b
	}
	// Closing in on a pole widens the gap.
	return between(from, to, a), !math.IsNaN(gap) && !(gap > 2*math.Abs(fromExcess-toExcess))
}
