package picture

import (
	"context"
	"strings"

	"kernelscope/engine/contour"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
	"kernelscope/locale"
)

// lift builds the 3D view, given the boundary.
func (d *drawing) lift(ctx context.Context, boundary []geom.Polyline) (*Lift, error) {
	l, err := d.space(ctx)
	if err != nil {
		return nil, err
	}
	_, constant := d.model.Constant()
	l.HasPlane = !constant
	if l.Curve, err = liftLines(ctx, l.At, boundary); err != nil {
		return nil, err
	}
	l.Box = l.compose(d.Window)
	sides := l.Box.sides()
	if !geom.Finite(sides[0], sides[1], sides[2], l.Offset, l.Normal[0], l.Normal[1], l.Normal[2]) {
		return nil, locale.Refuse("error.engine.overflow")
	}
	if l.HasPlane {
		l.LowerPlane, l.Plane, l.UpperPlane = l.cut(-1), l.cut(0), l.cut(1)
	}
	return l, nil
}

// space chooses the kind of view, and fills in all that depends on the kind.
func (d *drawing) space(ctx context.Context) (*Lift, error) {
	if d.Height || !d.model.Kernel.Definite() {
		return d.height(ctx)
	}
	if w, ok := d.model.Weights(); ok && len(w) <= 3 {
		return d.featureSpace(ctx, w)
	}
	norm, err := d.model.Norm(ctx)
	if err != nil {
		return nil, err
	}
	if _, constant := d.model.Constant(); norm == 0 && !constant {
		return d.height(ctx) // Rounding has swallowed ‖w‖, so no projection would be true.
	}
	return d.projection(ctx, norm)
}

// sheetAxes returns the sheet's columns and rows.
func (d *drawing) sheetAxes() (xs, ys []float64) {
	return contour.Steps(d.Window.XMin, d.Window.XMax, d.sheet), contour.Steps(d.Window.YMin, d.Window.YMax, d.sheet)
}

func (d *drawing) height(ctx context.Context) (*Lift, error) {
	scores, err := d.model.Scores(ctx)
	if err != nil {
		return nil, err
	}
	xs, ys := d.sheetAxes()
	heights := make([]float64, len(xs)*len(ys))
	if err := d.f.Grid(ctx, heights, xs, ys); err != nil {
		return nil, err
	}
	f := d.f
	l := &Lift{
		Kind: Height, Normal: geom.Vec3{0, 0, 1}, Upright: true,
		Points: make([]geom.Vec3, len(scores)),
		Sheet:  Sheet{d.sheet, make([]geom.Vec3, 0, len(heights))},
		At:     func(p geom.Point) geom.Vec3 { return geom.Vec3{p.X, p.Y, f.At(p)} },
	}
	for i, p := range d.model.Points {
		l.Points[i] = geom.Vec3{p.X, p.Y, scores[i]}
	}
	for j, y := range ys {
		for i, x := range xs {
			l.Sheet.Vertices = append(l.Sheet.Vertices, geom.Vec3{x, y, heights[j*len(xs)+i]})
		}
	}
	return l, nil
}

// featureSpace is the view for a map with at most three features, and normal w.
func (d *drawing) featureSpace(ctx context.Context, w []float64) (*Lift, error) {
	m := d.model
	l := &Lift{Kind: Map, Offset: m.B}
	copy(l.Normal[:], w)
	if value, constant := m.Constant(); constant {
		l.Offset = value
	}
	transform, formulas := featureMap(m.Kernel)
	l.Formulas, l.Upright = formulas, strings.TrimSpace(formulas[0]) == "x" && strings.TrimSpace(formulas[1]) == "y"
	l.At = func(p geom.Point) geom.Vec3 { return transform(m.Scaler.Apply(p)) }
	xs, ys := d.sheetAxes()
	nodes := make(geom.Polyline, 0, len(xs)*len(ys))
	for _, y := range ys {
		for _, x := range xs {
			nodes = append(nodes, geom.Point{X: x, Y: y})
		}
	}
	lifted, err := liftLines(ctx, l.At, []geom.Polyline{m.Points, nodes})
	if err != nil {
		return nil, err
	}
	l.Points, l.Sheet = lifted[0], Sheet{d.sheet, lifted[1]}
	return l, nil
}

// featureMap returns the kernel's T, as a function and spelt out.
func featureMap(k kernel.Kernel) (transform func(geom.Point) geom.Vec3, formulas [3]string) {
	if m, ok := k.(*kernel.Map); ok {
		return m.Lift, [3]string{m.Formulas[0].Source, m.Formulas[1].Source, m.Formulas[2].Source}
	}
	poly, isPoly := k.(*kernel.Poly)
	if k == (kernel.Linear{}) || isPoly && poly.Degree() == 1 {
		return func(p geom.Point) geom.Vec3 { return geom.Vec3{p.X, p.Y, 0} }, [3]string{"x", "y", "0"}
	}
	formulas = [3]string{"T₁", "T₂", "T₃"}
	if isPoly { // Of higher degrees, only (a·b)² has so few features.
		formulas = [3]string{"x^2", "sqrt(2)*x*y", "y^2"}
	}
	explicit, _ := kernel.AsExplicit(k)
	return func(p geom.Point) geom.Vec3 {
		var features geom.Vec3
		explicit.Features(features[:explicit.Dim()], p)
		return features
	}, formulas
}

func liftLines(ctx context.Context, at func(geom.Point) geom.Vec3, lines []geom.Polyline) ([][]geom.Vec3, error) {
	lifted, done := make([][]geom.Vec3, len(lines)), 0
	for k, line := range lines {
		lifted[k] = make([]geom.Vec3, len(line))
		for i, p := range line {
			if done++; done%64 == 0 {
				if err := pace.Check(ctx); err != nil {
					return nil, err
				}
			}
			lifted[k][i] = at(p)
		}
	}
	return lifted, nil
}
