package contour

import "slices"

// bitGrid has a bit for each node, or each cell, of the grid.
type bitGrid struct {
	words []uint64
	width int // words in a row
}

// reset clears it to a size, in the memory that it has.
func (g *bitGrid) reset(columns, rows int) {
	g.width = (columns + 63) / 64
	g.words = slices.Grow(g.words[:0], g.width*rows)[:g.width*rows]
	clear(g.words)
}

func (g *bitGrid) row(j int) bitRow { return g.words[j*g.width : (j+1)*g.width] }
func (g *bitGrid) bit(i, j int) uint64 {
	return g.words[j*g.width+int(uint(i)/64)] >> (uint(i) % 64) & 1
}
func (g *bitGrid) has(i, j int) bool { return g.bit(i, j) != 0 }
func (g *bitGrid) set(i, j int)      { g.words[j*g.width+i/64] |= 1 << (i % 64) }

type bitRow []uint64

// steps returns the bits of word w that differ from the next bit along.
func (r bitRow) steps(w int) uint64 {
	next := r[w] >> 1
	if w+1 < len(r) {
		next |= r[w+1] << 63
	}
	return r[w] ^ next
}

// lowBits returns word w of a row whose first count bits are set.
func lowBits(w, count int) uint64 { return 1<<max(0, count-64*w) - 1 }

func bit(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}
