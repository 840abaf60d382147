package vec

import "math"

// The functions here set dst to a function of each element of x, which it must not overlap.

// Abs is the absolute value.
func Abs(dst, x []float64) {
	for i, v := range x[:len(dst)] {
		dst[i] = math.Abs(v)
	}
}

// Sqrt is the square root.
func Sqrt(dst, x []float64) {
	for i := roots(dst, x[:len(dst)]); i < len(dst); i++ {
		dst[i] = math.Sqrt(x[i])
	}
}

// Log is the natural logarithm, to within a few units in the last place.
func Log(dst, x []float64) {
	x = x[:len(dst)]
	done := logarithms(dst, x)
	for i, v := range x {
		if i >= done || !(0x1p-1022 <= v && v <= math.MaxFloat64) {
			dst[i] = math.Log(v)
		}
	}
}

// Sin is the sine, to within 10⁻¹⁵.
func Sin(dst, x []float64) { wave(dst, x[:len(dst)], 0, math.Sin) }

// Cos is the cosine, to within 10⁻¹⁵.
func Cos(dst, x []float64) { wave(dst, x[:len(dst)], 0.5, math.Cos) }

// With k the integer nearest x/π + phase and r = x − (k − phase)·π, sin(x + phase·π)
// is (−1)ᵏ·sin r, and sin r is its Taylor series.
const (
	piHigh = 0x1.921fb544p1 // short enough that its multiples within waveReach are exact
	piLow  = math.Pi - piHigh
	// rounder, when added, leaves the nearest integer in the low bits.
	rounder   = 0x1.8p52
	waveReach = 1e6
)

// sineSeries holds the coefficients of r³, r⁵ and so on.
var sineSeries = func() (series [10]float64) {
	term := 1.0
	for k := range series {
		term /= -float64((2*k + 2) * (2*k + 3))
		series[k] = term
	}
	return series
}()

func wave(dst, x []float64, phase float64, exact func(float64) float64) {
	done, s := waves(dst, x, phase), &sineSeries
	from := 0
	if done > 0 && Dot(x, x) <= waveReach*waveReach {
		from = done // None is out of reach.
	}
	for i := from; i < len(x); i++ {
		if v := x[i]; !(math.Abs(v) <= waveReach) {
			dst[i] = exact(v)
		} else if i >= done {
			k := v*(1/math.Pi) + phase + rounder
			turns := k - rounder - phase
			r := v - turns*piHigh - turns*piLow
			q := r * r
			r += r * q * (s[0] + q*(s[1]+q*(s[2]+q*(s[3]+q*(s[4]+q*(s[5]+q*(s[6]+q*(s[7]+q*(s[8]+q*s[9])))))))))
			dst[i] = math.Float64frombits(math.Float64bits(r) ^ math.Float64bits(k)<<63)
		}
	}
}

// Tanh is the hyperbolic tangent, to within a few units in the last place.
func Tanh(dst, x []float64) {
	x = x[:len(dst)]
	Plane(dst, 1, x, 1, x, 0)
	Exp(dst)
	for i, v := range x {
		if q := v * v; q < 1.0/16 {
			// The exponential cancels here. This is Lambert's continued fraction.
			dst[i] = v * (135135 + q*(17325+q*(378+q))) / (135135 + q*(62370+q*(3150+q*28)))
		} else {
			dst[i] = 1 - 2/(dst[i]+1)
		}
	}
}

// SquaredDistances sets dst to (x − x0)² + (y − y0)².
func SquaredDistances(dst, x, y []float64, x0, y0 float64) {
	x, y = x[:len(dst)], y[:len(dst)]
	for i := range dst {
		dx, dy := x[i]-x0, y[i]-y0
		dst[i] = dx*dx + dy*dy
	}
}
