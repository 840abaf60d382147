package solver

import (
	"cmp"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

const (
	// tile is how many points in a row share a band.
	tile = 64
	// Sorting pays where bands leave out a good part of the matrix.
	widestBands = 0.85
)

// band is the run of points from one place up to another.
type band struct{ from, to int }

func (b band) length() int { return b.to - b.from }

// layout is the order in which the solver keeps the points. Under a narrow kernel they are sorted along
// an axis, so that each row of K is 0 outside a band. Otherwise they are dealt out so that any run of
// them is a fair sample, however the problem is sorted.
type layout struct {
	// order gives each point's place in the problem.
	order []int
	// bands has one for each tile if the points are sorted. They run over whole tiles, and K stays symmetric.
	bands []band
}

func newLayout(k kernel.Kernel, points []geom.Point) layout {
	dealt := layout{order: deal(len(points))}
	if len(points) <= 4*tile {
		return dealt
	}
	reach, bounds := kernel.TraitsOf(k).Fading.Reach(), geom.Bounds(points)
	if !(reach < max(bounds.Width(), bounds.Height())) {
		return dealt
	}
	along := bounds.Lengthwise
	order := slices.Clone(dealt.order)
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(along(points[i]), along(points[j])) })
	tiles := slices.Collect(slices.Chunk(order, tile))
	apart := func(low, high []int) bool { return along(points[high[0]])-along(points[low[len(low)-1]]) > reach }
	bands, first, end, kept := make([]band, len(tiles)), 0, 0, 0
	for t, own := range tiles {
		for apart(tiles[first], own) {
			first++
		}
		for end < len(tiles) && !apart(own, tiles[end]) {
			end++
		}
		bands[t], kept = band{first * tile, min(end*tile, padded(len(points)))}, kept+end-first
	}
	if float64(kept) < widestBands*float64(len(tiles)*len(tiles)) {
		return layout{order, bands}
	}
	return dealt
}

// band returns that of point i.
func (l *layout) band(i int) band {
	if l.bands == nil {
		return band{0, padded(len(l.order))}
	}
	return l.bands[i/tile]
}

// runEnd returns where the points from i on stop sharing its band, or the limit if that comes first.
func (l *layout) runEnd(i, limit int) int {
	if l.bands == nil {
		return limit
	}
	return min(i/tile*tile+tile, limit)
}

// rounds returns an order in which to visit so many points, or blocks of them, such that any few in a row are a fair sample.
func (l *layout) rounds(count int) []int {
	if l.bands != nil {
		return deal(count)
	}
	order := make([]int, count)
	for i := range order {
		order[i] = i
	}
	return order
}

// deal returns 0 to n−1 in strides of about n over the golden ratio.
func deal(n int) []int {
	stride := int(float64(n) / math.Phi)
	for gcd(stride, n) > 1 {
		stride++
	}
	order := make([]int, n)
	for i := 1; i < n; i++ {
		if order[i] = order[i-1] + stride; order[i] >= n {
			order[i] -= n
		}
	}
	return order
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
