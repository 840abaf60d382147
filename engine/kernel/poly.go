package kernel

import (
	"math"

	"kernelscope/engine/geom"
)

// Poly is K(a, b) = (a·b + c)^degree.
type Poly struct {
	degree int
	c      float64
	terms  []Monomial
}

// Monomial is the feature Weight·x^XPower·y^YPower.
type Monomial struct {
	Weight         float64
	XPower, YPower int
}

// NewPoly returns the polynomial kernel of a degree of at least 1.
func NewPoly(degree int, c float64) *Poly {
	k := &Poly{degree: degree, c: c}
	if c < 0 {
		return k
	}
	for total := degree; total >= 0 && (c > 0 || total == degree); total-- {
		for yPower := range total + 1 {
			share := k.Share(total-yPower, yPower)
			k.terms = append(k.terms, Monomial{math.Sqrt(share), total - yPower, yPower})
		}
	}
	return k
}

// Degree is the kernel's exponent.
func (k *Poly) Degree() int { return k.degree }

// Offset is the kernel's c.
func (k *Poly) Offset() float64 { return k.c }

// Share is the coefficient of (aₓbₓ)^xPower·(aᵧbᵧ)^yPower in the expanded kernel.
func (k *Poly) Share(xPower, yPower int) float64 {
	total := xPower + yPower
	return binomial(k.degree, total) * binomial(total, yPower) * power(k.c, k.degree-total)
}

// Monomials lists the features, highest order first. There are none for c < 0.
func (k *Poly) Monomials() []Monomial { return k.terms }

// Eval implements Kernel.
func (k *Poly) Eval(a, b geom.Point) float64 { return power(dot(a, b)+k.c, k.degree) }

// Definite implements Kernel.
func (k *Poly) Definite() bool { return k.c >= 0 }

// Dim implements Explicit.
func (k *Poly) Dim() int { return len(k.terms) }

// Features implements Explicit.
func (k *Poly) Features(dst []float64, p geom.Point) {
	for i, term := range k.terms {
		dst[i] = term.Weight * power(p.X, term.XPower) * power(p.Y, term.YPower)
	}
}

func power(base float64, exponent int) float64 {
	result := 1.0
	for range exponent {
		result *= base
	}
	return result
}

func binomial(n, k int) float64 {
	result := 1.0
	for i := range k {
		result = result * float64(n-i) / float64(i+1)
	}
	return result
}
