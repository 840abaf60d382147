package field_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

func square(centre geom.Point, half float64) geom.Window {
	return geom.Window{XMin: centre.X - half, XMax: centre.X + half, YMin: centre.Y - half, YMax: centre.Y + half}
}

func newTable(t *testing.T, k kernel.Kernel, w geom.Window, sums ...[]field.Term) *field.Table {
	t.Helper()
	table, err := field.NewTable(t.Context(), k, w, sums...)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestATableGivesEachSumThroughoutItsWindow(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 1))
	for range 12 {
		centre, half := geom.Point{X: 20 * r.NormFloat64(), Y: r.NormFloat64()}, math.Exp(r.NormFloat64())
		k, w := kernel.RBF{Sigma: half * (0.08 + r.Float64())}, square(centre, half)
		sums := [][]field.Term{randomTerms(r, 300, centre, half), randomTerms(r, 401, centre, 1.2*half)}
		table := newTable(t, k, w, slices.Clone(sums[0]), slices.Clone(sums[1]))
		places := []geom.Point{{X: w.XMin, Y: w.YMin}, {X: w.XMax, Y: w.YMax}, {X: w.XMin, Y: centre.Y}}
		for _, term := range randomTerms(r, 60, centre, half) {
			places = append(places, term.Centre)
		}
		for _, p := range places {
			var got, alone [2]float64
			if !table.At(got[:], p) || !table.Only(1).At(alone[:1], p) || alone[0] != got[1] {
				t.Fatalf("%v in %v: %v, and %g alone", p, w, got, alone[0])
			}
			for n, terms := range sums {
				want, near := 0.0, 1.0
				for _, term := range terms {
					value := k.Eval(term.Centre, p)
					want, near = want+term.Weight*value, near+math.Abs(term.Weight)*math.Sqrt(value)
				}
				if !(math.Abs(got[n]-want) <= 1e-10*near) {
					t.Fatalf("%v at %v gives %g, want %g", k, p, got[n], want)
				}
			}
		}
		if table.At(make([]float64, 2), geom.Point{X: w.XMax + half/100, Y: centre.Y}) {
			t.Error("there is a value outside the window")
		}
	}
}

// Far from the data only the tails decide between classes.
func TestATableKeepsATermsTail(t *testing.T) {
	k, terms := kernel.RBF{Sigma: 0.125}, slices.Repeat([]field.Term{{Weight: 1.0 / 128}}, 128)
	table := newTable(t, k, square(geom.Point{}, 1), terms)
	for _, x := range steps(0, 7*k.Sigma, 200) {
		got, p := []float64{0}, geom.Point{X: x, Y: x / 9}
		if want := k.Eval(geom.Point{}, p); !table.At(got, p) || !(math.Abs(got[0]-want) <= want/100) {
			t.Fatalf("%g at %v, want %g", got[0], p, want)
		}
	}
}

func TestThereIsNoTableWhereItWouldBeSlowOrWrong(t *testing.T) {
	terms, here := randomTerms(rand.New(rand.NewPCG(7, 2)), 300, geom.Point{}, 1), square(geom.Point{}, 1)
	for name, table := range map[string]*field.Table{
		"the Laplacian":       newTable(t, kernel.Laplacian{Sigma: 1}, here, terms),
		"a narrow RBF":        newTable(t, kernel.RBF{Sigma: 0.01}, here, terms),
		"far from the origin": newTable(t, kernel.RBF{Sigma: 1}, square(geom.Point{X: 1e9}, 1), terms),
	} {
		if table != nil {
			t.Errorf("there is one for %s", name)
		}
	}
}
