package picture

import (
	"cmp"
	"context"
	"math"
	"slices"

	"kernelscope/engine/geom"
)

const (
	// A regression's window is judged in so many strips, by so many probes in each, of which a few may miss.
	strips, probesInStrip, mostMissed = 8, 32, 2
	// stray is how far off the curve a probe must be to miss it, as a share of the window.
	stray = 1.0 / 50
)

// followed returns the stretches of a sampled curve that follow f, and rings round the strips where it does not.
func (d *drawing) followed(ctx context.Context, curve geom.Polyline) (stretches, tooFine []geom.Polyline, err error) {
	if d.continuous && !d.erratic {
		return []geom.Polyline{curve}, nil, nil
	}
	w, probes := d.Window, make([]geom.Point, strips*probesInStrip)
	for k := range probes {
		// Even steps could fall in line with a period.
		_, jitter := math.Modf(float64((k+1)*(k+1)) * math.Phi)
		probes[k].X = w.XMin + (float64(k)+jitter)/float64(len(probes))*w.Width()
	}
	values, err := d.model.Decisions(ctx, probes)
	if err != nil {
		return nil, nil, err
	}
	var missed [strips]int
	for k, p := range probes {
		missed[k/probesInStrip] += int(count(d.strays(curve, geom.Point{X: p.X, Y: values[k]})))
	}
	for strip, count := range missed {
		if count <= mostMissed {
			continue
		}
		blank := w
		blank.XMin, blank.XMax = w.XMin+float64(strip)/strips*w.Width(), w.XMin+float64(strip+1)/strips*w.Width()
		stretches, tooFine = append(stretches, curve[:firstFrom(curve, blank.XMin)]), append(tooFine, blank.Ring())
		curve = curve[firstFrom(curve, blank.XMax):]
	}
	return append(stretches, curve), tooFine, nil
}

// firstFrom returns the index of a curve's first vertex that is not left of x.
func firstFrom(curve geom.Polyline, x float64) int {
	i, _ := slices.BinarySearchFunc(curve, x, func(p geom.Point, x float64) int { return cmp.Compare(p.X, x) })
	return i
}

// strays reports whether p is visibly above the curve's vertices on both sides of it, or below both.
func (d *drawing) strays(curve geom.Polyline, p geom.Point) bool {
	w, i := d.Window, min(max(firstFrom(curve, p.X), 1), len(curve)-1)
	held := func(p geom.Point) float64 { return min(max(p.Y, w.YMin), w.YMax) }
	left, right := held(curve[i-1]), held(curve[i])
	return max(held(p)-max(left, right), min(left, right)-held(p)) > stray*w.Height()
}
