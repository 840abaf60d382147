package solver

import (
	"math"
	"slices"
)

const (
	// mostToil is the work in Newton steps that ends a Hasty search: a few hundred steps on a basis of 200.
	// Few points allow less, since Margin is cheaper for them.
	mostToil, toilPerPoint = 10_000_000, 5000
	// Each drive leaves some rounding, and where many optima tie, chasing that would never end.
	// So a search takes about mostFaint drives for each member on violations within faintness times the noise.
	faintness, mostFaint = 100, 8
)

// newton is an active-set method. It keeps a basis of free points whose
// residuals are all equal to b, and drives one violator at a time towards b
// while the basis moves to stay level. A violator joins the basis only where
// the curvature stops it, so the factor stays positive definite even if the
// kernel matrix is singular or indefinite.
type newton struct {
	*state
	// members is the basis, followed by the violator while it is driven. The
	// first member is the origin: the others move against it, keeping Σa as it is.
	members []int
	seats   []seat
	// deltas is each member's change that r and the gram have not been told of.
	deltas []float64
	// origin holds K(members[0], members[k]).
	origin []float64
	factor factor

	// crowding is each point's Σ K² over the members, with K(i, i) as 1. It is
	// kept only for a large basis, and only if K(i, i) is the same everywhere.
	crowding []float64
	list     shortlist

	driven  []probe // just one
	unlevel []float64
	moving  []int
	// Pricing goes round the blocks of so many points, from the cursor on.
	rounds        []int
	block, cursor int
	typical       float64 // the recent violators' mean violation
	current       func() Solution
}

// newton lowers the violation to target, or to the level of rounding. It gives
// up, reporting false, if it needs a basis of more than limit points, or goes past the last iteration.
func (s *state) newton(target float64, limit, last int) bool {
	if cheapBasis < s.free && s.free <= limit {
		s.labour(s.free * s.free * s.free / 6)
	}
	var memory arena
	defer memory.release()
	n := s.newNewton(limit, &memory)
	if !n.gather() {
		return false
	}
	if n.search(target/2, last) {
		return true
	}
	n.copyResiduals(s.r)
	return false
}

func (s *state) newNewton(limit int, memory *arena) *newton {
	n := &newton{
		state: s, members: make([]int, 0, limit+2), seats: make([]seat, 0, limit+2), moving: make([]int, 0, limit+2),
		deltas: memory.take(limit + 2)[:0], origin: memory.take(limit + 2), factor: newFactor(limit, memory), unlevel: memory.take(len(s.r)),
	}
	n.driven, n.block = n.factor.newProbes(1), priceBlock
	if limit >= crowdedBasis && s.rank() == 0 && s.largest > 0 && s.largest == slices.Min(s.diag[:s.n]) {
		n.crowding, n.block = memory.zeros(len(s.r)), 2*priceBlock
	}
	n.rounds = s.layout.rounds((len(s.r) + n.block - 1) / n.block)
	n.current = func() Solution { return n.solution(n.residuals(0, len(n.r))) }
	return n
}

// labour counts work towards mostToil.
func (s *state) labour(work int) {
	if s.toil += work; s.hasty && s.toil > min(mostToil, toilPerPoint*s.n) && s.err == nil {
		s.err = ErrLaborious
	}
}

// search drives violators until none is further than slack from b.
func (n *newton) search(slack float64, last int) bool {
	n.level()
	levelled, faint := true, 0
	// Only rounding could use up this many.
	for range 100*n.n + 1000 {
		if !n.running() {
			break
		}
		j, slope := n.price(slack)
		violation, noise := math.Abs(slope), n.noise(j, n.members[0])
		if violation < faintness*noise {
			faint++
		}
		switch {
		case !(violation > slack) || faint > mostFaint*(len(n.members)+mostFaint):
			return true
		case violation < noise:
			slack = 2 * violation
		case n.iterations > last:
			return false
		case !slices.Contains(n.members, j):
			if n.factor.full() {
				return n.rank() > 0 // only rounding outgrows the rank
			}
			n.drive(j, slope)
			levelled = false
		case levelled:
			slack = 2 * violation
		default:
			n.level()
			levelled = true
		}
	}
	return true
}

// drive moves j until it reaches a bound or its residual, now b + slope, reaches b.
func (n *newton) drive(j int, slope float64) {
	p, sign := &n.driven[0], math.Copysign(1, slope)
	p.restart()
	n.enlist(j, n.driven, 0)
	slope = math.Abs(slope)
	for {
		last := len(n.members) - 1
		direction := p.move[:last+1]
		direction[last] = 1
		flat := n.balance(direction)
		whole := slope / max(p.pivot, flat)
		length := n.step(direction, sign, whole)
		slope -= length * p.pivot
		curved := p.pivot > flat
		n.dropBounded(last)
		switch {
		case len(n.members) == 1:
			return
		case length < whole && slope > 0 && n.a[j] != n.bound(j, sign) && n.running():
			continue
		case length == whole && curved && n.isFree(j):
			n.factor.add(p)
		default:
			n.dismissLast()
		}
		return
	}
}

// level takes Newton steps until the basis members' residuals are equal.
func (n *newton) level() {
	if len(n.members) == 1 {
		return
	}
	p, r, left := &n.driven[0], n.unlevel, 1.0
	n.copyResiduals(r)
	for len(n.members) > 1 && n.running() {
		direction := p.move[:len(n.members)]
		for m, i := range n.members {
			p.products[m] = left * (r[n.members[0]] - r[i])
		}
		p.restart()
		n.factor.project(n.driven, 0, len(direction))
		n.balance(direction)
		length := n.step(direction, 1, 1)
		n.dropBounded(len(n.members))
		if left *= 1 - length; left == 0 {
			return
		}
	}
}
