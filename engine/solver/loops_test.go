package solver

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
)

func (d dice) vector(n int, choices ...float64) []float64 {
	v := make([]float64, n)
	for i := range v {
		if v[i] = d.NormFloat64(); len(choices) > 0 {
			v[i] = choices[d.IntN(len(choices))]
		}
	}
	return v
}

func checkClose(t *testing.T, what string, got, want []float64) {
	t.Helper()
	if !floats.EqualApprox(got, want, 1e-10) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func TestSearchesMatchPlainLoops(t *testing.T) {
	forSeeds(t, 200, func(t *testing.T, d dice) {
		n := lanes * d.IntN(20)
		r, diag, row := d.vector(n, -2, -1, 0, 0.5, 3), d.vector(n, 0, 1, 2), d.vector(n, -1, 0, 1)
		up, down := d.vector(n, 0, math.Inf(-1)), d.vector(n, 0, math.Inf(1))
		if got, want := extremes(r, up, down), extremesPlain(r, up, down); got != want {
			t.Errorf("extremes: got %+v, want %+v", got, want)
		}
		top := d.NormFloat64()
		if got, want := partner(r, down, diag, row, top, 1, 0.25), partnerPlain(r, down, diag, row, top, 1, 0.25); got != want {
			t.Errorf("partner: got %d, want %d", got, want)
		}
	})
}

func TestSumsMatchPlainLoops(t *testing.T) {
	forSeeds(t, 200, func(t *testing.T, d dice) {
		n, from := d.IntN(40), d.IntN(5)
		rows := make([][]float64, 4+d.IntN(8))
		for k := range rows {
			rows[k] = d.vector(n + from)
		}
		// The spare element shows a write past the end.
		got, weights, used := d.vector(n+1), d.vector(len(rows)), d.IntN(len(rows)+1)
		want := slices.Clone(got)
		subtractRows(got[:n], rows[:used], weights, from)
		subtractRowsPlain(want[:n], rows[:used], weights, from)
		checkClose(t, "subtractRows", got, want)

		dots, plainDots := dotRows((*[4][]float64)(rows), got[:n]), dotRowsPlain((*[4][]float64)(rows), got[:n])
		checkClose(t, "dotRows", dots[:], plainDots[:])

		x := d.vector(n + 1)
		plainX := slices.Clone(x)
		rotate(got, rows[0][:n], x, 0.6, -0.8)
		rotatePlain(want, rows[0][:n], plainX, 0.6, -0.8)
		checkClose(t, "rotate", append(got, x...), append(want, plainX...))
	})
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
