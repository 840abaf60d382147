package kernel

import (
	"errors"

	"kernelscope/engine/formula"
	"kernelscope/engine/geom"
	"kernelscope/locale"
)

// Map is K(a, b) = T(a)·T(b) for a map T: R² → R³ given by three formulas.
type Map struct{ Formulas [3]*formula.Formula }

// ParseMap reads the three formulas of T.
func ParseMap(sources [3]string) (*Map, error) {
	k := &Map{}
	for i, source := range sources {
		parsed, err := formula.Parse(source)
		if mistake, ok := errors.AsType[*locale.Error](err); ok {
			return nil, locale.Refuse("error.formula", "index", i+1, "cause", mistake)
		}
		k.Formulas[i] = parsed
	}
	return k, nil
}

// Lift returns T(p), which need not be finite.
func (k *Map) Lift(p geom.Point) geom.Vec3 {
	return geom.Vec3{k.Formulas[0].Eval(p.X, p.Y), k.Formulas[1].Eval(p.X, p.Y), k.Formulas[2].Eval(p.X, p.Y)}
}

// Eval implements Kernel.
func (k *Map) Eval(a, b geom.Point) float64 { return k.Lift(a).Dot(k.Lift(b)) }

// Definite implements Kernel.
func (*Map) Definite() bool { return true }

// Dim implements Explicit.
func (*Map) Dim() int { return 3 }

// Features implements Explicit.
func (k *Map) Features(dst []float64, p geom.Point) {
	lifted := k.Lift(p)
	copy(dst, lifted[:])
}
