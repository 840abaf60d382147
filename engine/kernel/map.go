package kernel

import (
	"errors"
	"math"
	"slices"

	"kernelscope/engine/formula"
	"kernelscope/engine/geom"
	"kernelscope/locale"
)

var mapFamily = Family{
	Name: "map", Title: locale.Words{En: "Map T", Zh: "映射 T"}, Map: Maps[0].Formulas, Notation: "T(a)·T(b)",
	Python: linearFamily.Python,
	Build:  func(_ map[string]float64, t [3]string) (Kernel, error) { return ParseMap(t) },
}

// NamedMap is a ready-made T: R² → R³.
type NamedMap struct {
	Name     string    `json:"name"`
	Formulas [3]string `json:"formulas"`
	shortcut *Shortcut
}

// Shortcut is a map's kernel written without the map.
type Shortcut struct {
	Notation string
	Eval     func(a, b geom.Point) float64
}

// Maps lists the ready-made maps, the default first.
var Maps = []NamedMap{
	{"paraboloid", [3]string{"x", "y", "x^2+y^2"}, &Shortcut{"a·b + ‖a‖²‖b‖²", func(a, b geom.Point) float64 {
		return a.Dot(b) + a.Dot(a)*b.Dot(b)
	}}},
	{"saddle", [3]string{"x", "y", "x*y"}, &Shortcut{"a·b + (a₁b₁)(a₂b₂)", func(a, b geom.Point) float64 {
		return a.Dot(b) + (a.X*b.X)*(a.Y*b.Y)
	}}},
	{"quadratic", [3]string{"x^2", "sqrt(2)*x*y", "y^2"}, &Shortcut{"(a·b)²", NewPoly(2, 0).Eval}},
	{"cubic", [3]string{"x", "y", "x^3"}, &Shortcut{"a·b + (a₁b₁)³", func(a, b geom.Point) float64 {
		return a.Dot(b) + power(a.X*b.X, 3)
	}}},
	{"wave", [3]string{"x", "y", "sin(1.5*pi*x)"}, nil},
	{"bump", [3]string{"x", "y", "exp(-(x^2+y^2))"}, &Shortcut{"a·b + exp(−‖a‖² − ‖b‖²)", func(a, b geom.Point) float64 {
		return a.Dot(b) + math.Exp(-a.Dot(a)-b.Dot(b))
	}}},
}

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

// Traits describes the kernel.
func (k *Map) Traits() Traits {
	sources := [3]string{k.Formulas[0].Source, k.Formulas[1].Source, k.Formulas[2].Source}
	t := Traits{Features: sources[:], Typed: true}
	if i := slices.IndexFunc(Maps, func(named NamedMap) bool { return named.Formulas == sources }); i >= 0 {
		t.Shortcut = Maps[i].shortcut
	}
	return t
}
