package machine

import (
	"math"

	"kernelscope/engine/geom"
)

// trial is a log C, and by how much its log ν is above the one wanted. It was solved to a violation of rough, or exactly.
type trial struct{ at, miss, rough float64 }

// secants chooses the trials. Log ν falls with log C, nearly in a line but for a plateau at either end.
type secants struct {
	highest, slope float64
	now, last      trial
	// The answer lies from low to high: for certain if the latest trial was exact, and else most likely.
	low, high float64
}

func newSecants(highest float64) *secants {
	const usualSlope = -0.35
	return &secants{highest: highest, slope: usualSlope, now: trial{at: math.NaN(), miss: math.NaN()}, low: math.Inf(-1), high: math.Inf(1)}
}

func (s *secants) note(t trial) {
	if s.last, s.now = s.now, t; t.rough == 0 && s.last.rough > 0 {
		s.low, s.high = math.Inf(-1), math.Inf(1)
	}
	// A violation is worth about as much as that error in log C.
	if t.miss > 0 {
		s.low = max(s.low, t.at-t.rough)
	} else {
		s.high = min(s.high, t.at+t.rough)
	}
	// Between close trials, the earlier one's roughness would swamp the slope.
	if math.Abs(t.at-s.last.at) > s.last.rough {
		s.slope = (t.miss - s.last.miss) / (t.at - s.last.at)
	}
}

// closed reports that trials like the latest can narrow the answer down no further.
func (s *secants) closed() bool { return s.high-s.low < 1e-6+3*s.now.rough }

func (s *secants) next() float64 {
	const longestStep, lastStep = 5, 3
	step := -s.now.miss / min(s.slope, -1e-12)
	next := s.now.at + max(-longestStep, min(longestStep, step))
	switch {
	case geom.Finite(s.low, s.high) && (next <= s.low || next >= s.high || math.Abs(s.now.miss) > 0.7*math.Abs(s.last.miss)):
		next = (s.low + s.high) / 2
	case math.IsInf(s.high, 1) && step > 1 && (next > s.highest-lastStep || s.now.at+step > s.highest && next > s.highest-longestStep):
		next = s.highest // Trials are dearest up there, and this one can settle a refusal.
	}
	return min(next, s.highest)
}
