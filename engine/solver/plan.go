package solver

import "math"

const (
	// exact is the violation that Newton steps aim at unless told otherwise.
	exact = 1e-7
	// rough is the same for SMO, to which every digit costs as much as the last.
	rough = Tolerance / 10
	// finest is the least violation worth aiming at, for residuals of about 1.
	finest = 1e-14

	firstBasis = 64
	// cheapBasis is the size up to which Newton steps polish what SMO has solved.
	cheapBasis = 512
	// largestBasis bounds the Newton method's memory, and the time of one step.
	largestBasis = 2048
)

// plan shares the work between the two methods. SMO's steps are cheap, but it
// crawls when C is large. Newton steps do not crawl, but cost the square of the
// number of free points, which is not known beforehand. So they take turns: the
// basis allowed doubles each time, and SMO gets a good part of the time that
// factorising it would take.
type plan struct {
	smoTarget, newtonTarget float64
	basis, patience         int
	// leapAt is the iteration after which Newton steps have cost as much as a leap would.
	leapAt int
}

func newPlan(s *state, target float64, expectedFree int) plan {
	p := plan{smoTarget: rough, newtonTarget: exact, basis: min(firstBasis, s.n), patience: 50 + s.n/32, leapAt: math.MaxInt}
	if target > 0 {
		p.smoTarget = max(target, finest)
		p.newtonTarget = p.smoTarget
	}
	for s.rank() == 0 && p.basis < min(max(s.free, expectedFree), largestBasis) {
		p.grow(s)
	}
	if s.rank() > 0 {
		p.basis, p.leapAt = min(s.rank()+1, s.n), s.iterations+3*s.n/2+100
		// With so small a basis, a Newton step that prices one block costs less than SMO's pass over every point.
		if s.n > 4*priceBlock {
			p.patience = 0
		}
	}
	return p
}

// search runs until the running residuals meet a target, and returns the target.
func (p *plan) search(s *state) float64 {
	for s.running() {
		before := s.violation()
		if p.patience > 0 && s.smo(p.smoTarget, p.patience) {
			if s.free > cheapBasis || p.smoTarget == p.newtonTarget {
				return p.smoTarget
			}
			p.basis = max(p.basis, min(2*s.free, s.n))
		}
		// While SMO is doing well, a basis that the free points would overfill is not worth trying.
		thriving := s.rank() == 0 && s.free > p.basis && s.violation() < before/2
		began := s.iterations
		if !thriving && s.newton(p.newtonTarget, p.basis, p.leapAt) {
			p.patience = 0 // any further search only mends drift
			if s.free > cheapBasis {
				return p.smoTarget // Gathering so large a basis again is not worth the last digits.
			}
			return p.newtonTarget
		}
		if s.iterations > p.leapAt {
			s.labour(mostToil) // A Hasty search ends here, since Margin can leap further.
			s.leap()
			p.patience, p.leapAt = 0, math.MaxInt
			continue
		}
		switch {
		case p.basis < largestBasis && p.churned(s, s.iterations-began):
			p.basis, p.patience = min(max(largestBasis/2, 2*p.basis), s.n), 0
		case p.basis < largestBasis:
			p.grow(s)
		case !thriving:
			// The free points may yet become fewer, and without Newton steps SMO could crawl for minutes.
			p.patience = 3 * max(p.patience, s.n)
		}
	}
	return 0
}

// churned reports whether so many Newton steps filled a fair basis slowly, while f swung far past its targets.
// That marks a high C on overlapping points, where SMO would only free points for Newton steps to send back.
func (p *plan) churned(s *state, steps int) bool {
	const fairBasis, swing = 256, 24
	return s.rank() == 0 && p.basis >= fairBasis && steps > p.basis && s.violation() > swing
}

// grow doubles the basis allowed.
func (p *plan) grow(s *state) {
	p.basis = min(2*p.basis, largestBasis, s.n)
	// The last basis is seldom filled, and by then the free points have nearly settled.
	size := min(p.basis, max(largestBasis/2, s.free*6/5))
	p.patience = 1 + size*size/(s.n+200)*size/128
	if !KeepsEveryRow(s.n) {
		p.patience *= 4 // Newton steps must then evaluate their members' rows too.
	}
}
