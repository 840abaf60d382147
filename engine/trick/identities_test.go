package trick

import (
	"math"
	"testing"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/picture"
)

func TestLiftingGivesKForEveryDegree(t *testing.T) {
	forSeeds(t, 40, func(t *testing.T, d dice) {
		a, b, c := d.point(), d.point(), float64(d.IntN(2))*d.between(0, 3)
		for degree := 1; degree <= MaxDegree; degree++ {
			coordinates, sum := LiftAndMultiply(kernel.NewPoly(degree, c), a, b)
			size := math.Pow(math.Abs(a.X*b.X)+math.Abs(a.Y*b.Y)+c, float64(degree))
			near(t, "T(a)·T(b)", sum, math.Pow(a.X*b.X+a.Y*b.Y+c, float64(degree)), 1e-13*size)
			if counted := int(featureCount(2, degree)); c > 0 && len(coordinates) != counted {
				t.Errorf("degree %d has %d coordinates, but %d are counted", degree, len(coordinates), counted)
			}
		}
	})
}

func TestShortcutsAreTheirMapsKernels(t *testing.T) {
	forSeeds(t, 20, func(t *testing.T, d dice) {
		for _, named := range kernel.Maps {
			k, a, b := mustMap(named.Formulas...), d.point(), d.point()
			shortcut := k.Traits().Shortcut
			if named.Name == "wave" {
				continue
			}
			_, sum := LiftAndMultiply(k, a, b)
			near(t, shortcut.Notation, shortcut.Eval(a, b), sum, 1e-13)
		}
	})
}

func TestSeriesConvergesForAnyPair(t *testing.T) {
	forSeeds(t, 600, func(t *testing.T, d dice) {
		k, a, step := kernel.RBF{Sigma: d.scale(0.01, 10)}, d.point(), d.point()
		if d.IntN(4) == 0 {
			a.X += 1e6
		}
		reach := k.Sigma * d.scale(0.01, 10)
		b := geom.Point{X: a.X + reach*step.X, Y: a.Y + reach*step.Y}
		s, want := k.Expand(a, b), k.Eval(a, b)
		near(t, "the sum", s.Sums[kernel.SeriesTerms-1], want, 1e-6*want)
		// The first term is the two Gaussians about the centre that is stated.
		first := k.Eval(a, s.Centre) * k.Eval(b, s.Centre)
		near(t, "the first term", s.Sums[0], first, 1e-4*first)
	})
}

func TestSeriesSurvivesExtremeWidths(t *testing.T) {
	a, b := geom.Point{X: 1}, geom.Point{X: -0.3, Y: 1e150}
	for _, sigma := range []float64{math.SmallestNonzeroFloat64, 1e-200, 1e-9, 1e300} {
		for _, other := range []geom.Point{a, b, {}, {Y: 1}} {
			k := kernel.RBF{Sigma: sigma}
			s := k.Expand(a, other)
			if !geom.Finite(append(s.Sums, s.Centre.X, s.Centre.Y)...) {
				t.Errorf("σ = %v gives %v", sigma, s)
			}
			near(t, "the sum", s.Sums[kernel.SeriesTerms-1], k.Eval(a, other), 1e-9)
		}
	}
}

func TestVotesAddUpToTheScore(t *testing.T) {
	forSeeds(t, 60, func(t *testing.T, d dice) {
		m := train(t, d.problem(d.kernel()))
		p := d.in(geom.Bounds(m.Points))
		votes := must(Votes(t.Context(), m, p))
		tolerance := 1e-9 * (1 + math.Abs(votes[0].Value))
		if _, constant := m.Constant(); constant {
			tolerance = 0.02
		}
		near(t, "the total", Total(votes)+m.B, m.Decision(p), tolerance)
		if len(votes) != len(m.Support) {
			t.Errorf("%d votes from %d support vectors", len(votes), len(m.Support))
		}
		for i := range votes[1:] {
			if math.Abs(votes[i].Value) < math.Abs(votes[i+1].Value) {
				t.Fatalf("vote %d is smaller than the next", i)
			}
		}
	})
}

