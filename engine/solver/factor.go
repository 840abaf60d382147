package solver

import (
	"math"

	"kernelscope/engine/vec"
)

// factor is the inverse of a Cholesky factor, which gains and loses members. Row i is a move of members 0 to i
// that keeps Σa, so row 0 is none. In feature space the others have length 1 and are at right angles.
// A Newton step reads it once, where it would read the Cholesky factor twice and again for each member lost.
type factor struct {
	// rows comes in blocks of four, and is padded with zeros to whole lines and at least one more vector.
	rows        [][]float64
	size, limit int
	spare       []float64
	memory      *arena
}

// newFactor returns that of one member, with room for limit more.
func newFactor(limit int, memory *arena) factor {
	f := factor{size: 1, limit: limit, spare: memory.take(2 * lined(limit+2)), memory: memory}
	f.grow()
	return f
}

func (f *factor) grow() {
	length := lined(len(f.rows) + 2*vec.Lanes)
	for range vec.Lanes {
		f.rows = append(f.rows, f.memory.zeros(length))
	}
}

func (f *factor) full() bool { return f.size > f.limit }

// probe is a move that raises a point by 1 against the members.
type probe struct {
	// move is the members' part in it, and products the point's dot product with each, measured from the first.
	move, products []float64
	// pivot is the move's squared length: the curvature along it.
	pivot float64
}

func (f *factor) newProbes(count int) []probe {
	probes := make([]probe, count)
	for k := range probes {
		probes[k] = probe{move: f.memory.zeros(lined(f.limit + 2)), products: f.memory.zeros(lined(f.limit + 2))}
	}
	return probes
}

// restart makes it a move against the first member alone, with no pivot yet.
func (p *probe) restart() {
	clear(p.move)
	p.move[0], p.pivot = -1, 0
}

// project turns the probes at right angles to the rows from first, a multiple of four, up to last, which is
// another or the size. Several at once cost less, since the rows are then read from memory once.
func (f *factor) project(probes []probe, first, last int) {
	if first >= last {
		return
	}
	// Each pass finds one probe's parts along four rows, and takes away those that the pass before found.
	var parts [4]float64
	owing, rows := probes[0].move, (*[4][]float64)(f.rows[first:])
	for i := first; i < last; i += 4 {
		next := (*[4][]float64)(f.rows[i:])
		for k := range probes {
			p := &probes[k]
			parts = vec.RelayRows(owing[:lined(i+4)], rows, &parts, next, p.products)
			p.pivot -= parts[0]*parts[0] + parts[1]*parts[1] + parts[2]*parts[2] + parts[3]*parts[3]
			owing, rows = p.move, next
		}
	}
	vec.SubtractRows(owing[:padded(last)], rows[:], parts[:], 0)
}

// add makes the point of a projected probe the last member.
func (f *factor) add(p *probe) {
	if f.size == len(f.rows) {
		f.grow()
	}
	row, scale := f.rows[f.size], 1/math.Sqrt(p.pivot)
	vec.Plane(row[:f.size], scale, p.move, 0, p.move, 0)
	row[f.size] = scale
	f.size++
}

// remove drops member k, by turning the rows until only one moves it. A projected probe gets back its part along that one.
func (f *factor) remove(k int, p *probe) {
	// That row is kept in two parts, either side of k, so that each can be turned in whole vectors.
	before, after := f.spare[:padded(k+1)], f.spare[len(f.spare)/2:]
	copy(before, f.rows[k])
	clear(after[:padded(f.size-k)])
	root := before[k]
	square := root * root
	for i := k + 1; i < f.size; i++ {
		row, turned, last := f.rows[i], f.rows[i-1], root
		square += row[k] * row[k]
		root = math.Sqrt(square)
		cos, sin := last/root, -row[k]/root
		vec.Rotate(turned, row[:len(before)], before, cos, sin)
		vec.Rotate(turned[k:], row[k+1:][:padded(i-k)], after, cos, sin)
	}
	f.size--
	clear(f.rows[f.size])
	part := p.move[k] / root
	copy(p.move[k:f.size], p.move[k+1:])
	vec.Axpy(p.move[:k], -part, before)
	vec.Axpy(p.move[k:f.size], -part, after)
	p.pivot += part * part
}
