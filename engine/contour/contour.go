// Package contour outlines the part of a window where a function passes a level.
//
// It runs marching squares on a grid of the function's values, and moves each
// vertex along its cell's edge onto the true level. Where given points show
// that the grid has missed something, the cells around them are split as a
// quadtree, up to six times. An island too small even for that gets a ring of its
// own. Last, vertices are dropped wherever that moves the outline by less than a
// tolerance and takes it past none of the points.
//
// Stripes along an axis are traced on a grid of long thin cells.
// A formula that changes faster than the grid can show is traced in tiles, on finer grids.
package contour

import (
	"context"
	"math"
	"sync"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
)

// MaxSize is the most nodes along a side of the square grid.
const MaxSize = 256

// Surface is a function sampled over a window.
type Surface struct {
	f      field.Field
	window geom.Window
	xs, ys []float64
	values *vec.Scratch
	// perCell is the number of the square grid's cells in one unit of x and of y. Distances are measured in those.
	perCell geom.Point
	quality Quality
	probed  []float64 // the values at scattered places

	// The finer surfaces are sampled once wanted, and shared by the levels.
	refining sync.Mutex
	thin     [2]*Surface // for stripes of each bearing
	tiles    []*Surface
}

// Quality says how closely to follow a function, and what is known of it.
type Quality struct {
	// Size is the number of grid nodes along each side, from 5 to MaxSize.
	Size int
	// Tolerance is how far dropping vertices may move a line, as a share of the window.
	Tolerance float64
	// Precision is the share of a cell's edge within which a continuous function's crossing is found.
	Precision float64
	// Continuous promises that the function has no jumps or poles.
	Continuous bool
	// Erratic warns that it may yet change faster than the grid can show, as any other may.
	Erratic bool
	// Finest, if positive, limits the tiles that are then traced to about so many nodes across the window, but no fewer than Size.
	Finest int
	// Guessed warns that only the nodes beside a line hold the true values.
	Guessed bool
	// Rough places a continuous function's vertices by interpolation alone.
	Rough bool
}

// Sample evaluates f over a window of positive, finite size. Call Release
// when the surface is no longer needed.
func Sample(ctx context.Context, f field.Field, w geom.Window, q Quality) (*Surface, error) {
	return sample(ctx, f, w, q, q.Size, q.Size, q.Size*q.Size/nodesPerProbe)
}

func sample(ctx context.Context, f field.Field, w geom.Window, q Quality, columns, rows, probes int) (*Surface, error) {
	cells := float64(q.Size - 1)
	s := &Surface{
		f: f, window: w, quality: q,
		xs: Steps(w.XMin, w.XMax, columns), ys: Steps(w.YMin, w.YMax, rows),
		values:  vec.Borrow(columns * rows),
		perCell: geom.Point{X: cells / w.Width(), Y: cells / w.Height()},
	}
	err := f.Grid(ctx, s.values.Values, s.xs, s.ys)
	if err == nil && (!q.Continuous || q.Erratic) {
		err = s.probe(ctx, probes)
	}
	if err != nil {
		s.Release()
		return nil, err
	}
	return s, nil
}

// Release frees the surface's memory for the next one.
func (s *Surface) Release() {
	s.values.Return()
	release(s.thin[:])
	release(s.tiles)
}

func release(surfaces []*Surface) {
	for _, s := range surfaces {
		if s != nil {
			s.Release()
		}
	}
}

// Steps returns count evenly spaced values from low to high, both exactly.
func Steps(low, high float64, count int) []float64 {
	values := make([]float64, count)
	for i := range values {
		values[i] = min(high, low+(high-low)*(float64(i)/float64(count-1)))
	}
	values[count-1] = high
	return values
}

// inCells measures p in cells from the window's lower left corner.
func (s *Surface) inCells(p geom.Point) geom.Point {
	return geom.Point{X: (p.X - s.window.XMin) * s.perCell.X, Y: (p.Y - s.window.YMin) * s.perCell.Y}
}

// Side is the places where the function is finite and beyond a level.
type Side struct {
	Level float64
	Below bool
	// undefined asks instead for the places where it is not finite.
	undefined bool
}

// excess is how far a value lies beyond the level. It is positive inside the
// side, and NaN for a value that is not finite.
func (s Side) excess(value float64) float64 {
	finite := value-value == 0 //nolint:staticcheck // Only finite values pass.
	switch {
	case s.undefined && !finite:
		return 1
	case s.undefined || !finite:
		return math.NaN()
	case s.Below:
		return s.Level - value
	}
	return value - s.Level
}

// Mark is a point that the outline must take notice of.
type Mark struct {
	geom.Point
	Place Place
}

// Place is where a mark belongs.
type Place uint8

// The places.
const (
	Outside Place = iota
	Inside
	OnEdge
)

// Request says what to outline.
type Request struct {
	Side
	// Marks are places to look closely, where the grid disagrees with them.
	Marks []Mark
	// Strict puts every Inside or Outside mark that is within the window in its
	// place, however small its island.
	Strict bool
	// Stride, if positive, limits a segment's length, as a share of the window.
	Stride float64
	// Borders, if set, is used and added to. It is for a continuous function, and one trace at a time.
	Borders *Borders
}

// Outline is the result. The two parts share their vertices' memory.
type Outline struct {
	// Lines are where the function passes through the level.
	Lines []geom.Polyline
	// Region is closed rings to fill by the even-odd rule. Besides the Lines they
	// follow the window's edge, poles and the edge of what is undefined.
	Region []geom.Polyline
	// Tiled reports that the function changes faster than the grid can show.
	Tiled bool
	// Stripes is how many lines run from edge to edge, on average, if they were traced as stripes.
	Stripes int
	// Unresolved reports that finer grids missed some of it too. TooFine is rings round
	// the parts where they missed so much that nothing is outlined.
	Unresolved bool
	TooFine    []geom.Polyline
}

// Trace outlines one side of a level.
func (s *Surface) Trace(ctx context.Context, r Request) (Outline, error) {
	t := newTracer(ctx, s, r)
	defer t.release()
	if b, striped := t.stripes(); striped {
		return t.traceStripes(b)
	}
	if t.outrun() {
		return s.traceTiles(ctx, r)
	}
	return t.run()
}

// Undefined returns rings around the places where the function is not finite.
func (s *Surface) Undefined(ctx context.Context) ([]geom.Polyline, error) {
	outline, err := s.Trace(ctx, Request{Side: Side{undefined: true}})
	return outline.Region, err
}
