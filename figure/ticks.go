package figure

import (
	"math"
	"strconv"
	"strings"

	"kernelscope/engine/geom"
	"kernelscope/locale"
)

// longestTick is the most characters in a tick's label, apart from its sign.
const longestTick = 6

type tick struct {
	share float64 // of the way along the axis
	label string
}

// ruler is the ticks of an axis. A tick's value is origin + label × 10^power.
type ruler struct {
	ticks  []tick
	origin string // empty for 0
	power  int
}

// newRuler marks round values from low to high, in at most about that many steps.
// It counts in whole units of a power of ten, so labels carry no rounding error.
func newRuler(low, high, steps float64) ruler {
	rough := (high - low) / steps
	if !geom.Finite(rough) || rough < 1e-300 || rough < 1e-16*math.Abs(low) {
		return ruler{}
	}
	exponent, step := int(math.Floor(math.Log10(rough))), int64(1)
	unit := math.Pow10(exponent)
	switch ratio := rough / unit; {
	case ratio > 5:
		exponent, unit = exponent+1, math.Pow10(exponent+1)
	case ratio > 2:
		step = 5
	case ratio > 1:
		step = 2
	}
	const slack = 1e-9 // keeps a tick that falls on an end
	first := int64(math.Ceil(low/unit/float64(step)-slack)) * step
	last := int64(math.Floor(high/unit/float64(step)+slack)) * step

	var r ruler
	var origin int64
	if digits(max(-first, last)) >= longestTick && len(decimal(max(-first, last), exponent)) > longestTick {
		round := int64(math.Pow10(digits(last - first)))
		origin = first / round * round
		r.origin = scientific(origin, exponent, 14)
	}
	if largest := max(origin-first, last-origin); len(decimal(largest, exponent)) > longestTick {
		r.power = exponent + digits(largest) - 1
	}
	for count := first; count <= last; count += step {
		r.ticks = append(r.ticks, tick{(float64(count)*unit - low) / (high - low), decimal(count-origin, exponent-r.power)})
	}
	return r
}

// title is an axis's name, shortened to leave room for how its ticks are read.
func (r ruler) title(name string, width float64, lang locale.Lang) string {
	var key []string
	if r.origin != "" {
		key = append(key, r.origin, "+", lang.Text("figure.axis.tick"))
	}
	if r.power != 0 {
		key = append(key, "×", "10"+superscript(strconv.Itoa(r.power)))
	}
	if len(key) == 0 {
		return axisFace.shorten(name, width)
	}
	suffix := "  [" + strings.Join(key, " ") + "]"
	return axisFace.shorten(name, max(width-axisFace.width(suffix), 4*axisFace.size)) + suffix
}

// widest is the width of the widest label.
func (r ruler) widest() (width float64) {
	for _, t := range r.ticks {
		width = max(width, tickFace.width(t.label))
	}
	return width
}

func digits(count int64) int { return len(strconv.FormatInt(max(count, -count), 10)) }

// decimal writes count × 10^exponent in full.
func decimal(count int64, exponent int) string {
	text := strconv.FormatInt(max(count, -count), 10)
	switch {
	case count == 0:
	case exponent >= 0:
		text += strings.Repeat("0", exponent)
	default:
		text = strings.Repeat("0", max(0, 1-exponent-len(text))) + text
		text = text[:len(text)+exponent] + "." + text[len(text)+exponent:]
	}
	if count < 0 {
		return "−" + text
	}
	return text
}

// scientific writes count × 10^exponent exactly, with a power of ten if it would be over longest characters.
func scientific(count int64, exponent, longest int) string {
	for count != 0 && count%10 == 0 {
		count, exponent = count/10, exponent+1
	}
	if plain := decimal(count, exponent); len([]rune(plain)) <= longest {
		return plain
	}
	shift := digits(count) - 1
	return decimal(count, -shift) + "×10" + superscript(strconv.Itoa(exponent+shift))
}
