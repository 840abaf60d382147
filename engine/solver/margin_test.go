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
	for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 0.1}, kernel.RBF{Sigma: 0.6}, kernel.Laplacian{Sigma: 2}, kernel.NewPoly(4, 1), kernel.NewPoly(8, 0.5)} {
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

// At so high a C the coefficients have lost the digits of f, and the primal needs w to go on from.
func TestMarginGivesThePlaneWhereTheDualIsNoisy(t *testing.T) {
	const c = 1e6
	p := generated("checkerboard", 200, 0.45, kernel.NewPoly(8, 3), c)
	want := mustSolve(t, p, Settings{})
	p.C = 1
	found, margin, err := Margin(t.Context(), p.posed(), floats.Norm(want.Coef, 1)/c, 1e-9, Settings{})
	if err != nil || found.Plane == nil || want.Plane == nil {
		t.Fatalf("the planes are %v and %v; %v", found.Plane, want.Plane, err)
	}
	if w := found.Scaled(1/margin, 0).Plane.W; floats.Distance(w, want.Plane.W, 2) > 1e-3*floats.Norm(w, 2) {
		t.Errorf("w is %v, and should be %v", w, want.Plane.W)
	}
}

func TestMarginStopsAtTheLeastWhereClassesOverlap(t *testing.T) {
	for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 2}, kernel.NewPoly(5, 1)} {
		p := generated("moons", 300, 0.5, k, 1).posed()
		if _, margin, err := Margin(t.Context(), p, 3, 1e-6, Settings{}); err != nil || margin != 1e-6 {
			t.Errorf("%v: the margin is %g; %v", k, margin, err)
		}
	}
}

// An interior point cannot fall through so many powers of ten, and a guess could send the search to a C that overflows.
func TestMarginThatFailsLeavesThePenaltyAlone(t *testing.T) {
	p := generated("moons", 200, 0.5, kernel.NewPoly(8, 1), 1e-48).posed()
	for i := range p.Points {
		p.Points[i].X, p.Points[i].Y = 900*p.Points[i].X+5000, 900*p.Points[i].Y
	}
	if found, margin, err := Margin(t.Context(), p, 10e-48, 1e-54, Settings{}); err != nil || margin != 1 || floats.Norm(found.Coef, 1) != 0 {
		t.Errorf("the margin is %g; %v", margin, err)
	}
}

func TestOnlyALaboriousSearchEndsInHaste(t *testing.T) {
	for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 0.15}, kernel.NewPoly(7, 1)} {
		for c, want := range map[float64]error{1e-4: nil, 1e3: ErrLaborious} {
			p := generated("checkerboard", 1200, 0.4, k, c).posed()
			p.Hasty = true
			if found, err := Solve(t.Context(), p, Settings{}); !errors.Is(err, want) || len(found.Coef) != 1200 {
				t.Errorf("%v at C = %g ended with %v and %d coefficients", k, c, err, len(found.Coef))
			}
		}
	}
}
