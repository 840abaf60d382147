package look

import (
	"math"
	"strconv"
	"strings"
)

var (
	raised  = strings.NewReplacer("-", "⁻", "0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")
	symbols = strings.NewReplacer("*", "·", "-", "−", "sqrt(2)", "√2", "sqrt", "√", "pi", "π")
)

// Superscript raises a whole number.
func Superscript(digits string) string { return raised.Replace(digits) }

// Formula writes a typed formula as on paper.
func Formula(source string) string {
	return RaisePowers(symbols.Replace(strings.Join(strings.Fields(source), "")))
}

// RaisePowers turns ^ and a whole number into a superscript.
func RaisePowers(text string) string {
	parts := strings.Split(text, "^")
	for i := 1; i < len(parts); i++ {
		rest := strings.TrimLeft(parts[i], "0123456789")
		// What follows may make the exponent more than a whole number.
		if more := strings.IndexAny(rest, ".eE") == 0 || rest == "" && i+1 < len(parts); rest == parts[i] || more {
			parts[i] = "^" + parts[i]
		} else {
			parts[i] = Superscript(strings.TrimSuffix(parts[i], rest)) + rest
		}
	}
	return strings.Join(parts, "")
}

// Number writes a setting to four figures.
func Number(v float64) string {
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(v, 'e', 3, 64), "e")
	count, _ := strconv.ParseInt(strings.Replace(mantissa, ".", "", 1), 10, 64)
	power, _ := strconv.Atoi(exponent)
	return scientific(count, power-3, 7)
}

// Percent never rounds a model with a mistake up to 100.
func Percent(share float64) string {
	tenths := math.Round(1000 * share)
	if share < 1-1e-9 {
		tenths = min(tenths, 999)
	}
	return strconv.FormatFloat(tenths/10, 'f', -1, 64)
}
