// Package figure draws a fit for a slide or a paper, on gonum/plot's SVG, PDF
// and PNG canvases. The geometry all comes from the engine.
package figure

import (
	"cmp"
	"context"
	"fmt"

	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
	"kernelscope/engine/picture"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/trained"
)

// Panes says which pictures a figure holds.
type Panes string

// The choices of pictures.
const (
	Boundary Panes = "boundary"
	Lift     Panes = "lift"
	Both     Panes = "both"
)

// Format is a kind of file, and its extension.
type Format string

// The formats.
const (
	SVG Format = "svg"
	PDF Format = "pdf"
	PNG Format = "png"
)

// ContentType is the format's media type, or empty for an unknown format.
func (f Format) ContentType() string {
	return map[Format]string{SVG: "image/svg+xml", PDF: "application/pdf", PNG: "image/png"}[f]
}

// Request describes a figure.
type Request struct {
	Panes  Panes
	Format Format
	View   scene.View
	Lang   locale.Lang
	// Bare asks for the lift alone, whatever Panes says: square, with no title
	// or legend. It stands in for the 3D pane where there is no WebGL.
	Bare bool
}

// Check refuses unknown panes or an unknown format with a *locale.Error.
func (r Request) Check() error {
	if !r.Bare && r.Panes != Boundary && r.Panes != Lift && r.Panes != Both {
		return unknown("view", string(r.Panes), "boundary, lift, both")
	}
	if r.Format.ContentType() == "" {
		return unknown("format", string(r.Format), "svg, pdf, png")
	}
	return nil
}

func unknown(field, name, known string) error {
	return locale.Refuse("error.name", "field", field, "name", fmt.Sprintf("%.40s", name), "known", known)
}

// figure is a request with everything that it shows.
type figure struct {
	Request
	fit    *trained.Fit
	report trained.Report
	words  trained.Words
	names  scene.Names
	flat   *picture.Flat
	lift   *picture.Lift // nil if the figure has no 3D view
	others []other
}

// Render draws the figure. The same scene and request give the same bytes.
func Render(ctx context.Context, about *trained.Subject, r Request) ([]byte, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	f, err := newFigure(ctx, about, r)
	if err != nil {
		return nil, err
	}
	draw := f.drawPage
	if r.Bare {
		draw = f.drawBare
	}
	c, err := draw(ctx)
	if err == nil {
		err = pace.Check(ctx)
	}
	if err != nil {
		return nil, err
	}
	return c.encode()
}

func newFigure(ctx context.Context, about *trained.Subject, r Request) (*figure, error) {
	r.Lang, r.View.Camera = cmp.Or(r.Lang, locale.English), cmp.Or(r.View.Camera, scene.DefaultCamera)
	fit, err := about.Variant(ctx, r.View.Instead, "variant.preview", nil)
	if err == nil {
		fit, err = about.Viewed(ctx, fit, r.View)
	}
	if err != nil {
		return nil, err
	}
	r.View.Window = new(trained.Window(about.Scene, fit.Model.Points, r.View))
	f := &figure{Request: r, fit: fit, names: fit.Scene.Data.Labels(r.Lang)}
	if f.report, err = fit.Report(ctx); err != nil {
		return nil, err
	}
	if r.Panes == Boundary && !r.Bare {
		f.flat, err = picture.DrawFlat(ctx, fit.Model, fit.Options(r.View))
	} else if both, drawErr := fit.Draw(ctx, r.View); drawErr == nil {
		f.flat, f.lift = &both.Flat, &both.Lift
	} else {
		err = drawErr
	}
	if err != nil {
		return nil, err
	}
	if r.Panes == Lift {
		f = f.inLift()
	}
	if r.View.Hidden {
		f.hideModel()
	} else if r.View.Instead != nil && r.View.Instead.Only {
		err = f.addOther(ctx, about, nil, wholePen)
	}
	if err == nil && !r.View.Hidden && r.View.Beside != nil {
		err = f.addOther(ctx, about, r.View.Beside, besidePen)
	}
	f.words = f.fit.Words(f.report, f.flat, f.lift)
	return f, err
}

// inLift returns the figure as its lift shows it, which may be of one member of a whole committee.
func (f figure) inLift() *figure {
	if l := f.lift; l != nil && l.Member != nil {
		f.fit, f.flat, f.lift = f.fit.InLift(l), l.Member, new(*l)
		f.lift.Member = nil
	}
	return &f
}

// other is the boundary of another model, on the input space.
type other struct {
	label string
	lines []geom.Polyline
	pen   pen
}

func (f *figure) addOther(ctx context.Context, about *trained.Subject, v *scene.Variant, p pen) error {
	if inLift := v != nil && f.pinnedPlane(); f.Bare || f.Panes == Lift && !inLift {
		return nil
	}
	fit, err := about.Variant(ctx, v, "variant.pinned", nil)
	if err == nil {
		// A pinned committee is whole, as on the page, since its members need not be the scene's.
		fit, err = about.Viewed(ctx, fit, scene.View{Machine: f.View.Machine, Together: f.fit.Together || v != nil})
	}
	if err != nil {
		return err
	}
	flat, err := picture.DrawFlat(ctx, fit.Model, fit.Options(f.View))
	if err != nil {
		return err
	}
	label := f.Lang.Text("variant.whole")
	if fit.Origin != nil {
		label = fit.Origin.Label.In(f.Lang)
	}
	f.others = append(f.others, other{label, flat.Borders(), p})
	return nil
}

// pinnedPlane reports whether the pinned model has a plane in the lift.
func (f *figure) pinnedPlane() bool {
	return f.lift != nil && len(f.lift.Others) > 0 && !f.fit.Together
}

// hideModel leaves the points, and the sheet that they lie on.
func (f *figure) hideModel() {
	f.flat = &picture.Flat{Window: f.flat.Window}
	if l := f.lift; l != nil {
		l.Normal, l.Offset, l.HasPlane, l.Origin = geom.Vec3{}, 0, false, nil
		l.Curve, l.Plane, l.UpperPlane, l.LowerPlane, l.Others, l.Sticks, l.Member = nil, nil, nil, nil, nil, nil, nil
	}
}

// test returns the held-out points if they are to be shown.
func (f *figure) test() trained.Grade {
	if !f.View.Test || f.report.Test == nil {
		return trained.Grade{}
	}
	return *f.report.Test
}
