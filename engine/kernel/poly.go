package kernel

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"kernelscope/engine/geom"
	"kernelscope/engine/param"
	"kernelscope/engine/vec"
	"kernelscope/locale"
)

var polyParams = []param.Param{
	{Name: "degree", Label: locale.Words{En: "Degree", Zh: "次数"}, Symbol: "d", Default: 3, Min: 1, Max: 12, SliderMin: 1, SliderMax: 8, Whole: true},
	offset(1, 0),
	// Within these limits no power of γ overflows or underflows.
	{Name: "gamma", Label: locale.Words{En: "Scale", Zh: "比例"}, Symbol: "γ", Default: 1, Min: 1e-20, Max: 1e20, SliderMin: 0.01, SliderMax: 10, Log: true},
}

var polyFamily = Family{
	Name: "poly", Title: locale.Words{En: "Polynomial", Zh: "多项式"}, Params: polyParams[:2], Notation: "(a·b + {c})^{degree}",
	Python: Python{NumPy: "(a @ b + c) ** degree", SVC: `C=C, kernel="poly", degree=degree, gamma=1, coef0=c`},
	ByGamma: &Form{
		Params: polyParams, Notation: "({gamma} a·b + {c})^{degree}",
		Python: Python{NumPy: "(gamma * (a @ b) + c) ** degree", SVC: `C=C, kernel="poly", degree=degree, gamma=gamma, coef0=c`},
	},
	Build: func(s Spec) (Kernel, error) {
		return NewScaledPoly(int(s.Params["degree"]), cmp.Or(s.Params["gamma"], 1), s.Params["c"]), nil
	},
}

// Poly is K(a, b) = (γ a·b + c)^degree.
type Poly struct {
	degree   int
	gamma, c float64
	terms    []Monomial
	spelt    []string
}

// Monomial is the feature Weight·x^XPower·y^YPower.
type Monomial struct {
	Weight         float64
	XPower, YPower int
}

// NewPoly returns the polynomial kernel of a degree of at least 1, with γ = 1.
func NewPoly(degree int, c float64) *Poly { return NewScaledPoly(degree, 1, c) }

// NewScaledPoly is NewPoly for any γ above 0.
func NewScaledPoly(degree int, gamma, c float64) *Poly {
	k := &Poly{degree: degree, gamma: gamma, c: c}
	if c < 0 {
		return k
	}
	for total := degree; total >= 0 && (c > 0 || total == degree); total-- {
		for yPower := range total + 1 {
			share := Binomial(degree, total) * Binomial(total, yPower) * power(c, degree-total) * power(gamma, total)
			term := Monomial{math.Sqrt(share), total - yPower, yPower}
			spelt := strings.TrimPrefix(fmt.Sprintf("sqrt(%v)*%s", share, term.Powers()), "sqrt(1)*")
			k.terms, k.spelt = append(k.terms, term), append(k.spelt, cmp.Or(strings.TrimSuffix(spelt, "*"), "sqrt(1)"))
		}
	}
	return k
}

// Powers writes the feature as a formula, without its weight.
func (m Monomial) Powers() string {
	var factors []string
	for axis, power := range []int{m.XPower, m.YPower} {
		if name := "xy"[axis : axis+1]; power == 1 {
			factors = append(factors, name)
		} else if power > 1 {
			factors = append(factors, name+"^"+strconv.Itoa(power))
		}
	}
	return strings.Join(factors, "*")
}

// Degree is the kernel's exponent.
func (k *Poly) Degree() int { return k.degree }

// Affine reports whether the kernel is a·b + c.
func (k *Poly) Affine() bool { return k.degree == 1 && k.gamma == 1 }

// Monomials lists the features, highest order first. There are none for c < 0.
func (k *Poly) Monomials() []Monomial { return k.terms }

// Eval implements Kernel.
func (k *Poly) Eval(a, b geom.Point) float64 { return power(k.gamma*a.Dot(b)+k.c, k.degree) }

// Definite implements Kernel.
func (k *Poly) Definite() bool { return k.c >= 0 }

// Dim implements Explicit.
func (k *Poly) Dim() int { return len(k.terms) }

// Features implements Explicit.
func (k *Poly) Features(dst []float64, p geom.Point) {
	powers := append(make([]geom.Point, 0, 16), geom.Point{X: 1, Y: 1})
	for i := range k.degree {
		powers = append(powers, geom.Point{X: powers[i].X * p.X, Y: powers[i].Y * p.Y})
	}
	for i, term := range k.terms {
		dst[i] = term.Weight * powers[term.XPower].X * powers[term.YPower].Y
	}
}

// Traits describes the kernel.
func (k *Poly) Traits() Traits {
	t := Traits{Continuous: true, Flexibility: float64(k.degree), Features: k.spelt}
	if k.degree < 1 {
		t.Invalid = "degree"
	} else if !(k.gamma > 0) {
		t.Invalid = "gamma"
	}
	return t
}

// Row implements Rower.
func (k *Poly) Row(dst []float64, p geom.Point, xs, ys []float64) {
	var base [block]float64
	vec.Plane(dst, k.gamma*p.X, xs, k.gamma*p.Y, ys, k.c)
	for part := range slices.Chunk(dst, block) {
		copy(base[:], part)
		for range k.degree - 1 {
			vec.Mul(part, part, base[:])
		}
	}
}

func power(base float64, exponent int) float64 {
	result := 1.0
	for range exponent {
		result *= base
	}
	return result
}

// Binomial is n choose k, exactly while that is well within 2⁵³.
func Binomial(n, k int) float64 {
	result := 1.0
	for i := range k {
		result = result * float64(n-i) / float64(i+1)
	}
	return result
}
