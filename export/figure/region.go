package figure

import (
	"cmp"
	"image/color"
	"maps"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/look"
)

// region is a tinted part of the window, whose sides run from 0 to 1.
type region struct {
	tint  color.NRGBA
	rings []geom.Polyline
}

// regions returns the picture's tints in the order to paint them.
func (f *figure) regions() (regions []region) {
	if f.View.Hidden {
		return nil
	}
	flat := f.flat
	add := func(tint string, rings []geom.Polyline) {
		regions = append(regions, region{look.Colour(tint), wound(shares(rings, flat.Window))})
	}
	tints, _ := f.fit.Colours()
	if add(tints[0], []geom.Polyline{flat.Window.Ring()}); flat.Classes == nil {
		add(tints[3], flat.Lower.Region)
		add(tints[1], flat.Boundary.Region)
		add(tints[2], flat.Upper.Region)
	}
	for class, level := range slices.Backward(flat.Classes) {
		add(look.Classes[class].Colour+"-far", level.Region)
	}
	add("line", flat.Undefined)
	return append(regions, region{undefinedTint, shares(flat.TooFine, flat.Window)})
}

// hatch returns slanted lines across what rings on the page enclose, by the even-odd rule.
func hatch(rings []geom.Polyline) (lines []geom.Polyline) {
	const gap = 5
	// Line k is where x − y = k·gap.
	crossings := map[int][]float64{}
	for _, ring := range rings {
		for i, a := range ring {
			b := ring[(i+1)%len(ring)]
			from, to := (a.X-a.Y)/gap, (b.X-b.Y)/gap
			for k := math.Ceil(min(from, to)); k < max(from, to); k++ {
				crossings[int(k)] = append(crossings[int(k)], a.Y+(k-from)/(to-from)*(b.Y-a.Y))
			}
		}
	}
	for _, k := range slices.Sorted(maps.Keys(crossings)) {
		slices.Sort(crossings[k])
		for ends := range slices.Chunk(crossings[k], 2) {
			lines = append(lines, convert(ends, func(y float64) geom.Point { return pt(y+float64(k)*gap, y) }))
		}
	}
	return lines
}

// share says how far across and up a window a point is.
func share(p geom.Point, w geom.Window) geom.Point {
	return pt((p.X-w.XMin)/w.Width(), (p.Y-w.YMin)/w.Height())
}

func shares(lines []geom.Polyline, w geom.Window) []geom.Polyline {
	return moved(lines, func(p geom.Point) geom.Point { return share(p, w) })
}

func moved(lines []geom.Polyline, to func(geom.Point) geom.Point) []geom.Polyline {
	return convert(lines, func(line geom.Polyline) geom.Polyline { return convert(line, to) })
}

// wound turns rings that do not cross, so that the non-zero rule fills what
// the even-odd rule would: a ring within an odd number of others runs clockwise.
func wound(rings []geom.Polyline) []geom.Polyline {
	type probe struct {
		geom.Point
		ring int
		hole bool
	}
	var probes []probe
	for i, ring := range rings {
		if len(ring) > 2 {
			probes = append(probes, probe{Point: inRing(ring), ring: i})
		}
	}
	slices.SortFunc(probes, func(a, b probe) int { return cmp.Compare(a.Y, b.Y) })
	// Each edge toggles the probes whose rays to the left it crosses.
	for i, ring := range rings {
		for k, a := range ring {
			b := ring[(k+1)%len(ring)]
			j, _ := slices.BinarySearchFunc(probes, min(a.Y, b.Y), func(p probe, y float64) int { return cmp.Compare(p.Y, y) })
			for ; j < len(probes) && probes[j].Y < max(a.Y, b.Y); j++ {
				if p := &probes[j]; p.ring != i && a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) < p.X {
					p.hole = !p.hole
				}
			}
		}
	}
	for _, p := range probes {
		if clockwise := area(rings[p.ring]) < 0; clockwise != p.hole {
			slices.Reverse(rings[p.ring])
		}
	}
	return rings
}

// inRing returns a place just inside the ring's longest edge, along which another ring may run.
func inRing(ring geom.Polyline) (inside geom.Point) {
	longest, inward := -1.0, math.Copysign(1e-7, area(ring))
	for k, b := range ring[1:] {
		a := ring[k]
		if length := math.Abs(b.X-a.X) + math.Abs(b.Y-a.Y); length > longest {
			longest, inside = length, pt((a.X+b.X)/2-inward*(b.Y-a.Y), (a.Y+b.Y)/2+inward*(b.X-a.X))
		}
	}
	return inside
}

// area is positive for a ring that runs anticlockwise.
func area(ring geom.Polyline) (total float64) {
	for k := 2; k < len(ring); k++ {
		total += turn(ring[0], ring[k-1], ring[k]) / 2
	}
	return total
}

// turn is twice the signed area of a triangle.
func turn(a, b, c geom.Point) float64 { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }
