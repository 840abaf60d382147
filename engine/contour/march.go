package contour

import (
	"cmp"
	"math/bits"
	"slices"

	"kernelscope/engine/geom"
)

// vertex is a corner of the outline, with the segment that leaves it. Rings run
// with the inside on their left.
type vertex struct {
	geom.Point
	cells geom.Point // the same place, in cells
	next  int32
	leaf  cell // that the segment crosses
	// An estimated vertex is about share of the way along its edge.
	edge      [2]spot
	share     float64
	estimated bool
	doubtful  bool // the estimate will not do even for now
	onLevel   bool // and not at a pole, the edge of the undefined or a window's corner
	onEdge    bool // the segment runs along the window's edge
	pinned    bool // the segment must survive simplification
	visited   bool
}

// borderStop is a vertex on the window's edge.
type borderStop struct {
	vertex int32
	// distance runs anticlockwise from the lower left corner.
	distance int
	// follows is whether the outline goes on along the edge from here.
	follows bool
}

// ring lists a closed chain's vertices, each once.
type ring []int32

// march links the crossings of every leaf cell into rings.
func (t *tracer) march() []ring {
	t.linked, t.border = t.linked[:0], t.border[:0]
	for j := range len(t.ys) - 1 {
		if j%16 == 0 && t.stopped() {
			return nil
		}
		lower, upper, busy := t.inside.row(j), t.inside.row(j+1), t.busy.row(j)
		for w := range lower {
			mixed := (lower[w] ^ upper[w] | lower.steps(w) | upper.steps(w) | busy[w]) & lowBits(w, len(t.xs)-1)
			for ; mixed != 0; mixed &= mixed - 1 {
				i := 64*w + bits.TrailingZeros64(mixed)
				t.visit(cell{spot{uint32(i * cellSize), uint32(j * cellSize)}, cellSize}, t.busy.has(i, j))
			}
		}
	}
	t.closeAlongBorder()
	rings := t.rings()
	t.polishAll(slices.DeleteFunc(slices.Concat(rings...), func(i int32) bool { return !t.vertices[i].doubtful }))
	return rings
}

// visit joins the crossings round a cell. A busy cell may be split, or have
// a smaller neighbour's nodes on its edges; walking through those leaves no cracks.
func (t *tracer) visit(c cell, busy bool) {
	if !busy && t.visitPlain(c) {
		return
	}
	if busy && t.isSplit(c) {
		for _, corner := range (cell{c.spot, c.size / 2}).corners() {
			t.visit(cell{corner, c.size / 2}, true)
		}
		return
	}
	t.perimeter = t.perimeter[:0]
	corners := c.corners()
	for side, corner := range corners {
		t.perimeter = append(t.perimeter, t.node(corner))
		if busy {
			t.addBetween(corner, corners[(side+1)%4])
		}
	}
	var buffer [8]int32
	crossings, first := buffer[:0], t.perimeter[0]
	t.perimeter = append(t.perimeter, first)
	for k, from := range t.perimeter[:len(t.perimeter)-1] {
		if to := t.perimeter[k+1]; from.inside() != to.inside() {
			crossings = append(crossings, t.crossing(from.spot, to.spot))
		}
	}
	// Crossings alternate between leaving the side and entering it. At a saddle
	// the centre says which of its neighbours each exit is joined to.
	count, exit := len(crossings), 1
	if first.inside() {
		exit = 0
	}
	step := count - 1
	if count > 2 && t.at(t.position(c.centre())) > 0 {
		step = 1
	}
	for ; exit < count; exit += 2 {
		entry := exit + step
		if entry >= count {
			entry -= count
		}
		t.link(crossings[exit], crossings[entry], false).leaf = c
	}
}

// visitPlain is the short way for a whole grid cell with two crossings.
func (t *tracer) visitPlain(c cell) bool {
	i, j := int(c.x/cellSize), int(c.y/cellSize)
	inside := t.inside.bit(i, j) | t.inside.bit(i+1, j)<<1 | t.inside.bit(i+1, j+1)<<2 | t.inside.bit(i, j+1)<<3
	next := inside>>1 | inside&1<<3
	exits, entries := inside&^next, next&^inside
	if exits&(exits-1) != 0 {
		return false
	}
	t.link(t.gridCrossing(c, bits.TrailingZeros64(exits)), t.gridCrossing(c, bits.TrailingZeros64(entries)), false).leaf = c
	return true
}

