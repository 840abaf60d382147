package formula_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"kernelscope/engine/formula"
	"kernelscope/engine/geom"
)

func parseKernel(t *testing.T, source string) *formula.Formula {
	t.Helper()
	f, err := formula.ParseKernel(source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return f
}

func TestKernelVariables(t *testing.T) {
	for source, want := range map[string]float64{"ax": 1, "ay": 2, "bx": 4, "by": -2, "dot": 0, "dist": 5, "(dot+ax*bx)^2/dist": 3.2} {
		if got := parseKernel(t, source).Between(geom.Point{X: 1, Y: 2}, geom.Point{X: 4, Y: -2}); got != want {
			t.Errorf("%s is %g, want %g", source, got, want)
		}
	}
}

func randomFormula(r *rand.Rand, depth int) string {
	pick := func(from ...string) string { return from[r.IntN(len(from))] }
	if depth == 0 {
		return pick("ax", "ay", "bx", "by", "dot", "dist", "dist", "dist^2", "2", "0.3", "pi")
	}
	inner := randomFormula(r, depth-1)
	switch r.IntN(4) {
	case 0:
		return fmt.Sprintf("%s(%s%s)", pick("sin", "cos", "exp", "exp", "sqrt", "abs", "tanh", "log", "-"), pick("", "-"), inner)
	case 1:
		return fmt.Sprintf("(%s)^%s", inner, pick("0", "1", "2", "3", "7", "-1", "-2", "0.5", "1.5", "-2.5", "0.7", "bx"))
	}
	return fmt.Sprintf("(%s%s%s)", inner, pick("+", "-", "*", "/"), randomFormula(r, r.IntN(depth)))
}

func TestRowsMatchTheTree(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	const n = 263
	xs, ys, row := make([]float64, n), make([]float64, n), make([]float64, n)
	for i := range xs {
		xs[i], ys[i] = r.NormFloat64()/2, r.NormFloat64()/2
	}
	a := geom.Point{X: xs[5], Y: ys[5]}
	for range 3000 {
		f := parseKernel(t, randomFormula(r, r.IntN(4)))
		f.Compile().Row(row, a, xs, ys)
		for i, got := range row {
			b := geom.Point{X: xs[i], Y: ys[i]}
			want := f.Between(a, b)
			if math.IsNaN(got) && f.Undefined(a, b) && strings.Contains(f.Source, ".5") {
				continue // math.Pow has roots of −∞.
			}
			if geom.Finite(got) != geom.Finite(want) && !(math.Abs(got) > 1e14 || math.Abs(want) > 1e14) ||
				geom.Finite(got, want) && math.Abs(got-want) > 64*f.Doubt(a, b)+1e-14 {
				t.Fatalf("%s at %v, %v: the row gives %v, and the tree %v ± %g", f.Source, a, b, got, want, f.Doubt(a, b))
			}
			if f.Continuous() && !geom.Finite(want) && f.Undefined(a, b) {
				t.Fatalf("%s is said to be continuous, and is undefined at %v, %v", f.Source, a, b)
			}
		}
	}
}

func TestContinuity(t *testing.T) {
	for want, sources := range map[bool][]string{
		true: {
			"(dot+1)^3-exp(-dist/2)", "1/(1+dist^2)", "(1+dist^2/4)^-1.5", "sqrt(1+dist^2)", "log(2+cos(ax-bx))", "dist^0.5", "2^dot",
			"1/(1+exp(-dot))", "exp(-sqrt((ax-bx)^2+3*(ay-by)^2))", "dot/sqrt((1+ax^2)*(1+bx^2))", "dot/-2",
		},
		false: {
			"1/dist", "1/(1-dist)", "1/(1+dot)", "sqrt(dot)", "log(dist)", "dot^0.5", "dot^-1", "dist^-2", "dist^dot", "dot/0",
			"abs(dot)/dot", "1/(1+cos(dot))", "exp(-1/dot)", "1/(2+dot^3)", "1/(1+dist/-2)", "1/(1+-2*dist)", "(-2)^dist",
		},
	} {
		for _, source := range sources {
			if parseKernel(t, source).Continuous() != want {
				t.Errorf("%s: want %v", source, want)
			}
		}
	}
}
