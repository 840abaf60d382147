package solver

import (
	"errors"
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/kernel"
)

// The SVM at some C has a sum of α, from which Margin must find that C and those α again.
func TestMarginFindsThePenaltyOfASum(t *testing.T) {
	for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 0.1}, kernel.RBF{Sigma: 0.6}, kernel.Laplacian{Sigma: 2}} {
		for _, c := range []float64{20, 300} {
			p := generated("moons", 300, 0.35, k, c)
			want := mustSolve(t, p, Settings{}).Coef
			found, margin, err := Margin(t.Context(), generated("moons", 300, 0.35, k, 1).posed(), floats.Norm(want, 1)/c, 1e-6, Settings{})
			if err != nil || !found.Converged || math.Abs(margin*c-1) > 0.01 {
				t.Fatalf("%v: C = %g came back as %g; %v", k, c, 1/margin, err)
			}
			floats.Scale(1/margin, found.Coef)
			if off := floats.Distance(found.Coef, want, 1) / floats.Norm(want, 1); off > 0.01 {
				t.Errorf("%v at C = %g: the coefficients are off by %g of their sum", k, c, off)
			}
		}
	}
}

func TestMarginStopsAtTheLeastWhereClassesOverlap(t *testing.T) {
	p := generated("moons", 300, 0.5, kernel.RBF{Sigma: 2}, 1).posed()
	if _, margin, err := Margin(t.Context(), p, 3, 1e-6, Settings{}); err != nil || margin != 1e-6 {
		t.Errorf("the margin is %g; %v", margin, err)
	}
}

func TestOnlyALaboriousSearchEndsInHaste(t *testing.T) {
	for c, want := range map[float64]error{0.1: nil, 1e5: ErrLaborious} {
		p := generated("moons", 1200, 0.4, kernel.RBF{Sigma: 0.15}, c).posed()
		p.Hasty = true
		if found, err := Solve(t.Context(), p, Settings{}); !errors.Is(err, want) || len(found.Coef) != 1200 {
			t.Errorf("C = %g ended with %v and %d coefficients", c, err, len(found.Coef))
		}
	}
}
