package solver

import (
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
	length := max(bounds.Width(), bounds.Height())
	if !(reach < length) {
		return dealt
	}
	// Each key is a place along the axis, in whole steps, above an index. In a browser, comparing points would keep a newer scene waiting.
	const steps, indexBits = 1 << 31, 32
	keys := make([]uint64, len(points))
	start := bounds.Lengthwise(geom.Point{X: bounds.XMin, Y: bounds.YMin})
	for i, p := range points {
		keys[i] = uint64((bounds.Lengthwise(p)-start)/length*steps)<<indexBits | uint64(i)
	}
	slices.Sort(keys)
	tiles := slices.Collect(slices.Chunk(keys, tile))
	apart := func(low, high []uint64) bool {
		return float64(high[0]>>indexBits)-float64(low[len(low)-1]>>indexBits) > reach/length*steps+1
	}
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
	if float64(kept) >= widestBands*float64(len(tiles)*len(tiles)) {
		return dealt
	}
	sorted := layout{make([]int, len(keys)), bands}
	for place, key := range keys {
		sorted.order[place] = int(uint32(key))
	}
	return sorted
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
