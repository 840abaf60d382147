package frame

import (
	"context"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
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
	// The sheets' cells divide this, so that an even grid leaves no residue.
	sheetSteps = 2880
)

// Bits of a point's flags.
const (
	flagUnseen = 1 << iota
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
	// Classes has each point's place in look.Classes.
	Classes Ref `json:"classes"`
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
	Planes   Ref        `json:"planes"` // the boundary's, the upper margin's and the lower's
	Level    float64    `json:"level"`
	Unlifted bool       `json:"unlifted,omitempty"`
	Standing bool       `json:"standing,omitempty"`
	Folds    bool       `json:"folds,omitempty"`
	Origin   *geom.Vec3 `json:"origin,omitempty"` // as fractions of the box
	Sticks   Ref        `json:"sticks,omitzero"`
	Others   []Other    `json:"others,omitempty"`
	// Test is the test points, if they are shown.
	Test *Ref `json:"test,omitempty"`
}

// Other is a picture.Other, packed. Pair is the classes of a committee's member.
type Other struct {
	Pair  *[2]int `json:"pair,omitempty"`
	Plane Ref     `json:"plane"`
	Curve Ref     `json:"curve"`
}

// Sketch is a model's boundary and figures.
type Sketch struct {
	Window    [4]float64       `json:"window"`
	Report    trained.Report   `json:"report"`
	Origin    *trained.Origin  `json:"origin,omitempty"`
	Boundary  Level            `json:"boundary"`
	Undefined Ref              `json:"undefined"`
	TooFine   Ref              `json:"tooFine"`
	Figures   []trained.Figure `json:"figures"`
	Tints     trained.Tints    `json:"tints"`
	Upper     Level            `json:"upper"`
	Lower     Level            `json:"lower"`
	Contours  Ref              `json:"contours,omitzero"`
	// Weight is the share of their usual width that the curves get.
	Weight float64 `json:"weight"`
	// Classes and Ties are a committee's.
	Classes []Level `json:"classes,omitempty"`
	Ties    Ref     `json:"ties,omitzero"`
}

// Sketch packs what a fit's flat picture and its report say of it.
func (b *Builder) Sketch(fit *trained.Fit, flat *picture.Flat, report trained.Report) Sketch {
	w := flat.Window
	tints, _ := fit.Colours()
	s := Sketch{
		Window: [4]float64{w.XMin, w.XMax, w.YMin, w.YMax}, Report: report, Origin: fit.Origin, Figures: fit.Figures(report), Tints: tints, Weight: flat.Weight(),
		Boundary: b.Level(w, flat.Boundary), Upper: b.Level(w, flat.Upper), Lower: b.Level(w, flat.Lower),
		Contours: b.Lines(w, flat.Contours), Ties: b.Lines(w, flat.Ties), Undefined: b.Lines(w, flat.Undefined), TooFine: b.Lines(w, flat.TooFine),
	}
	for _, class := range flat.Classes {
		s.Classes = append(s.Classes, b.Level(w, class))
	}
	return s
}

// Points is the marks of the training points, and of the test points if they are shown.
type Points struct {
	Train Marks  `json:"train"`
	Test  *Marks `json:"test,omitempty"`
	// Pair is the classes of the committee's member that is on show.
	Pair *[2]int `json:"pair,omitempty"`
}

// Member is what differs in a Picture for a lift that is of one member of a whole committee.
type Member struct {
	Points
	Boundary Level   `json:"boundary"`
	Weight   float64 `json:"weight"`
}

// Picture is all that the page needs to draw and describe a fit.
type Picture struct {
	Sketch
	Points
	Words trained.Words `json:"words"`
	// Twin is the line of Python that poses the same problem, if there is one.
	Twin string `json:"twin,omitempty"`
	// Space is what the kernel offers.
	Space kernel.Space `json:"space"`
	// Rulers are of x, y, the lift's height, and its first two axes.
	Rulers [5]look.Ruler `json:"rulers"`
	Sticks Ref           `json:"sticks,omitzero"`
	Lift   Lift          `json:"lift"`
	Member *Member       `json:"member,omitempty"`
}

