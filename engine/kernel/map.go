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
	Build:  func(s Spec) (Kernel, error) { return ParseMap(s.Map) },
}

// NamedMap is a ready-made T.
type NamedMap struct {
	Name     string   `json:"name"`
	Formulas []string `json:"formulas"`
	shortcut *Shortcut
}

// Shortcut is a map's kernel written without the map.
type Shortcut struct {
	Notation string
	Eval     func(a, b geom.Point) float64
}

// Maps lists the ready-made maps, the default first.
var Maps = []NamedMap{
	{"paraboloid", []string{"x", "y", "x^2+y^2"}, &Shortcut{"a·b + ‖a‖²‖b‖²", func(a, b geom.Point) float64 {
		return a.Dot(b) + a.Dot(a)*b.Dot(b)
	}}},
	{"saddle", []string{"x", "y", "x*y"}, &Shortcut{"a·b + (a₁b₁)(a₂b₂)", func(a, b geom.Point) float64 {
		return a.Dot(b) + (a.X*b.X)*(a.Y*b.Y)
	}}},
	{"quadratic", []string{"x^2", "sqrt(2)*x*y", "y^2"}, &Shortcut{"(a·b)²", NewPoly(2, 0).Eval}},
	{"cubic", []string{"x", "y", "x^3"}, &Shortcut{"a·b + (a₁b₁)³", func(a, b geom.Point) float64 {
		return a.Dot(b) + power(a.X*b.X, 3)
	}}},
	{"wave", []string{"x", "y", "sin(1.5*pi*x)"}, nil},
	{"bump", []string{"x", "y", "exp(-(x^2+y^2))"}, &Shortcut{"a·b + exp(−‖a‖² − ‖b‖²)", func(a, b geom.Point) float64 {
		return a.Dot(b) + math.Exp(-a.Dot(a)-b.Dot(b))
	}}},
}

// MostFormulas is the length of the longest map.
const MostFormulas = 12

// Map is K(a, b) = T(a)·T(b) for a map T given by a formula for each feature.
type Map struct{ Formulas []*formula.Formula }

// ParseMap reads the formulas of T.
func ParseMap[List []string | [3]string](sources List) (*Map, error) {
	if len(sources) < 1 || len(sources) > MostFormulas {
		return nil, locale.Refuse("error.map")
	}
	k := &Map{}
	for i := range len(sources) {
		parsed, err := formula.Parse(sources[i])
		if mistake, ok := errors.AsType[*locale.Error](err); ok {
			return nil, locale.Refuse("error.formula", "formula", i+1, "cause", mistake)
		}
		k.Formulas = append(k.Formulas, parsed)
	}
	return k, nil
}

// Eval implements Kernel.
func (k *Map) Eval(a, b geom.Point) (sum float64) {
	for _, f := range k.Formulas {
		sum += f.Eval(a.X, a.Y) * f.Eval(b.X, b.Y)
	}
	return sum
}

// Definite implements Kernel.
func (*Map) Definite() bool { return true }

// Dim implements Explicit.
func (k *Map) Dim() int { return len(k.Formulas) }

// Features implements Explicit. They need not be finite.
func (k *Map) Features(dst []float64, p geom.Point) {
	for d, f := range k.Formulas {
		dst[d] = f.Eval(p.X, p.Y)
	}
}

// Traits describes the kernel.
func (k *Map) Traits() Traits {
	t := Traits{Typed: true}
	for _, f := range k.Formulas {
		t.Features = append(t.Features, f.Source)
	}
	if i := slices.IndexFunc(Maps, func(named NamedMap) bool { return slices.Equal(named.Formulas, t.Features) }); i >= 0 {
		t.Shortcut = Maps[i].shortcut
	}
	return t
}
