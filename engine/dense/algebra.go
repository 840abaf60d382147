package dense

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/vec"
)

// dots sets dst to the dot product of v with each row.
func dots(dst []float64, rows [][]float64, v []float64) {
	k := 0
	for ; k+4 <= len(rows); k += 4 {
		*(*[4]float64)(dst[k:]) = vec.DotRows((*[4][]float64)(rows[k:]), v)
	}
	for ; k < len(rows); k++ {
		dst[k] = vec.Dot(v, rows[k])
	}
}

// combine sets dst to Σ weights[k]·rows[k].
func combine(dst []float64, rows [][]float64, weights []float64) {
	clear(dst)
	vec.SubtractRows(dst, rows, weights, 0)
	scale(dst, -1)
}

func scale(v []float64, by float64) { vec.Plane(v, by, v, 0, v, 0) }

func shift(v []float64, by float64) { vec.Plane(v, 1, v, 0, v, by) }

func mean(v []float64) float64 { return floats.Sum(v) / float64(len(v)) }

func largest(v []float64) float64 { return floats.Norm(v, math.Inf(1)) }

// orthogonalise takes from v its parts along orthonormal rows, and returns them.
// The second pass removes what rounding left.
func orthogonalise(v []float64, rows [][]float64) []float64 {
	parts, more := make([]float64, len(rows)), make([]float64, len(rows))
	for range 2 {
		dots(more, rows, v)
		vec.SubtractRows(v, rows, more, 0)
		floats.Add(parts, more)
	}
	return parts
}
