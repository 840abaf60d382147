package look

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"
)

func TestRulerExamples(t *testing.T) {
	for _, c := range []struct {
		low, high   float64
		labels, key string
	}{
		{-1.35, 1.35, "−1 −0.5 0 0.5 1", ""},
		{0.1, 0.3, "0.1 0.15 0.2 0.25 0.3", ""},
		{2500, 5100, "2500 3000 3500 4000 4500 5000", ""},
		{1e-9, 9e-9, "1 2 3 4 5 6 7 8 9", "[× 10⁻⁹]"},
		{-3e140, 3e140, "−3 −2 −1 0 1 2 3", "[× 10¹⁴⁰]"},
		{1700000010, 1700000090, "10 20 30 40 50 60 70 80 90", "[1700000000 + {tick}]"},
		{1.6e9, 1.7e9, "1.6 1.62 1.64 1.66 1.68 1.7", "[× 10⁹]"},
	} {
		r := NewRuler(c.low, c.high, 8.01)
		var labels []string
		for _, mark := range r.Ticks {
			labels = append(labels, mark.Label)
		}
		if strings.Join(labels, " ") != c.labels || r.Key != c.key {
			t.Errorf("%g to %g: got %q and %q", c.low, c.high, labels, r.Key)
		}
	}
}

func TestTicksReadAsTheirPlaces(t *testing.T) {
	read := func(t *rapid.T, text string) float64 {
		text = norm.NFKC.String(text)
		v, err := strconv.ParseFloat(strings.NewReplacer("−", "-", "×10", "e").Replace(text), 64)
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	rapid.Check(t, func(t *rapid.T) {
		length := rapid.Float64Range(1, 10).Draw(t, "length") * math.Pow10(rapid.IntRange(-150, 138).Draw(t, "size"))
		low := length * rapid.Float64Range(-1, 1).Draw(t, "start") * math.Pow10(rapid.IntRange(0, 12).Draw(t, "distance"))
		r := NewRuler(low, low+length, 8)
		if len(r.Ticks) < 3 || len(r.Ticks) > 10 {
			t.Fatalf("%d ticks", len(r.Ticks))
		}
		for _, mark := range r.Ticks {
			value, key := read(t, mark.Label), strings.Trim(r.Key, "[]")
			if _, power, scaled := strings.Cut(key, "× 10"); scaled {
				value *= read(t, "1×10"+power)
			}
			if origin, _, shifted := strings.Cut(key, " + "); shifted {
				value += read(t, origin)
			}
			if math.Abs((value-low)/length-mark.At) > 1e-3 || len(strings.TrimPrefix(mark.Label, "−")) > longestTick {
				t.Fatalf("%+v in %+v", mark, r)
			}
		}
	})
}

func TestNumbersInWords(t *testing.T) {
	got := []string{Number(0), Number(10000), Number(-0.123456), Number(2.5e-9), Percent(0.9999), Percent(1), Formula("sqrt(2)*x^2 - y^2.5 + x^2^3")}
	if want := []string{"0", "10000", "−0.1235", "2.5×10⁻⁹", "99.9", "100", "√2·x²−y^2.5+x^2³"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
