package field_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

func parse(u, v, w string) kernel.Kernel {
	k, err := kernel.ParseMap([3]string{u, v, w})
	if err != nil {
		panic(err)
	}
	return k
}

// plain hides all of a kernel but its two methods.
type plain struct{ kernel.Kernel }

// explicit hides which kernel has the features.
type explicit struct{ kernel.Explicit }

func randomTerms(r *rand.Rand, n int, centre geom.Point, spread float64) []field.Term {
	// An SVM's weights add up to 0, and other machines' do not.
	terms, balanced := make([]field.Term, n), n%2 == 0
	for i := range terms {
		terms[i].Centre = geom.Point{X: centre.X + spread*(2*r.Float64()-1), Y: centre.Y + spread*(2*r.Float64()-1)}
		if terms[i].Weight = float64(r.IntN(129)-64) / 64; balanced {
			terms[0].Weight -= terms[i].Weight
		}
	}
	return terms
}

func steps(low, high float64, n int) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = low + (high-low)*float64(i)/float64(max(1, n-1))
	}
	return values
}

// check compares every way of evaluating a sum with one Eval for each term.
func check(t *testing.T, r *rand.Rand, k kernel.Kernel, n int, centre geom.Point, spread float64) {
	terms := randomTerms(r, n, centre, spread)
	w := geom.Window{XMin: centre.X - spread, XMax: centre.X + spread, YMin: centre.Y - spread, YMax: centre.Y + spread}
	sum := field.Sum(k, slices.Clone(terms), 0.25)
	prepared, err := field.Over(t.Context(), sum, w, 1<<16)
	if err != nil {
		t.Fatal(err)
	}
	compare := func(how string, p geom.Point, got float64) {
		want, size := 0.25, 1.0
		for _, term := range terms {
			value := term.Weight * k.Eval(term.Centre, p)
			want, size = want+value, size+math.Abs(value)
		}
		if !(math.Abs(got-want) <= 2e-12*size) {
			t.Fatalf("%s at %v gives %g, want %g", how, p, got, want)
		}
	}
	xs, ys := steps(w.XMin, w.XMax, 1+r.IntN(70)), steps(w.YMin, w.YMax, 1+r.IntN(20))
	for _, f := range []field.Field{sum, prepared} {
		grid := slices.Repeat([]float64{math.NaN()}, len(xs)*len(ys))
		if err := f.Grid(t.Context(), grid, xs, ys); err != nil {
			t.Fatal(err)
		}
		for i := r.IntN(3); i < len(grid); i += 1 + r.IntN(6) {
			p := geom.Point{X: xs[i%len(xs)], Y: ys[i/len(xs)]}
			compare("Grid", p, grid[i])
			compare("At", p, f.At(p))
		}
		for _, term := range terms[:min(n, 5)] {
			compare("At", term.Centre, f.At(term.Centre))
		}
		outside := geom.Point{X: w.XMax + spread/3, Y: centre.Y}
		compare("At", outside, f.At(outside))
	}
	points := make([]geom.Point, n)
	for i, term := range terms {
		points[i] = term.Centre
	}
	values, err := field.Values(t.Context(), sum, points)
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < n; i += 1 + n/50 {
		compare("Values", points[i], values[i])
	}
}

func TestSumsAgreeWithEval(t *testing.T) {
	for index, k := range []kernel.Kernel{
		kernel.Linear{}, kernel.NewPoly(1, -3), kernel.NewPoly(1, 2), kernel.Laplacian{Sigma: 0.4}, kernel.Laplacian{Sigma: 1e-320}, kernel.NewPoly(2, 0), kernel.NewPoly(8, 1), kernel.NewPoly(5, -0.5),
		kernel.RBF{Sigma: 50}, kernel.RBF{Sigma: 0.4}, kernel.RBF{Sigma: 0.09}, kernel.RBF{Sigma: 0.02}, kernel.RBF{Sigma: 1e-320},
		kernel.Sigmoid{Offset: 2}, kernel.Sigmoid{Offset: -900}, kernel.Tanh{Gamma: 2, Offset: -1}, kernel.Tanh{Gamma: -18, Offset: 30},
		kernel.Tanh{Gamma: 60, Offset: 2}, kernel.Tanh{Gamma: 1000}, kernel.Tanh{},
		parse("x", "y", "x^2+y^2"), parse("exp(-x*y)", "-(x+y)/(3+x-y)", "sin(x-y)^3*pi"), parse("2", "abs(x)^abs(y)", "cos(y)"),
		plain{kernel.RBF{Sigma: 0.3}}, explicit{kernel.NewPoly(3, 1)}, kernel.Laplacian{Sigma: 0.02},
	} {
		for _, n := range []int{0, 3, 4, 61, 700, 701} {
			t.Run(fmt.Sprintf("%d/%T/%d", index, k, n), func(t *testing.T) {
				check(t, rand.New(rand.NewPCG(uint64(index), uint64(n))), k, n, geom.Point{}, 1.25)
			})
		}
	}
}

