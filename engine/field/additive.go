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
	// A curve is tried in the fewest pieces first, each a Chebyshev series of pieceTerms.
	fewestPieces, mostPieces, pieceTerms = 2, 64, 32
	// negligible is a coefficient's share of the sum's terms. Rounding alone leaves about a tenth of it.
	negligible = 1e-14
	// worthTabulating is more places than a dataset has points, whose scores are always summed in full.
	worthTabulating = 25_000
)

// additive is a sum that is a function of x plus one of y. As two short series,
// it costs the same however many terms it has.
type additive struct {
	products
	window     geom.Window
	across, up curve
}

// tabulate returns the sum as an additive, or as it is if that would not be true to within rounding.
func (p products) tabulate(ctx context.Context, w geom.Window) (_ Field, err error) {
	if slices.ContainsFunc(p.parts, formula.Product.Mixed) {
		return p, nil
	}
	a := &additive{products: p, window: w}
	for _, part := range p.parts {
		own := &a.across
		if part.Up == nil {
			*own, err = p.fit(ctx, part.Across, w.XMin, w.XMax, p.xs)
		} else {
			own = &a.up
			*own, err = p.fit(ctx, part.Up, w.YMin, w.YMax, p.ys)
		}
		if own.pieces == nil {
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

// curve is a function on an interval, in equal pieces. With none, it is 0.
type curve struct {
	low, perUnit float64
	pieces       [][]float64
}

// at is Clenshaw's recurrence, for the even and the odd terms side by side, since each step waits for the last.
func (c *curve) at(v float64) float64 {
	if c.pieces == nil {
		return 0
	}
	place := (v - c.low) * c.perUnit
	k := min(int(place), len(c.pieces)-1)
	series, t := c.pieces[k], 2*(place-float64(k))-1
	twice := 4*t*t - 2 // T₂
	var even, lastEven, odd, lastOdd float64
	for i := len(series) - 1; i > 0; i -= 2 {
		odd, lastOdd = twice*odd+(series[i]-lastOdd), odd
		even, lastEven = twice*even+(series[i-1]-lastEven), even
	}
	return even - twice/2*lastEven + t*(odd-lastOdd)
}

// cosines has a row for each of a piece's nodes, with its share in each coefficient.
var cosines = func() (table [pieceTerms * pieceTerms]float64) {
	for node := range pieceTerms {
		for k := range pieceTerms {
			table[node*pieceTerms+k] = math.Cos(math.Pi*float64(k*(2*node+1)%(4*pieceTerms))/(2*pieceTerms)) * 2 / pieceTerms
		}
		table[node*pieceTerms] /= 2
	}
	return table
}()

// fit follows the weighted sum of one factor from low to high. It gives no pieces if it cannot.
func (p products) fit(ctx context.Context, factor *formula.Rows, low, high float64, centres []float64) (curve, error) {
	// A spike too narrow for the nodes to see would stand on a term's own centre.
	var trials []float64
	for i := 0; i < len(centres); i += 1 + len(centres)/16 {
		if low <= centres[i] && centres[i] <= high {
			trials = append(trials, centres[i])
		}
	}
	for count := fewestPieces; count <= mostPieces; count *= 2 {
		c, places := curve{low: low, perUnit: float64(count) / (high - low)}, make([]float64, count*pieceTerms)
		for i := range places {
			places[i] = low + (float64(i/pieceTerms)+(1+math.Cos(math.Pi*(float64(i%pieceTerms)+0.5)/pieceTerms))/2)/c.perUnit
		}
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
		if c.follows(values[:len(places)], negligible*size) && c.passes(trials, values[len(places):], pieceTerms*negligible*size) {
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

// series returns the coefficients of a piece's values as far as they count, or nil if they do not die away.
func series(values []float64, floor float64) []float64 {
	coefficients := make([]float64, pieceTerms)
	vec.AddRows(coefficients, values, cosines[:])
	length := pieceTerms
	for length > 1 && math.Abs(coefficients[length-1]) <= floor {
		length--
	}
	if length > pieceTerms-2 || !geom.Finite(floor) {
		return nil
	}
	return coefficients[:roundUp(length, 2)]
}

// follows makes the pieces from the values at their nodes.
func (c *curve) follows(values []float64, floor float64) bool {
	for k := range len(values) / pieceTerms {
		if c.pieces = append(c.pieces, series(row(values, k, pieceTerms), floor)); c.pieces[k] == nil {
			return false
		}
	}
	return true
}

func (c *curve) passes(places, values []float64, tolerance float64) bool {
	for i, place := range places {
		if !(math.Abs(c.at(place)-values[i]) <= tolerance) {
			return false
		}
	}
	return true
}
