package picture

import (
	"cmp"
	"context"
	"math"
	"strings"

	"kernelscope/engine/contour"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
	"kernelscope/locale"
)

// furnish completes the 3D view of a space, given the boundary.
func (d *drawing) furnish(ctx context.Context, l *Lift, boundary []geom.Polyline) (err error) {
	_, constant := d.model.Constant()
	l.HasPlane = !constant
	if l.Curve, err = liftLines(ctx, l.At, boundary); err != nil {
		return err
	}
	edge := d.model.Traits.Edge
	l.Box = l.compose(d.Window, edge, d.Focus)
	sides := l.Box.sides()
	if !geom.Finite(sides[0], sides[1], sides[2], l.Offset, l.Normal[0], l.Normal[1], l.Normal[2]) {
		return locale.Refuse("error.engine.overflow")
	}
	if l.HasPlane {
		l.LowerPlane, l.Plane, l.UpperPlane = l.cut(-edge), l.cut(0), l.cut(edge)
	}
	return nil
}

// space chooses the kind of view, and fills in all that depends on the kind.
func (d *drawing) space(ctx context.Context) (*Lift, error) {
	if d.Height || !d.model.Kernel.Definite() {
		return d.upright(ctx, Height, 0, 1)
	}
	if w, ok := d.model.Weights(); ok && len(w) <= 3 {
		return d.featureSpace(ctx, w)
	}
	norm, err := d.model.Norm(ctx)
	if err != nil {
		return nil, err
	}
	if _, constant := d.model.Constant(); norm == 0 && !constant {
		return d.upright(ctx, Height, 0, 1) // Rounding has swallowed ‖w‖, so no projection would be true.
	}
	if value, constant := d.model.Constant(); d.Upright && constant {
		return d.upright(ctx, Raised, value, 0)
	} else if d.Upright {
		return d.upright(ctx, Raised, d.model.B, norm)
	}
	return d.projection(ctx, norm)
}

// sheetAxes returns the sheet's columns and rows.
func (d *drawing) sheetAxes() (xs, ys []float64) {
	return contour.Steps(d.Window.XMin, d.Window.XMax, d.sheet), contour.Steps(d.Window.YMin, d.Window.YMax, d.sheet)
}

// sheetNodes returns the sheet's places, a row at a time.
func (d *drawing) sheetNodes() []geom.Point {
	xs, ys := d.sheetAxes()
	nodes := make([]geom.Point, 0, len(xs)*len(ys))
	for _, y := range ys {
		for _, x := range xs {
			nodes = append(nodes, geom.Point{X: x, Y: y})
		}
	}
	return nodes
}

// sheetHeights returns f on the sheet.
func (d *drawing) sheetHeights(ctx context.Context) (_ []float64, err error) {
	if d.heights == nil {
		xs, ys := d.sheetAxes()
		d.heights = make([]float64, len(xs)*len(ys))
		err = d.f.Grid(ctx, d.heights, xs, ys)
	}
	return d.heights, err
}

// upright lifts each point straight up, to the height z at which f = slope·z + offset.
func (d *drawing) upright(ctx context.Context, kind Kind, offset, slope float64) (*Lift, error) {
	heights, err := d.sheetHeights(ctx)
	if err != nil {
		return nil, err
	}
	xs, ys := d.sheetAxes()
	f, z := d.f, func(score float64) float64 { return (score - offset) / cmp.Or(slope, math.Inf(1)) }
	l := &Lift{
		Kind: kind, Normal: geom.Vec3{0, 0, slope}, Offset: offset, Upright: true,
		Points: make([]geom.Vec3, len(d.scores)),
		Sheet:  Sheet{d.sheet, make([]geom.Vec3, 0, len(heights))},
		At:     func(p geom.Point) geom.Vec3 { return geom.Vec3{p.X, p.Y, z(f.At(p))} },
	}
	for i, p := range d.model.Points {
		l.Points[i] = geom.Vec3{p.X, p.Y, z(d.scores[i])}
	}
	for j, y := range ys {
		for i, x := range xs {
			l.Sheet.Vertices = append(l.Sheet.Vertices, geom.Vec3{x, y, z(heights[j*len(xs)+i])})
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
	explicit := m.Features()
	l.Formulas = [3]string{"0", "0", "0"}
	copy(l.Formulas[:len(w)], []string{"T₁", "T₂", "T₃"})
	copy(l.Formulas[:], kernel.TraitsOf(explicit).Features)
	l.Upright = strings.TrimSpace(l.Formulas[0]) == "x" && strings.TrimSpace(l.Formulas[1]) == "y"
	// Two new features stand up as a graph, since lying down they would be taken for the floor's picture.
	standing := len(w) == 2 && !l.Upright
	if standing {
		l.Normal[1], l.Normal[2], l.Formulas[1], l.Formulas[2] = 0, w[1], "0", l.Formulas[1]
	}
	l.At = func(p geom.Point) (lifted geom.Vec3) {
		explicit.Features(lifted[:len(w)], m.Scaler.Apply(p))
		if standing {
			lifted[1], lifted[2] = 0, lifted[1]
		}
		return lifted
	}
	lifted, err := liftLines(ctx, l.At, []geom.Polyline{m.Points, d.sheetNodes()})
	if err != nil {
		return nil, err
	}
	l.Points, l.Sheet = lifted[0], Sheet{d.sheet, lifted[1]}
	return l, nil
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
