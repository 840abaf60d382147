//go:build !amd64 || purego

package vec

import "math"

// An exponent is counted in ticks, of which 2¹¹ double the result. The whole
// ticks are looked up, and three terms of the series cover the rest.
const (
	tickBits = 11
	tick     = math.Ln2 / (1 << tickBits)
	// tickHigh is short enough that its product with any whole count is exact.
	tickHigh = 0x1.62e42fep-1 / (1 << tickBits)
	// tickRounder rounds what it is added to, and leaves that in the low bits, with float64's bias on the doublings.
	tickRounder = 0x1.8p52 + 1023<<tickBits
	// noDoublings is the rest of its bits, above the ticks.
	noDoublings = 0x4338 << 48 >> tickBits
)

// fractions holds the exponential of each count of ticks short of a doubling.
// doublings holds the power of two for each biased exponent, from 0 to infinity.
var fractions, doublings = func() (fractions, doublings [1 << tickBits]float64) {
	for i := range fractions {
		fractions[i], doublings[i] = math.Exp2(float64(i)/(1<<tickBits)), math.Float64frombits(uint64(i)<<52)
	}
	return fractions, doublings
}()

// grow returns the exponential of some whole ticks, which come added to tickRounder,
// and part of a tick.
// They must be finite, and make no more than 1,024 doublings.
func grow(rounded, rest float64) float64 {
	bits := int64(math.Float64bits(rounded))
	fraction, exponent := fractions[bits&(1<<tickBits-1)], bits>>tickBits-noDoublings
	return (fraction + fraction*rest*(tick+rest*(tick*tick/2+rest*(tick*tick*tick/6)))) * doublings[exponent&^(exponent>>63)&(1<<tickBits-1)]
}

func exp(x *float64, n int) {
	of := func(x float64) float64 {
		rounded := x*(1/tick) + tickRounder
		whole := rounded - tickRounder
		return grow(rounded, (x-whole*tickHigh-whole*(tick-tickHigh))*(1/tick))
	}
	xs := fours(x, n)
	for i := range xs {
		x := &xs[i]
		if !(x[0]*x[0]+x[1]*x[1]+x[2]*x[2]+x[3]*x[3] < 709*709) {
			confine(x)
		}
		x[0], x[1], x[2], x[3] = of(x[0]), of(x[1]), of(x[2]), of(x[3])
	}
}

// confine brings exponents within grow's range, and leaves their exponentials as they are.
//
//go:noinline
func confine(x *four) {
	for i, v := range x {
		x[i] = min(max(v, -710), 710)
	}
}

// decay returns the exponential of minus some ticks. Infinitely many give NaN, so
// each loop that follows looks at its total, and if need be starts again slowly.
// They are written out because a call for each element would cost more than the element.
func decay(ticks float64) float64 {
	rounded := tickRounder - ticks
	return grow(rounded, (tickRounder-rounded)-ticks)
}

func square(x, y float64) float64 { return x*x + y*y }

func gaussian(dst, x, y *float64, n int, x0, y0, scale float64) {
	ds, unit, total := fours(dst, n), scale*math.Sqrt(1/tick), 0.0
	xs, ys := fours(x, n)[:len(ds)], fours(y, n)[:len(ds)]
	of := func(x, y float64) float64 { return decay(square(unit*(x-x0), unit*(y-y0))) }
	for i := range ds {
		d, x, y := &ds[i], &xs[i], &ys[i]
		d[0], d[1], d[2], d[3] = of(x[0], y[0]), of(x[1], y[1]), of(x[2], y[2]), of(x[3], y[3])
		total += (d[0] + d[1]) + (d[2] + d[3])
	}
	for i := 0; math.IsNaN(total) && i < n; i++ {
		*after(dst, i) = bump(*after(x, i)-x0, *after(y, i)-y0, scale)
	}
}

func falloff(dst, x, y *float64, n int, x0, y0, scale float64) {
	ds, unit, total := fours(dst, n), scale*(1/tick), 0.0
	xs, ys := fours(x, n)[:len(ds)], fours(y, n)[:len(ds)]
	of := func(x, y float64) float64 { return decay(math.Sqrt(square(unit*(x-x0), unit*(y-y0)))) }
	for i := range ds {
		d, x, y := &ds[i], &xs[i], &ys[i]
		d[0], d[1], d[2], d[3] = of(x[0], y[0]), of(x[1], y[1]), of(x[2], y[2]), of(x[3], y[3])
		total += (d[0] + d[1]) + (d[2] + d[3])
	}
	for i := 0; math.IsNaN(total) && i < n; i++ {
		*after(dst, i) = spike(*after(x, i)-x0, *after(y, i)-y0, scale)
	}
}

func sumGaussians(weights, x, y *float64, n int, x0, y0, scale float64) (sum float64) {
	ws, unit := fours(weights, n), scale*math.Sqrt(1/tick)
	xs, ys := fours(x, n)[:len(ws)], fours(y, n)[:len(ws)]
	of := func(x, y float64) float64 { return decay(square(unit*(x-x0), unit*(y-y0))) }
	for i := range ws {
		w, x, y := &ws[i], &xs[i], &ys[i]
		sum += (w[0]*of(x[0], y[0]) + w[1]*of(x[1], y[1])) + (w[2]*of(x[2], y[2]) + w[3]*of(x[3], y[3]))
	}
	if math.IsNaN(sum) {
		return sumSlowly(bump, weights, x, y, n, x0, y0, scale)
	}
	return sum
}

func sumFalloffs(weights, x, y *float64, n int, x0, y0, scale float64) (sum float64) {
	ws, unit := fours(weights, n), scale*(1/tick)
	xs, ys := fours(x, n)[:len(ws)], fours(y, n)[:len(ws)]
	of := func(x, y float64) float64 { return decay(math.Sqrt(square(unit*(x-x0), unit*(y-y0)))) }
	for i := range ws {
		w, x, y := &ws[i], &xs[i], &ys[i]
		sum += (w[0]*of(x[0], y[0]) + w[1]*of(x[1], y[1])) + (w[2]*of(x[2], y[2]) + w[3]*of(x[3], y[3]))
	}
	if math.IsNaN(sum) {
		return sumSlowly(spike, weights, x, y, n, x0, y0, scale)
	}
	return sum
}

func sumSlowly(term func(dx, dy, scale float64) float64, weights, x, y *float64, n int, x0, y0, scale float64) (sum float64) {
	for i := range n {
		sum += *after(weights, i) * term(*after(x, i)-x0, *after(y, i)-y0, scale)
	}
	return sum
}

func sumLogistics(weights, x, y *float64, n int, a, b, c float64) (sum float64) {
	const stage = 64 // terms at a time
	var terms [stage]float64
	for from := 0; from < n; from += stage {
		count := min(stage, n-from)
		plane(&terms[0], after(x, from), after(y, from), count, a, b, c)
		exp(&terms[0], count)
		ts := fours(&terms[0], count)
		ws := fours(after(weights, from), count)[:len(ts)]
		for i := range ts {
			w, t := &ws[i], &ts[i]
			sum += (w[0]/(1+t[0]) + w[1]/(1+t[1])) + (w[2]/(1+t[2]) + w[3]/(1+t[3]))
		}
	}
	return sum
}
