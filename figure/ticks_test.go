package figure

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kernelscope/locale"
)

func TestRulerExamples(t *testing.T) {
	for _, c := range []struct {
		low, high     float64
		labels, title string
	}{
		{-1.35, 1.35, "−1.0 −0.5 0 0.5 1.0", "t"},
		{0.1, 0.3, "0.10 0.15 0.20 0.25 0.30", "t"},
		{2500, 5100, "2500 3000 3500 4000 4500 5000", "t"},
		{1e-9, 9e-9, "1 2 3 4 5 6 7 8 9", "t  [× 10⁻⁹]"},
		{-3e140, 3e140, "−3 −2 −1 0 1 2 3", "t  [× 10¹⁴⁰]"},
		{1700000010, 1700000090, "10 20 30 40 50 60 70 80 90", "t  [1700000000 + tick]"},
		{1.6e9, 1.7e9, "1.60 1.62 1.64 1.66 1.68 1.70", "t  [× 10⁹]"},
	} {
		r := newRuler(c.low, c.high, 8.01)
		labels := strings.Join(convert(r.ticks, func(t tick) string { return t.label }), " ")
		if title := r.title("t", 300, locale.English); labels != c.labels || title != c.title {
			t.Errorf("%g to %g: got %q and %q", c.low, c.high, labels, title)
		}
	}
}

func TestTicksReadAsTheirPlaces(t *testing.T) {
	read := func(t *rapid.T, text string) float64 {
		text = strings.Map(func(r rune) rune { return swap(r, superscriptDigits, plainDigits) }, text)
		v, err := strconv.ParseFloat(strings.NewReplacer("−", "-", "×10", "e").Replace(text), 64)
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	rapid.Check(t, func(t *rapid.T) {
		length := rapid.Float64Range(1, 10).Draw(t, "length") * math.Pow10(rapid.IntRange(-150, 138).Draw(t, "size"))
		low := length * rapid.Float64Range(-1, 1).Draw(t, "start") * math.Pow10(rapid.IntRange(0, 12).Draw(t, "distance"))
		r := newRuler(low, low+length, 8)
		if len(r.ticks) < 3 || len(r.ticks) > 10 {
			t.Fatalf("%d ticks", len(r.ticks))
		}
		for _, mark := range r.ticks {
			value := read(t, mark.label) * math.Pow10(r.power)
			if r.origin != "" {
				value += read(t, r.origin)
			}
			if math.Abs((value-low)/length-mark.share) > 1e-3 || len(strings.TrimPrefix(mark.label, "−")) > longestTick {
				t.Fatalf("%+v in %+v", mark, r)
			}
		}
	})
}

func TestNumbersInWords(t *testing.T) {
	got := []string{number(0), number(10000), number(-0.123456), number(2.5e-9), percent(0.9999), percent(1), typeset("sqrt(2)*x^2 - y^2.5 + x^2^3")}
	if want := []string{"0", "10000", "−0.1235", "2.5×10⁻⁹", "99.9", "100", "√2·x²−y^2.5+x^2^3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
