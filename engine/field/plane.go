package field

import (
	"context"
	"math"
	"slices"

	"kernelscope/engine/formula"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

// Plane is a sum whose kernel has a finite feature map T, collapsed to
// W·(T(p) − Origin). Each feature is measured from the value nearest 0 in its
// range. That keeps the digits of far-off data and, unlike the mean, also those
// of small values among huge ones.
type Plane struct {
	W, Origin []float64
	// Doubt bounds the rounding error in each component of W.
	Doubt []float64
	// Rounding is how far that error can move the value among the terms.
	Rounding float64
	// Kernel has the features that W weighs.
	Kernel kernel.Explicit
}

// NewPlane collapses the terms, if the kernel has a finite feature map.
func NewPlane(k kernel.Kernel, terms []Term) (*Plane, bool) {
	sum := total(terms)
	if poly, ok := k.(*kernel.Poly); ok && poly.Affine() && sum == 0 {
		k = kernel.Linear{} // The weights cancel its constant.
	}
	explicit, ok := kernel.AsExplicit(k)
	if !ok {
		return nil, false
	}
	dim := explicit.Dim()
	p := &Plane{W: make([]float64, dim), Origin: make([]float64, dim), Doubt: make([]float64, dim), Kernel: explicit}
	features, extent := make([]float64, dim), make([]float64, dim)
	for i, t := range terms {
		explicit.Features(features, t.Centre)
		if i == 0 {
			copy(p.Origin, features)
		}
		for d, feature := range features {
			// Most features change nothing, and min and max are calls in WebAssembly.
			if origin := p.Origin[d]; origin > 0 && feature < origin || origin < 0 && feature > origin {
				p.Origin[d] = min(max(0, min(feature, origin)), max(feature, origin))
			}
		}
	}
	for _, t := range terms {
		explicit.Features(features, t.Centre)
		for d, feature := range features {
			centred := feature - p.Origin[d]
			p.W[d] += t.Weight * centred
			p.Doubt[d] += 2 * Epsilon * math.Abs(t.Weight*centred)
			if size := math.Abs(centred); size > extent[d] {
				extent[d] = size
			}
		}
	}
	vec.Axpy(p.W, sum, p.Origin)
	p.Rounding = vec.Dot(p.Doubt, extent)
	return p, true
}

// AtOrigin is W·Origin, by which the true sum exceeds the centred one.
func (p *Plane) AtOrigin() float64 { return vec.Dot(p.W, p.Origin) }

// Field returns W·(T(p) − Origin) + level.
func (p *Plane) Field(level float64) Field {
	switch k := p.Kernel.(type) {
	case kernel.Linear:
		return mapped{unmoved, slices.Clone(p.W), slices.Clone(p.Origin), level}
	case *kernel.Map:
		return mapped{k, slices.Clone(p.W), slices.Clone(p.Origin), level}
	case *kernel.Poly:
		f := newPolynomial(k.Degree())
		for d, m := range k.Monomials() {
			f[m.XPower][m.YPower] = p.W[d] * m.Weight
		}
		f[0][0] += level - p.AtOrigin()
		return f
	}
	return Func(func(q geom.Point) float64 {
		features := make([]float64, len(p.W))
		p.Kernel.Features(features, q)
		vec.Axpy(features, -1, p.Origin)
		return vec.Dot(features, p.W) + level
	})
}

// unmoved is the linear kernel's map. Its formulas cannot be refused.
var unmoved, _ = kernel.ParseMap([]string{"x", "y"})

// mapped is the plane of a map given by formulas.
type mapped struct {
	kernel    *kernel.Map
	w, origin []float64
	level     float64
}

func (m mapped) At(p geom.Point) float64 {
	sum := m.level
	for d, f := range m.kernel.Formulas {
		sum += m.w[d] * (f.Eval(p.X, p.Y) - m.origin[d])
	}
	return sum
}

func (m mapped) Grid(ctx context.Context, dst, xs, ys []float64) error {
	vec.Fill(dst, m.level)
	centred := make([]float64, len(xs))
	for d, f := range m.kernel.Formulas {
		rows := f.AlongX()
		for j, y := range ys {
			if j%8 == 0 {
				if err := pace.Check(ctx); err != nil {
					return err
				}
			}
			if j == 0 || f.Root.Uses(formula.Y) {
				rows.Row(centred, geom.Point{Y: y}, xs, xs)
				vec.Plane(centred, 1, centred, 0, centred, -m.origin[d])
			}
			vec.Axpy(row(dst, j, len(xs)), m.w[d], centred)
		}
	}
	return nil
}
