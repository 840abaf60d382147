//go:build !purego

package vec

import (
	"math"

	"golang.org/x/sys/cpu"
)

var accelerated = cpu.X86.HasAVX2 && cpu.X86.HasFMA

// eightWide lets the exponentials, the product, the searches and the loops over four rows take eight elements at a time.
//
//nolint:unused // The assembly reads it.
var eightWide = cpu.X86.HasAVX512F

// TermCost is about how many multiply-adds take as long as one term of SumGaussians.
const TermCost = 12

// Run is the multiple of columns at which AddRows and AddProduct are quickest.
const Run = 16

// expTable holds exp's constants, each eight times over. With k the integer
// nearest x/ln 2 and r = x − k·ln 2, eˣ = 2ᵏ⁻¹·2eʳ, and 2eʳ is its Taylor series.
//
//nolint:unused // The assembly reads it.
var expTable = func() (table [19][8]float64) {
	const ln2High = 0x1.62e42feep-1 // short enough that k·ln2High is exact
	constants := []float64{
		-708.4, // makes the exponent of 2ᵏ⁻¹ all zeros
		710,    // overflows
		math.Log2E,
		0x1.8p52 + 1022, // rounds, and leaves the biased k − 1 in the low bits
		ln2High,
		math.Ln2 - ln2High,
	}
	for n, term := 1, 2.0; len(constants) < len(table); n++ {
		constants = append(constants, term)
		term /= float64(n)
	}
	for i, c := range constants {
		table[i] = [8]float64{c, c, c, c, c, c, c, c}
	}
	return table
}()

// leaders holds the best value that each lane has seen, and where.
type leaders struct {
	value [Lanes]float64
	at    [Lanes]int
}

// greatest returns the greatest of sign·value. Ties go to the first place.
func (l *leaders) greatest(sign float64) (value float64, at int) {
	value, at = l.value[0], l.at[0]
	for k := 1; k < Lanes; k++ {
		if v := l.value[k]; sign*v > sign*value || v == value && l.at[k] < at {
			value, at = v, l.at[k]
		}
	}
	return value, at
}

func extremes(r, up, down []float64, s *Span) {
	var top, bottom leaders
	extremeLanes(r, up, down, &top, &bottom)
	s.Top, s.TopAt = top.greatest(1)
	s.Bottom, s.BottomAt = bottom.greatest(-1)
}

func partner(r, down, diag, row []float64, p *pairing) {
	var best leaders
	partnerLanes(r, down, diag, row, p.top, p.self, p.floor, &best)
	p.gain, p.at = best.greatest(1)
}

//go:noescape
func extremeLanes(r, up, down []float64, top, bottom *leaders)

//go:noescape
func partnerLanes(r, down, diag, row []float64, top, self, floor float64, best *leaders)

//go:noescape
func subtractRows(dst []float64, rows [][]float64, weights []float64, from int)

//go:noescape
func dotRows(rows *[4][]float64, v []float64, dots *[4]float64)

//go:noescape
func crossRows(rows *[4][]float64, v []float64, dots, weights *[4]float64, dst []float64)

//go:noescape
func relayRows(rows *[4][]float64, v []float64, dots, weights *[4]float64, dst []float64, earlier *[4][]float64)

//go:noescape
func rotate(dst, src, x []float64, cos, sin float64)

// In all of the rest n is a positive multiple of 4, and for addProduct and between,
// of 8. addProduct does four rows.

//go:noescape
func dot(x, y *float64, n int) float64

//go:noescape
func plane(dst, x, y *float64, n int, a, b, c float64)

//go:noescape
func mul(dst, x, y *float64, n int)

//go:noescape
func exp(x *float64, n int)

//go:noescape
func gaussian(dst, x, y *float64, n int, x0, y0, scale float64)

//go:noescape
func sumGaussians(weights, x, y *float64, n int, x0, y0, scale float64) float64

//go:noescape
func falloff(dst, x, y *float64, n int, x0, y0, scale float64)

//go:noescape
func sumFalloffs(weights, x, y *float64, n int, x0, y0, scale float64) float64

//go:noescape
func sumLogistics(weights, x, y *float64, n int, a, b, c float64) float64

//go:noescape
func divide(dst, x, y *float64, n int, shift float64)

//go:noescape
func addQuotients(dst, a, b, rows *float64, n, stride int)

//go:noescape
func addProduct(dst, a, b *float64, n, depth, dstStride, aStride, bStride int)

//go:noescape
func addRows(dst, weights, rows *float64, n, count, stride int)

//go:noescape
func between(bits *uint64, x *float64, n int, low, high float64)
