package solver

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
)

func (d dice) vector(n int) []float64 {
	v := make([]float64, n)
	for i := range v {
		v[i] = d.NormFloat64()
	}
	return v
}

func checkClose(t *testing.T, what string, got, want []float64) {
	t.Helper()
	if !floats.EqualApprox(got, want, 1e-10) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// Whatever it has gained and lost, the rows are moves that keep Σa, of length 1 and at right angles.
func TestFactorFollowsItsVectors(t *testing.T) {
	const dim = 60
	forSeeds(t, 20, func(t *testing.T, d dice) {
		var memory arena
		f, vectors := newFactor(30, &memory), [][]float64{d.vector(dim)}
		along := func(i int) []float64 { return combine(make([]float64, dim), f.rows[i], vectors[:i+1]) }
		relative := func(v []float64) []float64 { return floats.SubTo(make([]float64, dim), v, vectors[0]) }
		for probes := f.newProbes(3); !f.full(); {
			points := [][]float64{d.vector(dim), d.vector(dim), d.vector(dim)}
			for k, point := range points {
				probes[k].restart()
				probes[k].pivot = floats.Dot(relative(point), relative(point))
				for m, v := range vectors {
					probes[k].products[m] = floats.Dot(relative(point), relative(v))
				}
			}
			f.project(probes, 0, f.size)
			chosen := d.IntN(len(probes))
			p := &probes[chosen]
			for f.size > 1 && d.IntN(3) == 0 {
				k := d.IntN(f.size)
				f.remove(k, p)
				vectors = slices.Delete(vectors, k, k+1)
			}
			f.add(p)
			vectors = append(vectors, points[chosen])

			checkClose(t, "row 0", f.rows[0], make([]float64, len(f.rows[0])))
			for i := 1; i < f.size; i++ {
				got, want := []float64{floats.Sum(f.rows[i])}, make([]float64, i+1)
				for k := 1; k <= i; k++ {
					got = append(got, floats.Dot(along(i), along(k)))
				}
				want[i] = 1
				checkClose(t, "the sum and the dot products", got, want)
			}
		}
	})
}
