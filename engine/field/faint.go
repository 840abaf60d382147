package field

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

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
	// A window has faintCells along a side, each of which keeps the terms that count in it, up to mostNear.
	faintCells, mostNear = 24, 256
	// Bumps are narrow if their centres span narrowSpan times 1/Rate, so that far from them a plain sum underflows.
	narrowSpan = 60
)

// faint is a sum with no bias. Far from the data, terms too small to count elsewhere decide its sign.
type faint struct {
	quick Field
	// floor is the size below which the quick form's digits cannot be trusted.
	floor  float64
	whole  *rows
	fading kernel.Fading
	narrow bool
	// cells holds the terms that count in each part of a window, if it has been given one, as they are wanted.
	window geom.Window
	cells  []atomic.Pointer[rows]
}

// Faint is Sum with no bias, and with the true sign however small it is. The rounding is Sum's.
func Faint(k kernel.Kernel, terms []Term, rounding float64) Field {
	fading := kernel.TraitsOf(k).Fading
	f := &faint{quick: Sum(k, terms, 0), floor: 1e6 * rounding, whole: newRows(k, terms, 0), fading: fading}
	extent := math.Hypot(slices.Max(f.whole.xs)-slices.Min(f.whole.xs), slices.Max(f.whole.ys)-slices.Min(f.whole.ys))
	f.narrow = fading.Squared && extent*fading.Rate > narrowSpan
	if Costly(f.quick) && fading.Rate > 0 {
		f.quick, f.floor = f.whole, Faintest // That skips no term.
	}
	return f
}

// IsFaint reports whether a field came from Faint.
func IsFaint(f Field) bool {
	_, ok := f.(*faint)
	return ok
}

func (f *faint) At(p geom.Point) float64 {
	if f.narrow {
		return f.exact(f.termsAt(p), p)
	}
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
func (f *faint) exact(r *rows, p geom.Point) float64 {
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
func (f *faint) falls(dst []float64, c columns, p geom.Point) (least float64) {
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

func (f *faint) Grid(ctx context.Context, dst, xs, ys []float64) error {
	if err := f.quick.Grid(ctx, dst, xs, ys); err != nil {
		return err
	}
	const batch = 12 // rows
	return pace.Batches(ctx, len(ys), batch, func(bottom, top int) {
		for j := bottom; j < top; j++ {
			values := row(dst, j, len(xs))
			for i, value := range values {
				if p := (geom.Point{X: xs[i], Y: ys[j]}); math.Abs(value) < f.floor {
					values[i] = f.exact(f.termsAt(p), p)
				}
			}
		}
	})
}

// over is Over, and leaves f as it is.
func (f *faint) over(ctx context.Context, w geom.Window, places int) (_ Field, err error) {
	f = new(*f)
	if f.fading.Rate > 0 && w.Width() > 0 && w.Height() > 0 {
		f.window, f.cells = w, make([]atomic.Pointer[rows], faintCells*faintCells)
	}
	f.quick, err = Over(ctx, f.quick, w, places)
	return f, err
}

// termsAt returns some of the terms, among which are all that count at p.
func (f *faint) termsAt(p geom.Point) *rows {
	w := &f.window
	if f.cells == nil || !w.Contains(p) {
		return f.whole
	}
	width, height := w.Width(), w.Height()
	i, j := min(int((p.X-w.XMin)/width*faintCells), faintCells-1), min(int((p.Y-w.YMin)/height*faintCells), faintCells-1)
	near := f.cells[j*faintCells+i].Load()
	if near == nil {
		width, height = width/faintCells, height/faintCells
		near = f.near(geom.Point{X: w.XMin + (float64(i)+0.5)*width, Y: w.YMin + (float64(j)+0.5)*height}, math.Hypot(width, height)/2)
		f.cells[j*faintCells+i].Store(near)
	}
	return near
}

// near returns the terms that count somewhere in a disc, or all of them if those are many.
func (f *faint) near(centre geom.Point, radius float64) *rows {
	all, room := f.whole, vec.Borrow(f.whole.size())
	defer room.Return()
	radius *= f.fading.Rate
	least := f.falls(room.Values, all.columns, centre)
	most := least + negligibleFall + 2*radius
	if f.fading.Squared {
		most = math.Pow(math.Hypot(math.Sqrt(least)+radius, math.Sqrt(negligibleFall))+radius, 2)
	}
	terms := make([]Term, 0, mostNear)
	for i, fall := range room.Values {
		if fall > most {
			continue
		}
		if len(terms) == min(mostNear, all.size()/2) {
			return all
		}
		terms = append(terms, Term{geom.Point{X: all.xs[i], Y: all.ys[i]}, all.weights[i]})
	}
	return newRows(all.kernel, terms, 0)
}
