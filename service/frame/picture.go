package frame

import (
	"context"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/picture"
	"kernelscope/look"
	"kernelscope/scene"
	"kernelscope/trained"
)

// Coordinates travel as fractions of the window or the box, in this many
// steps: finer than a pixel, whatever the data's units.
const (
	pointSteps = 1 << 13
	pathSteps  = 1 << 12
)

// Bits of a point's flags.
const (
	flagPositive = 1 << iota
	flagSupport
	flagWrong
	flagInside
)

// Level is a picture.Level, packed.
type Level struct {
	Lines  Ref `json:"lines"`
	Region Ref `json:"region"`
}

// Marks is a sample, packed.
type Marks struct {
	At    Ref `json:"at"`
	Flags Ref `json:"flags"`
}

// Lift is a picture.Lift, packed.
type Lift struct {
	Kind picture.Kind `json:"kind"`
	// Formulas is T, where the view is the feature space itself.
	Formulas  [3]string `json:"formulas,omitzero"`
	Normal    geom.Vec3 `json:"normal"`
	Offset    float64   `json:"offset"`
	HasPlane  bool      `json:"hasPlane"`
	Upright   bool      `json:"upright"`
	Min       geom.Vec3 `json:"min"`
	Max       geom.Vec3 `json:"max"`
	Points    Ref       `json:"points"`
	SheetSize int       `json:"sheetSize"`
	Sheet     Ref       `json:"sheet"`
	// Home is the camera to open on, and Equation is f, where that is short.
	Home     [3]float64 `json:"home"`
	Equation string     `json:"equation,omitempty"`
	Holes    Ref        `json:"holes"` // 1 where the sheet is undefined, up to the last such vertex
	Curve    Ref        `json:"curve"`
	Planes   Ref        `json:"planes"` // f = 0, 1 and −1
}

// Sketch is a model's boundary and figures.
type Sketch struct {
	Window    [4]float64      `json:"window"`
	Report    trained.Report  `json:"report"`
	Origin    *trained.Origin `json:"origin,omitempty"`
	Boundary  Level           `json:"boundary"`
	Undefined Ref             `json:"undefined"`
	TooFine   Ref             `json:"tooFine"`
}

// Sketch packs what a fit's flat picture and its report say of it.
func (b *Builder) Sketch(fit *trained.Fit, flat *picture.Flat, report trained.Report) Sketch {
	w := flat.Window
	return Sketch{[4]float64{w.XMin, w.XMax, w.YMin, w.YMax}, report, fit.Origin, b.Level(w, flat.Boundary), b.Lines(w, flat.Undefined), b.Lines(w, flat.TooFine)}
}

// Picture is all that the page needs to draw and describe a fit.
type Picture struct {
	Sketch
	Words trained.Words `json:"words"`
	// Twin is the line of Python that poses the same problem, if there is one.
	Twin string `json:"twin,omitempty"`
	// Space is what the kernel offers.
	Space  kernel.Space `json:"space"`
	Weight float64      `json:"weight"`
	// Rulers are of x, y, the lift's height, and its first two axes.
	Rulers [5]look.Ruler `json:"rulers"`
	Train  Marks         `json:"train"`
	Test   *Marks        `json:"test,omitempty"`
	Upper  Level         `json:"upper"`
	Lower  Level         `json:"lower"`
	Lift   Lift          `json:"lift"`
}

