package scene

import (
	"math"

	"kernelscope/engine/geom"
	"kernelscope/engine/param"
	"kernelscope/locale"
)

// View is how a scene is looked at. It never changes the model.
type View struct {
	// Height shows the score as a surface in place of the feature space.
	Height bool
	// Upright lifts points straight up along w, where there are more than three features.
	Upright bool
	// Test shows the held-out points.
	Test bool
	// Window, if set, holds the axes still for as long as every point is in it.
	Window *geom.Window
	Camera Camera
	// Slack draws a stick for each ξ.
	Slack bool
	// Machine picks one of the machines for more than two classes. Together shows them as a whole
	// instead, though the lift keeps to that one unless there are three, with a feature space to share.
	Machine  int
	Together bool
	// The rest is for figures, which draw what a page has on its screen. Hidden leaves the model out. Instead is drawn
	// in its place, and Beside over it. If that is another kind of classifier under the same kernel, any lift has its plane too.
	Hidden          bool
	Instead, Beside *Variant
}

// Variant names another model of a scene's points. One of its fields is set.
type Variant struct {
	// Settings has the kernel, machine, C and scaling. Its data is ignored.
	Settings *Scene `json:"settings"`
	// Only trains afresh on the support vectors.
	Only bool `json:"only"`
	// Iteration stops the solver at a step.
	Iteration *int `json:"iteration"`
}

// Camera looks at the lift's box, drawn with half-sides 1, 1 and BoxHeight, in
// parallel projection with the third axis up. The eye is in the direction
// (cos e·sin a, −cos e·cos a, sin e) for an azimuth a and an elevation e.
type Camera struct {
	Azimuth, Elevation float64 // in degrees
	Zoom               float64 // 1 fits the box
}

// Basis returns the directions to the eye, to the right of the picture and up it.
func (c Camera) Basis() (eye, right, up geom.Vec3) {
	sinA, cosA := math.Sincos(c.Azimuth * math.Pi / 180)
	sinE, cosE := math.Sincos(c.Elevation * math.Pi / 180)
	return geom.Vec3{cosE * sinA, -cosE * cosA, sinE}, geom.Vec3{cosA, sinA, 0}, geom.Vec3{-sinE * sinA, sinE * cosA, cosE}
}

// BoxHeight is the half-height of the lift's box as drawn, whose half-width is 1.
const BoxHeight = 0.85

// DefaultCamera is where the 3D view starts, unless another shows much more.
var DefaultCamera = Camera{Azimuth: -28, Elevation: 17, Zoom: 1}

// ParseView reads a view from JSON. An empty text is the default view.
func ParseView(text []byte) (View, error) {
	fields := readObject("view", text)
	v := View{Height: fields.flag("height"), Upright: fields.flag("upright"), Test: fields.flag("test"), Hidden: fields.flag("hidden"), Camera: DefaultCamera}
	v.Slack, v.Together, v.Machine = fields.flag("slack"), fields.flag("together"), int(fields.number(param.Param{Name: "machine", Max: math.MaxInt16, Whole: true}))
	var w, c []float64
	if fields.decode("window", &w, "error.window") {
		if len(w) == 4 && w[0] < w[1] && w[2] < w[3] && max(-w[0], w[1], -w[2], w[3]) <= 4*MaxCoordinate {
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
	if text := fields.take("instead"); text != nil {
		fields.fail(DecodeRequest(text, &v.Instead))
	}
	if text := fields.take("beside"); text != nil {
		fields.fail(DecodeRequest(text, &v.Beside))
	}
	return v, fields.finish()
}
