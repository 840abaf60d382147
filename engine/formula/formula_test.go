package formula_test

import (
	"errors"
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"kernelscope/engine/formula"
	"kernelscope/locale"
)

// values are at x = 3, y = −2.
var values = map[string]float64{
	"x": 3, "( y\t)": -2, "pi": math.Pi, "1.5e2": 150, ".5": 0.5, "2.": 2,
	"1+2*x": 7, "(1+2)*x": 9, "x-y-1": 4, "12/x/2": 2, "x*-y": 6, "--x": 3, "+x": 3,
	"-x^2": -9, "(-x)^2": 9, "2^3^2": 512, "2^-1": 0.5, "2^y*4": 1, "y^3": -8,
	"sin(pi/2)": 1, "cos(pi)": -1, "log(exp(x))": 3, "sqrt(abs(8*y))": 4, "tanh(0)": 0, "sin(pi/6)^2": 0.25,
}

func TestValues(t *testing.T) {
	for source, want := range values {
		f, err := formula.Parse(source)
		if err != nil {
			t.Errorf("%q: %v", source, err)
		} else if got := f.Eval(3, -2); !(math.Abs(got-want) < 1e-14) {
			t.Errorf("%q is %g, want %g", source, got, want)
		}
	}
}

var mistakes = map[string]string{
	"":       "ends at position 1",
	"x+":     "ends at position 3",
	"2x":     "“x” at position 2",
	"x y":    "“y” at position 3",
	"xy":     "unknown name “xy” at position 1",
	"x**2":   "“*” at position 3",
	"sin x":  "opening bracket is missing at position 5",
	"(x":     "closing bracket is missing at position 3",
	"x)":     "“)” at position 2",
	"1e999":  "position 1 is too large",
	"　x²":    "“²” at position 3",
	"tan(x)": "unknown name “tan”",

	strings.Repeat("(", 201): "201 characters",
}

func TestMistakesArePlaced(t *testing.T) {
	for source, want := range mistakes {
		if _, err := formula.Parse(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for source := range values {
		f.Add(source)
	}
	for source := range mistakes {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		parsed, err := formula.Parse(source)
		length := utf8.RuneCountInString(source)
		if err != nil {
			refusal, ok := errors.AsType[*locale.Error](err)
			if !ok || refusal.Error() == refusal.Key {
				t.Fatalf("%q: %v is not in the catalogue", source, err)
			}
			if position, _ := refusal.Pairs[1].(int); position < 1 || position > length+1 {
				t.Fatalf("%q: %v points outside the formula", source, err)
			}
			return
		}
		if length > formula.MaxLength-3 {
			return
		}
		negated, err := formula.Parse("-(" + source + ")")
		if err != nil {
			t.Fatalf("%q does not parse in brackets: %v", source, err)
		}
		if got, want := negated.Eval(0.3, -2), -parsed.Eval(0.3, -2); got != want && !math.IsNaN(want) {
			t.Fatalf("-(%s) is %g, want %g", source, got, want)
		}
	})
}
