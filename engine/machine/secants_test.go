package machine

import (
	"math"
	"math/rand/v2"
	"testing"
)

// Below some C every point of the smaller class is on its bound, so ν is flat there, and rough trials err in C.
func TestSecantsLeaveAPlateauInFewTrials(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		knee, height, fall := 8*r.Float64()-2, 0.01+r.Float64()/10, 0.3+0.7*r.Float64()
		search, at, rough, trials := newSecants(math.Log(1e6)), -3.0, roughest, 0
		for ; trials < 25; trials++ {
			miss := height - fall*max(0, at+rough*(r.Float64()-0.5)-knee)
			if search.note(trial{at, miss, rough}); rough == 0 && math.Abs(miss) < 2e-5 {
				break
			}
			if rough = min(rough, math.Abs(miss)/14); rough < 1e-3 || search.closed() {
				rough = 0
			}
			at = search.next()
		}
		if want := knee + height/fall; math.Abs(at-want) > 1e-4 {
			t.Errorf("after %d trials log C is %g, not %g", trials, at, want)
		}
	}
}
