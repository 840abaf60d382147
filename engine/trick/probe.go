// Package trick shows the kernel trick on a trained model: how a new point is
// classified, that K(a, b) is T(a)·T(b), what that saves, and how the model
// came about. Points go in and come out in the user's units unless a comment
// says otherwise.
package trick

import (
	"cmp"
	"context"
	"math"
	"slices"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/pace"
	"kernelscope/engine/picture"
)

// Vote is one support vector's part of f(p).
type Vote struct {
	Index  int     `json:"index"`
	Weight float64 `json:"weight"` // aᵢ
	K      float64 `json:"k"`      // K(xᵢ, p)
	Value  float64 `json:"value"`  // their product
	// Feature is set if this is a feature's part: its weight times its change.
	Feature string `json:"feature,omitempty"`
}

// Votes takes f(p) apart, largest vote first. With the model's B they add up to it.
func Votes(ctx context.Context, m *engine.Model, p geom.Point) ([]Vote, error) {
	p = m.Scaler.Apply(p)
	votes := []Vote{}
	for done, i := range m.Support {
		if done%1024 == 0 {
			if err := pace.Check(ctx); err != nil {
				return nil, err
			}
		}
		k := m.Kernel.Eval(m.Scaler.Apply(m.Points[i]), p)
		votes = append(votes, Vote{Index: i, Weight: m.Coef[i], K: k, Value: m.Coef[i] * k})
	}
	return largestFirst(votes), nil
}

// FeatureVotes takes f(p) apart by features, for a model whose Votes cancel away
// too many digits to be added up. They add up to f(p) less f at the training point base.
func FeatureVotes(m *engine.Model, p geom.Point) (votes []Vote, base int, ok bool) {
	w, explicit := m.Weights()
	names := kernel.TraitsOf(m.Features()).Features
	if !explicit || len(names) < len(w) || !m.Cancels() {
		return nil, 0, false
	}
	base = least(len(m.Points), func(i int) float64 { return math.Abs(m.Decision(m.Points[i])) })
	origin, lifted := make([]float64, len(w)), make([]float64, len(w))
	m.Features().Features(origin, m.Scaler.Apply(m.Points[base]))
	m.Features().Features(lifted, m.Scaler.Apply(p))
	votes = []Vote{}
	for d, weight := range w {
		if change := lifted[d] - origin[d]; weight != 0 {
			votes = append(votes, Vote{d, weight, change, weight * change, names[d]})
		}
	}
	return largestFirst(votes), base, true
}

func largestFirst(votes []Vote) []Vote {
	slices.SortStableFunc(votes, func(a, b Vote) int { return cmp.Compare(math.Abs(b.Value), math.Abs(a.Value)) })
	return votes
}

// Total adds up votes.
func Total(votes []Vote) (sum float64) {
	for _, vote := range votes {
		sum += vote.Value
	}
	return sum
}

// Drop is the shortest way from a lifted point to the plane.
type Drop struct {
	Foot   geom.Vec3 `json:"foot"`
	Length float64   `json:"length"`
}

// DropToPlane drops a lifted point with a known score onto the plane, at right
// angles in the lift's true coordinates. It fails where there is no plane.
func DropToPlane(l *picture.Lift, lifted geom.Vec3, score float64) (Drop, bool) {
	score -= l.Level
	norm := math.Hypot(math.Hypot(l.Normal[0], l.Normal[1]), l.Normal[2])
	d := Drop{Length: math.Abs(score) / norm}
	for k := range lifted {
		d.Foot[k] = lifted[k] - score/norm*(l.Normal[k]/norm)
	}
	return d, l.HasPlane && geom.Finite(d.Length, d.Foot[0], d.Foot[1], d.Foot[2])
}

// Similarity returns K(p, ·) at the centres of size×size cells over a window,
// row by row from the top left, as shares of the largest |K| there or at p.
// Where K is undefined the share is 0.
func Similarity(ctx context.Context, m *engine.Model, p geom.Point, w geom.Window, size int) (shares []float64, largest float64, err error) {
	p, w = m.Scaler.Apply(p), m.Scaler.Window(w)
	finiteK := func(q geom.Point) float64 {
		if k := m.Kernel.Eval(p, q); geom.Finite(k) {
			return k
		}
		return 0
	}
	shares, largest = make([]float64, 0, size*size), math.Abs(finiteK(p))
	for row := range size {
		if err := pace.Check(ctx); err != nil {
			return nil, 0, err
		}
		for column := range size {
			k := finiteK(cellCentre(w, size, column, size-1-row))
			shares, largest = append(shares, k), max(largest, math.Abs(k))
		}
	}
	divide(shares, largest)
	return shares, largest, nil
}

func cellCentre(w geom.Window, size, across, up int) geom.Point {
	return geom.Point{
		X: w.XMin + w.Width()*(float64(across)+0.5)/float64(size),
		Y: w.YMin + w.Height()*(float64(up)+0.5)/float64(size),
	}
}

// divide makes values shares of the largest, unless all are 0.
func divide(values []float64, largest float64) {
	for i := range values {
		values[i] /= cmp.Or(largest, 1)
	}
}

// NearBoundary returns a place close to the boundary, on the way from a point on the
// negative side to the nearest on the positive. With no boundary among the
// points, as in regression, it is the middle of their bounds.
func NearBoundary(ctx context.Context, m *engine.Model) (geom.Point, error) {
	scores, err := m.Scores(ctx)
	if err != nil {
		return geom.Point{}, err
	}
	from, depth := slices.IndexFunc(scores, func(score float64) bool { return score < m.Threshold }), m.Traits.Edge
	if from < 0 || slices.Max(scores) <= m.Threshold || m.Traits.Task == machine.Regress {
		bounds := geom.Bounds(m.Points)
		return cellCentre(bounds, 1, 0, 0), nil
	}
	if depth == 0 {
		from = least(len(scores), func(i int) float64 { return scores[i] })
		depth = (m.Threshold - scores[from]) / 2
	}
	points := m.Scaler.ApplyAll(m.Points)
	to := least(len(points), func(i int) float64 {
		if scores[i] <= m.Threshold {
			return math.Inf(1)
		}
		return points[from].Distance(points[i])
	})
	level := m.Threshold - 0.75*min(depth, m.Threshold-scores[from])
	below, above := m.Points[from], m.Points[to]
	for range 30 {
		middle := geom.Point{X: (below.X + above.X) / 2, Y: (below.Y + above.Y) / 2}
		if m.Decision(middle) < level {
			below = middle
		} else {
			above = middle
		}
	}
	return below, nil
}

// least returns the first i below n with the least cost.
func least(n int, cost func(i int) float64) int {
	best, lowest := 0, math.Inf(1)
	for i := range n {
		if c := cost(i); c < lowest {
			best, lowest = i, c
		}
	}
	return best
}
