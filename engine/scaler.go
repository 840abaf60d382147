package engine

import (
	"context"
	"math"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
)

// Scaler takes the user's units to the kernel's. In regression y's Deviation is infinite, so the kernel sees (x, 0).
type Scaler struct{ Mean, Deviation geom.Point }

var identity = Scaler{Deviation: geom.Point{X: 1, Y: 1}}

// NewScaler returns the scaler that gives each column of the points mean 0 and
// population deviation 1. A constant column is only centred.
func NewScaler(points []geom.Point) Scaler {
	var s Scaler
	s.Mean.X, s.Deviation.X = moments(points, func(p geom.Point) float64 { return p.X })
	s.Mean.Y, s.Deviation.Y = moments(points, func(p geom.Point) float64 { return p.Y })
	return s
}

func moments(points []geom.Point, column func(geom.Point) float64) (mean, deviation float64) {
	largest := 0.0
	for _, p := range points {
		largest = max(largest, math.Abs(column(p)))
	}
	if largest == 0 {
		return 0, 1
	}
	// Dividing by a power of two is exact and keeps the squares in range.
	// Measuring from the first point keeps the digits of far-off data.
	unit := math.Ldexp(1, math.Ilogb(largest))
	first, n := column(points[0])/unit, float64(len(points))
	var shift, squares float64
	for _, p := range points {
		shift += column(p)/unit - first
	}
	shift /= n
	for _, p := range points {
		d := column(p)/unit - first - shift
		squares += d * d
	}
	mean, deviation = (first+shift)*unit, math.Sqrt(squares/n)*unit
	if deviation <= field.Epsilon*largest {
		return mean, 1 // The values differ by rounding at most.
	}
	return mean, deviation
}

// Apply returns p as the kernel sees it.
func (s Scaler) Apply(p geom.Point) geom.Point {
	return geom.Point{X: (p.X - s.Mean.X) / s.Deviation.X, Y: (p.Y - s.Mean.Y) / s.Deviation.Y}
}

// ApplyAll returns the points as the kernel sees them, which for the identity
// is the same slice.
func (s Scaler) ApplyAll(points []geom.Point) []geom.Point {
	if s == identity {
		return points
	}
	scaled := make([]geom.Point, len(points))
	for i, p := range points {
		scaled[i] = s.Apply(p)
	}
	return scaled
}

// Window returns w as the kernel sees it.
func (s Scaler) Window(w geom.Window) geom.Window {
	low, high := s.Apply(geom.Point{X: w.XMin, Y: w.YMin}), s.Apply(geom.Point{X: w.XMax, Y: w.YMax})
	return geom.Window{XMin: low.X, XMax: high.X, YMin: low.Y, YMax: high.Y}
}

// Over is field.Over for a field in the kernel's units. The window and the
// result are in the user's.
func (s Scaler) Over(ctx context.Context, f field.Field, w geom.Window, places int) (field.Field, error) {
	f, err := field.Over(ctx, f, s.Window(w), places)
	if err != nil || s == identity {
		return f, err
	}
	return scaledField{s, f}, nil
}

type scaledField struct {
	scaler Scaler
	inner  field.Field
}

func (f scaledField) At(p geom.Point) float64 { return f.inner.At(f.scaler.Apply(p)) }

func (f scaledField) Grid(ctx context.Context, dst, xs, ys []float64) error {
	across, up := make([]float64, len(xs)), make([]float64, len(ys))
	for i, x := range xs {
		across[i] = f.scaler.Apply(geom.Point{X: x}).X
	}
	for j, y := range ys {
		up[j] = f.scaler.Apply(geom.Point{Y: y}).Y
	}
	return f.inner.Grid(ctx, dst, across, up)
}