// gridCrossing returns the vertex on a side of a grid cell, counted anticlockwise
// from the bottom.
func (t *tracer) gridCrossing(c cell, side int) int32 {
	const xs, ys = 0b00110, 0b01100 // bit k is corner k's offset
	from := spot{c.x + xs>>side&1*cellSize, c.y + ys>>side&1*cellSize}
	to := spot{c.x + xs>>(side+1)&1*cellSize, c.y + ys>>(side+1)&1*cellSize}
	return t.crossing(from, to)
}

// addBetween puts the nodes strictly between the ends of an edge on the perimeter.
func (t *tracer) addBetween(from, to spot) {
	half := middle(from, to)
	if known := t.nodes.find(half); known.key == half {
		t.addBetween(from, half)
		t.perimeter = append(t.perimeter, node{half, known.value})
		t.addBetween(half, to)
	}
}

func (t *tracer) addVertex(p geom.Point, onLevel bool) int32 {
	t.vertices = append(t.vertices, vertex{})
	v := &t.vertices[len(t.vertices)-1]
	v.Point, v.cells, v.onLevel = p, t.inCells(p), onLevel
	return int32(len(t.vertices) - 1)
}

func (t *tracer) link(from, to int32, onEdge bool) *vertex {
	v := &t.vertices[from]
	v.next, v.onEdge = to, onEdge
	t.linked = append(t.linked, from)
	return v
}

// crossing returns the vertex on an edge, walked anticlockwise round its cell.
func (t *tracer) crossing(from, to spot) int32 {
	half := middle(from, to)
	slot := t.crossed.find(half)
	index := slot.value
	if slot.key != half {
		index = t.addCrossing(t.node(from), t.node(to))
		t.crossed.fill(slot, half, index)
	}
	if distance, ok := t.alongBorder(half); ok {
		t.border = append(t.border, borderStop{index, distance, t.node(to).inside()})
	}
	return index
}

func (t *tracer) alongBorder(at spot) (distance int, ok bool) {
	switch end := t.extent(); {
	case at.y == 0 || at.x == end.x:
		return int(at.x + at.y), true
	case at.x == 0 || at.y == end.y:
		return int(2*(end.x+end.y) - at.x - at.y), true
	}
	return 0, false
}

// closeAlongBorder joins each chain that reaches the window's edge to the next
// that leaves it, by way of the corners between.
func (t *tracer) closeAlongBorder() {
	end := t.extent()
	for _, corner := range [4]spot{{}, {x: end.x}, end, {y: end.y}} {
		if t.node(corner).inside() {
			distance, _ := t.alongBorder(corner)
			t.border = append(t.border, borderStop{t.addVertex(t.position(corner), false), distance, true})
		}
	}
	slices.SortFunc(t.border, func(a, b borderStop) int { return cmp.Compare(a.distance, b.distance) })
	for k, stop := range t.border {
		if stop.follows {
			t.link(stop.vertex, t.border[(k+1)%len(t.border)].vertex, true)
		}
	}
}

func (t *tracer) rings() []ring {
	for _, i := range t.linked {
		t.vertices[i].visited, t.vertices[i].pinned = false, t.vertices[i].onEdge
	}
	var rings []ring
	all := make(ring, 0, len(t.linked))
	for _, i := range t.linked {
		start := len(all)
		for ; !t.vertices[i].visited; i = t.vertices[i].next {
			t.vertices[i].visited = true
			all = append(all, i)
		}
		if len(all) > start {
			rings = append(rings, all[start:])
		}
	}
	return rings
}

// isLine reports whether the segment that leaves a vertex lies on the level.
func (t *tracer) isLine(i int32) bool {
	v := &t.vertices[i]
	return v.onLevel && !v.onEdge && t.vertices[v.next].onLevel
}
