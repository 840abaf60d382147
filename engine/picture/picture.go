// Package picture turns a trained model into the geometry that the page, the
// API and the figures all draw.
package picture

import (
	"math"

	"kernelscope/engine"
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
	// Slack asks for Sticks.
	Slack bool
	// Together shows a committee as a whole, and not the model that is one of its members.
	// With three classes and a true kernel, all three planes then stand in the lift. Otherwise see Lift.Member.
	Together bool
	// With is another classifier of the same points under the same kernel, whose plane is to stand beside the model's.
	With *engine.Model
}

// Picture is both views of a model.
type Picture struct {
	Flat
	Lift Lift
}

// Flat is the view of the input plane, in the user's units. In regression, read f − y for f.
type Flat struct {
	Window   geom.Window
	Boundary Level // f = 0 or the model's threshold, around greater f
	// Upper and Lower are the margins, f = ±1 for the SVM, around what is beyond both them and the boundary.
	Upper, Lower Level
	// Contours are the machine's further levels.
	Contours []geom.Polyline
	// Classes is the region that a committee gives to each class. Paint the last first: it may be
	// the whole window, with no lines, and then its class has what the others leave.
	Classes []Level
	// Ties encloses where the votes alone do not decide.
	Ties []geom.Polyline
	// Whole reports that a committee is shown Together, with no member's boundary or margins.
	Whole bool
	// Sticks run from each point that has slack to the nearest place on its margin, if that is in the window.
	Sticks []geom.Polyline
	// Undefined encloses the parts of the window where f is not finite.
	Undefined []geom.Polyline
	// Intricate reports that f changes too fast for the lift's Sheet to follow.
	Intricate bool
	// Unresolved reports that f = 0 is finer than can be traced, so that Boundary is
	// not all of it. TooFine encloses the parts of the window that are left blank.
	Unresolved bool
	TooFine    []geom.Polyline
}

// Borders are the lines at which the answer changes: the boundary, or for a whole committee its classes' edges.
func (f *Flat) Borders() (lines []geom.Polyline) {
	if !f.Whole {
		return f.Boundary.Lines
	}
	// Every edge of the last class is another's too.
	for _, class := range f.Classes[:len(f.Classes)-1] {
		lines = append(lines, class.Lines...)
	}
	return lines
}

// whole returns a member's view without the member's own contours.
func (f Flat) whole() Flat {
	f.Boundary, f.Upper, f.Lower, f.Contours, f.Whole = Level{}, Level{}, Level{}, nil, true
	return f
}

// Weight is the share of their usual width at which the curves do not blot out the colours.
func (f *Flat) Weight() float64 {
	const ordinary = 10 // sides of the window
	length := 0.0
	for _, line := range f.Borders() {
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
	Span       Kind = "span"       // the directions of several machines' w, which show all their planes exactly
	Components Kind = "components" // the three directions that the machine chose
)

// Lift is the 3D view. For every p, Normal·At(p) + Offset = f(p), or in regression f(x) − y.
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
	// Standing reports a regression, whose sheet is a curtain: the third axis is y, and the first two come from x alone.
	Standing bool
	// Folds reports that both the kinds Raised and Projection are to be had.
	Folds bool
	// Origin is the feature space's own, where the machine parts the data from it.
	Origin *geom.Vec3
	// Box is the part of the space to show. Without Focus it holds every lifted point.
	Box Box
	// Sheet is the lifted window. It may leave the Box.
	Sheet Sheet
	// Ribbon reports that the lifted window is a curve, and that the Sheet has been given depth to show it.
	Ribbon bool
	// Curve is the flat view's Borders lifted vertex for vertex: where sheet meets plane.
	Curve [][]geom.Vec3
	// Plane, UpperPlane and LowerPlane are the levels of the boundary and the margins, cut to
	// the Box: each a convex polygon, empty if the plane misses the Box. Level is f on the first.
	Plane, UpperPlane, LowerPlane []geom.Vec3
	Level                         float64
	// Others are further machines' planes. With a committee's, there is no Plane of the model's own.
	Others []Other
	// Member is set if a committee is shown Together, but its planes cannot be.
	// Then the lift is of the model alone, and this is the flat view that goes with it.
	Member *Flat
	// Sticks run from each point that has slack to its margin's plane: at right angles to it, or in regression along y.
	Sticks [][]geom.Vec3
	// At lifts any point given in the user's units. It is safe for concurrent use.
	At func(geom.Point) geom.Vec3
}

// Unlifted reports that the feature space has no third dimension.
func (l *Lift) Unlifted() bool { return l.Kind == Map && l.Formulas[2] == "0" }

// Other is a machine's plane in a lift that is not its own. Normal·At(p) + Offset is its f(p).
type Other struct {
	Model  *engine.Model
	Normal geom.Vec3
	Offset float64
	Plane  []geom.Vec3
	// Curve is its boundary, lifted. A committee's members have none.
	Curve [][]geom.Vec3
}

// Box is a cuboid with sides along the axes, each of positive length.
type Box struct{ Min, Max geom.Vec3 }

// Sheet is a Size×Size grid over the window, edges included, lifted. It runs
// row by row from (XMin, YMin). A vertex is not finite where the map is undefined.
type Sheet struct {
	Size     int
	Vertices []geom.Vec3
}
