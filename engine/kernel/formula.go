package kernel

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"kernelscope/engine/formula"
	"kernelscope/engine/geom"
	"kernelscope/locale"
)

var formulaFamily = Family{
	Name: "formula", Title: locale.Words{En: "Formula", Zh: "公式"}, Since: 2,
	K: Starters[0].K, Notation: "{k}",
	Build: func(s Spec) (Kernel, error) { return ParseFormula(s.K) },
}

// Starter is a ready-made formula for K.
type Starter struct {
	Name string `json:"name"`
	K    string `json:"k"`
}

// Starters lists the ready-made formulas, the default first.
var Starters = []Starter{
	{"sum", "dot + exp(-3*dist^2)"},
	{"product", "(dot+1)^2 * exp(-dist^2)"},
	{"periodic", "exp(cos(2*pi*(ax-bx))) + ay*by"},
	{"difference", "exp(-3*dist^2) - exp(-dist^2)/2"},
}

// Judged is a kernel that has to be tried on the data before anything is known of it.
type Judged interface {
	// On returns the kernel, Definite if it is a dot product on the points, which must
	// not change. One that is asymmetric or not finite there gets a *locale.Error.
	// Asking again about the same points costs only their comparison.
	On(points []geom.Point) (Kernel, error)
}

// Formula is a K(a, b) that the user typed.
type Formula struct {
	*formula.Formula
	rows, mirror *formula.Rows // K(a, ·) and K(·, a)
	products     func() []formula.Product
	continuous   bool

	points   []geom.Point // those that it was judged on
	definite bool
	latest   *atomic.Pointer[Formula]
}

// ParseFormula reads a kernel's formula. It is not Definite until it has been Judged.
func ParseFormula(source string) (*Formula, error) {
	f, err := formula.ParseKernel(source)
	if mistake, ok := errors.AsType[*locale.Error](err); ok {
		return nil, locale.Refuse("error.formula.k", "cause", mistake)
	}
	mirror, _ := formula.ParseKernel(swapPoints.Replace(source)) // It differs only in its variables.
	return &Formula{Formula: f, rows: f.Compile(), mirror: mirror.Compile(), products: sync.OnceValue(mirror.Products), latest: new(atomic.Pointer[Formula])}, nil
}

var swapPoints = strings.NewReplacer("ax", "bx", "ay", "by", "bx", "ax", "by", "ay")

// Eval implements Kernel.
func (k *Formula) Eval(a, b geom.Point) float64 { return k.Between(a, b) }

// Definite implements Kernel.
func (k *Formula) Definite() bool { return k.definite }

// Traits describes the kernel.
func (k *Formula) Traits() Traits { return Traits{Continuous: k.continuous, Erratic: true} }

// Row implements Rower.
func (k *Formula) Row(dst []float64, p geom.Point, xs, ys []float64) { k.rows.Row(dst, p, xs, ys) }

// Products returns K(·, a) as a short sum of products, or nil. Only a continuous kernel has
// them, since a pole in one factor may meet a 0 in the other.
func (k *Formula) Products() []formula.Product {
	if !k.continuous {
		return nil
	}
	return k.products()
}

// On implements Judged.
func (k *Formula) On(points []geom.Point) (Kernel, error) {
	for _, known := range []*Formula{k, k.latest.Load()} {
		if known != nil && slices.Equal(known.points, points) {
			return known, nil
		}
	}
	finite, err := k.survey(points)
	if err != nil {
		return nil, err
	}
	judged := *k
	judged.points, judged.continuous, judged.definite = points, finite && k.Continuous(), k.Formula.Definite() || k.isDotProduct(points)
	k.latest.Store(&judged)
	return &judged, nil
}

// columns splits points into their coordinates.
func columns(points []geom.Point) (xs, ys []float64) {
	xs, ys = make([]float64, len(points)), make([]float64, len(points))
	for i, p := range points {
		xs[i], ys[i] = p.X, p.Y
	}
	return xs, ys
}

// spread returns up to count of the indices below n, evenly apart.
func spread(n, count int) []int {
	indices := make([]int, min(n, count))
	for k := range indices {
		indices[k] = k * n / len(indices)
	}
	return indices
}
