package picture

import (
	"context"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
)

// shadows is what a projection is made from: u₁·T(p), u₂·T(p) and f(p).
type shadows struct {
	atPoints [2][]float64 // f there is the scores
	onSheet  [3][]float64
	at       func(geom.Point) geom.Vec3
}

// separateShadows makes a field of each direction, whose terms are given.
func (d *drawing) separateShadows(ctx context.Context, directions [2][]field.Term) (s shadows, err error) {
	m := d.model
	xs, ys := d.sheetAxes()
	var u [2]field.Field
	for k, terms := range directions {
		if u[k], err = m.Scaler.Over(ctx, field.Sum(m.Kernel, terms, 0), d.Window, len(m.Points)+len(xs)*len(ys)); err != nil {
			return s, err
		}
		if s.atPoints[k], err = field.Values(ctx, u[k], m.Points); err != nil {
			return s, err
		}
		s.onSheet[k] = make([]float64, len(xs)*len(ys))
		if err = u[k].Grid(ctx, s.onSheet[k], xs, ys); err != nil {
			return s, err
		}
	}
	f := d.f
	s.at = func(p geom.Point) geom.Vec3 { return geom.Vec3{u[0].At(p), u[1].At(p), f.At(p)} }
	s.onSheet[2], err = d.sheetHeights(ctx)
	return s, err
}

// sharedShadows is for a costly kernel, whose values the three sums share. It
// finds the sheet's heights on the way.
func (d *drawing) sharedShadows(ctx context.Context, directions [2][]field.Term) (shadows, error) {
	m := d.model
	sums := field.NewShared(m.Kernel, m.Faint(), directions[0], directions[1], votes(m))
	atPoints, err := sums.Values(ctx, 2, m.Scaler.ApplyAll(m.Points))
	if err != nil {
		return shadows{}, err
	}
	onSheet, err := sums.Values(ctx, 3, m.Scaler.ApplyAll(d.sheetNodes()))
	if err != nil {
		return shadows{}, err
	}
	d.heights = onSheet[2]
	vec.Plane(d.heights, 1, d.heights, 0, d.heights, m.B)
	return shadows{[2][]float64(atPoints), [3][]float64(onSheet), func(p geom.Point) (v geom.Vec3) {
		sums.At(v[:], m.Scaler.Apply(p))
		v[2] += m.B
		return v
	}}, nil
}
