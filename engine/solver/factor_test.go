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

// Whatever it has gained and lost, the factor inverts the dot products of the
// vectors that remain, measured from the first.
func TestFactorFollowsItsVectors(t *testing.T) {
	const dim = 60
	forSeeds(t, 20, func(t *testing.T, d dice) {
		var memory arena
		f, vectors := newFactor(30, &memory), [][]float64{d.vector(dim)}
		relative := func(v []float64) []float64 { return floats.SubTo(make([]float64, dim), v, vectors[0]) }
		products := func(v []float64) (dots []float64) {
			for _, other := range vectors[1:] {
				dots = append(dots, floats.Dot(v, relative(other)))
			}
			return dots
		}
		for !f.full() {
			next := d.vector(dim)
			z := products(relative(next))
			f.forward(z)
			pivot := floats.Dot(relative(next), relative(next)) - floats.Dot(z, z)
			if k := d.IntN(3*f.size + 1); k < f.size {
				if k == 0 {
					pivot += f.rebase(z)
				} else {
					pivot += f.remove(k-1, z)
				}
				vectors = slices.Delete(vectors, k, k+1)
			}
			f.add(z, pivot)
			vectors = append(vectors, next)

			want, sum := d.vector(f.size), make([]float64, dim)
			for k, weight := range want {
				floats.AddScaled(sum, weight, relative(vectors[k+1]))
			}
			got := products(sum)
			f.forward(got)
			f.backward(got)
			checkClose(t, "solving", got, want)
		}
	})
}
