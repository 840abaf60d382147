package field

import (
	"context"
	"math"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

const (
	// Faintest is near to underflow. A smaller sum is given as a number below it that keeps its sign and its order.
	Faintest, faintestFall = 1e-280, 280 * math.Ln10
	// A term whose exponent is so far below the largest is lost in that one's rounding.
	negligibleFall = 40
)

// faint is a sum with no bias. Far from the data, terms too small to count elsewhere decide its sign.
type faint struct {
	quick Field
	// floor is the size below which the quick form's digits cannot be trusted.
	floor  float64
	whole  *rows
	fading kernel.Fading
}

// Faint is Sum with no bias, and with the true sign however small it is. The rounding is Sum's.
func Faint(k kernel.Kernel, terms []Term, rounding float64) Field {
	fading := kernel.TraitsOf(k).Fading
	f := faint{Sum(k, terms, 0), 1e6 * rounding, newRows(k, terms, 0), fading}
	if Costly(f.quick) && fading.Rate > 0 {
		f.floor = Faintest // It skips no term.
	}
	return f
}

// IsFaint reports whether a field came from Faint.
func IsFaint(f Field) bool {
	_, ok := f.(faint)
	return ok
}

func (f faint) At(p geom.Point) float64 {
	// Such a kernel's own sum is about as quick.
	if f.fading.Rate > 0 {
		return f.exact(f.whole, p)
	}
	if value := f.quick.At(p); !(math.Abs(value) < f.floor) {
		return value
	}
	return f.exact(f.whole, p)
}

// exact sums some of the terms.
func (f faint) exact(r *rows, p geom.Point) float64 {
	if f.fading.Rate == 0 {
		return denoised(r, p)
	}
	if sum := r.At(p); math.Abs(sum) > Faintest {
		return sum
	}
	room := vec.Borrow(r.size())
	defer room.Return()
	// Seen from the nearest term, none that counts underflows.
	values := room.Values
	least := f.falls(values, r.columns, p)
	vec.Plane(values, -1, values, 0, r.xs, least)
	vec.Exp(values)
	share := vec.Dot(r.weights, values)
	return math.Copysign(Faintest*faintestFall/(least-math.Log(math.Abs(share))), share)
}

// denoised is the sum of any kernel's terms, or 0 if that is within their rounding.
func denoised(r *rows, p geom.Point) float64 {
	room := vec.Borrow(r.size())
	defer room.Return()
	values := room.Values
	kernel.Row(r.kernel, values, p, r.xs, r.ys)
	var sum, size float64
	for i, value := range values {
		sum, size = sum+r.weights[i]*value, size+math.Abs(r.weights[i]*value)
	}
	if math.Abs(sum) <= 64*Epsilon*size {
		return 0
	}
	return sum
}

// falls sets dst to −log K for each term, and returns the least.
func (f faint) falls(dst []float64, c columns, p geom.Point) (least float64) {
	least = math.MaxFloat64
	for i := range dst {
		dx, dy := (c.xs[i]-p.X)*f.fading.Rate, (c.ys[i]-p.Y)*f.fading.Rate
		if dst[i] = dx*dx + dy*dy; !f.fading.Squared {
			dst[i] = math.Sqrt(dst[i])
		}
		if dst[i] < least {
			least = dst[i]
		}
	}
	return least
}

func (f faint) Grid(ctx context.Context, dst, xs, ys []float64) error {
	if err := f.quick.Grid(ctx, dst, xs, ys); err != nil {
		return err
	}
	const block = 12 // nodes along a side, which share a choice of terms
	return pace.Batches(ctx, len(ys), block, func(bottom, top int) {
		room, near := make([]float64, f.whole.size()), *f.whole
		near.columns = columns{}
		for left := 0; left < len(xs); left += block {
			right, chosen := min(left+block, len(xs)), false
			for j := bottom; j < top; j++ {
				for i, value := range row(dst, j, len(xs))[left:right] {
					if !(math.Abs(value) < f.floor) {
						continue
					}
					if !chosen {
						near.columns, chosen = f.near(near.columns, geom.Window{XMin: xs[left], XMax: xs[right-1], YMin: ys[bottom], YMax: ys[top-1]}, room), true
					}
					dst[j*len(xs)+left+i] = f.exact(&near, geom.Point{X: xs[left+i], Y: ys[j]})
				}
			}
		}
	})
}

// near returns the terms that count somewhere in a window, in the memory of the last such.
func (f faint) near(last columns, w geom.Window, room []float64) columns {
	all := f.whole.columns
	if f.fading.Rate == 0 {
		return all
	}
	centre, radius := geom.Point{X: w.XMin + w.Width()/2, Y: w.YMin + w.Height()/2}, math.Hypot(w.Width(), w.Height())/2
	radius *= f.fading.Rate
	least := f.falls(room, all, centre)
	most := least + negligibleFall + 2*radius
	if f.fading.Squared {
		most = math.Pow(math.Hypot(math.Sqrt(least)+radius, math.Sqrt(negligibleFall))+radius, 2)
	}
	c := columns{last.xs[:0], last.ys[:0], last.weights[:0]}
	for i, fall := range room {
		if !(fall > most) {
			c.xs, c.ys, c.weights = append(c.xs, all.xs[i]), append(c.ys, all.ys[i]), append(c.weights, all.weights[i])
		}
	}
	for c.size()%4 != 0 {
		c.xs, c.ys, c.weights = append(c.xs, c.xs[0]), append(c.ys, c.ys[0]), append(c.weights, 0)
	}
	return c
}
