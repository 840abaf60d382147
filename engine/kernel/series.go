package kernel

import (
	"math"

	"kernelscope/engine/geom"
)

// SeriesTerms is how many terms bring any Series within 10⁻⁶ of K, relatively.
const SeriesTerms = 40

// Series is the RBF's infinite dot product, an order at a time. With
// u = (a − Centre)/σ and v = (b − Centre)/σ,
//
//	K(a, b) = exp(−‖u‖²/2)·exp(−‖v‖²/2)·Σ (u·v)ᵏ/k!
//
// for any centre, and term k is the dot product of k+1 features.
type Series struct {
	Centre geom.Point
	// Sums[k] is the dot product of the features of orders 0 to k.
	Sums []float64
}

// Expand returns the series for two points in the kernel's units. It is taken
// about the origin if that converges in time, and else about a centre by b.
func (k RBF) Expand(a, b geom.Point) Series {
	s := Series{Sums: make([]float64, SeriesTerms)}
	u, v := scaled(a, k.Sigma), scaled(b, k.Sigma)
	if quick := math.Abs(u.X*v.X)+math.Abs(u.Y*v.Y) <= 10 && u.Dot(v) >= -2 && geom.Finite(u.Dot(u), v.Dot(v)); !quick {
		u, v = inLine(a, b, k.Sigma)
		s.Centre = geom.Point{X: b.X - k.Sigma*v.X, Y: b.Y - k.Sigma*v.Y}
	}
	ux, uy, vx, vy := axisFeatures(u.X), axisFeatures(u.Y), axisFeatures(v.X), axisFeatures(v.Y)
	sum := 0.0
	for order := range s.Sums {
		for j := range order + 1 {
			sum += (ux[order-j] * uy[j]) * (vx[order-j] * vy[j])
		}
		s.Sums[order] = sum
	}
	return s
}

func scaled(p geom.Point, sigma float64) geom.Point {
	return geom.Point{X: p.X / sigma, Y: p.Y / sigma}
}

// inLine returns u and v for the centre in line with a and b at which u·v = 4.
// Every term is then positive, and their shares of K are the same for any pair.
func inLine(a, b geom.Point, sigma float64) (u, v geom.Point) {
	// This many σ apart, all of a's features have underflowed to 0 already.
	const remote = 1e3
	half := min(a.Distance(b)/sigma, remote) / 2
	far := half + math.Sqrt(half*half+4)
	sin, cos := math.Sincos(math.Atan2(a.Y-b.Y, a.X-b.X))
	return geom.Point{X: far * cos, Y: far * sin}, geom.Point{X: 4 / far * cos, Y: 4 / far * sin}
}

// axisFeatures returns exp(−t²/2)·tʲ/√j! for each j. None exceeds 1 in size.
func axisFeatures(t float64) (features [SeriesTerms]float64) {
	features[0] = math.Exp(-t * t / 2)
	for j := 1; j < SeriesTerms; j++ {
		features[j] = features[j-1] * t / math.Sqrt(float64(j))
	}
	return features
}
