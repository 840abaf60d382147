package formula

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"kernelscope/locale"
)

// MaxLength is the most characters that a formula may have.
const MaxLength = 200

var (
	operators = map[byte]Op{'+': Add, '-': Subtract, '*': Multiply, '/': Divide}
)

// language is the names that a formula may use, with the keys of their list and of an example.
type language struct {
	variables        map[string]Op
	listing, example string
}

var (
	ofMaps    = language{map[string]Op{"x": X, "y": Y, "pi": Pi}, "formula.of.map", "formula.of.map.product"}
	ofKernels = language{map[string]Op{"ax": X, "ay": Y, "bx": BX, "by": BY, "dot": Dot, "dist": Dist, "pi": Pi}, "formula.of.kernel", "formula.of.kernel.product"}
)

// Parse reads a map's formula, of this grammar:
//
//	sum     = product {("+" | "-") product}
//	product = signed {("*" | "/") signed}
//	signed  = ("+" | "-") signed | atom ["^" signed]
//	atom    = number | "x" | "y" | "pi" | [function] "(" sum ")"
//
// Every error is a *locale.Error, which gives the place of the mistake as a
// count of characters from 1.
func Parse(source string) (*Formula, error) { return ofMaps.parse(source) }

// ParseKernel is Parse for a formula in ax, ay, bx, by, dot and dist.
func ParseKernel(source string) (*Formula, error) { return ofKernels.parse(source) }

func (l language) parse(source string) (*Formula, error) {
	if length := utf8.RuneCountInString(source); length > MaxLength {
		return nil, locale.Refuse("error.formula.long", "length", length, "limit", MaxLength)
	}
	p := &parser{language: l, source: source}
	root, err := p.sum()
	if err != nil {
		return nil, err
	}
	if p.rest() != "" {
		return nil, p.mistake("error.formula.operator")
	}
	return &Formula{Source: source, Root: root}, nil
}

type parser struct {
	language
	source string
	offset int
}

// rest skips white space and returns what is still unread.
func (p *parser) rest() string {
	rest := strings.TrimLeftFunc(p.source[p.offset:], unicode.IsSpace)
	p.offset = len(p.source) - len(rest)
	return rest
}

// take consumes and returns the next symbol if it is one of symbols, or else 0.
func (p *parser) take(symbols string) byte {
	rest := p.rest()
	if rest == "" || strings.IndexByte(symbols, rest[0]) < 0 {
		return 0
	}
	p.offset++
	return rest[0]
}

func (p *parser) mistake(key string) error {
	rest := p.rest()
	found := nameAt(rest)
	if found == "" {
		_, size := utf8.DecodeRuneInString(rest)
		found = rest[:size]
	}
	return locale.Refuse(key, "position", utf8.RuneCountInString(p.source[:p.offset])+1, "found", found,
		"variables", locale.Refuse(p.listing), "product", locale.Refuse(p.example))
}

func (p *parser) sum() (*Node, error)     { return p.chain("+-", p.product) }
func (p *parser) product() (*Node, error) { return p.chain("*/", p.signed) }

// chain reads operands joined by operators that group to the left.
func (p *parser) chain(symbols string, operand func() (*Node, error)) (*Node, error) {
	left, err := operand()
	for err == nil {
		symbol := p.take(symbols)
		if symbol == 0 {
			return left, nil
		}
		left = &Node{Op: operators[symbol], Left: left}
		left.Right, err = operand()
	}
	return nil, err
}

func (p *parser) signed() (*Node, error) {
	switch p.take("+-") {
	case '+':
		return p.signed()
	case '-':
		operand, err := p.signed()
		return &Node{Op: Negate, Left: operand}, err
	}
	base, err := p.atom()
	if err != nil || p.take("^") == 0 {
		return base, err
	}
	exponent, err := p.signed()
	return &Node{Op: Power, Left: base, Right: exponent}, err
}

func (p *parser) atom() (*Node, error) {
	rest := p.rest()
	if rest == "" {
		return nil, p.mistake("error.formula.end")
	}
	if digits := numberAt(rest); digits != "" {
		value, err := strconv.ParseFloat(digits, 64)
		if err != nil {
			return nil, p.mistake("error.formula.number")
		}
		p.offset += len(digits)
		return &Node{Op: Number, Value: value}, nil
	}
	name := nameAt(rest)
	if name == "" {
		return p.bracketed("error.formula.operand")
	}
	if op, ok := p.variables[name]; ok {
		p.offset += len(name)
		return &Node{Op: op, Name: name}, nil
	}
	function, ok := functions[name]
	if !ok {
		return nil, p.mistake("error.formula.name")
	}
	p.offset += len(name)
	argument, err := p.bracketed("error.formula.open")
	return &Node{Op: Call, Name: name, Left: argument, function: function}, err
}

// bracketed reads "(" sum ")", and reports the mistake unopened if "(" is missing.
func (p *parser) bracketed(unopened string) (*Node, error) {
	if p.take("(") == 0 {
		return nil, p.mistake(unopened)
	}
	inner, err := p.sum()
	switch {
	case err != nil || p.take(")") != 0:
		return inner, err
	case p.rest() != "":
		return nil, p.mistake("error.formula.operator")
	}
	return nil, p.mistake("error.formula.close")
}

// The worker is a twentieth smaller without package regexp.

func nameAt(text string) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, func(r rune) bool { return r <= 'z' && unicode.IsLetter(r) }))]
}

// numberAt returns the number that a text starts with, such as 2, .5 or 1.5e-3.
func numberAt(text string) string {
	pastDigits := func(text string) string { return strings.TrimLeft(text, "0123456789") }
	rest := pastDigits(strings.TrimPrefix(pastDigits(text), "."))
	if mantissa := text[:len(text)-len(rest)]; mantissa == "" || mantissa == "." {
		return ""
	}
	for _, mark := range []string{"e", "e+", "e-", "E", "E+", "E-"} {
		if exponent, found := strings.CutPrefix(rest, mark); found && pastDigits(exponent) != exponent {
			return text[:len(text)-len(pastDigits(exponent))]
		}
	}
	return text[:len(text)-len(rest)]
}
