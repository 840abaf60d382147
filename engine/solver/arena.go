package solver

import (
	"sync"

	"kernelscope/engine/vec"
)

// slabLength holds a kernel row of the largest problem that the server accepts.
const slabLength = 20480

type slab [slabLength]float64

var slabs = sync.Pool{New: func() any { return new(slab) }}

// arena lends vectors from pooled slabs, so that a solve leaves little garbage.
type arena struct {
	held []*slab
	rest []float64
}

// take returns a vector with arbitrary contents.
func (a *arena) take(n int) []float64 {
	if n > slabLength {
		return make([]float64, n)
	}
	if n > len(a.rest) {
		s := slabs.Get().(*slab)
		a.held, a.rest = append(a.held, s), s[:]
	}
	v := a.rest[:n:n]
	a.rest = a.rest[lined(n):]
	return v
}

func (a *arena) zeros(n int) []float64 {
	v := a.take(n)
	clear(v)
	return v
}

// footprint is how many numbers a vector of length n takes up, waste included.
func footprint(n int) int {
	if n > slabLength {
		return n
	}
	return slabLength / (slabLength / lined(n))
}

// release ends every loan.
func (a *arena) release() {
	for _, s := range a.held {
		slabs.Put(s)
	}
	*a = arena{}
}

// padded rounds n up to whole vectors.
func padded(n int) int { return (n + vec.Lanes - 1) / vec.Lanes * vec.Lanes }

// lined rounds n up to whole lines of the processor's cache.
func lined(n int) int { return (n + 7) &^ 7 }
