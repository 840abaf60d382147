package contour

// table finds what is kept for a spot. It is a hash table that stays in the
// processor's cache, which a table of every spot would not, and costs a fraction
// of a map. The window's lower left corner cannot be a key.
type table[Value any] struct {
	slots []slot[Value]
	used  int
}

// slot is empty if its key is that corner.
type slot[Value any] struct {
	key   spot
	value Value
}

// newTable makes one that is ample for a line of ordinary length.
func newTable[Value any]() table[Value] { return table[Value]{slots: make([]slot[Value], 1<<12)} }

// find returns a key's slot, or the empty one that it would take.
func (t *table[Value]) find(key spot) *slot[Value] {
	const golden = 0x9e3779b97f4a7c15
	for i := (uint64(key.x)<<18 | uint64(key.y)) * golden >> 40; ; i++ {
		if s := &t.slots[i&uint64(len(t.slots)-1)]; s.key == key || s.key == (spot{}) {
			return s
		}
	}
}

// fill puts a key and its value in the empty slot that it was given.
func (t *table[Value]) fill(s *slot[Value], key spot, value Value) {
	s.key, s.value = key, value
	if t.used++; 2*t.used < len(t.slots) {
		return
	}
	old := t.slots
	t.slots = make([]slot[Value], 4*len(old))
	for _, s := range old {
		if s.key != (spot{}) {
			*t.find(s.key) = s
		}
	}
}

func (t *table[Value]) clear() {
	if t.used > 0 {
		clear(t.slots)
		t.used = 0
	}
}
