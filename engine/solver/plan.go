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
// basis allowed doubles each time, and SMO gets about as long as factorising it
// would take.
type plan struct {
	smoTarget, newtonTarget float64
	basis, patience         int
}

func newPlan(s *state, target float64) plan {
	p := plan{smoTarget: rough, newtonTarget: exact, basis: min(firstBasis, s.n), patience: 50 + s.n/32}
	if target > 0 {
		p.smoTarget = max(target, finest)
		p.newtonTarget = p.smoTarget
	}
	if s.rank() > 0 {
		p.basis = min(s.rank()+1, s.n)
		// With so small a basis, a Newton step that prices one block costs less than SMO's pass over every point.
		if s.n > 2*priceBlock {
			p.patience = 0
		}
	}
	return p
}

// search runs until the running residuals meet a target, and returns the target.
func (p *plan) search(s *state) float64 {
	for s.running() {
		if p.patience > 0 && s.smo(p.smoTarget, p.patience) {
			if s.free > cheapBasis || p.smoTarget == p.newtonTarget {
				return p.smoTarget
			}
			p.basis = max(p.basis, min(2*s.free, s.n))
		}
		if s.newton(p.newtonTarget, p.basis) {
			p.patience = 0 // any further search only mends drift
			return p.newtonTarget
		}
		if p.basis >= largestBasis {
			p.patience = math.MaxInt
			continue
		}
		p.basis = min(2*p.basis, largestBasis, s.n)
		p.patience = 1 + p.basis*p.basis/(s.n+200)*p.basis/32
	}
	return 0
}
