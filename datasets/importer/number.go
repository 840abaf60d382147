package importer

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// marks is a set of decimal marks.
type marks uint8

const (
	point marks = 1 << iota
	comma
)

// number is a cell read with each decimal mark.
type number struct {
	withPoint, withComma float64
	// valid holds the marks with which the cell is a number.
	valid marks
}

// ambiguous reports whether the value depends on the mark, as 1,234 does.
func (n number) ambiguous() bool { return n.valid == point|comma && n.withPoint != n.withComma }

// plain returns the value with a lone point or comma taken as the decimal mark.
func (n number) plain() float64 {
	if n.valid == comma || n.ambiguous() && math.Abs(n.withComma) < math.Abs(n.withPoint) {
		return n.withComma
	}
	return n.withPoint
}

var typography = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "\u202f", " ", "\u2009", " ", "’", "'")

func parseNumber(text string) number {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		text = typography.Replace(width.Fold.String(text))
	}
	digits, marked := false, false
	for i := range len(text) {
		switch c := text[i]; {
		case '0' <= c && c <= '9':
			digits = true
		case c == '.' || c == ',' || c == ' ' || c == '\'':
			marked = true
		case c != '-' && c != '+' && c != 'e' && c != 'E':
			return number{} // ParseFloat would take Inf, 0x1p4 and 1_000.
		}
	}
	var n number
	if !digits {
		return n
	}
	if !marked {
		if v, err := strconv.ParseFloat(text, 64); err == nil {
			n = number{v, v, point | comma}
		}
		return n
	}
	if v, ok := parseWithMark(text, ".", ", '"); ok {
		n.withPoint, n.valid = v, point
	}
	if v, ok := parseWithMark(text, ",", ". '"); ok {
		n.withComma, n.valid = v, n.valid|comma
	}
	return n
}

func parseWithMark(text, mark, groupMarks string) (float64, bool) {
	whole, fraction, marked := strings.Cut(text, mark)
	if i := strings.IndexAny(whole, groupMarks); i >= 0 {
		if !grouped(whole, whole[i:i+1]) {
			return 0, false
		}
		text = strings.ReplaceAll(whole, whole[i:i+1], "") + text[len(whole):]
	}
	// A comma at either end is a stray separator, not a decimal mark.
	if marked && mark == "," && (fraction == "" || whole == "") {
		return 0, false
	}
	v, err := strconv.ParseFloat(strings.Replace(text, mark, ".", 1), 64)
	return v, err == nil
}

// grouped reports whether an integer is written in thousands, as in 12,345,678,
// or in the Indian manner, as in 1,23,45,678.
func grouped(whole, separator string) bool {
	first, rest, _ := strings.Cut(strings.TrimLeft(whole, "+-"), separator)
	if len(first) > 3 || !isDigits(first) || first[0] == '0' {
		return false
	}
	size := 3
	if separator == "," && len(first) < 3 && strings.Index(rest, separator) == 2 {
		size = 2
	}
	for {
		group, after, more := strings.Cut(rest, separator)
		if !more {
			return len(group) == 3 && isDigits(group)
		}
		if len(group) != size || !isDigits(group) {
			return false
		}
		rest = after
	}
}

func isDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

func isNumber(text string) bool { return parseNumber(text).valid != 0 }

// isQuantity reports whether text is a number in brackets or with a currency or
// a unit, as in $12 or 5 cm.
func isQuantity(text string) bool {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return r == '(' || r == ' ' || unicode.Is(unicode.Sc, r) })
	return isNumber(strings.TrimRightFunc(text, func(r rune) bool { return r < '0' || r > '9' }))
}

var (
	missingMarks = []string{
		"", "?", "NA", "N/A", "N.A.", "NaN", "-NaN", "null", "<NA>", "<null>", `\N`,
		"#N/A", "#NA", "#NV", "#DIV/0!", "#VALUE!", "#NUM!", "#REF!", "#NAME?", "#NULL!",
	}
	// These stand for no number, but each could name a class.
	missingNumberMarks = []string{"-", "--", "–", "—", ".", "..", "none", "missing"}
)

func isMissing(text string) bool { return containsFold(missingMarks, text) }

func isMissingNumber(text string) bool {
	return isMissing(text) || containsFold(missingNumberMarks, text)
}

func isWord(text string) bool { return !isNumber(text) && !isMissingNumber(text) }

func containsFold(names []string, text string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return len(name) == len(text) && strings.EqualFold(name, text) })
}

// className spells a label so that 1, 1.0 and +1 are one class.
func className(text string) string {
	text = tidyName(text)
	n := parseNumber(text)
	v := n.plain()
	switch {
	case n.valid == 0 || math.Abs(v) >= 1e15: // Longer codes would round into one another.
		return text
	case v == 0:
		return "0"
	default:
		return strconv.FormatFloat(v, 'g', 15, 64)
	}
}
