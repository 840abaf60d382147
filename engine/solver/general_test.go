package solver

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

// general draws a problem with its own target and bounds for each point, and a start within them.
func (d dice) general(from svm) Problem {
	p := from.posed()
	p.Linear, p.Start = d.vector(len(p.Points)), make([]float64, len(p.Points))
	for i := range p.Points {
		low, high := d.between(-2, 1), d.between(0, 3)
		p.Lower[i], p.Upper[i] = low, low+high
		p.Start[i] = min(low+high*d.between(0, 1), p.Upper[i])
	}
	return p
}

func TestAnyTargetBoundsAndStartMeetTheConditions(t *testing.T) {
	forSeeds(t, 150, func(t *testing.T, d dice) { checkConditions(t, d.general(d.problem(5+d.IntN(120)))) })
}

func checkConditions(t *testing.T, p Problem) {
	t.Helper()
	s, err := Solve(t.Context(), p, Settings{})
	if err != nil || !s.Converged {
		t.Fatalf("%v, with a violation of %g", err, s.Violation)
	}
	if got, want := floats.Sum(s.Coef), floats.Sum(p.Start); math.Abs(got-want) > 1e-9 {
		t.Errorf("Σa went from %g to %g", want, got)
	}
	objective, size := 0.0, 1.0
	for i, a := range s.Coef {
		f := 0.0
		for j, other := range s.Coef {
			term := other * p.Kernel.Eval(p.Points[i], p.Points[j])
			f, size = f+term, size+math.Abs(a*term)
		}
		objective += a * (f/2 - p.Linear[i])
		r := p.Linear[i] - f - s.B
		if a < p.Lower[i] || a > p.Upper[i] || a < p.Upper[i] && r > Tolerance || a > p.Lower[i] && r < -Tolerance {
			t.Fatalf("a = %g in [%g, %g] has the residual %g", a, p.Lower[i], p.Upper[i], r)
		}
	}
	if math.Abs(objective-s.Objective) > 1e-12*size {
		t.Errorf("the objective is %g, reported as %g", objective, s.Objective)
	}
}

// With t = 0 and Σa = 1.5, w is the point nearest the origin that the bounds allow.
func TestALoneFreePointKeepsItsShareOfTheSum(t *testing.T) {
	p := Problem{
		Points: []geom.Point{{X: 5}, {X: 2}, {X: 1}}, Kernel: kernel.Linear{},
		Linear: []float64{0, 0, 0}, Lower: []float64{0, 0, 0}, Upper: []float64{1, 1, 1}, Start: []float64{1, 0.5, 0},
	}
	s, err := Solve(t.Context(), p, Settings{})
	if err != nil || !slices.Equal(s.Coef, []float64{0, 0.5, 1}) || math.Abs(s.B+4) > 1e-12 || math.Abs(s.Objective-2) > 1e-12 {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestAStartAtTheAnswerTakesNoSteps(t *testing.T) {
	posed := generated("moons", 200, 0.25, kernel.RBF{Sigma: 0.4}, 10).posed()
	first, _ := Solve(t.Context(), posed, Settings{Target: 1e-11})
	posed.Start = first.Coef
	again, err := Solve(t.Context(), posed, Settings{Target: 1e-9})
	if err != nil || first.Iterations == 0 || again.Iterations != 0 || math.Abs(again.B-first.B) > 1e-9 {
		t.Errorf("%d steps to b = %g, and then %d to %g: %v", first.Iterations, first.B, again.Iterations, again.B, err)
	}
}

func TestAPlaneNearTheAnswerSavesStepsAndChangesNoValue(t *testing.T) {
	in := func(c float64) svm {
		p := generated("moons", 150, 0.3, kernel.NewPoly(5, 1), c)
		for i, at := range p.Points {
			p.Points[i] = geom.Point{X: 30 * at.X, Y: 30 * at.Y}
		}
		return p
	}
	near, p := mustSolve(t, in(900), Settings{}), in(1000)
	want, posed := mustSolve(t, p, Settings{}), p.posed()
	posed.StartPlane = near.Plane
	for _, a := range near.Coef {
		posed.Start = append(posed.Start, a/900*1000)
	}
	got, err := Solve(t.Context(), posed, Settings{})
	if err != nil || near.Plane == nil || !got.Converged || 2*got.Iterations > want.Iterations {
		t.Fatalf("%d steps against %d; converged: %v; %v", got.Iterations, want.Iterations, got.Converged, err)
	}
	on := func(plane *Plane, at geom.Point) float64 {
		features := make([]float64, len(plane.W))
		p.Kernel.(kernel.Explicit).Features(features, at)
		floats.Sub(features, plane.Origin)
		return floats.Dot(plane.W, features) + plane.Level
	}
	for _, at := range p.Points {
		if f, exact := on(got.Plane, at), on(want.Plane, at); math.Abs(f-exact) > 1e-4*max(1, math.Abs(exact)) {
			t.Fatalf("f is %g, not %g", f, exact)
		}
	}
}
