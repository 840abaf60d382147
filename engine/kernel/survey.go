package kernel

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"kernelscope/engine/formula"
	"kernelscope/engine/geom"
	"kernelscope/locale"
)

const (
	// surveyPairs is about how many pairs are tried: all of them, up to 500 points.
	surveyPairs = 250_000
	// largestValue leaves room for sums of kernel values.
	largestValue = 1e300
)

// survey refuses a formula that is not finite between the points, or not symmetric
// on them and around them. It reports whether it was finite around them too.
func (k *Formula) survey(points []geom.Point) (finite bool, _ error) {
	n := len(points)
	for i, p := range points {
		if !(math.Abs(k.Eval(p, p)) < largestValue) {
			return false, k.refusePair(points, i, i)
		}
	}
	all := slices.Concat(points, around(points))
	xs, ys := columns(all)
	tried := spread(n, surveyPairs/n)
	for _, column := range [][]float64{xs[:n], ys[:n]} {
		tried = append(tried, slices.Index(column, slices.Min(column)), slices.Index(column, slices.Max(column)))
	}
	for i := n; i < len(all); i++ {
		tried = append(tried, i)
	}
	there, back := make([]float64, len(all)), make([]float64, len(all))
	// One of dot and dist alone is symmetric as it stands.
	sided := k.Root.Uses(formula.X, formula.Y, formula.BX, formula.BY)
	if !sided {
		back = there
	}
	finite = true
	for _, i := range tried {
		// A place around the points meets them in their own rows.
		from := 0
		if i >= n {
			from = n
		} else if n*n <= surveyPairs {
			from = i // The earlier points have met it in theirs.
		}
		if k.rows.Row(there[from:], all[i], xs[from:], ys[from:]); sided {
			k.mirror.Row(back[from:], all[i], xs[from:], ys[from:])
		}
		worst, gap := [2]int{i, i}, [2]float64{} // among the points, and around them
		for j := from; j < len(all); j++ {
			switch {
			case math.Abs(there[j]) < largestValue && math.Abs(back[j]) < largestValue:
				if difference, side := math.Abs(there[j]-back[j]), min(1, max(0, j-n+1)); difference > gap[side] {
					worst[side], gap[side] = j, difference
				}
			case j >= n:
				finite = false
			case math.Abs(there[j]) < largestValue:
				return false, k.refusePair(points, j, i)
			default:
				return false, k.refusePair(points, i, j)
			}
		}
		if err := cmp.Or(k.checkSymmetry(all[i], all[worst[0]]), k.checkSymmetry(all[i], all[worst[1]])); err != nil {
			return false, err
		}
	}
	return finite, nil
}

// around returns places across a square that is a little larger than the points' window.
func around(points []geom.Point) []geom.Point {
	const count, plastic = 48, 1.324717957244746 // Its powers spread evenly in two dimensions.
	b := geom.Bounds(points)
	side := 1.25 * max(b.Width(), b.Height())
	places := make([]geom.Point, count)
	for i := range places {
		along := func(low, high, step float64) float64 {
			return (low+high)/2 + side*(math.Mod(float64(i+1)*step, 1)-0.5)
		}
		places[i] = geom.Point{X: along(b.XMin, b.XMax, 1/plastic), Y: along(b.YMin, b.YMax, 1/plastic/plastic)}
	}
	return places
}

func (k *Formula) checkSymmetry(a, b geom.Point) error {
	there, back := k.Eval(a, b), k.Eval(b, a)
	if there == back || !(math.Abs(there-back) > 16*(k.Doubt(a, b)+k.Doubt(b, a))) {
		return nil
	}
	digits := 4 + int(max(0, math.Log10(max(math.Abs(there), math.Abs(back))/math.Abs(there-back))))
	return locale.Refuse("error.formula.asymmetric", "a", place(a, digits), "b", place(b, digits),
		"there", fmt.Sprintf("%.*g", digits, there), "back", fmt.Sprintf("%.*g", digits, back))
}

// refusePair says why K(a, b) cannot be used for points i and j.
func (k *Formula) refusePair(points []geom.Point, i, j int) error {
	key := "error.formula.overflow"
	if k.Undefined(points[i], points[j]) {
		key = "error.formula.undefined"
	}
	return locale.Refuse(key, "i", i+1, "j", j+1, "a", place(points[i], 4), "b", place(points[j], 4))
}

func place(p geom.Point, digits int) string {
	return fmt.Sprintf("(%.*g, %.*g)", digits, p.X, digits, p.Y)
}