func TestDropMeetsThePlaneAtRightAngles(t *testing.T) {
	forSeeds(t, 30, func(t *testing.T, d dice) {
		m := train(t, d.problem(d.kernel()))
		w := geom.Bounds(m.Points)
		lift, p := &must(picture.Draw(t.Context(), m, picture.Options{Window: w, Draft: true})).Lift, d.in(w)
		lifted := lift.At(p)
		drop, ok := DropToPlane(lift, lifted, m.Decision(p))
		if ok != lift.HasPlane {
			t.Fatalf("there is a drop: %v, and a plane: %v", ok, lift.HasPlane)
		}
		if !ok {
			return
		}
		near(t, "f at the foot", lift.Normal.Dot(drop.Foot)+lift.Offset, 0, 1e-4)
		way := geom.Vec3{lifted[0] - drop.Foot[0], lifted[1] - drop.Foot[1], lifted[2] - drop.Foot[2]}
		near(t, "the length", math.Sqrt(way.Dot(way)), drop.Length, 1e-9)
		if width, ok := m.Margin(); ok {
			near(t, "the length in half margins", drop.Length/(width/2), math.Abs(m.Decision(p)), 1e-6)
		}
	})
}

func TestSimilarityPeaksAtTheProbe(t *testing.T) {
	p := moons(40, kernel.RBF{Sigma: 0.5}, 1)
	p.Standardize = true
	m := train(t, p)
	shares, largest, err := Similarity(t.Context(), m, geom.Point{X: 0.5, Y: 3.5}, geom.Window{XMax: 4, YMax: 4}, 4)
	if err != nil || largest != 1 || shares[0] != 1 {
		t.Fatalf("the top left is %v of %v: %v", shares[0], largest, err)
	}
	near(t, "K a cell to the right", shares[1], math.Exp(-2/m.Scaler.Deviation.X/m.Scaler.Deviation.X), 1e-12)
}

func TestDefaultsTeach(t *testing.T) {
	for _, sigma := range []float64{0.05, 0.4, 5} {
		m := train(t, moons(200, kernel.RBF{Sigma: sigma}, 10))
		if score := m.Decision(must(NearBoundary(t.Context(), m))); score >= 0 || score < -1 {
			t.Errorf("σ = %v: the probe has f = %v", sigma, score)
		}
		i := TellingPoint(m)
		if j := Partner(m, i); i == j || m.Kernel.Eval(m.Points[i], m.Points[j]) < 0.05 {
			t.Errorf("σ = %v: the pair is %d and %d", sigma, i, j)
		}
	}
}

func TestCostsAreExact(t *testing.T) {
	lifted, byKernel := Costs(2, 2, 200)
	if lifted != (Cost{6, 9600, 11}) || byKernel != (Cost{2, 3200, 5}) {
		t.Errorf("got %v and %v", lifted, byKernel)
	}
	// Pascal's rule, far beyond 64 bits.
	largest, _ := Costs(MaxDim, MaxDegree, 1)
	want := featureCount(MaxDim-1, MaxDegree) + featureCount(MaxDim, MaxDegree-1)
	near(t, "the features", largest.Numbers, want, 1e-15*want)
}

func TestTimedRoadsComputeTheSameNumber(t *testing.T) {
	for _, size := range [][2]int{{2, 1}, {2, 12}, {7, 5}, {100, 3}, {1000, 1}} {
		timing := must(Time(t.Context(), size[0], size[1]))
		near(t, "the lifted product", timing.Lifted.Value, timing.Kernel.Value, 1e-10)
		if built := len(monomials(make([]float64, size[0]), size[1])); float64(built) != featureCount(size[0], size[1]) {
			t.Errorf("%v: %d features are built", size, built)
		}
	}
	if timing := must(Time(t.Context(), MaxDim, MaxDegree)); timing != nil {
		t.Errorf("too many features were timed: %v", timing)
	}
}
