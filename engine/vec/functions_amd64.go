//go:build !purego

package vec

import "math"

// The tables hold each of the assembly's constants four times over. With x = 2ᵏ·m,
// √½ ≤ m < √2 and s = (m − 1)/(m + 1), log x = k·ln 2 + 2(s + s³/3 + s⁵/5 + …).
var (
	waveTable = fourfold(append([]float64{1 / math.Pi, rounder, piHigh, piLow}, sineSeries[:]...))
	logTable  = fourfold([]float64{
		math.Float64frombits(math.Float64bits(1) - math.Float64bits(math.Sqrt2/2)), // carries into the exponent from √2 on
		0x1p52, 0x1p52 + 1023, 1, math.Ln2,
		2, 2.0 / 3, 2.0 / 5, 2.0 / 7, 2.0 / 9, 2.0 / 11, 2.0 / 13, 2.0 / 15, 2.0 / 17, 2.0 / 19,
	})
)

func fourfold(constants []float64) (table [][4]float64) {
	for _, c := range constants {
		table = append(table, [4]float64{c, c, c, c})
	}
	return table
}

func roots(dst, x []float64) (done int) {
	if done = whole(len(dst)); done > 0 {
		rootBlocks(&dst[0], &x[0], done)
	}
	return done
}

func logarithms(dst, x []float64) (done int) {
	if done = whole(len(dst)); done > 0 {
		logBlocks(&dst[0], &x[0], done, &logTable[0])
	}
	return done
}

func waves(dst, x []float64, phase float64) (done int) {
	if done = whole(len(dst)); done > 0 {
		waveBlocks(&dst[0], &x[0], done, &waveTable[0], phase)
	}
	return done
}

//go:noescape
func rootBlocks(dst, x *float64, n int)

//go:noescape
func logBlocks(dst, x *float64, n int, table *[4]float64)

//go:noescape
func waveBlocks(dst, x *float64, n int, table *[4]float64, phase float64)
