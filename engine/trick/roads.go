package trick

import (
	"cmp"
	"math"
	"slices"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

// Coordinate is one feature of two lifted points.
type Coordinate struct {
	A       float64 `json:"a"`
	B       float64 `json:"b"`
	Product float64 `json:"product"`
}

// LiftAndMultiply returns T(a)·T(b) with every coordinate, never evaluating K.
// The points are in the kernel's units.
func LiftAndMultiply(k kernel.Explicit, a, b geom.Point) (coordinates []Coordinate, sum float64) {
	liftedA, liftedB := make([]float64, k.Dim()), make([]float64, k.Dim())
	k.Features(liftedA, a)
	k.Features(liftedB, b)
	for d := range liftedA {
		product := liftedA[d] * liftedB[d]
		coordinates, sum = append(coordinates, Coordinate{liftedA[d], liftedB[d], product}), sum+product
	}
	return coordinates, sum
}

// Dot returns a·b.
func Dot(a, b geom.Point) float64 { return a.X*b.X + a.Y*b.Y }

// Shortcut is a map's kernel written without the map.
type Shortcut struct {
	Notation string
	Eval     func(a, b geom.Point) float64
}

var shortcuts = map[[3]string]Shortcut{
	{"x", "y", "x^2+y^2"}: {"a·b + ‖a‖²‖b‖²", func(a, b geom.Point) float64 {
		return Dot(a, b) + Dot(a, a)*Dot(b, b)
	}},
	{"x", "y", "x*y"}: {"a·b + (a₁b₁)(a₂b₂)", func(a, b geom.Point) float64 {
		return Dot(a, b) + (a.X*b.X)*(a.Y*b.Y)
	}},
	{"x^2", "sqrt(2)*x*y", "y^2"}: {"(a·b)²", func(a, b geom.Point) float64 {
		return Dot(a, b) * Dot(a, b)
	}},
	{"x", "y", "x^3"}: {"a·b + (a₁b₁)³", func(a, b geom.Point) float64 {
		first := a.X * b.X
		return Dot(a, b) + first*first*first
	}},
	{"x", "y", "exp(-(x^2+y^2))"}: {"a·b + exp(−‖a‖² − ‖b‖²)", func(a, b geom.Point) float64 {
		return Dot(a, b) + math.Exp(-Dot(a, a)-Dot(b, b))
	}},
}

// FindShortcut returns the closed form of a map's kernel, if one is known.
func FindShortcut(k *kernel.Map) (Shortcut, bool) {
	shortcut, ok := shortcuts[[3]string{k.Formulas[0].Source, k.Formulas[1].Source, k.Formulas[2].Source}]
	return shortcut, ok
}

// TellingPoint returns a training point that is clear of both axes, so that
// none of its features vanishes, and that has a Partner at a fitting distance.
func TellingPoint(m *engine.Model) int {
	const tried = 32
	points := m.Scaler.ApplyAll(m.Points)
	clearance := func(i int) float64 { return min(math.Abs(points[i].X), math.Abs(points[i].Y)) }
	order := make([]int, len(points))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(clearance(j), clearance(i)) })
	wanted := fittingDistance(m.Kernel, points)
	return order[least(min(tried, len(order)), func(k int) float64 {
		// All that are near enough tie, and the clearest of them wins.
		return max(1.15*wanted, distance(points[order[k]], points[partner(points, order[k], wanted)]))
	})]
}

// Partner returns another training point, far enough from point i to be told
// from it and near enough for a sizeable K.
func Partner(m *engine.Model, i int) int {
	points := m.Scaler.ApplyAll(m.Points)
	return partner(points, i, fittingDistance(m.Kernel, points))
}

func fittingDistance(k kernel.Kernel, points []geom.Point) float64 {
	bounds := geom.Bounds(points)
	wanted := max(bounds.Width(), bounds.Height()) / 5
	if rbf, ok := k.(kernel.RBF); ok {
		return min(wanted, 1.8*rbf.Sigma)
	}
	return wanted
}

func partner(points []geom.Point, i int, wanted float64) int {
	return least(len(points), func(j int) float64 {
		if j == i {
			return math.Inf(1)
		}
		return math.Abs(distance(points[i], points[j]) - wanted)
	})
}