// Picture draws a fit and packs it. A draft has less detail.
func (b *Builder) Picture(ctx context.Context, fit *trained.Fit, view scene.View, draft bool) (*Picture, error) {
	options := fit.Options(view)
	options.Draft = draft
	var drawn *picture.Picture
	var report trained.Report
	if err := pace.Each(ctx, 2, func(task int) (err error) {
		if task == 0 {
			drawn, err = picture.Draw(ctx, fit.Model, options)
		} else {
			report, err = fit.Report(ctx)
		}
		return err
	}); err != nil {
		return nil, err
	}
	w, box, shown := drawn.Window, drawn.Lift.Box, fit.Drawn()
	pointsOf := func(fit *trained.Fit) (p Points) {
		p.Train = b.marks(w, len(shown), func(k int) (geom.Point, trained.Mark) {
			return fit.Model.Points[shown[k]], fit.Mark(report.Train, shown[k])
		})
		if test := report.Test; view.Test && test != nil {
			p.Test = new(b.marks(w, len(test.Points), func(k int) (geom.Point, trained.Mark) { return test.Points[k], fit.TestMark(*test, k) }))
		}
		if fit.ShowsMember() {
			p.Pair = &fit.Model.Pair
		}
		return p
	}
	p := &Picture{
		Sketch: b.Sketch(fit, &drawn.Flat, report), Words: fit.Words(report, &drawn.Flat, &drawn.Lift), Space: kernel.SpaceOf(fit.Model.Kernel),
		Points: pointsOf(fit), Twin: fit.Twin(),
		Sticks: b.Lines(w, drawn.Sticks), Lift: b.lift(drawn.Lift, shown),
	}
	for k, side := range [][2]float64{{w.XMin, w.XMax}, {w.YMin, w.YMax}, {box.Min[2], box.Max[2]}, {box.Min[0], box.Max[0]}, {box.Min[1], box.Max[1]}} {
		if k < 3 || !drawn.Lift.Upright {
			p.Rulers[k] = look.NewRuler(side[0], side[1], look.Steps)
		}
	}
	home, inLift := trained.Home(&drawn.Lift), fit.InLift(&drawn.Lift)
	p.Lift.Home, p.Lift.Equation = [3]float64{home.Azimuth, home.Elevation, home.Zoom}, inLift.Equation()
	if test := report.Test; p.Test != nil {
		lifted, err := drawn.Lift.Lines(ctx, []geom.Polyline{test.Points})
		if err != nil {
			return nil, err
		}
		p.Lift.Test = new(b.pack(len(test.Points), 3, pathSteps, 0, func(k int) geom.Vec3 { return box.Unit(lifted[0][k]) }))
	}
	if flat := drawn.Lift.Member; flat != nil {
		p.Member = &Member{pointsOf(inLift), b.Level(w, flat.Boundary), flat.Weight()}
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

// marks packs so many points.
func (b *Builder) marks(w geom.Window, count int, point func(k int) (geom.Point, trained.Mark)) Marks {
	unit, places, marks := windowUnit(w), make([]geom.Point, count), make([]trained.Mark, count)
	for k := range marks {
		places[k], marks[k] = point(k)
	}
	return Marks{
		At:      b.pack(count, 2, pointSteps, 0, func(k int) geom.Vec3 { return unit(places[k]) }),
		Classes: b.Values(count, 1, func(k int) float64 { return float64(marks[k].Class) }),
		Flags: b.Values(count, 1, func(k int) float64 {
			m := marks[k]
			return flag(m.Support, flagSupport) + flag(m.Wrong, flagWrong) + flag(m.Inside, flagInside) + flag(m.Unseen, flagUnseen)
		}),
	}
}

func flag(set bool, bit float64) float64 {
	if set {
		return bit
	}
	return 0
}

func (b *Builder) lift(l picture.Lift, shown []int) Lift {
	unit := l.Box.Unit
	sheet, holes := l.Sheet.Vertices, 0
	defined := func(i int) bool { return geom.Finite(sheet[i][0] + sheet[i][1] + sheet[i][2]) }
	for i := range sheet {
		if !defined(i) {
			holes = i + 1
		}
	}
	packed := Lift{
		Kind: l.Kind, Formulas: l.Formulas, Normal: l.Normal, Offset: l.Offset, HasPlane: l.HasPlane, Upright: l.Upright,
		Min: l.Box.Min, Max: l.Box.Max, SheetSize: l.Sheet.Size,
		Points: b.pack(len(shown), 3, pathSteps, 0, func(k int) geom.Vec3 { return unit(l.Points[shown[k]]) }),
		// The sheet is smooth, so its second differences are tiny.
		Sheet:  b.pack(len(sheet), 3, sheetSteps, 2, func(i int) geom.Vec3 { return unit(sheet[i]) }),
		Holes:  b.Values(holes, 1, func(i int) float64 { return flag(!defined(i), 1) }),
		Curve:  packPaths(b, l.Curve, 3, unit),
		Planes: packPaths(b, [][]geom.Vec3{l.Plane, l.UpperPlane, l.LowerPlane}, 3, unit),
		Level:  l.Level, Unlifted: l.Unlifted() && l.Upright, Standing: l.Standing, Folds: l.Folds, Sticks: packPaths(b, l.Sticks, 3, unit),
	}
	if l.Origin != nil {
		packed.Origin = new(unit(*l.Origin))
	}
	for _, o := range l.Others {
		other := Other{Plane: packPaths(b, [][]geom.Vec3{o.Plane}, 3, unit), Curve: packPaths(b, o.Curve, 3, unit)}
		if o.Model.Committee != nil {
			other.Pair = &o.Model.Pair
		}
		packed.Others = append(packed.Others, other)
	}
	return packed
}
