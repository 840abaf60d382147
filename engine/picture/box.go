package picture

import (
	"cmp"
	"math"
	"slices"

	"kernelscope/engine/geom"
)

// padding is the room left at each end of a side, as a share of its length.
const padding = 0.12

func (b Box) sides() geom.Vec3 {
	return geom.Vec3{b.Max[0] - b.Min[0], b.Max[1] - b.Min[1], b.Max[2] - b.Min[2]}
}

// compose chooses the Box. It varies continuously with the model, so that the
// view does not jump while a slider moves.
func (l *Lift) compose(w geom.Window, edge float64, focus bool) Box {
	b := Box{l.Points[0], l.Points[0]}
	for _, p := range l.Points {
		for k, v := range p {
			if !(b.Min[k] <= v && v <= b.Max[k]) {
				b.Min[k], b.Max[k] = min(b.Min[k], v), max(b.Max[k], v)
			}
		}
	}
	padded := []int{0, 1, 2}
	if l.Upright {
		padded = padded[2:]
		low, high := l.At(geom.Point{X: w.XMin, Y: w.YMin}), l.At(geom.Point{X: w.XMax, Y: w.YMax})
		for k := range 2 {
			b.Min[k], b.Max[k] = min(b.Min[k], low[k]), max(b.Max[k], high[k])
		}
	}
	if l.Standing {
		b.Min[2], b.Max[2], padded = w.YMin, w.YMax, padded[:2]
		if l.Kind != Map {
			b.Min[0], b.Max[0], padded = w.XMin, w.XMax, padded[1:]
		}
	}
	own := l.HasPlane && !l.Standing && l.Kind != Components
	if focus && own && l.Kind != Map && l.Kind != Span {
		l.dropOutliers(&b, edge)
	}
	for k := 0; l.Origin != nil && k < 3; k++ {
		b.Min[k], b.Max[k] = min(b.Min[k], 0), max(b.Max[k], 0)
	}
	l.widenFlatSides(&b)
	if own && l.Normal[2] != 0 {
		l.reachPlanes(&b, edge)
	}
	for _, k := range padded {
		room := padding * (b.Max[k] - b.Min[k])
		b.Min[k], b.Max[k] = b.Min[k]-room, b.Max[k]+room
	}
	return b
}

// dropOutliers keeps the box near a level plane: within a few margins, or else a
// few times the distance that holds most points.
func (l *Lift) dropOutliers(b *Box, edge float64) {
	const sample, margins, multiple = 256, 8, 3
	plane, distances := -l.Offset/l.Normal[2], make([]float64, min(sample, len(l.Points)))
	for k := range distances {
		distances[k] = math.Abs(l.Points[k*len(l.Points)/len(distances)][2] - plane)
	}
	slices.Sort(distances)
	reach := max(margins*edge/l.Normal[2], multiple*distances[len(distances)*2/3], 1.1*math.Abs(l.Level)/l.Normal[2])
	if edge == 0 {
		reach = max(reach, distances[len(distances)*9/10]) // With no margin, most points may be on the plane.
	}
	b.Min[2], b.Max[2] = max(b.Min[2], plane-reach), min(b.Max[2], plane+reach)
}

// Beyond counts the points that are above or below the Box.
func (l *Lift) Beyond() (count int) {
	for _, p := range l.Points {
		if p[2] < l.Box.Min[2] || p[2] > l.Box.Max[2] {
			count++
		}
	}
	return count
}

// widenFlatSides gives a side that is no longer than its rounding the length of
// the longest side.
func (l *Lift) widenFlatSides(b *Box) {
	sides := b.sides()
	longest := slices.Max(sides[:])
	for k, side := range sides {
		size := max(math.Abs(b.Min[k]), math.Abs(b.Max[k]))
		noise := 1e-15 * size
		if l.Kind == Projection && k < 2 {
			noise = max(noise, 1e-9*max(sides[0], sides[1]))
		}
		if side > noise {
			continue
		}
		half := longest / 2
		if half <= 1e-12*size || l.Kind == Height || l.Kind == Raised {
			half = max(1, 1e-6*size)
		}
		b.Min[k], b.Max[k] = b.Min[k]-half, b.Max[k]+half
	}
}

