package contour

import "kernelscope/engine/geom"

// Borders is where the outlines of some regions, which never overlap, have crossed the edges of
// cells. One that is traced after them, on the same grid, need not search for those places again.
type Borders struct{ crossings table[geom.Point] }

// NewBorders returns none.
func NewBorders() *Borders { return &Borders{newTable[geom.Point]()} }

func (b *Borders) find(v *vertex) (p geom.Point, found bool) {
	if b == nil {
		return p, false
	}
	edge := middle(v.edge[0], v.edge[1])
	s := b.crossings.find(edge)
	return s.value, s.key == edge
}

// learn keeps the vertices that have been polished onto the level.
func (b *Borders) learn(vertices []vertex) {
	for i := 0; i < len(vertices) && b != nil; i++ {
		if v := &vertices[i]; v.onLevel && !v.estimated {
			edge := middle(v.edge[0], v.edge[1])
			if s := b.crossings.find(edge); s.key != edge {
				b.crossings.fill(s, edge, v.Point)
			}
		}
	}
}