func TestSumsAwayFromTheOrigin(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	check(t, r, kernel.RBF{Sigma: 0.5}, 700, geom.Point{X: 1.7e9, Y: -4e8}, 1)
	check(t, r, kernel.RBF{Sigma: 3}, 700, geom.Point{X: 1e15}, 2)
	check(t, r, kernel.Tanh{Gamma: 0.5, Offset: -50}, 700, geom.Point{X: 6, Y: 8}, 1)
	// Here a·b + c is about 1, and its expansion would be about 10¹⁸.
	check(t, r, kernel.NewPoly(8, -100), 50, geom.Point{X: 6, Y: 8}, 0.05)
}

func TestAHugeFeatureCostsTheSmallOnesNoDigits(t *testing.T) {
	terms := []field.Term{{Centre: geom.Point{X: 0}, Weight: -1e-20}, {Centre: geom.Point{X: 1}, Weight: 1e-20}}
	// At x = 0 the features are (1, 0, 0), and w's first is 10⁻²⁰·(e⁸⁰ − 1).
	got := field.Sum(parse("exp(80*x)", "x", "y"), terms, 0).At(geom.Point{})
	if want := 1e-20 * math.Expm1(80); math.Abs(got/want-1) > 1e-12 {
		t.Errorf("got %g, want %g", got, want)
	}
}

func TestSharedSumsAgreeWithEval(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for _, k := range []kernel.Kernel{kernel.Laplacian{Sigma: 0.4}, plain{kernel.RBF{Sigma: 0.3}}, kernel.RBF{Sigma: 0.05}, kernel.Laplacian{Sigma: 0.02}} {
		for trial := range 30 {
			// Each sum draws on the same few centres, and may use one twice.
			centres, sums := randomTerms(r, 40+trial*trial/2, geom.Point{}, 1), make([][]field.Term, 3)
			for s := range sums {
				for range r.IntN(len(centres)) {
					sums[s] = append(sums[s], field.Term{Centre: centres[r.IntN(len(centres))].Centre, Weight: r.NormFloat64()})
				}
			}
			points, count := []geom.Point{centres[0].Centre, {X: r.NormFloat64(), Y: r.NormFloat64()}}, 1+r.IntN(len(sums))
			values, err := field.NewShared(k, trial%3 == 0, sums...).Values(t.Context(), count, points)
			if err != nil {
				t.Fatal(err)
			}
			for s, terms := range sums[:count] {
				for i, p := range points {
					want := 0.0
					for _, term := range terms {
						want += term.Weight * k.Eval(term.Centre, p)
					}
					if !(math.Abs(values[s][i]-want) < 1e-13) {
						t.Fatalf("%T: sum %d at %v gives %g, want %g", k, s, p, values[s][i], want)
					}
				}
			}
		}
	}
}

func TestTypedSumsAgreeWithEval(t *testing.T) {
	sources := map[string]bool{ // and whether a grid of it is a matrix product
		"exp(-dist)": false, "1/(1+dist^2)": false, "(dot+1)^7": false, "exp(dot)": true, "exp(-abs(ax-bx)-abs(ay-by))": true,
		"dot^3/2 - dist^4": true, "(dot+1)^3/2": true, "2": true, "ay*by": true, "exp(-abs(ax-bx)) + cos(40*(ay-by))": true,
		"exp(-1e9*(ax-bx)^2) + ay*by": true, "exp(cos(900*(ax-bx)))": true, "cos(9*ax*bx) - exp(-50*(ay-by)^2)": true,
		"exp(-1e9*dist^2)": true, "exp(-400*dist^2)": true, "exp(9*dot)": true, "exp(-dist^2) * (1 + abs(ax-bx)/1e7)": true,
		"exp(ax*bx + 720 + (ay*by - 720))": true, // Its factors overflow.
	}
	for _, starter := range kernel.Starters {
		sources[starter.K] = true
	}
	for source, quick := range sources {
		typed, err := kernel.ParseFormula(source)
		if err != nil {
			t.Fatal(err)
		}
		k, err := typed.On([]geom.Point{{X: -1, Y: 0.3}, {X: 1, Y: -1}, {X: 0.2, Y: 1}})
		if err != nil {
			t.Fatal(err)
		}
		if field.Costly(field.Sum(k, nil, 0)) == quick {
			t.Errorf("%s: a grid of products is %v", source, !quick)
		}
		for _, n := range []int{0, 3, 61, 300} {
			t.Run(fmt.Sprint(source, "/", n), func(t *testing.T) {
				check(t, rand.New(rand.NewPCG(7, uint64(n))), k, n, geom.Point{}, 1.25)
			})
		}
	}
}
