package picture

import (
	"cmp"
	"context"
	"math"
	"slices"

	"kernelscope/engine/contour"
	"kernelscope/engine/formula"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
)

// standing reports whether the model is a regression.
func (d *drawing) standing() bool { return d.model.Traits.Task == machine.Regress }

// curtainSheet is the nodes along a side of a curtain, whose folds are seen edge-on and so must be smooth.
const curtainSheet = 81

// curtain is a regression's view: two coordinates of T(x), and y.
func (d *drawing) curtain(ctx context.Context) (*Lift, error) {
	m := d.model
	norm, err := m.Norm(ctx)
	if err != nil {
		return nil, err
	}
	l := &Lift{Kind: Raised, Normal: geom.Vec3{0, norm, -1}, Offset: m.B}
	if value, constant := m.Constant(); constant {
		l.Offset = value
	} else if d.Height || norm == 0 {
		l.Kind, l.Normal[1], l.Offset = Height, 1, 0
	}
	across := func(p geom.Point, f float64) geom.Vec3 {
		return geom.Vec3{p.X, (f - l.Offset) / cmp.Or(l.Normal[1], math.Inf(1)), p.Y}
	}
	l.At = func(p geom.Point) geom.Vec3 { return across(p, m.Decision(p)) }
	if live := d.liveFeatures(); len(live) > 0 && len(live) <= 2 && !d.Height {
		l = d.featureCurtain(live)
		across = func(p geom.Point, _ float64) geom.Vec3 { return l.At(p) }
	}
	l.Standing, l.Points, l.Sheet.Size = true, make([]geom.Vec3, len(m.Points)), curtainSheet
	for i, p := range m.Points {
		l.Points[i] = across(p, d.scores[i])
	}
	var hem []geom.Vec3
	for _, x := range contour.Steps(d.Window.XMin, d.Window.XMax, curtainSheet) {
		hem = append(hem, l.At(geom.Point{X: x}))
	}
	for _, y := range contour.Steps(d.Window.YMin, d.Window.YMax, curtainSheet) {
		for _, v := range hem {
			l.Sheet.Vertices = append(l.Sheet.Vertices, geom.Vec3{v[0], v[1], y})
		}
	}
	return l, nil
}

func (d *drawing) features(p geom.Point) []float64 {
	features := make([]float64, d.model.Features().Dim())
	d.model.Features().Features(features, d.model.Scaler.Apply(p))
	return features
}

// liveFeatures lists the explicit features that change with x. Those of y alone are constant.
func (d *drawing) liveFeatures() (live []int) {
	if d.model.Features() == nil {
		return nil
	}
	first, places := d.features(d.model.Points[0]), d.model.Points[:min(len(d.model.Points), 64)]
	for _, x := range contour.Steps(d.Window.XMin, d.Window.XMax, curtainSheet) {
		places = append(slices.Clip(places), geom.Point{X: x})
	}
	for _, p := range places {
		for k, v := range d.features(p) {
			if v != first[k] && !slices.Contains(live, k) {
				live = append(live, k)
			}
		}
	}
	slices.Sort(live)
	return live
}

// featureCurtain is the curtain of a map that has one or two live features.
func (d *drawing) featureCurtain(live []int) *Lift {
	m := d.model
	w, _ := m.Weights()
	l := &Lift{Kind: Map, Normal: geom.Vec3{0, 0, -1}, Formulas: [3]string{"T₁", "0", "y"}}
	names := kernel.TraitsOf(m.Features()).Features
	for k, feature := range live {
		if l.Normal[k], l.Formulas[k] = w[feature], "T"+[]string{"₁", "₂"}[k]; feature < len(names) {
			l.Formulas[k] = formula.AtZeroY(names[feature])
		}
	}
	l.At = func(p geom.Point) geom.Vec3 {
		lifted, features := geom.Vec3{0, 0, p.Y}, d.features(p)
		for k, feature := range live {
			lifted[k] = features[feature]
		}
		return lifted
	}
	l.Offset = d.scores[0] - m.Points[0].Y - l.Normal.Dot(l.At(m.Points[0]))
	return l
}
