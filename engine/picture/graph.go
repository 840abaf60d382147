package picture

import (
	"slices"

	"kernelscope/engine/geom"
)

// standUp makes the second of two features the height. Lying down, they would be taken for the floor's picture.
func (l *Lift) standUp() {
	turn := func(v geom.Vec3) geom.Vec3 { return geom.Vec3{v[0], 0, v[1]} }
	lying := l.At
	l.At = func(p geom.Point) geom.Vec3 { return turn(lying(p)) }
	l.Normal, l.Formulas = turn(l.Normal), [3]string{l.Formulas[0], "0", l.Formulas[1]}
	for k := range l.Others {
		l.Others[k].Normal = turn(l.Others[k].Normal)
	}
}

// showCurve gives some depth to a sheet that would be invisible, since the map ignores y and
// has no use for the second axis. No plane slopes along that axis, so each vertex keeps its f.
func (l *Lift) showCurve() {
	const share = 0.16 // of the box's depth
	size, vertices := l.Sheet.Size, l.Sheet.Vertices
	l.Ribbon = l.Kind == Map && !l.Standing && l.Formulas[1] == "0" && slices.EqualFunc(vertices[size:], vertices[:len(vertices)-size], func(u, v geom.Vec3) bool {
		return u == v || !geom.Finite(u[0]+u[2]) && !geom.Finite(v[0]+v[2])
	})
	if l.Ribbon {
		for i := range vertices {
			vertices[i][1] = share * l.Box.sides()[1] * (float64(i/size)/float64(size-1) - 0.5)
		}
	}
}
