package vec

import (
	"math/bits"
	"sync"
)

// pools[k] holds buffers with room for 2ᵏ elements.
var pools [bits.UintSize]sync.Pool

// Scratch is a borrowed buffer.
type Scratch struct{ Values []float64 }

// Borrow returns a buffer of n elements, which hold whatever was left in them.
func Borrow(n int) *Scratch {
	class := bits.Len(uint(max(n, 1) - 1))
	s, ok := pools[class].Get().(*Scratch)
	if !ok {
		s = &Scratch{make([]float64, 1<<class)}
	}
	s.Values = s.Values[:n]
	return s
}

// Return gives the buffer back. Its values must not be used afterwards.
func (s *Scratch) Return() { pools[bits.Len(uint(cap(s.Values)-1))].Put(s) }

// Matrix lays a matrix over the start of the buffer, which must have been
// borrowed with room for it.
func (s *Scratch) Matrix(rows, columns int) Matrix {
	return Matrix{s.Values[:Room(rows, columns)], rows, columns, Room(1, columns)}
}

// Room is how many elements a matrix takes in a Scratch. Its rows are an odd
// number of cache lines apart, or they would compete for the same few.
func Room(rows, columns int) int { return rows * ((columns+7)&^7 | 8) }
