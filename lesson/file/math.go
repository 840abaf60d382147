package file

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var mathToken = regexp.MustCompile(`\\[A-Za-z]+|\\\S|\d+(?:\.\d+)?|\S`)

// symbols maps TeX's spellings to characters, which may also be typed as they are.
var symbols = map[string]string{
	`\alpha`: "α", `\beta`: "β", `\gamma`: "γ", `\lambda`: "λ", `\xi`: "ξ", `\pi`: "π", `\sigma`: "σ", `\phi`: "φ",
	`\epsilon`: "ε", `\nu`: "ν",
	`\sum`: "∑", `\cdot`: "⋅", `\times`: "×", `\pm`: "±", `\le`: "≤", `\ge`: "≥", `\ne`: "≠", `\approx`: "≈",
	`\to`: "→", `\mapsto`: "↦", `\infty`: "∞", `\dots`: "…", `\|`: "‖", `\{`: "{", `\}`: "}", "-": "−",
	`\exp`: "exp", `\sin`: "sin", `\cos`: "cos", `\tanh`: "tanh", `\log`: "log", `\max`: "max", `\min`: "min", `\sign`: "sign",
}

var scripts = map[string]string{"_": "msub", "^": "msup"}

// parseMath typesets a small part of TeX as MathML: symbols, groups, ^, _, \frac and \sqrt.
func parseMath(source string) (Node, error) {
	p := &mathParser{tokens: mathToken.FindAllString(source, -1)}
	children := p.row()
	if p.err == nil && len(p.tokens) > 0 {
		p.err = errors.New("a } closes nothing")
	}
	if p.err != nil {
		return Node{}, fmt.Errorf("in the formula $%s$: %w", source, p.err)
	}
	return Node{Tag: "math", Children: children}, nil
}

func commands() string {
	return strings.Join(slices.DeleteFunc(slices.Sorted(maps.Keys(symbols)), func(name string) bool { return name == "-" }), " ")
}

type mathParser struct {
	tokens []string
	err    error
}

func (p *mathParser) take(token string) bool {
	if p.err != nil || len(p.tokens) == 0 || p.tokens[0] != token {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *mathParser) row() []Node {
	var row []Node
	for p.err == nil && len(p.tokens) > 0 && p.tokens[0] != "}" {
		node := p.atom()
		for len(p.tokens) > 0 && scripts[p.tokens[0]] != "" && p.err == nil {
			tag := scripts[p.tokens[0]]
			p.tokens = p.tokens[1:]
			node = Node{Tag: tag, Children: []Node{node, p.atom()}}
		}
		// A sign after another operator is unary, and MathML spaces it so at the start of a row.
		if n := len(row); n >= 2 && row[n-1].Text == "−" && row[n-2].Tag == "mo" && !strings.ContainsAny(row[n-2].Text, ")]}‖") {
			row, node = row[:n-1], Node{Tag: "mrow", Children: []Node{row[n-1], node}}
		}
		row = append(row, node)
	}
	return row
}

func (p *mathParser) atom() Node {
	switch {
	case p.err != nil:
		return Node{}
	case len(p.tokens) == 0 || p.tokens[0] == "}" || scripts[p.tokens[0]] != "":
		p.err = errors.New("a symbol is missing beside ^, _ or a command")
		return Node{}
	case p.take("{"):
		group := Node{Tag: "mrow", Children: p.row()}
		if !p.take("}") && p.err == nil {
			p.err = errors.New("a { is never closed")
		}
		return group
	case p.take(`\frac`):
		return Node{Tag: "mfrac", Children: []Node{p.atom(), p.atom()}}
	case p.take(`\sqrt`):
		return Node{Tag: "msqrt", Children: []Node{p.atom()}}
	}
	text := p.tokens[0]
	p.tokens = p.tokens[1:]
	if symbol, ok := symbols[text]; ok {
		text = symbol
	}
	switch first := []rune(text)[0]; {
	case first == '\\':
		p.err = fmt.Errorf(`%s is unknown: type a symbol as it is, or use \frac \sqrt %s`, text, commands())
	case unicode.IsDigit(first):
		return Node{Tag: "mn", Text: text}
	case unicode.IsLetter(first):
		return Node{Tag: "mi", Text: text}
	}
	return Node{Tag: "mo", Text: text}
}
