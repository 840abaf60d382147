package picture

import (
	"context"
	"math"
	"slices"

	"kernelscope/engine"
	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
)

// joint is several models of the same points and kernel, whose f are wanted at the same places.
type joint struct {
	drawings []*drawing
	// shared is set where a point costs many terms, whose kernel values they then share.
	shared *field.Shared
	// locals, if set, stands in for that.
	locals *field.Locals
	// table is set instead for a committee under a dense RBF, whose borders are long.
	table *field.Table
}

// join makes the models ready for so many places.
func (d *drawing) join(ctx context.Context, models []*engine.Model, places int) (j joint, err error) {
	if j.drawings, err = d.of(ctx, models, places); err != nil {
		return j, err
	}
	faint := slices.ContainsFunc(models, (*engine.Model).Faint)
	if _, explicit := d.model.Weights(); explicit || slices.ContainsFunc(models, isConstant) {
		return j, nil
	}
	sums := make([][]field.Term, len(models))
	for k, m := range models {
		sums[k] = votes(m)
	}
	voting := d.model.Committee != nil && slices.Equal(models, d.model.Members()) && !faint
	if voting && !d.Draft {
		if err = j.tabulate(ctx, sums); err != nil || j.table != nil {
			return j, err
		}
	}
	// Members have most of their support vectors in common, and under a narrow kernel their borders are long.
	near := voting && len(models) <= field.MostNearSums && field.Narrow(d.model.Kernel, d.model.Scaler.Window(geom.Bounds(d.model.Points)))
	if !near && !slices.ContainsFunc(models, (*engine.Model).Whole) {
		return j, nil
	}
	j.shared = field.NewShared(d.model.Kernel, faint, sums...)
	if !slices.ContainsFunc(j.drawings, func(own *drawing) bool { return own.heights == nil && own.model.Costly() }) {
		return j, nil
	}
	onSheet, err := j.shared.Values(ctx, len(models), d.model.Scaler.ApplyAll(d.sheetNodes()))
	for k, own := range j.drawings {
		own.heights = onSheet[k]
		vec.Plane(own.heights, 1, own.heights, 0, own.heights, own.model.B)
	}
	return j, err
}

// tabulate sets the table, if one pays, and has each model's own f read it.
func (j *joint) tabulate(ctx context.Context, sums [][]field.Term) (err error) {
	d := j.drawings[0]
	if j.table, err = field.NewTable(ctx, d.model.Kernel, d.model.Scaler.Window(d.Window), sums...); j.table == nil {
		return err
	}
	for k, own := range j.drawings {
		own.f = tabled{own.f, j.table.Only(k), own.model}
	}
	return err
}

// forContours trades the last digits for speed, if the models are Costly.
func (j joint) forContours() joint {
	d, cheap := j.drawings[0], func(own *drawing) bool { return !own.model.Costly() }
	if j.shared == nil || d.Draft || len(j.drawings) > field.MostNearSums || slices.ContainsFunc(j.drawings, cheap) {
		return j
	}
	var sheets []field.Lattice
	for _, own := range j.drawings {
		sheets = append(sheets, field.Lattice{Values: own.heights, Bias: own.model.B})
	}
	j.locals = j.shared.Locals(d.model.Scaler.Window(d.Window), sheets, borderShift)
	return j
}

// at sets dst to each model's f.
func (j joint) at(dst []float64, p geom.Point) {
	switch q := j.drawings[0].model.Scaler.Apply(p); {
	case j.table != nil && j.table.At(dst, q):
	case j.locals != nil:
		j.locals.At(dst, q)
	case j.shared != nil:
		j.shared.At(dst, q)
	default:
		for k, own := range j.drawings {
			dst[k] = own.f.At(p)
		}
		return
	}
	for k, own := range j.drawings {
		if dst[k] += own.model.B; math.Abs(dst[k]) <= field.Faintest && own.model.Faint() {
			dst[k] = own.f.At(p)
		}
	}
}

// tabled is a model's f, whose single points come from a table.
type tabled struct {
	field.Field
	table *field.Table
	model *engine.Model
}

func (t tabled) At(p geom.Point) float64 {
	var sum [1]float64
	if !t.table.At(sum[:], t.model.Scaler.Apply(p)) {
		return t.Field.At(p)
	}
	return sum[0] + t.model.B
}
