package solver

import (
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
)

// mostToil is the work in Newton steps that ends a Hasty search: some hundreds of steps on a basis of 200.
const mostToil = 20_000_000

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
	// deltas is each member's change that r and the gram have not been told of.
	deltas []float64
	// origin holds K(members[0], members[k]).
	origin []float64
	// factor is that of the dot products of the other basis members, measured
	// from the origin in feature space.
	factor factor

	// crowding is each point's Σ K² over the members, with K(i, i) as 1. It is
	// kept only for a large basis, and only if K(i, i) is the same everywhere.
	crowding []float64

	z, direction, unlevel []float64
	moving                []int
	cursor                int     // where pricing goes on from
	typical               float64 // the recent violators' mean violation
	current               func() Solution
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
		state: s, members: make([]int, 0, limit+2), moving: make([]int, 0, limit+2), deltas: memory.take(limit + 2)[:0], origin: memory.take(limit + 2),
		factor: newFactor(limit, memory), z: memory.zeros(limit + 2), direction: memory.take(limit + 2),
		unlevel: memory.take(len(s.r)),
	}
	if limit >= crowdedBasis && s.rank() == 0 && s.largest > 0 && s.largest == slices.Min(s.diag[:s.n]) {
		n.crowding = memory.zeros(len(s.r))
	}
	n.current = func() Solution { return n.solution(n.residuals(0, len(n.r))) }
	return n
}

// labour counts work towards mostToil.
func (s *state) labour(work int) {
	if s.toil += work; s.hasty && s.toil > mostToil && s.err == nil {
		s.err = ErrLaborious
	}
}

// search drives violators until none is further than slack from b.
func (n *newton) search(slack float64, last int) bool {
	n.level()
	levelled := true
	// Only rounding could use up this many.
	for range 100*n.n + 1000 {
		if !n.running() {
			break
		}
		j, slope := n.price(slack)
		switch violation := math.Abs(slope); {
		case !(violation > slack):
			return true
		case violation < n.noise(j, n.members[0]):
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

// join appends j to the members, and returns K between it and each.
func (n *newton) join(j int) []float64 {
	last := len(n.members)
	n.members, n.deltas = append(n.members, j), append(n.deltas, 0)
	k := n.direction[:last+1]
	n.entries(k, j, n.members)
	n.crowd(j, 1)
	n.origin[last] = k[0]
	return k
}

// product returns a point's dot product with member m, measured from the origin, given its K with each member.
func (n *newton) product(k []float64, m int) float64 {
	return k[m] - n.origin[m] - (k[0] - n.origin[0])
}

// centre fills z with those products, from the second member on.
func (n *newton) centre(z, k []float64) {
	for m := range z {
		z[m] = n.product(k, m+1)
	}
}

// enlist joins j, puts its row of the factor in z, and returns
// its pivot: the curvature along the move that drive makes.
func (n *newton) enlist(j int) float64 {
	last := len(n.members)
	k, z := n.join(j), n.z[:last-1]
	n.centre(z, k)
	n.factor.forward(z)
	n.spend(last * last / 2)
	return n.product(k, last) - vec.Dot(z, z)
}

// drive moves j until it reaches a bound or its residual, now b + slope, reaches b.
func (n *newton) drive(j int, slope float64) {
	pivot, sign := n.enlist(j), math.Copysign(1, slope)
	slope = math.Abs(slope)
	for {
		last := len(n.members) - 1
		direction := n.direction[:last+1]
		for m, v := range n.z[:last-1] {
			direction[m+1] = -sign * v
		}
		n.factor.backward(direction[1:])
		direction[last] = sign
		flat := n.balance(direction)
		whole := slope / max(pivot, flat)
		length := n.step(direction, whole)
		slope -= length * pivot
		curved := pivot > flat
		pivot += n.dropBounded(last)
		switch {
		case len(n.members) == 1:
			return
		case length < whole && slope > 0 && n.a[j] != n.bound(j, sign) && n.running():
			continue
		case length == whole && curved && n.isFree(j):
			n.factor.add(n.z, pivot)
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
	r, left := n.unlevel, 1.0
	n.copyResiduals(r)
	for len(n.members) > 1 && n.running() {
		direction := n.direction[:len(n.members)]
		for m, i := range n.members {
			direction[m] = left * (r[i] - r[n.members[0]])
		}
		n.factor.forward(direction[1:])
		n.factor.backward(direction[1:])
		n.balance(direction)
		length := n.step(direction, 1)
		n.dropBounded(len(n.members))
		if left *= 1 - length; left == 0 {
			return
		}
	}
}

// balance fills in the origin's part of a direction. It returns the curvature
// along the direction that cannot be told from none.
func (n *newton) balance(direction []float64) (flat float64) {
	sum := 0.0
	for m, d := range direction[1:] {
		sum += d
		flat += d * d * n.flat(n.members[m+1])
	}
	direction[0] = -sum
	return flat + sum*sum*n.flat(n.members[0])
}

// step moves the members along direction, by length or until one meets a bound.
// It returns the length gone.
func (n *newton) step(direction []float64, length float64) float64 {
	if !geom.Finite(direction[0]) {
		n.err = errOverflow()
		return length
	}
	for m, i := range n.members {
		d := direction[m]
		if room := math.Abs(n.bound(i, d) - n.a[i]); room < length*math.Abs(d) {
			length = room / math.Abs(d)
		}
	}
	n.moving = n.moving[:0]
	for m, i := range n.members {
		if delta := n.advance(i, length*direction[m]); delta != 0 {
			n.deltas[m] += delta
			n.moving = append(n.moving, i)
		}
	}
	work := len(direction)*(len(direction)+50) + 1000
	n.spend(work)
	n.labour(work)
	if len(n.moving) > 0 {
		n.iterated(n.moving, n.current)
	}
	return length
}

// dropBounded removes those of the first count members that are on a bound,
// always leaving one member. It returns what the pivot of z gains.
func (n *newton) dropBounded(count int) (gain float64) {
	for m := count - 1; m >= 0 && len(n.members) > 1; m-- {
		if n.isFree(n.members[m]) {
			continue
		}
		n.spend(n.factor.size * n.factor.size)
		if m > 0 {
			gain += n.factor.remove(m-1, n.z)
		} else if n.factor.size > 0 {
			gain += n.factor.rebase(n.z)
		}
		n.dismiss(m)
	}
	return gain
}

func (n *newton) dismissLast() { n.dismiss(len(n.members) - 1) }

// dismiss removes a member, leaving the factor to the caller.
func (n *newton) dismiss(m int) {
	if n.deltas[m] != 0 {
		n.move(n.r, n.members[m], n.deltas[m])
	}
	n.crowd(n.members[m], -1)
	copy(n.origin[m:], n.origin[m+1:len(n.members)])
	n.members, n.deltas = slices.Delete(n.members, m, m+1), slices.Delete(n.deltas, m, m+1)
	if m == 0 {
		n.entries(n.origin, n.members[0], n.members)
	}
}
