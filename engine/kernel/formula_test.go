package kernel_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

// cloud returns points in a square of half a side scale, about (shift, shift).
func cloud(n int, scale, shift float64) []geom.Point {
	r, points := rand.New(rand.NewPCG(uint64(n), 7)), make([]geom.Point, n)
	for i := range points {
		points[i] = geom.Point{X: shift + scale*(2*r.Float64()-1), Y: shift + scale*(2*r.Float64()-1)}
	}
	return points
}

func judge(source string, points []geom.Point) (kernel.Kernel, error) {
	k, err := kernel.ParseFormula(source)
	if err != nil {
		return nil, err
	}
	return k.On(points)
}

func wantVerdict(t *testing.T, source string, points []geom.Point, want bool) {
	t.Helper()
	if k, err := judge(source, points); err != nil || k.Definite() != want {
		t.Errorf("%s on %d points such as %v: error %v, or Definite is not %v", source, len(points), points[0], err, want)
	}
}

func TestTrueKernelsPassAtAnyScale(t *testing.T) {
	sources := []string{
		"0", "1", "dot", "(dot+1)^5", "(dot+1)^2-1", "exp(-dist)", "exp(-dist^2/50)", "exp(-40*dist^2)", "exp(-dist^1.9)", "1/(1+dist^2)",
		"cos(3*ax-3*bx)", "sin(ax)*sin(bx)", "exp(-sin(ax-bx)^2)", "1e-200*dot", "1e200*exp(-dist^2)", "ax*bx*ay*by+0.1*ax*bx",
		"sqrt(ax^2+ay^2)+sqrt(bx^2+by^2)-dist", "(ax+bx)^2-ax^2-bx^2", "2^-dist",
		kernel.Starters[0].K, kernel.Starters[1].K, kernel.Starters[2].K,
	}
	for _, source := range sources {
		source += "-0" // With a difference in it, only the points can tell.
		for _, place := range [][2]float64{{1, 0}, {1e-3, 0}, {1e-9, 0}, {0.1, 0}, {30, 0}, {1e3, 4e3}, {1, 1e6}} {
			for _, n := range []int{2, 9, 150} {
				points := cloud(n, place[0], place[1])
				wantVerdict(t, source, append(points, points[0], geom.Point{X: place[1], Y: place[1]}), true)
			}
		}
		wantVerdict(t, source, cloud(1200, 1, 0), true)
	}
}

func TestVerdictFollowsTheEigenvalues(t *testing.T) {
	decided := map[bool]int{}
	for _, source := range []string{
		"dist", "-dist", "-1", "dot-1", "tanh(dot+1)", "exp(-dist^2.1)", "exp(-dist^3)", "cos(dist)", "1-dist/4", "exp(-dist)-0.2*exp(-dist^2)",
		"exp(-dist^2)-1e-6*dot", "dot+1e-7*dist", "abs(dot)", "1-dist+abs(1-dist)", "ax*by+ay*bx", kernel.Starters[3].K,
	} {
		for _, n := range []int{2, 3, 6, 20, 120} {
			points := cloud(n, 1, 0)
			k, err := judge(source, points)
			if err != nil {
				t.Fatal(source, err)
			}
			gram := mat.NewSymDense(n, nil)
			for i := range n * n {
				gram.SetSym(i/n, i%n, k.Eval(points[i/n], points[i%n]))
			}
			var eigen mat.EigenSym
			eigen.Factorize(gram, false)
			values := eigen.Values(nil)
			// Between these, rounding decides.
			if share := values[0] / max(values[n-1], -values[0]); share < -1e-11 || share > -1e-16 {
				if decided[share > -1e-16]++; k.Definite() != (share > -1e-16) {
					t.Errorf("%s on %d points: Definite is %v, and the least eigenvalue is %g of the largest", source, n, k.Definite(), share)
				}
			}
		}
	}
	if decided[true] < 10 || decided[false] < 30 {
		t.Errorf("the verdicts were %v", decided)
	}
}

func TestFaultsThatASampleMisses(t *testing.T) {
	many := cloud(20000, 1, 0)
	// Only close points show the first two, and only one point the third.
	wantVerdict(t, "exp(-(60*dist)^3)", many, false)
	wantVerdict(t, "exp(-dist)-0.002*exp(-1000*dist)+0.002*exp(-(300*dist)^2)-0.01*exp(-150*dist)", many, false)
	const beyond = "exp(-dist)-(ax-1+abs(ax-1))*(bx-1+abs(bx-1))"
	wantVerdict(t, beyond, many, true)
	many[12345].X = 1.4
	wantVerdict(t, beyond, many, false)
}

func TestFormulasAreRefusedWithTheCause(t *testing.T) {
	line := []geom.Point{{X: 1}, {X: 2}, {X: -3}}
	for source, want := range map[string]string{
		"":                 "ends at position 1",
		"dot+x":            "unknown name “x” at position 5. Use ax, ay",
		"ax":               "With a = (1, 0) and b = (-3, 0), K(a, b) = 1 but K(b, a) = -3",
		"dot+1e-9*ax":      "not symmetric",
		"dot+ay":           "not symmetric", // though it is on the line
		"1/dist":           "undefined when a is point 1 and b is point 1",
		"sqrt(dot)":        "undefined when a is point 1 and b is point 3",
		"log(dist)":        "undefined",
		"exp(100*dot)":     "overflows when a is point 3 and b is point 3",
		"exp(150*dist)":    "overflows when a is point 2 and b is point 3",
		"9^9^9*dot-9^9^9":  "overflows",
		"exp(99*dot)*0+ax": "overflows",
	} {
		if _, err := judge(source, line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

func TestTheSamePointsAreJudgedOnce(t *testing.T) {
	k, _ := kernel.ParseFormula("ax*bx-ay*by")
	first, _ := k.On(cloud(5, 1, 0))
	if again, _ := k.On(cloud(5, 1, 0)); again != first || first.Definite() {
		t.Error("they were judged twice, or wrongly")
	}
	if other, _ := first.(kernel.Judged).On([]geom.Point{{X: 1}, {X: math.Pi}}); !other.Definite() {
		t.Error("other points got the first verdict")
	}
}

func BenchmarkVerdict(b *testing.B) {
	for _, source := range []string{kernel.Starters[0].K, "exp(-dist)"} {
		for _, n := range []int{200, 2000, 20000} {
			b.Run(fmt.Sprint(n, " ", source), func(b *testing.B) {
				points := cloud(n, 1, 0)
				for b.Loop() {
					if k, err := judge(source, points); err != nil || !k.Definite() {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func TestOnlyTrueKernelsAreKnownByTheirBuild(t *testing.T) {
	parts := []string{"dot", "2", "-1", "dist", "exp(-dist)", "exp(dist)", "exp(-dist^2/3)", "exp(-dist^3)", "exp(dot)", "exp(-dot)", "ax*bx"}
	r, proved := rand.New(rand.NewPCG(4, 4)), 0
	for range 400 {
		form := []string{"(%s)+(%s)", "(%s)*(%s)", "(%s)/(%s)", "(%s)^2+(%s)^3", "exp(%s)*(%s)", "(%s)^(%s)"}[r.IntN(6)]
		source := fmt.Sprintf(form, parts[r.IntN(len(parts))], parts[r.IntN(len(parts))])
		if k, _ := kernel.ParseFormula(source); k.Formula.Definite() {
			proved++
			wantVerdict(t, source+"-0", cloud(60, 1, 0), true)
		}
	}
	if proved < 40 {
		t.Errorf("only %d were known", proved)
	}
}
