package solver

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

// banded draws a problem whose kernel is narrow enough for bands. Some have many points at one place along the axis.
func (d dice) banded(t *testing.T) svm {
	p := d.problem(400 + d.IntN(300))
	p.Kernel = []kernel.Kernel{kernel.RBF{Sigma: d.scale(0.01, 0.045)}, kernel.Laplacian{Sigma: d.scale(0.002, 0.012)}}[d.IntN(2)]
	if d.IntN(3) == 0 {
		for i, at := range p.Points {
			p.Points[i] = geom.Point{X: math.Round(8*at.X) / 8, Y: math.Round(30*at.Y) / 30}
		}
	}
	if newLayout(p.Kernel, p.Points).bands == nil {
		t.Fatalf("%+v gives no bands", p.Kernel)
	}
	return p
}

func TestBandsAreSymmetricAndLeaveOutNothingThatCounts(t *testing.T) {
	forSeeds(t, 10, func(t *testing.T, d dice) {
		p := d.banded(t)
		l := newLayout(p.Kernel, p.Points)
		holds := func(i, j int) bool { return l.band(i).from <= j && j < l.band(i).to }
		for i, first := range l.order {
			for j, second := range l.order[:i+1] {
				if value := p.Kernel.Eval(p.Points[first], p.Points[second]); holds(i, j) != holds(j, i) || !holds(i, j) && value > 1e-17 {
					t.Fatalf("K(%d, %d) = %g, with bands %v and %v", i, j, value, l.band(i), l.band(j))
				}
			}
		}
	})
}

func TestOptimalWithinBands(t *testing.T) {
	forSeeds(t, 20, func(t *testing.T, d dice) {
		p := d.banded(t)
		checkOptimal(t, p, mustSolve(t, p, Settings{}))
		checkConditions(t, d.general(p))
	})
}

func TestOptimalWithMoreBandsThanTheCacheHolds(t *testing.T) {
	p := generated("moons", 2901, 0.3, kernel.RBF{Sigma: 0.07}, 30)
	if l := newLayout(p.Kernel, p.Points); l.bands == nil || footprint(l.band(len(p.Points)/2).length())*len(p.Points) < rowCache {
		t.Fatal("the problem has no bands, or they all fit")
	}
	checkOptimal(t, p, mustSolve(t, p, Settings{}))
}

func TestBandsLeaveTheMarginAsItWas(t *testing.T) {
	forSeeds(t, 8, func(t *testing.T, d dice) {
		p := d.banded(t)
		p.C = 1
		sum, whole := floats.Norm(mustSolve(t, p, Settings{}).Coef, 1), p
		whole.Kernel = evalOnly{p.Kernel}
		var margins []float64
		for _, each := range []svm{p, whole} {
			_, margin, err := Margin(t.Context(), each.posed(), sum/2, 1e-6, Settings{})
			if err != nil {
				t.Fatal(err)
			}
			margins = append(margins, margin)
		}
		if slices.Max(margins) > 1.01*slices.Min(margins) {
			t.Errorf("the margin is %g with bands, and %g without", margins[0], margins[1])
		}
	})
}
