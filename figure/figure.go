// Package figure draws a fit for a slide or a paper, on gonum/plot's SVG, PDF
// and PNG canvases. The geometry all comes from the engine.
package figure

import (
	"context"
	"fmt"

	"kernelscope/engine/pace"
	"kernelscope/engine/picture"
	"kernelscope/locale"
	"kernelscope/scene"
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
	fit    *scene.Fit
	report scene.Report
	names  scene.Names
	flat   *picture.Flat
	lift   *picture.Lift // nil if the figure has no 3D view
}

// Render draws the figure. The same fit and request give the same bytes.
func Render(ctx context.Context, fit *scene.Fit, r Request) ([]byte, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	f, err := newFigure(ctx, fit, r)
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

func newFigure(ctx context.Context, fit *scene.Fit, r Request) (*figure, error) {
	if r.Lang == "" {
		r.Lang = locale.English
	}
	if r.View.Camera == (scene.Camera{}) {
		r.View.Camera = scene.DefaultCamera
	}
	report, err := fit.Report(ctx)
	if err != nil {
		return nil, err
	}
	f := &figure{Request: r, fit: fit, report: report, names: fit.Scene.Data.Labels(r.Lang)}
	if r.Panes == Boundary && !r.Bare {
		f.flat, err = picture.DrawFlat(ctx, fit.Model, fit.Options(r.View))
		return f, err
	}
	both, err := fit.Draw(ctx, r.View)
	if err != nil {
		return nil, err
	}
	f.flat, f.lift = &both.Flat, &both.Lift
	return f, nil
}

// test returns the held-out points if they are to be shown.
func (f *figure) test() scene.Grade {
	if !f.View.Test || f.report.Test == nil {
		return scene.Grade{}
	}
	return *f.report.Test
}
