package datasets

import (
	"math"
	"math/rand/v2"

	"kernelscope/engine/geom"
)

// jitterLimit is where the Gaussian jitter is cut off, in deviations.
const jitterLimit = 3

// beyondLimit is the share of the Gaussian that is cut off.
var beyondLimit = math.Exp(-jitterLimit * jitterLimit / 2.0)

// random uses only PCG's raw output, which is fixed by its definition, whereas
// the library's distributions may change between Go releases.
type random struct{ source *rand.PCG }

func newRandom(seed int64, stream uint64) *random {
	return &random{rand.NewPCG(uint64(seed), 0x9e3779b97f4a7c15*(stream+1))}
}

func (r *random) uniform(low, high float64) float64 {
	return low + (high-low)*float64(r.source.Uint64()>>11)/(1<<53)
}

// jitter draws from the standard 2D Gaussian, cut off at jitterLimit.
func (r *random) jitter() geom.Point {
	radius := math.Sqrt(-2 * math.Log(r.uniform(beyondLimit, 1)))
	return polar(radius, r.uniform(0, 2*math.Pi))
}

func (r *random) inDisc(radius float64) geom.Point {
	return polar(radius*math.Sqrt(r.uniform(0, 1)), r.uniform(0, 2*math.Pi))
}

func polar(radius, angle float64) geom.Point {
	return geom.Point{X: radius * math.Cos(angle), Y: radius * math.Sin(angle)}
}
