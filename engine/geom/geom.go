// Package geom holds the shapes that the engine's packages exchange.
package geom

import "math"

// Point is a place in the input plane.
type Point struct{ X, Y float64 }

// Dot returns p·q.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Distance returns ‖p − q‖.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Polyline is a chain of vertices. A closed one repeats its first vertex.
type Polyline []Point

// Vec3 is a place or a direction in the lifted space.
type Vec3 [3]float64

// Dot returns v·w.
func (v Vec3) Dot(w Vec3) float64 { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }

// Finite reports whether every value is neither infinite nor NaN.
func Finite(values ...float64) bool {
	for _, v := range values {
		if math.IsNaN(v - v) {
			return false
		}
	}
	return true
}

// Window is a rectangle of the input plane.
type Window struct{ XMin, XMax, YMin, YMax float64 }

// Bounds returns the smallest window that holds the points.
func Bounds(points []Point) Window {
	w := Window{math.Inf(1), math.Inf(-1), math.Inf(1), math.Inf(-1)}
	for _, p := range points {
		w = w.With(p)
	}
	return w
}

// With returns the smallest window that holds it and a point.
func (w Window) With(p Point) Window {
	if w.Contains(p) {
		return w
	}
	return w.Union(Window{p.X, p.X, p.Y, p.Y})
}

// Union returns the smallest window that holds both.
func (w Window) Union(other Window) Window {
	return Window{min(w.XMin, other.XMin), max(w.XMax, other.XMax), min(w.YMin, other.YMin), max(w.YMax, other.YMax)}
}

// Width is the extent along x.
func (w Window) Width() float64 { return w.XMax - w.XMin }

// Height is the extent along y.
func (w Window) Height() float64 { return w.YMax - w.YMin }

// Lengthwise is p's coordinate along the longer side.
func (w Window) Lengthwise(p Point) float64 {
	if w.Width() > w.Height() {
		return p.X
	}
	return p.Y
}

// Contains reports whether p is inside the window or on its edge.
func (w Window) Contains(p Point) bool {
	return w.XMin <= p.X && p.X <= w.XMax && w.YMin <= p.Y && p.Y <= w.YMax
}

// Ring returns the window's edge, closed.
func (w Window) Ring() Polyline {
	return Polyline{{w.XMin, w.YMin}, {w.XMax, w.YMin}, {w.XMax, w.YMax}, {w.XMin, w.YMax}, {w.XMin, w.YMin}}
}

// Class is the place of a label's class in the list of classes. Of two, −1 is first.
func Class(label float64) int { return max(0, int(label)) }

// Sample is a set of points. Their labels are −1 and 1 or, if Classes is set,
// count from 0. Labels is nil if the points have none.
type Sample struct {
	Points []Point
	Labels []float64
	// Classes is how many classes there are, if more than two.
	Classes int
}

// ClassCount is the number of classes.
func (s Sample) ClassCount() int {
	if s.Labels == nil {
		return 0
	}
	return max(2, s.Classes)
}

// Label is the inverse of Class.
func (s Sample) Label(class int) float64 {
	if s.Classes == 0 && class == 0 {
		return -1
	}
	return float64(class)
}

// Add appends point i of another sample.
func (s *Sample) Add(from Sample, i int) {
	s.Points, s.Classes = append(s.Points, from.Points[i]), from.Classes
	if from.Labels != nil {
		s.Labels = append(s.Labels, from.Labels[i])
	}
}

// Where returns the points whose indices are wanted.
func (s Sample) Where(wanted func(i int) bool) (part Sample) {
	for i := range s.Points {
		if wanted(i) {
			part.Add(s, i)
		}
	}
	return part
}
