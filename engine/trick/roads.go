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

// LiveFeatures marks the features that are not 0 at every point, as those with y in them are in a regression.
// If that is none, it marks them all.
func LiveFeatures(k kernel.Explicit, points []geom.Point) []bool {
	live, lifted := make([]bool, k.Dim()), make([]float64, k.Dim())
	for _, p := range points {
		k.Features(lifted, p)
		for d, value := range lifted {
			live[d] = live[d] || value != 0
		}
	}
	if !slices.Contains(live, true) {
		return slices.Repeat([]bool{true}, len(live))
	}
	return live
}

// TellingPoint returns a training point that is clear of both axes, so that
// none of its features vanishes, and that has a Partner at a fitting distance.
func TellingPoint(m *engine.Model) int {
	const tried = 32
	points := m.Scaler.ApplyAll(m.Points)
	onLine := geom.Bounds(points).Height() == 0
	clearance := func(i int) float64 {
		if onLine {
			return math.Abs(points[i].X)
		}
		return min(math.Abs(points[i].X), math.Abs(points[i].Y))
	}
	order := make([]int, len(points))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(clearance(j), clearance(i)) })
	wanted := fittingDistance(m.Kernel, points)
	return order[least(min(tried, len(order)), func(k int) float64 {
		// All that are near enough tie, and the clearest of them wins.
		return max(1.15*wanted, points[order[k]].Distance(points[partner(points, order[k], wanted)]))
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
	if width := kernel.TraitsOf(k).Width; width > 0 {
		return min(wanted, 1.8*width)
	}
	return wanted
}

func partner(points []geom.Point, i int, wanted float64) int {
	return least(len(points), func(j int) float64 {
		if j == i {
			return math.Inf(1)
		}
		return math.Abs(points[i].Distance(points[j]) - wanted)
	})
}
