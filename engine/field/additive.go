package field

import (
	"context"
	"math"
	"slices"

	"kernelscope/engine/formula"
	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

const (
	// A curve is tried in the fewest pieces first.
	fewestPieces, mostPieces = 2, 64
	// negligible is a coefficient's share of the sum's terms. Rounding alone leaves about a tenth of it.
	negligible = 1e-14
	// worthTabulating is about twice the places that fitting the curves takes.
	worthTabulating = 2000
)

// additive is a sum that is a function of x plus one of y. As two tables,
// it costs the same however many terms it has.
type additive struct {
	products
	window     geom.Window
	across, up curve
}

func (p products) additive() bool { return !slices.ContainsFunc(p.parts, formula.Product.Mixed) }

// tabulate returns the sum as an additive, or as it is if that would not be true to within rounding.
func (p products) tabulate(ctx context.Context, w geom.Window) (_ Field, err error) {
	a := &additive{products: p, window: w}
	for _, part := range p.parts {
		own := &a.across
		if part.Up == nil {
			*own, err = p.fit(ctx, part.Across, w.XMin, w.XMax, p.xs)
		} else {
			own = &a.up
			*own, err = p.fit(ctx, part.Up, w.YMin, w.YMax, p.ys)
		}
		if own.bits == nil {
			return p, err
		}
	}
	return a, nil
}

func (a *additive) At(p geom.Point) float64 {
	if !a.window.Contains(p) {
		return a.products.At(p)
	}
	return a.across.at(p.X) + a.up.at(p.Y) + a.bias
}

func (a *additive) Grid(ctx context.Context, dst, xs, ys []float64) error {
	if !covers(a.window, xs, ys) {
		return a.products.Grid(ctx, dst, xs, ys)
	}
	across := make([]float64, len(xs))
	for i, x := range xs {
		across[i] = a.across.at(x)
	}
	for j, y := range ys {
		vec.Plane(row(dst, j, len(xs)), 1, across, 0, across, a.up.at(y)+a.bias)
	}
	return nil
}

// fit follows the weighted sum of one factor from low to high. It gives no bits if it cannot.
func (p products) fit(ctx context.Context, factor *formula.Rows, low, high float64, centres []float64) (curve, error) {
	// A spike too narrow for the nodes to see would stand on a term's own centre.
	var trials []float64
	for i := 0; i < len(centres); i += 1 + len(centres)/16 {
		if low <= centres[i] && centres[i] <= high {
			trials = append(trials, centres[i])
		}
	}
	for count := fewestPieces; count <= mostPieces; count *= 2 {
		places := pieceNodes(low, high, count)
		// One piece shows whether they are worth evaluating, and the middle has the data.
		probe, size, err := p.along(ctx, factor, row(places, count/2, pieceTerms))
		if err != nil {
			return curve{}, err
		} else if series(probe, negligible*size) == nil {
			continue
		}
		values, size, err := p.along(ctx, factor, append(places, trials...))
		if err != nil {
			return curve{}, err
		}
		if c, ok := newCurve(low, high, values[:len(places)], negligible*size); ok && c.passes(trials, values[len(places):], pieceTerms*negligible*size) {
			return c, nil
		}
	}
	return curve{}, nil
}

// along returns the weighted sum of a factor at each place, and about how large its terms are in all.
func (p products) along(ctx context.Context, factor *formula.Rows, places []float64) (sums []float64, size float64, _ error) {
	sums, term := make([]float64, len(places)), make([]float64, len(places))
	for k, weight := range p.weights {
		if k%128 == 0 {
			if err := pace.Check(ctx); err != nil {
				return nil, 0, err
			}
		}
		factor.Row(term, geom.Point{X: p.xs[k], Y: p.ys[k]}, places, places)
		vec.Axpy(sums, weight, term)
		size += math.Abs(weight) * math.Sqrt(vec.Dot(term, term)/float64(len(term)))
	}
	return sums, size, nil
}
