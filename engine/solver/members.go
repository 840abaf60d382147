package solver

import (
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
)

// seat repeats what a step reads of a member, so that it lies together in memory.
type seat struct {
	a, size float64    // size is |K(i, i)|
	bounds  [2]float64 // upper, then lower
}

func (s *seat) isFree() bool { return s.a != s.bounds[0] && s.a != s.bounds[1] }

// room is how far the member may go in the direction of towards. It has no branch, since the signs in a Newton step are random.
func (s *seat) room(towards float64) float64 {
	return math.Abs(s.bounds[math.Float64bits(towards)>>63] - s.a)
}

// join appends j to the members, leaving the factor to the caller.
func (n *newton) join(j int) {
	last := len(n.members)
	n.members, n.deltas = append(n.members, j), append(n.deltas, 0)
	n.seats = append(n.seats, seat{n.a[j], math.Abs(n.diag[j]), [2]float64{n.upper[j], n.lower[j]}})
	n.entries(n.origin[last:], j, n.members[:1])
	n.crowd(j, 1)
}

// measure sets a probe's products to those of j.
func (n *newton) measure(p *probe, j int) {
	k := p.products[:len(n.members)]
	n.entries(k, j, n.members)
	vec.Plane(k, 1, k, -1, n.origin, n.origin[0]-k[0])
}

// enlist joins j, and projects its one probe along the rows that it has not met: those from first on.
func (n *newton) enlist(j int, probe []probe, first int) {
	p, last := &probe[0], len(n.members)
	n.join(j)
	n.measure(p, j)
	n.factor.project(probe, first, last)
	p.pivot += p.products[last]
	n.spend((last - first) * last)
}

// balance fills in the origin's part of a direction. It returns the curvature
// along the direction that cannot be told from none.
func (n *newton) balance(direction []float64) (flat float64) {
	sum := 0.0
	for m, d := range direction[1:] {
		sum += d
		flat += d * d * flatAt(n.seats[m+1].size)
	}
	direction[0] = -sum
	return flat + sum*sum*flatAt(n.seats[0].size)
}

// step moves the members along sign·direction, by length or until one meets a bound.
// It returns the length gone.
func (n *newton) step(direction []float64, sign, length float64) float64 {
	if !geom.Finite(direction[0]) {
		n.err = errOverflow()
		return length
	}
	seats := n.seats[:len(direction)]
	for m, d := range direction {
		if room := seats[m].room(sign * d); room < length*math.Abs(d) {
			length = room / math.Abs(d)
		}
	}
	n.moving = n.moving[:0]
	load := 0.0
	for m, i := range n.members {
		s, delta := &seats[m], sign*length*direction[m]
		now := s.a + delta
		// Only one that leaves a bound, or goes half of the way to one, needs care.
		if near := s.a + 2*delta; s.isFree() && near < s.bounds[0] && near > s.bounds[1] {
			delta, n.a[i] = now-s.a, now
			load += delta * ((now + s.a) * s.size)
		} else {
			delta = n.advance(i, delta)
			now = n.a[i]
		}
		if s.a = now; delta != 0 {
			n.deltas[m] += delta
			n.moving = append(n.moving, i)
		}
	}
	n.load += load
	work := len(direction)*(len(direction)+50) + 1000
	n.spend(work)
	n.labour(work)
	if len(n.moving) > 0 {
		n.iterated(n.moving, n.current)
	}
	return length
}

// dropBounded removes those of the first count members that are on a bound, always leaving one member.
func (n *newton) dropBounded(count int) {
	for m := count - 1; m >= 0 && len(n.members) > 1; m-- {
		if n.seats[m].isFree() {
			continue
		}
		if n.spend(n.factor.size * n.factor.size); n.factor.size > 1 {
			n.factor.remove(m, &n.driven[0])
		}
		n.dismiss(m)
	}
}

func (n *newton) dismissLast() { n.dismiss(len(n.members) - 1) }

// dismiss removes a member, leaving the factor to the caller.
func (n *newton) dismiss(m int) {
	if n.deltas[m] != 0 {
		n.move(n.r, n.members[m], n.deltas[m])
	}
	n.crowd(n.members[m], -1)
	copy(n.origin[m:], n.origin[m+1:len(n.members)])
	n.members, n.seats, n.deltas = slices.Delete(n.members, m, m+1), slices.Delete(n.seats, m, m+1), slices.Delete(n.deltas, m, m+1)
	if m == 0 {
		n.entries(n.origin, n.members[0], n.members)
	}
}
