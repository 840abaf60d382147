package contour

import (
	"cmp"
	"math"

	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
)

// addCrossing adds the vertex on an edge whose ends are on different sides. Most
// vertices will be dropped, so where a good estimate is cheap it has to do for now.
func (t *tracer) addCrossing(a, b node) int32 {
	if a.x > b.x || a.y > b.y {
		a, b = b, a
	}
	share, good := t.estimate(a, b)
	from, to := t.position(a.spot), t.position(b.spot)
	index := t.addVertex(geom.Point{X: from.X + (to.X-from.X)*share, Y: from.Y + (to.Y-from.Y)*share}, true)
	v := &t.vertices[index]
	v.edge, v.share, v.estimated, v.doubtful = [2]spot{a.spot, b.spot}, share, true, !good
	return index
}

// polishAll polishes distinct vertices, given in their order round the rings, on the cores that are to spare.
func (t *tracer) polishAll(vertices []int32) {
	const batch = 200
	t.err = cmp.Or(t.err, pace.Batches(t.ctx, len(vertices), batch, func(from, to int) {
		own := *t // Each counts its own evaluations.
		for k := from; k < to; k++ {
			own.polish(&t.vertices[vertices[k]], vertices[from:k])
		}
	}), t.ctx.Err())
}

// polish moves an estimated vertex onto the true level, or finds that the
// function does not pass through the level there. The vertices behind it are polished.
func (t *tracer) polish(v *vertex, behind []int32) {
	if !v.estimated {
		return
	}
	if p, found := t.Borders.find(v); found {
		v.Point, v.cells, v.estimated, v.doubtful = p, t.inCells(p), false, false
		return
	}
	a, b := t.node(v.edge[0]), t.node(v.edge[1])
	from, to := t.position(a.spot), t.position(b.spot)
	share, sure := v.share, false
	plain := t.quality.Continuous && a.onGrid() && b.onGrid() && !math.IsNaN(share)
	if plain {
		share, sure = t.interpolate(a, b, share)
		sure = sure && !t.quality.Guessed || t.quality.Rough
	}
	if plain && !sure {
		if along, found := t.follow(a, b, behind); found {
			share, sure = along, true
		}
	}
	if sure {
		v.Point = between(from, to, share)
	} else {
		v.Point, v.onLevel = t.solve(from, to, a.excess, b.excess, share)
	}
	v.cells, v.estimated, v.doubtful = t.inCells(v.Point), false, false
}

// follow finds the crossing of a grid edge where a stripe runs smoothly on from the last three
// vertices. Two values confirm it, where a search of so sharp a function takes about eight.
func (t *tracer) follow(a, b node, behind []int32) (share float64, found bool) {
	var shares, steps [3]float64
	if len(behind) < len(shares) {
		return 0, false
	}
	from, to := t.position(a.spot), t.position(b.spot)
	for k := range shares {
		v := &t.vertices[behind[len(behind)-1-k]]
		if a.y == b.y {
			shares[k], steps[k] = (v.X-from.X)/(to.X-from.X), (float64(v.edge[0].y+v.edge[1].y)/2-float64(a.y))/cellSize
		} else {
			shares[k], steps[k] = (v.Y-from.Y)/(to.Y-from.Y), (float64(v.edge[0].x+v.edge[1].x)/2-float64(a.x))/cellSize
		}
	}
	const straight = 0.03
	bend := shares[0] - 2*shares[1] + shares[2]
	low := 2*shares[0] - shares[1] + bend - t.quality.Precision/2
	if steps != [3]float64{1, 2, 3} && steps != [3]float64{-1, -2, -3} || math.Abs(bend) > straight || low < 0 || low+t.quality.Precision > 1 {
		return 0, false
	}
	before := t.at(between(from, to, low))
	if before > 0 != a.inside() {
		return 0, false
	}
	after := t.at(between(from, to, low+t.quality.Precision))
	return low + t.quality.Precision*before/(before-after), after > 0 == b.inside() && geom.Finite(before, after)
}

