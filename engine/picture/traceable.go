package picture

import (
	"context"

	"kernelscope/engine"
	"kernelscope/engine/field"
	"kernelscope/engine/kernel"
)

// votes returns a model's terms, in the kernel's units.
func votes(m *engine.Model) []field.Term {
	terms := make([]field.Term, len(m.Support))
	for k, i := range m.Support {
		terms[k] = field.Term{Centre: m.Scaler.Apply(m.Points[i]), Weight: m.Coef[i]}
	}
	return terms
}

// steep is field.Steep for the finished picture of the model.
func (d *drawing) steep() (side int, steep bool) {
	if _, ridge := d.model.Kernel.(kernel.Ridge); isConstant(d.model) || !ridge || d.Draft {
		return 0, false
	}
	return field.Steep(d.model.Kernel, votes(d.model), d.model.Scaler.Window(d.Window))
}

// places is how many f should be made ready for.
func (d *drawing) places() int {
	if _, steep := d.steep(); steep {
		return 0
	}
	return d.grid * d.grid
}

// traceable returns f as the contours need it, and whether its grid is guessed away from them.
func (d *drawing) traceable(ctx context.Context, scores []float64) (f field.Field, guessed bool, err error) {
	m := d.model
	if side, steep := d.steep(); steep {
		finer := *d
		if side > d.sheet {
			finer.sheet, finer.heights = side, nil
		}
		return sparse{d.f, &finer, scores}, true, nil
	}
	if !m.Costly() {
		return d.f, false, nil
	}
	heights, err := d.sheetHeights(ctx)
	if f = d.f; err == nil && !d.Draft && !m.Faint() {
		f, err = m.Scaler.Over(ctx, field.Local(m.Kernel, votes(m), m.B, m.Scaler.Window(d.Window), heights), d.Window, 0)
	}
	return sparse{f, d, scores}, true, err
}
