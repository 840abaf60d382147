package vec

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
)

// The lower half holds NaN, as borrowed memory may.
func TestATriangleSolvesItsSystem(t *testing.T) {
	r, spend := rand.New(rand.NewPCG(7, 8)), func(int) bool { return true }
	for size := range 45 {
		triangle, rows, weights := NewTriangle(size), make([][]float64, size), make([]float64, 60)
		Fill(weights, 0.5)
		for k := range rows {
			rows[k] = random(r, len(weights))
			Fill(triangle.Row(k)[:k], math.NaN())
		}
		want, got := random(r, size), make([]float64, size)
		for j := range rows {
			for k := range rows {
				got[j] += 0.5 * floats.Dot(rows[j], rows[k]) * want[k]
			}
		}
		triangle.AddGram(rows, weights, spend)
		sound := triangle.Factorise(1e-12, spend)
		if triangle.Solve(got); !sound || !floats.EqualApprox(got, want, 1e-9) {
			t.Errorf("size %d: got %v, want %v; sound: %v", size, got, want, sound)
		}
	}
}
