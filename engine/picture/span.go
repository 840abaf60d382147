package picture

import (
	"cmp"
	"context"
	"math"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

// companions returns the other machines whose planes are to be shown, the model too if it is one among equals.
func (d *drawing) companions() []*engine.Model {
	switch {
	case d.Height || !d.model.Kernel.Definite():
	case d.Together && len(d.model.Members()) <= 3:
		return d.model.Members()
	case d.With != nil:
		return []*engine.Model{d.With}
	}
	return nil
}

func isConstant(m *engine.Model) bool {
	_, constant := m.Constant()
	return constant
}

// biasOf is f at the origin of the feature space.
func biasOf(m *engine.Model) float64 {
	if value, constant := m.Constant(); constant {
		return value
	}
	return m.B
}

// inner returns the dot product of two models' w.
func inner(ctx context.Context, a, b *engine.Model) (product float64, err error) {
	if first, explicit := a.Weights(); explicit {
		second, _ := b.Weights()
		// One may have dropped a last feature, whose weight is 0.
		shared := min(len(first), len(second))
		return vec.Dot(first[:shared], second[:shared]), nil
	}
	scores, err := b.Scores(ctx)
	for i, score := range scores {
		product += a.Coef[i] * (score - biasOf(b))
	}
	return product, err
}

// span is the view along up to three machines' w, made orthonormal in turn from the third axis back. Each
// machine's f depends on those coordinates alone, so its plane is exact. With two, the first axis is x.
func (d *drawing) span(ctx context.Context, models []*engine.Model) (*Lift, error) {
	// Each machine's w in the new coordinates: a row of the Cholesky factor of their dot products.
	normals := make([]geom.Vec3, len(models))
	for j, m := range models {
		for k, earlier := range models[:j+1] {
			product, err := inner(ctx, earlier, m)
			if err != nil {
				return nil, err
			}
			left := product - normals[j].Dot(normals[k])
			if k == j && left > 1e-14*product {
				normals[j][2-k] = math.Sqrt(left)
			} else if k < j && normals[k][2-k] > 0 {
				normals[j][2-k] = left / normals[k][2-k]
			}
		}
	}
	l, err := d.combine(ctx, Span, models, func(p geom.Point, f geom.Vec3) (v geom.Vec3) {
		for j, m := range models {
			v[2-j] = (f[j] - biasOf(m) - normals[j].Dot(v)) / cmp.Or(normals[j][2-j], math.Inf(1))
		}
		if len(models) < 3 {
			v[0] = p.X
		}
		return v
	})
	if err != nil {
		return nil, err
	}
	l.Normal, l.Offset = normals[0], biasOf(models[0])
	for j, m := range models {
		if j > 0 || d.Together {
			l.Others = append(l.Others, Other{Model: m, Normal: normals[j], Offset: biasOf(m)})
		}
	}
	return l, nil
}

// components is the view along the machine's own axes, of which f is one.
func (d *drawing) components(ctx context.Context) (*Lift, error) {
	var models []*engine.Model
	var normal geom.Vec3
	for k, axis := range d.model.Axes {
		if models = append(models, axis.Model); axis.Chosen {
			models[k], normal[k] = d.model, 1
		}
	}
	l, err := d.combine(ctx, Components, models, func(_ geom.Point, f geom.Vec3) geom.Vec3 { return f })
	if err == nil {
		l.Normal = normal
	}
	return l, err
}

// combine lifts each point to a place that follows from up to three models' f there.
func (d *drawing) combine(ctx context.Context, kind Kind, models []*engine.Model, place func(p geom.Point, f geom.Vec3) geom.Vec3) (*Lift, error) {
	all := d.members
	if !d.Together {
		var err error
		if all, err = d.join(ctx, models, d.sheet*d.sheet); err != nil {
			return nil, err
		}
	}
	atPoints, onSheet := make([][]float64, len(models)), make([][]float64, len(models))
	if err := pace.Each(ctx, len(models), func(j int) (err error) {
		if onSheet[j], err = all.drawings[j].sheetHeights(ctx); err == nil {
			atPoints[j], err = models[j].Scores(ctx)
		}
		return err
	}); err != nil {
		return nil, err
	}
	placeAll := func(points []geom.Point, values [][]float64) []geom.Vec3 {
		lifted := make([]geom.Vec3, len(points))
		for i, p := range points {
			var f geom.Vec3
			for j := range values {
				f[j] = values[j][i]
			}
			lifted[i] = place(p, f)
		}
		return lifted
	}
	return &Lift{
		Kind: kind, Points: placeAll(d.model.Points, atPoints), Sheet: Sheet{d.sheet, placeAll(d.sheetNodes(), onSheet)},
		At: func(p geom.Point) geom.Vec3 {
			var f geom.Vec3
			all.at(f[:len(models)], p)
			return place(p, f)
		},
	}, nil
}
