package contour

// edges finds the vertex on an edge, by the edge's middle. It is a hash table that
// stays in the processor's cache, which a table of every edge would not, and
// costs a fraction of a map.
type edges struct {
	slots []edgeSlot
	used  int
}

// edgeSlot is empty if its middle is the window's corner, which is no edge's.
type edgeSlot struct {
	middle spot
	vertex int32
}

// firstSlots is a power of two, and ample for a line of ordinary length.
const firstSlots = 1 << 12

// slot returns an edge's slot, or the empty one that it would take.
func (e *edges) slot(middle spot) *edgeSlot {
	const golden = 0x9e3779b97f4a7c15
	for i := (uint64(middle.x)<<16 | uint64(middle.y)) * golden >> 40; ; i++ {
		if s := &e.slots[i&uint64(len(e.slots)-1)]; s.middle == middle || s.middle == (spot{}) {
			return s
		}
	}
}

// fill puts an edge in the empty slot that it was given.
func (e *edges) fill(s *edgeSlot, with edgeSlot) {
	*s = with
	if e.used++; 2*e.used < len(e.slots) {
		return
	}
	old := e.slots
	e.slots = make([]edgeSlot, 4*len(old))
	for _, s := range old {
		if s.middle != (spot{}) {
			*e.slot(s.middle) = s
		}
	}
}

func (e *edges) clear() {
	clear(e.slots)
	e.used = 0
}
