package field

import (
	"math"
	"sync"

	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
)

// A curve is found in equal pieces, each a Chebyshev series of pieceTerms. It is
// kept in bits of those, each a polynomial of bitTerms, which is far quicker to evaluate.
const pieceTerms, bitsInPiece, bitTerms = 32, 32, 10

// curve is a function on an interval. With no bits, it is 0.
type curve struct {
	low, perUnit float64
	bits         []float64
}

// at is Estrin's scheme, in which few steps wait for another.
func (c *curve) at(v float64) float64 {
	if c.bits == nil {
		return 0
	}
	place := (v - c.low) * c.perUnit
	k := min(int(place), len(c.bits)/bitTerms-1)
	a, t := (*[bitTerms]float64)(c.bits[k*bitTerms:]), 2*(place-float64(k))-1
	t2 := t * t
	t4 := t2 * t2
	return a[0] + a[1]*t + (a[2]+a[3]*t)*t2 + (a[4]+a[5]*t+(a[6]+a[7]*t)*t2+(a[8]+a[9]*t)*t4)*t4
}

// pieceNodes returns where a curve of so many pieces needs the function's values.
func pieceNodes(low, high float64, count int) []float64 {
	places := make([]float64, count*pieceTerms)
	for i := range places {
		places[i] = low + (float64(i/pieceTerms)+(1+math.Cos(math.Pi*(float64(i%pieceTerms)+0.5)/pieceTerms))/2)*(high-low)/float64(count)
	}
	return places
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

// taylor has a row for each Chebyshev polynomial, with its Taylor series about the middle
// of each bit. They follow from Tₖ₊₁ = 2xTₖ − Tₖ₋₁, with x = middle + t/bitsInPiece.
var taylor = sync.OnceValue(func() []float64 {
	const width = bitsInPiece * bitTerms
	table := make([]float64, pieceTerms*width)
	for bit := range bitsInPiece {
		middle := float64(2*bit+1)/bitsInPiece - 1
		term := func(k int) []float64 { return row(row(table, k, width), bit, bitTerms) }
		term(0)[0], term(1)[0], term(1)[1] = 1, middle, 1.0/bitsInPiece
		for k := 2; k < pieceTerms; k++ {
			vec.Plane(term(k), 2*middle, term(k-1), -1, term(k-2), 0)
			vec.Axpy(term(k)[1:], 2.0/bitsInPiece, term(k - 1)[:bitTerms-1])
		}
	}
	return table
})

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
	return coefficients[:length]
}

// newCurve passes through the values at the pieceNodes. It fails if a piece's series does not die away to the floor.
func newCurve(low, high float64, values []float64, floor float64) (c curve, ok bool) {
	const width = bitsInPiece * bitTerms
	pieces := len(values) / pieceTerms
	c = curve{low, float64(pieces*bitsInPiece) / (high - low), make([]float64, pieces*width)}
	for k := range pieces {
		coefficients := series(row(values, k, pieceTerms), floor)
		if coefficients == nil {
			return curve{}, false
		}
		vec.AddRows(row(c.bits, k, width), coefficients, taylor())
	}
	return c, true
}

func (c *curve) passes(places, values []float64, tolerance float64) bool {
	for i, place := range places {
		if !(math.Abs(c.at(place)-values[i]) <= tolerance) {
			return false
		}
	}
	return true
}