// Picture draws a fit and packs it. A draft has less detail.
func (b *Builder) Picture(ctx context.Context, fit *trained.Fit, view scene.View, draft bool) (*Picture, error) {
	options := fit.Options(view)
	options.Draft = draft
	drawn, err := picture.Draw(ctx, fit.Model, options)
	if err != nil {
		return nil, err
	}
	report, err := fit.Report(ctx)
	if err != nil {
		return nil, err
	}
	w, box, shown := drawn.Window, drawn.Lift.Box, fit.Drawn()
	p := &Picture{
		Sketch: b.Sketch(fit, &drawn.Flat, report), Words: fit.Words(report, &drawn.Flat, &drawn.Lift), Space: kernel.SpaceOf(fit.Model.Kernel),
		Train:  b.marks(w, report.Train, fit.Model, len(shown), func(k int) int { return shown[k] }),
		Weight: drawn.Weight(), Twin: fit.Twin(),
		Upper: b.Level(w, drawn.Upper), Lower: b.Level(w, drawn.Lower), Lift: b.lift(drawn.Lift, shown),
	}
	for k, side := range [][2]float64{{w.XMin, w.XMax}, {w.YMin, w.YMax}, {box.Min[2], box.Max[2]}, {box.Min[0], box.Max[0]}, {box.Min[1], box.Max[1]}} {
		if k < 3 || !drawn.Lift.Upright {
			p.Rulers[k] = look.NewRuler(side[0], side[1], look.Steps)
		}
	}
	home := trained.Home(&drawn.Lift)
	p.Lift.Home, p.Lift.Equation = [3]float64{home.Azimuth, home.Elevation, home.Zoom}, fit.Equation()
	if view.Test && report.Test != nil {
		p.Test = new(b.marks(w, *report.Test, nil, len(report.Test.Points), func(k int) int { return k }))
	}
	return p, nil
}

func windowUnit(w geom.Window) func(geom.Point) geom.Vec3 {
	return func(p geom.Point) geom.Vec3 {
		return geom.Vec3{(p.X - w.XMin) / w.Width(), (p.Y - w.YMin) / w.Height()}
	}
}

// Lines packs polylines as fractions of a window.
func (b *Builder) Lines(w geom.Window, lines []geom.Polyline) Ref {
	return packPaths(b, lines, 2, windowUnit(w))
}

// Level packs a contour and its region as fractions of a window.
func (b *Builder) Level(w geom.Window, level picture.Level) Level {
	return Level{b.Lines(w, level.Lines), b.Lines(w, level.Region)}
}

// marks packs so many points of a graded sample. Without a model, none is a support vector.
func (b *Builder) marks(w geom.Window, grade trained.Grade, m *engine.Model, count int, index func(k int) int) Marks {
	unit := windowUnit(w)
	return Marks{
		At: b.pack(count, 2, pointSteps, 0, func(k int) geom.Vec3 { return unit(grade.Points[index(k)]) }),
		Flags: b.Values(count, 1, func(k int) float64 {
			i := index(k)
			flags := geom.Class(grade.Labels[i]) * flagPositive
			if m != nil && m.Coef[i] != 0 {
				flags |= flagSupport
				if m.Role(i, grade.Scores[i]) != engine.OnMargin {
					flags |= flagInside
				}
			}
			if grade.Wrong(i) {
				flags |= flagWrong
			}
			return float64(flags)
		}),
	}
}

func (b *Builder) lift(l picture.Lift, shown []int) Lift {
	low, high := l.Box.Min, l.Box.Max
	unit := func(v geom.Vec3) geom.Vec3 {
		return geom.Vec3{(v[0] - low[0]) / (high[0] - low[0]), (v[1] - low[1]) / (high[1] - low[1]), (v[2] - low[2]) / (high[2] - low[2])}
	}
	sheet, holes := l.Sheet.Vertices, 0
	defined := func(i int) bool { return geom.Finite(sheet[i][0] + sheet[i][1] + sheet[i][2]) }
	for i := range sheet {
		if !defined(i) {
			holes = i + 1
		}
	}
	return Lift{
		Kind: l.Kind, Formulas: l.Formulas, Normal: l.Normal, Offset: l.Offset, HasPlane: l.HasPlane, Upright: l.Upright,
		Min: l.Box.Min, Max: l.Box.Max, SheetSize: l.Sheet.Size,
		Points: b.pack(len(shown), 3, pathSteps, 0, func(k int) geom.Vec3 { return unit(l.Points[shown[k]]) }),
		// The sheet is smooth, so its second differences are tiny.
		Sheet: b.pack(len(sheet), 3, pathSteps, 2, func(i int) geom.Vec3 { return unit(sheet[i]) }),
		Holes: b.Values(holes, 1, func(i int) float64 {
			if defined(i) {
				return 0
			}
			return 1
		}),
		Curve:  packPaths(b, l.Curve, 3, unit),
		Planes: packPaths(b, [][]geom.Vec3{l.Plane, l.UpperPlane, l.LowerPlane}, 3, unit),
	}
}
