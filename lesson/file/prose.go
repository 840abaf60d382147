package file

import (
	"errors"
	"regexp"
	"strings"
)

// Node is a piece of typeset text: an HTML or MathML element or, without a Tag,
// plain text. The tag "figure" stands for the model's number that Text names.
type Node struct {
	Tag      string `json:"tag,omitempty"`
	Text     string `json:"text,omitempty"`
	Children []Node `json:"children,omitempty"`
}

var markupPattern = regexp.MustCompile(`\\\$|\$[^$]*\$?|\*\*.+?\*\*|\{\w+\}`)

// parseProse reads paragraphs, one a line, with **emphasis**, $formulas$ and {figures}.
func parseProse(text string) ([]Node, error) {
	var paragraphs []Node
	for line := range strings.Lines(text) {
		pieces, err := parseInline(strings.TrimSpace(line))
		if err != nil {
			return nil, err
		}
		if len(pieces) > 0 {
			paragraphs = append(paragraphs, Node{Tag: "p", Children: pieces})
		}
	}
	return paragraphs, nil
}

func parseInline(text string) ([]Node, error) {
	var pieces []Node
	for text != "" {
		found := markupPattern.FindStringIndex(text)
		if found == nil {
			return append(pieces, Node{Text: text}), nil
		}
		piece, err := parseMarkup(text[found[0]:found[1]])
		if err != nil {
			return nil, err
		}
		pieces = append(pieces, Node{Text: text[:found[0]]}, piece)
		text = text[found[1]:]
	}
	return pieces, nil
}

func parseMarkup(markup string) (Node, error) {
	switch markup[0] {
	case '\\':
		return Node{Text: "$"}, nil
	case '$':
		source, closed := strings.CutSuffix(markup[1:], "$")
		if !closed {
			return Node{}, errors.New(`a formula has no closing $ (write \$ for a dollar sign)`)
		}
		return parseMath(source)
	case '*':
		children, err := parseInline(markup[2 : len(markup)-2])
		return Node{Tag: "strong", Children: children}, err
	}
	return Node{Tag: "figure", Text: markup[1 : len(markup)-1]}, nil
}

// quoted lists the figures that a text names.
func quoted(nodes []Node) (names []string) {
	for _, node := range nodes {
		if node.Tag == "figure" {
			names = append(names, node.Text)
		}
		names = append(names, quoted(node.Children)...)
	}
	return names
}
