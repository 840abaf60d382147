package picture

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"kernelscope/engine"
	"kernelscope/engine/contour"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
	"kernelscope/locale"
)

// furnish completes the 3D view of a space, given the flat one.
func (d *drawing) furnish(ctx context.Context, l *Lift, flat *Flat) (err error) {
	m := d.model
	planar := d.Together && slices.ContainsFunc(l.Others, func(o Other) bool { return !isConstant(o.Model) })
	l.HasPlane, l.Level = !isConstant(m) || l.Standing || planar, m.Threshold
	if l.Curve, err = l.Lines(ctx, flat.Borders()); err != nil {
		return err
	}
	if m.Traits.Task == machine.Detect && (l.Kind == Map || l.Kind == Projection) {
		l.Origin = &geom.Vec3{}
	}
	edge := m.Traits.Edge
	l.Box = l.compose(d.Window, edge, d.Focus)
	l.showCurve()
	sides := l.Box.sides()
	if !geom.Finite(sides[0], sides[1], sides[2], l.Offset, l.Normal[0], l.Normal[1], l.Normal[2]) {
		return locale.Refuse("error.engine.overflow")
	}
	if err := d.furnishOthers(ctx, l); err != nil || !l.HasPlane || d.Together {
		return err
	}
	if l.Plane = l.cut(l.Normal, l.Offset-l.Level); edge > 0 && m.Axes == nil {
		l.LowerPlane, l.UpperPlane = l.cut(l.Normal, l.Offset+edge), l.cut(l.Normal, l.Offset-edge)
	}
	return d.addLiftedSticks(ctx, l)
}

func (d *drawing) furnishOthers(ctx context.Context, l *Lift) error {
	for k := range l.Others {
		o := &l.Others[k]
		if o.Plane = l.cut(o.Normal, o.Offset-o.Model.Threshold); d.Together {
			continue
		}
		flat, err := DrawFlat(ctx, o.Model, Options{Window: d.Window, Draft: d.Draft})
		if err == nil {
			o.Curve, err = l.Lines(ctx, flat.Boundary.Lines)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// space chooses the kind of view, and fills in all that depends on the kind.
func (d *drawing) space(ctx context.Context) (*Lift, error) {
	m := d.model
	w, explicit := m.Weights()
	switch companions := d.companions(); {
	case d.standing():
		return d.curtain(ctx)
	case d.Height || !m.Kernel.Definite():
		return d.upright(ctx, Height, 0, 1)
	case m.Axes != nil:
		return d.components(ctx)
	case explicit && len(w) <= 3:
		return d.featureSpace(ctx, w)
	case len(companions) > 1:
		return d.span(ctx, companions)
	case len(companions) == 1:
		return d.span(ctx, []*engine.Model{m, d.With})
	}
	l, err := d.alongW(ctx)
	if err == nil {
		l.Folds = l.Kind != Height && m.Traits.Task != machine.Detect
	}
	return l, err
}

// alongW is the view of a feature space that has too many dimensions to show.
func (d *drawing) alongW(ctx context.Context) (*Lift, error) {
	norm, err := d.model.Norm(ctx)
	switch {
	case err != nil:
		return nil, err
	case norm == 0 && !isConstant(d.model):
		return d.upright(ctx, Height, 0, 1) // Rounding has swallowed ‖w‖, so no projection would be true.
	case d.Upright && d.model.Traits.Task != machine.Detect: // The origin has no x or y to stand over.
		return d.upright(ctx, Raised, biasOf(d.model), norm)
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
	l := &Lift{Kind: Map, Offset: biasOf(m)}
	copy(l.Normal[:], w)
	for _, other := range d.companions() {
		o := Other{Model: other, Offset: biasOf(other)}
		theirs, _ := other.Weights()
		copy(o.Normal[:], theirs)
		// A last feature that only the other has is a polynomial's constant, and adds to its f alike everywhere.
		if len(theirs) > len(w) {
			o.Normal[len(w)] = 0
			o.Offset = other.Decision(m.Points[0]) - vec.Dot(theirs[:len(w)], d.features(m.Points[0]))
		}
		l.Others = append(l.Others, o)
	}
	explicit := m.Features()
	l.Formulas = [3]string{"0", "0", "0"}
	copy(l.Formulas[:len(w)], []string{"T₁", "T₂", "T₃"})
	copy(l.Formulas[:], kernel.TraitsOf(explicit).Features)
	l.Upright = strings.TrimSpace(l.Formulas[0]) == "x" && strings.TrimSpace(l.Formulas[1]) == "y"
	l.At = func(p geom.Point) (lifted geom.Vec3) {
		explicit.Features(lifted[:len(w)], m.Scaler.Apply(p))
		return lifted
	}
	if len(w) == 2 && !l.Upright {
		l.standUp()
	}
	lifted, err := l.Lines(ctx, []geom.Polyline{m.Points, d.sheetNodes()})
	if err != nil {
		return nil, err
	}
	l.Points, l.Sheet = lifted[0], Sheet{d.sheet, lifted[1]}
	return l, nil
}

// Lines lifts lines, or any lists of points, vertex for vertex.
func (l *Lift) Lines(ctx context.Context, lines []geom.Polyline) ([][]geom.Vec3, error) {
	const batch = 256 // vertices, which is worth handing to another core
	points := slices.Concat(lines...)
	all, lifted := make([]geom.Vec3, len(points)), make([][]geom.Vec3, len(lines))
	err := pace.Batches(ctx, len(points), batch, func(from, to int) {
		for i := from; i < to; i++ {
			all[i] = l.At(points[i])
		}
	})
	for k, line := range lines {
		lifted[k], all = all[:len(line):len(line)], all[len(line):]
	}
	return lifted, err
}
