package importer

import (
	"math"
	"regexp"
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

func parseNumber(text string) (n number) {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		text = typography.Replace(width.Fold.String(text))
	}
	// ParseFloat would take Inf, 0x1p4 and 1_000.
	if strings.TrimLeft(text, "0123456789.,+-eE '") != "" || !strings.ContainsAny(text, "0123456789") {
		return n
	}
	withPoint, isPoint := parseWithMark(text, ".", ", '")
	withComma, isComma := parseWithMark(text, ",", ". '")
	return number{withPoint, withComma, point*marks(one(isPoint)) | comma*marks(one(isComma))}
}

// thousands matches an integer such as 12,345,678 or, in the Indian manner, 1,23,45,678.
var thousands = regexp.MustCompile(`^[+-]?[1-9](\d?\d?((,\d{3})+|(\.\d{3})+|( \d{3})+|('\d{3})+)|\d?(,\d\d)+,\d{3})$`)

func parseWithMark(text, mark, groupMarks string) (float64, bool) {
	whole, fraction, marked := strings.Cut(text, mark)
	if i := strings.LastIndexAny(whole, groupMarks); i >= 0 {
		if i != len(whole)-4 || !thousands.MatchString(whole) {
			return 0, false
		}
		text = strings.ReplaceAll(whole, whole[i:i+1], "") + text[len(whole):]
	}
	v, err := strconv.ParseFloat(strings.Replace(text, mark, ".", 1), 64)
	// A comma at either end is a stray separator, not a decimal mark.
	return v, err == nil && (!marked || mark == "." || fraction != "" && whole != "")
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func isNumber(text string) bool { return parseNumber(text).valid != 0 }

// isQuantity reports whether text is a number in brackets or with a currency or
// a unit, as in $12 or 5 cm.
func isQuantity(text string) bool {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return r == '(' || r == ' ' || unicode.Is(unicode.Sc, r) })
	return isNumber(strings.TrimRightFunc(text, func(r rune) bool { return r < '0' || r > '9' }))
}

var (
	missingMarks = strings.Fields(`? NA N/A N.A. NaN -NaN null <NA> <null> \N #N/A #NA #NV #DIV/0! #VALUE! #NUM! #REF! #NAME? #NULL!`)
	// These stand for no number, but each could name a class.
	noNumbers = []string{"-", "--", "–", "—", ".", "..", "none", "missing"}
)

func isMissing(text string) bool { return text == "" || containsFold(missingMarks, text) }

func isMissingNumber(text string) bool { return isMissing(text) || containsFold(noNumbers, text) }

func isWord(text string) bool { return !isNumber(text) && !isMissingNumber(text) }

func containsFold(names []string, text string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return len(name) == len(text) && strings.EqualFold(name, text) })
}

// className spells a label so that 1, 1.0 and +1 are one class.
func className(text string) string {
	text = tidyName(text)
	// Longer codes would round into one another. Adding 0 turns −0 into 0.
	if n := parseNumber(text); n.valid != 0 && math.Abs(n.plain()) < 1e15 {
		return strconv.FormatFloat(n.plain()+0, 'g', 15, 64)
	}
	return text
}
