package look

import (
	"math"
	"strconv"
	"strings"

	"kernelscope/engine/geom"
)

// Steps is about how many an axis of a picture is cut into.
const Steps = 8

// longestTick is the most characters in a tick's label, apart from its sign.
const longestTick = 6

// Tick is a labelled place, as a share of the way along an axis.
type Tick struct {
	At    float64 `json:"at"`
	Label string  `json:"label"`
}

// Ruler is the ticks of an axis.
type Ruler struct {
	Ticks []Tick `json:"ticks,omitempty"`
	// Key follows the axis's name if the labels are not the values themselves,
	// as in "[1700000000 + {tick} × 10³]".
	Key string `json:"key,omitempty"`
}

// NewRuler marks round values from low to high, in at most about that many steps.
// It counts in whole units of a power of ten, so labels carry no rounding error.
func NewRuler(low, high, steps float64) Ruler {
	rough := (high - low) / steps
	if !geom.Finite(rough) || rough < 1e-300 || rough < 1e-16*math.Abs(low) {
		return Ruler{}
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

	var key []string
	var origin int64
	if digits(max(-first, last)) >= longestTick && len(decimal(max(-first, last), exponent)) > longestTick {
		round := int64(math.Pow10(digits(last - first)))
		origin = first / round * round
		key = append(key, scientific(origin, exponent, 14), "+ {tick}")
	}
	power := 0
	if largest := max(origin-first, last-origin); len(decimal(largest, exponent)) > longestTick {
		power = exponent + digits(largest) - 1
		key = append(key, "× 10"+Superscript(strconv.Itoa(power)))
	}
	var r Ruler
	if key != nil {
		r.Key = "[" + strings.Join(key, " ") + "]"
	}
	for count := first; count <= last; count += step {
		at := math.Round(1e4*(float64(count)*unit-low)/(high-low)) / 1e4
		r.Ticks = append(r.Ticks, Tick{at, scientific(count-origin, exponent-power, math.MaxInt)})
	}
	return r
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
	return decimal(count, -shift) + "×10" + Superscript(strconv.Itoa(exponent+shift))
}