// reachPlanes stretches the third side to the plane and the margins. One that is
// within its length is reached, and the pull of one farther off fades to nothing,
// since showing it would squash the points.
func (l *Lift) reachPlanes(b *Box, edge float64) {
	sides := b.sides()
	pull := func(distance float64) float64 {
		if !(distance > 0 && distance < 3*sides[2]) {
			return 0
		}
		return min(distance, (3*sides[2]-distance)/2)
	}
	// How far the planes rise and fall over the middle of the floor.
	tilt := (math.Abs(l.Normal[0])*sides[0] + math.Abs(l.Normal[1])*sides[1]) / 4 / math.Abs(l.Normal[2])
	floor := l.Normal.Dot(geom.Vec3{b.Min[0] + sides[0]/2, b.Min[1] + sides[1]/2, 0}) + l.Offset
	var up, down float64
	for _, level := range []float64{-edge, l.Level, edge} {
		z := (level - floor) / l.Normal[2]
		up, down = max(up, pull(z-tilt-b.Max[2])), max(down, pull(b.Min[2]-z-tilt))
	}
	b.Min[2], b.Max[2] = b.Min[2]-down, b.Max[2]+up
}

// cut returns the polygon in which the plane normal·p + offset = 0 meets the Box.
func (l *Lift) cut(normal geom.Vec3, offset float64) []geom.Vec3 {
	// In the unit cube, where the plane is slope·p + base = 0, no scale matters.
	box := l.Box
	if l.Unlifted() {
		// Over a sheet that stays flat, a kerb shows more than a wall.
		box.Min[2], box.Max[2] = box.Min[2]/5, box.Max[2]/5
	}
	sides, base := box.sides(), normal.Dot(box.Min)+offset
	slope := geom.Vec3{normal[0] * sides[0], normal[1] * sides[1], normal[2] * sides[2]}
	var polygon []geom.Vec3
	var sum geom.Vec3
	steepest := 0
	for axis := range 3 {
		if math.Abs(slope[axis]) > math.Abs(slope[steepest]) {
			steepest = axis
		}
		for edge := range 4 {
			var p geom.Vec3
			p[(axis+1)%3], p[(axis+2)%3] = float64(edge%2), float64(edge/2)
			p[axis] = -(base + slope.Dot(p)) / slope[axis]
			if 0 <= p[axis] && p[axis] <= 1 && !slices.Contains(polygon, p) {
				polygon, sum = append(polygon, p), geom.Vec3{sum[0] + p[0], sum[1] + p[1], sum[2] + p[2]}
			}
		}
	}
	if len(polygon) < 3 {
		return nil
	}
	u, v, count := (steepest+1)%3, (steepest+2)%3, float64(len(polygon))
	angle := func(p geom.Vec3) float64 { return math.Atan2(p[v]-sum[v]/count, p[u]-sum[u]/count) }
	slices.SortFunc(polygon, func(a, b geom.Vec3) int { return cmp.Compare(angle(a), angle(b)) })
	for i := range polygon {
		for k, share := range polygon[i] {
			polygon[i][k] = min(box.Min[k]+share*sides[k], box.Max[k])
		}
	}
	return polygon
}

// Unit returns a place as fractions of the box's sides.
func (b Box) Unit(v geom.Vec3) geom.Vec3 {
	return geom.Vec3{(v[0] - b.Min[0]) / (b.Max[0] - b.Min[0]), (v[1] - b.Min[1]) / (b.Max[1] - b.Min[1]), (v[2] - b.Min[2]) / (b.Max[2] - b.Min[2])}
}
