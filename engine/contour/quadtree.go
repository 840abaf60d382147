package contour

import "kernelscope/engine/geom"

// Nodes lie on a lattice with cellSize steps to a grid cell. The smallest cell
// is two steps wide, so that every edge has a middle to be known by.
const (
	cellSize = 128
	smallest = 2
)

// spot is a place on the lattice.
type spot struct{ x, y uint32 }

func middle(a, b spot) spot { return spot{(a.x + b.x) / 2, (a.y + b.y) / 2} }

func (s spot) onGrid() bool { return (s.x|s.y)%cellSize == 0 }

// node is a spot and the excess there.
type node struct {
	spot
	excess float64
}

func (n node) inside() bool { return n.excess > 0 }

// cell is a square of the quadtree, known by its lower left corner. It has been
// split if its centre is a node.
type cell struct {
	spot
	size uint32
}

func (c cell) centre() spot { return spot{c.x + c.size/2, c.y + c.size/2} }

// corners runs anticlockwise from the lower left.
func (c cell) corners() [4]spot {
	return [4]spot{c.spot, {c.x + c.size, c.y}, {c.x + c.size, c.y + c.size}, {c.x, c.y + c.size}}
}

// around returns the cell of a size that holds the spot.
func around(s spot, size uint32) cell { return cell{spot{s.x &^ (size - 1), s.y &^ (size - 1)}, size} }

// extent is the lattice's upper right corner.
func (s *Surface) extent() spot {
	return spot{uint32(len(s.xs)-1) * cellSize, uint32(len(s.ys)-1) * cellSize}
}

func (s *Surface) position(at spot) geom.Point {
	along := func(grid []float64, steps uint32) float64 {
		i, rest := steps/cellSize, steps%cellSize
		if rest == 0 {
			return grid[i]
		}
		return grid[i] + (grid[i+1]-grid[i])*(float64(rest)/cellSize)
	}
	return geom.Point{X: along(s.xs, at.x), Y: along(s.ys, at.y)}
}

// spotOf returns the spot just below and left of a point in the window.
func (s *Surface) spotOf(p geom.Point) spot {
	along := func(share float64, steps uint32) uint32 { return min(uint32(share*float64(steps)), steps-1) }
	w, end := s.window, s.extent()
	return spot{along((p.X-w.XMin)/w.Width(), end.x), along((p.Y-w.YMin)/w.Height(), end.y)}
}

// node returns a node that exists.
func (t *tracer) node(at spot) node {
	if at.onGrid() {
		return node{at, t.excess(t.values.Values[int(at.y/cellSize)*len(t.xs)+int(at.x/cellSize)])}
	}
	return node{at, t.nodes.find(at).value}
}

// addNode makes a node off the grid, and reports whether it is new.
func (t *tracer) addNode(at spot) (n node, fresh bool) {
	s := t.nodes.find(at)
	if s.key == at {
		return node{at, s.value}, false
	}
	n = node{at, t.at(t.position(at))}
	t.nodes.fill(s, at, n.excess)
	return n, true
}

func (t *tracer) isSplit(c cell) bool { return t.nodes.find(c.centre()).key == c.centre() }

// cornersInside counts the corners of an existing cell that are within the side.
func (t *tracer) cornersInside(c cell) int {
	count := 0
	for _, corner := range c.corners() {
		if corner.onGrid() && t.inside.has(int(corner.x/cellSize), int(corner.y/cellSize)) || !corner.onGrid() && t.nodes.find(corner).value > 0 {
			count++
		}
	}
	return count
}

// split divides a cell in four, its ancestors first, unless it is too small or
// the budget is spent. It reports whether the cell is now split.
func (t *tracer) split(c cell) bool {
	if t.isSplit(c) {
		return true
	}
	if c.size == smallest || t.nodes.used >= t.nodeBudget || t.err != nil {
		return false
	}
	if c.size == cellSize {
		t.markBusy(int(c.x/cellSize), int(c.y/cellSize))
	} else if !t.split(around(c.spot, 2*c.size)) {
		return false
	}
	t.addNode(c.centre())
	corners := c.corners()
	var pierced [4]bool
	for side, from := range corners {
		to := corners[(side+1)%4]
		if n, fresh := t.addNode(middle(from, to)); fresh {
			pierced[side] = n.inside() != t.node(from).inside() && n.inside() != t.node(to).inside()
		}
	}
	// What pierces an edge between two like corners goes on into the next cell.
	neighbours := [4]spot{{c.x, c.y - c.size}, {c.x + c.size, c.y}, {c.x, c.y + c.size}, {c.x - c.size, c.y}}
	for side, next := range neighbours {
		if pierced[side] && next.x < t.extent().x && next.y < t.extent().y {
			t.split(cell{next, c.size})
		}
	}
	return true
}

func (t *tracer) markBusy(i, j int) {
	t.busy.set(i, j)
	t.busy.set(max(i-1, 0), j)
	t.busy.set(min(i+1, len(t.xs)-2), j)
	t.busy.set(i, max(j-1, 0))
	t.busy.set(i, min(j+1, len(t.ys)-2))
}

// notice splits the cells around a mark until their corners bear it out.
func (t *tracer) notice(m Mark) {
	at := t.spotOf(m.Point)
	c := around(at, cellSize)
	if m.Place == OnEdge {
		// A loop that two splits do not find is smaller than a point's marker.
		for c.size > cellSize/4 && t.cornersInside(c)%4 == 0 && t.split(c) {
			c = around(at, c.size/2)
		}
		return
	}
	against := 4
	if m.Place == Inside {
		against = 0
	}
	if t.cornersInside(c) != against || !t.resolvable(m) {
		return
	}
	for t.cornersInside(c) == against && t.split(c) {
		c = around(at, c.size/2)
	}
}

// resolvable reports whether the smallest cell would see the mark's island.
func (t *tracer) resolvable(m Mark) bool {
	if t.nodes.used >= t.nodeBudget {
		return false
	}
	for _, corner := range around(t.spotOf(m.Point), smallest).corners() {
		if t.at(t.position(corner)) > 0 == (m.Place == Inside) {
			return true
		}
	}
	return false
}

// deepen splits the leaf that holds p, and then the new leaf, so many times.
func (t *tracer) deepen(p geom.Point, times int) {
	at := t.spotOf(p)
	c := around(at, cellSize)
	for t.isSplit(c) {
		c = around(at, c.size/2)
	}
	for ; times > 0 && t.split(c); times-- {
		c = around(at, c.size/2)
	}
}
