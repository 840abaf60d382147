package formula_test

import (
	"testing"

	"kernelscope/engine/formula"
)

func TestAtZeroYKeepsTheValue(t *testing.T) {
	for source, want := range map[string]string{"x^2 + y^2": "x^2", "exp(-(x^2+y^2))": "exp(-(x^2))", "x*-y": "x*-0", "x+y^0": "x+0^0", "x-y*2": "x-0*2", "2^(x-y)": "2^(x)", "-y": "-0"} {
		before, _ := formula.Parse(source)
		after, err := formula.Parse(formula.AtZeroY(source))
		if err != nil || after.Source != want || after.Eval(0.7, 99) != before.Eval(0.7, 0) {
			t.Errorf("%s became %s, %v", source, formula.AtZeroY(source), err)
		}
	}
}