// inLine places a grid edge in its row or column: the index of its first node
// among all the values and along that line, and the stride and length of the line.
func (s *Surface) inLine(a, b spot) (index, along, stride, length int) {
	i, j := int(a.x/cellSize), int(a.y/cellSize)
	if a.x == b.x {
		return j*len(s.xs) + i, j, len(s.xs), len(s.ys)
	}
	return j*len(s.xs) + i, i, 1, len(s.xs)
}

// estimate corrects linear interpolation by the bend in the four nodes in line
// with a grid edge. A good estimate is within about a hundredth of a cell.
func (t *tracer) estimate(a, b node) (share float64, good bool) {
	share = a.excess / (a.excess - b.excess)
	index, along, stride, length := t.inLine(a.spot, b.spot)
	if !a.onGrid() || !b.onGrid() || along == 0 || along == length-2 || t.undefined {
		return share, false
	}
	values := t.values.Values
	scale := 1 / (values[index+stride] - values[index])
	before, after := (values[index]-values[index-stride])*scale, (values[index+2*stride]-values[index+stride])*scale
	bend, twist := (after-before)/2, after+before-2
	if !(math.Abs(bend) < 0.7 && math.Abs(twist) < 0.5) {
		return share, false
	}
	pull := bend/2 + twist*(share-0.5)/6
	return share + share*(1-share)*pull*(1+pull*(1-2*share)), true
}

func between(from, to geom.Point, share float64) geom.Point {
	// Rounding must not take it past either end.
	along := func(a, b float64) float64 {
		v := a + (b-a)*share
		if a <= v && v <= b || b <= v && v <= a {
			return v
		}
		return min(max(v, min(a, b)), max(a, b))
	}
	return geom.Point{X: along(from.X, to.X), Y: along(from.Y, to.Y)}
}

// interpolate finds the crossing of a grid edge on the quartic through five nodes
// in line with it, which costs no evaluation. It is sure of the answer if the
// differences fall so fast that the last term hardly moves it.
func (t *tracer) interpolate(a, b node, guess float64) (share float64, sure bool) {
	index, along, stride, length := t.inLine(a.spot, b.spot)
	before := along - min(max(along-2, 0), length-5)
	var d [5]float64
	for k := range d {
		d[k] = t.excess(t.values.Values[index+(k-before)*stride])
	}
	d[1], d[2], d[3], d[4] = d[1]-d[0], d[2]-d[1], d[3]-d[2], d[4]-d[3]
	d[2], d[3], d[4] = d[2]-d[1], d[3]-d[2], d[4]-d[3]
	d[3], d[4] = d[3]-d[2], d[4]-d[3]
	d[4] -= d[3]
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
			return share, math.Abs(d[3]) < 0.05*rise && math.Abs(d[4]) < 0.001*rise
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
		precision = t.quality.Precision
	}
	// The bracket runs from a, the latest point, to b. It last dropped c.
	a, b, fa, fb, step := 0.0, 1.0, fromExcess, toExcess, guess
	if math.IsNaN(step) {
		step = 0.5
	}
	for tries := range 60 {
		least := precision / 2 / math.Abs(b-a)
		if least >= 0.5 {
			break
		}
		// min and max are calls in WebAssembly.
		if !(least <= step && step <= 1-least) {
			step = min(max(step, least), 1-least)
		}
		x := a + step*(b-a)
		fx := t.at(between(from, to, x))
		c, fc := a, fa
		if fx > 0 != (fa > 0) {
			c, fc, b, fb = b, fb, a, fa
		}
		a, fa, step = x, fx, 0.5
		if xi, phi := (a-b)/(c-b), (fa-fb)/(fc-fb); phi*phi < xi && (1-phi)*(1-phi) < 1-xi {
			step = fa/(fb-fa)*fc/(fb-fc) + (c-a)/(b-a)*fa/(fc-fa)*fb/(fc-fb)
			// Two values that agree on so short a step need no third to confirm it.
			if t.quality.Continuous && tries > 0 && math.Abs(step*(b-a)) < precision/4 {
				return between(from, to, a+step*(b-a)), true
			}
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
