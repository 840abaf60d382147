package frame

import (
	"context"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/picture"
	"kernelscope/scene"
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
	Holes     Ref       `json:"holes"` // 1 where the sheet is undefined, up to the last such vertex
	Curve     Ref       `json:"curve"`
	Planes    Ref       `json:"planes"` // f = 0, 1 and −1
}

// Picture is all that the page needs to draw and describe a fit.
type Picture struct {
	Window    [4]float64   `json:"window"`
	Report    scene.Report `json:"report"`
	Gamma     float64      `json:"gamma,omitempty"`
	Train     Marks        `json:"train"`
	Test      *Marks       `json:"test,omitempty"`
	Boundary  Level        `json:"boundary"`
	Upper     Level        `json:"upper"`
	Lower     Level        `json:"lower"`
	Undefined Ref          `json:"undefined"`
	Lift      Lift         `json:"lift"`
}

// Picture draws a fit and packs it. A draft has less detail.
func (b *Builder) Picture(ctx context.Context, fit *scene.Fit, view scene.View, draft bool) (*Picture, error) {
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
	w := drawn.Window
	p := &Picture{
		Window: [4]float64{w.XMin, w.XMax, w.YMin, w.YMax}, Report: report,
		Train:    b.Marks(w, report.Train, fit.Model.Alpha),
		Boundary: b.Level(w, drawn.Boundary), Upper: b.Level(w, drawn.Upper), Lower: b.Level(w, drawn.Lower),
		Undefined: b.Lines(w, drawn.Undefined), Lift: b.lift(drawn.Lift),
	}
	if view.Test && report.Test != nil {
		p.Test = new(b.Marks(w, *report.Test, nil))
	}
	if rbf, ok := fit.Model.Kernel.(kernel.RBF); ok && geom.Finite(rbf.Gamma()) {
		p.Gamma = rbf.Gamma()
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

// Marks packs a graded sample. Without alpha, no point is a support vector.
func (b *Builder) Marks(w geom.Window, grade scene.Grade, alpha []float64) Marks {
	unit, count := windowUnit(w), len(grade.Points)
	return Marks{
		At: b.pack(count, 2, pointSteps, 0, func(i int) geom.Vec3 { return unit(grade.Points[i]) }),
		Flags: b.Values(count, 1, func(i int) float64 {
			flags := 0
			if grade.Labels[i] > 0 {
				flags |= flagPositive
			}
			if alpha != nil && alpha[i] > 0 {
				flags |= flagSupport
			}
			if grade.Wrong(i) {
				flags |= flagWrong
			}
			return float64(flags)
		}),
	}
}

func (b *Builder) lift(l picture.Lift) Lift {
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
		Points: b.pack(len(l.Points), 3, pathSteps, 0, func(i int) geom.Vec3 { return unit(l.Points[i]) }),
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
