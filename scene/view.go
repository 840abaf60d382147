package scene

import (
	"math"

	"kernelscope/datasets"
	"kernelscope/engine/geom"
	"kernelscope/engine/picture"
	"kernelscope/locale"
)

// View is how a scene is looked at. It never changes the model.
type View struct {
	// Height shows the score as a surface in place of the feature space.
	Height bool
	// Test shows the held-out points.
	Test bool
	// Window, if set, holds the axes still for as long as every point is in it.
	Window *geom.Window
	Camera Camera
}

// Camera looks at the lift's box, drawn with half-sides 1, 1 and BoxHeight, in
// parallel projection with the third axis up. The eye is in the direction
// (cos e·sin a, −cos e·cos a, sin e) for an azimuth a and an elevation e.
type Camera struct {
	Azimuth, Elevation float64 // in degrees
	Zoom               float64 // 1 fits the box
}

// BoxHeight is the half-height of the lift's box as drawn, whose half-width is 1.
const BoxHeight = 0.85

// DefaultCamera is where the 3D view starts.
var DefaultCamera = Camera{Azimuth: -28, Elevation: 17, Zoom: 1}

// ParseView reads a view from JSON. An empty text is the default view.
func ParseView(text []byte) (View, error) {
	fields := readObject("view", text)
	v := View{Height: fields.flag("height"), Test: fields.flag("test"), Camera: DefaultCamera}
	var w, c []float64
	if fields.decode("window", &w, "error.window") {
		if len(w) == 4 && w[0] < w[1] && w[2] < w[3] && max(-w[0], w[1], -w[2], w[3]) <= 4*maxCoordinate {
			v.Window = &geom.Window{XMin: w[0], XMax: w[1], YMin: w[2], YMax: w[3]}
		} else {
			fields.fail(locale.Refuse("error.window"))
		}
	}
	if fields.decode("camera", &c, "error.camera") {
		if len(c) == 3 && math.Abs(c[1]) <= 90 && c[2] >= 0.1 && c[2] <= 10 {
			v.Camera = Camera{math.Mod(c[0], 360), c[1], c[2]}
		} else {
			fields.fail(locale.Refuse("error.camera"))
		}
	}
	return v, fields.finish()
}

// Options returns what the engine needs to draw the fit in this view.
func (f *Fit) Options(v View) picture.Options {
	return picture.Options{Window: f.window(v), Height: v.Height}
}

// window frames the points. It is drawn as a square, so its sides are equal
// unless the data is standardised.
func (f *Fit) window(v View) geom.Window {
	bounds := geom.Bounds(f.Model.Points)
	if v.Window != nil && v.Window.Union(bounds) == *v.Window {
		return *v.Window
	}
	if f.Scene.Data.Generated() {
		const edge = datasets.Reach + 0.05
		return geom.Window{XMin: -edge, XMax: edge, YMin: -edge, YMax: edge}
	}
	width, height := bounds.Width(), bounds.Height()
	if !f.Scene.Standardize {
		width = max(width, height)
		height = width
	}
	var w geom.Window
	w.XMin, w.XMax = padded((bounds.XMin+bounds.XMax)/2, width)
	w.YMin, w.YMax = padded((bounds.YMin+bounds.YMax)/2, height)
	return w
}

// padded returns an interval around a length, wide enough to hold distinct numbers.
func padded(centre, length float64) (low, high float64) {
	if length == 0 {
		length = 2
	}
	half := max(0.58*length, 1e-12*math.Abs(centre), 1/maxCoordinate)
	return centre - half, centre + half
}
