package contour

import (
	"cmp"
	"context"
	"math"
	"slices"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
)

const (
	// tiles is how many there are along a side. Each has up to three eighths of the
	// window's nodes, which makes the cells about as small as a laptop's pixels.
	tiles = 8
	// There is a probe for so many nodes of the window's grid, to learn what it misses.
	nodesPerProbe = 128
	// mostMissed of them may be on the wrong side, since a line bulges between nodes.
	mostMissed = 1
	// tileProbes is enough to judge a tile by.
	tileProbes = 72
)

// scattered returns the kth of a sequence of places, as shares of the window.
// Steps in these ratios fall in line with no period, along either axis.
func scattered(k int) (u, v float64) {
	u, v = float64(k+1)*0.7548776662466927, float64(k+1)*0.5698402909980532
	return u - math.Floor(u), v - math.Floor(v)
}

// probe evaluates the function at so many scattered places.
func (s *Surface) probe(ctx context.Context, count int) (err error) {
	places := make([]geom.Point, count)
	for k := range places {
		u, v := scattered(k)
		places[k] = geom.Point{X: s.window.XMin + u*s.window.Width(), Y: s.window.YMin + v*s.window.Height()}
	}
	s.probed, err = field.Values(ctx, s.f, places)
	return err
}

// missed counts the probes whose side is not that of any corner of their cell.
func (t *tracer) missed() (count int) {
	for k, value := range t.probed {
		u, v := scattered(k)
		i, j := int(u*float64(len(t.xs)-1)), int(v*float64(len(t.ys)-1))
		corners := t.inside.bit(i, j) + t.inside.bit(i+1, j) + t.inside.bit(i, j+1) + t.inside.bit(i+1, j+1)
		if corners%4 == 0 && t.excess(value) > 0 != (corners == 4) {
			count++
		}
	}
	return count
}

// outrun reports whether the function changes faster than the grid can show.
func (t *tracer) outrun() bool {
	return len(t.probed) > 0 && (t.gridCrossings() > len(t.xs)*len(t.ys)/4 || t.missed() > mostMissed)
}

// tiled returns the surface in tiles, row by row.
func (s *Surface) tiled(ctx context.Context) ([]*Surface, error) {
	s.refining.Lock()
	defer s.refining.Unlock()
	if s.tiles != nil {
		return s.tiles, nil
	}
	xs, ys := Steps(s.window.XMin, s.window.XMax, tiles+1), Steps(s.window.YMin, s.window.YMax, tiles+1)
	for _, edges := range [][]float64{xs, ys} {
		// A mark on a tile's edge would belong to neither side, so the edges stand off the round places where data sits.
		for i := 1; i < tiles; i++ {
			edges[i] += (edges[i+1] - edges[i]) / 1009 / math.Pi
		}
	}
	q := s.quality
	across := max(q.Size, min(3*q.Size, cmp.Or(q.Finest, math.MaxInt)))
	q.Size, q.Tolerance, q.Guessed = max(5, across/tiles), q.Tolerance*tiles, false
	parts := make([]*Surface, tiles*tiles)
	if err := pace.Each(ctx, len(parts), func(k int) (err error) {
		w := geom.Window{XMin: xs[k%tiles], XMax: xs[k%tiles+1], YMin: ys[k/tiles], YMax: ys[k/tiles+1]}
		parts[k], err = sample(ctx, s.f, w, q, q.Size, q.Size, tileProbes)
		return err
	}); err != nil {
		release(parts)
		return nil, err
	}
	s.tiles = parts
	return parts, nil
}

// traceTiles outlines each tile by itself, and joins the lines.
func (s *Surface) traceTiles(ctx context.Context, r Request) (Outline, error) {
	surfaces, err := s.tiled(ctx)
	if err != nil {
		return Outline{}, err
	}
	r.Stride, r.Borders = r.Stride*tiles, nil // They are the window's.
	parts, misses := make([]Outline, len(surfaces)), make([]int, len(surfaces))
	err = pace.Each(ctx, len(parts), func(k int) (err error) {
		parts[k], misses[k], err = surfaces[k].traceTile(ctx, r)
		return err
	})
	whole, missed := Outline{Tiled: true}, 0
	for k, part := range parts {
		whole.Lines, whole.Region = append(whole.Lines, part.Lines...), append(whole.Region, part.Region...)
		whole.TooFine, missed = append(whole.TooFine, part.TooFine...), missed+misses[k]
	}
	// A line's bulge between two nodes catches a few probes too.
	whole.Unresolved = whole.TooFine != nil || missed > 2+len(parts)*tileProbes/500
	s.join(&whole, float64(tiles*surfaces[0].quality.Size))
	return whole, err
}

// traceTile gives up where the grid misses much, or the outline would be mostly line.
// That bounds the time and the output.
func (s *Surface) traceTile(ctx context.Context, r Request) (o Outline, missed int, err error) {
	r.Marks = slices.DeleteFunc(slices.Clone(r.Marks), func(m Mark) bool { return !s.surrounds(m.Point) })
	t := newTracer(ctx, s, r)
	defer t.release()
	nodes := s.quality.Size * s.quality.Size
	if missed = t.missed(); missed <= 1+len(t.probed)/20 && t.gridCrossings() <= nodes*2/3 {
		o, err = t.run()
		vertices := -8 * len(r.Marks)
		for _, ring := range o.Region {
			vertices += len(ring)
		}
		if vertices <= nodes/4 || err != nil {
			return o, missed, err
		}
	}
	return Outline{TooFine: []geom.Polyline{s.window.Ring()}}, missed, t.err
}

// join chains the lines that end where another starts, to within a small part of a cell.
func (s *Surface) join(o *Outline, cells float64) {
	const near = 0.02
	lines, merged := o.Lines, map[geom.Point]geom.Point{}
	inCells := func(p geom.Point) geom.Point {
		return geom.Point{X: (p.X - s.window.XMin) / s.window.Width() * cells, Y: (p.Y - s.window.YMin) / s.window.Height() * cells}
	}
	starts := map[[2]int][]int{}
	for k, line := range lines {
		if p := inCells(line[0]); line[0] != line[len(line)-1] {
			key := [2]int{int(p.X), int(p.Y)}
			starts[key] = append(starts[key], k)
		}
	}
	next, follows := slices.Repeat([]int{-1}, len(lines)), make([]bool, len(lines))
	for k, line := range lines {
		p := inCells(line[len(line)-1])
		for corner := 0; corner < 4 && next[k] < 0; corner++ {
			for _, other := range starts[[2]int{int(p.X + near*float64(corner%2*2-1)), int(p.Y + near*float64(corner/2*2-1))}] {
				if other != k && next[k] < 0 && !follows[other] && inCells(lines[other][0]).Distance(p) < near {
					next[k], follows[other], merged[lines[other][0]] = other, true, line[len(line)-1]
				}
			}
		}
	}
	for _, path := range slices.Concat(lines, o.Region) {
		for i, p := range path {
			if to, ok := merged[p]; ok {
				path[i] = to
			}
		}
	}
	// Open chains first. What is left then is loops.
	o.Lines = nil
	for _, loops := range []bool{false, true} {
		for first := range lines {
			if lines[first] == nil || follows[first] != loops {
				continue
			}
			chain := geom.Polyline{lines[first][0]}
			for k := first; k >= 0 && lines[k] != nil; k = next[k] {
				chain, lines[k] = append(chain, lines[k][1:]...), nil
			}
			o.Lines = append(o.Lines, chain)
		}
	}
}
