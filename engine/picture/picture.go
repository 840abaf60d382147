// Package picture turns a trained model into the geometry that the page, the
// API and the figures all draw.
package picture

import (
	"math"

	"kernelscope/engine/geom"
)

// Options says what to draw.
type Options struct {
	// Window is the part of the input plane to cover, in the user's units.
	Window geom.Window
	// Height asks for the score as a surface, whatever the kernel.
	Height bool
	// Upright asks for the kind Raised in place of a Projection.
	Upright bool
	// Focus lets the Box leave out points whose height would squash all the rest.
	Focus bool
	// Draft trades detail for speed, for a model that is still being trained.
	Draft bool
}

// Picture is both views of a model.
type Picture struct {
	Flat
	Lift Lift
}

// Flat is the view of the input plane, in the user's units.
type Flat struct {
	Window   geom.Window
	Boundary Level // f = 0, around f > 0
	Upper    Level // f = 1, around f > 1
	Lower    Level // f = −1, around f < −1
	// Undefined encloses the parts of the window where f is not finite.
	Undefined []geom.Polyline
	// Intricate reports that f changes too fast for the lift's Sheet to follow.
	Intricate bool
	// Unresolved reports that f = 0 is finer than can be traced, so that Boundary is
	// not all of it. TooFine encloses the parts of the window that are left blank.
	Unresolved bool
	TooFine    []geom.Polyline
}

// Weight is the share of their usual width at which the curves do not blot out the colours.
func (f *Flat) Weight() float64 {
	const ordinary = 10 // sides of the window
	length := 0.0
	for _, line := range f.Boundary.Lines {
		for k, p := range line[1:] {
			length += math.Hypot((p.X-line[k].X)/f.Window.Width(), (p.Y-line[k].Y)/f.Window.Height())
		}
	}
	return max(0.2, ordinary/max(ordinary, length))
}

// Level is a contour of f and the region on one side of it.
type Level struct {
	// Lines are the contour itself.
	Lines []geom.Polyline
	// Region is closed rings to fill by the even-odd rule. They run along the
	// Lines, vertex for vertex, and along the window's edge between them.
	Region []geom.Polyline
}

// Kind names what a 3D view shows.
type Kind string

// The kinds of 3D view.
const (
	Map        Kind = "map"        // the feature space itself
	Projection Kind = "projection" // three orthogonal directions of it, w the third
	Raised     Kind = "upright"    // (x, y) and that third direction, which never folds
	Height     Kind = "height"     // (x, y, f), which is no feature space
)

// Lift is the 3D view. For every p, Normal·At(p) + Offset = f(p).
type Lift struct {
	Kind Kind
	// Formulas spells out T for the kind Map, as a formula would be typed.
	Formulas [3]string
	Points   []geom.Vec3 // the training points, lifted
	Normal   geom.Vec3
	Offset   float64
	// HasPlane is false when w = 0, so that f is constant.
	HasPlane bool
	// Upright reports that each point is lifted straight up from its place in
	// the window, so that the boundary is the Curve's true shadow.
	Upright bool
	// Box is the part of the space to show. Without Focus it holds every lifted point.
	Box Box
	// Sheet is the lifted window. It may leave the Box.
	Sheet Sheet
	// Curve is Boundary.Lines lifted vertex for vertex: where sheet meets plane.
	Curve [][]geom.Vec3
	// Plane, UpperPlane and LowerPlane are f = 0, 1 and −1 cut to the Box: each
	// a convex polygon, empty if the plane misses the Box.
	Plane, UpperPlane, LowerPlane []geom.Vec3
	// At lifts any point given in the user's units. It is safe for concurrent use.
	At func(geom.Point) geom.Vec3
}

// Box is a cuboid with sides along the axes, each of positive length.
type Box struct{ Min, Max geom.Vec3 }

// Sheet is a Size×Size grid over the window, edges included, lifted. It runs
// row by row from (XMin, YMin). A vertex is not finite where the map is undefined.
type Sheet struct {
	Size     int
	Vertices []geom.Vec3
}
