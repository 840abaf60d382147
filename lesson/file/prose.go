package file

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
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

// parseProse reads paragraphs, one a line, with **emphasis**, $formulas$ and
// {figures}, each of which must be among those given.
func parseProse(text string, figures []string) ([]Node, error) {
	var paragraphs []Node
	for line := range strings.Lines(text) {
		pieces, err := parseInline(strings.TrimSpace(line), figures)
		if err != nil {
			return nil, err
		}
		if len(pieces) > 0 {
			paragraphs = append(paragraphs, Node{Tag: "p", Children: pieces})
		}
	}
	return paragraphs, nil
}

func parseInline(text string, figures []string) ([]Node, error) {
	var pieces []Node
	for text != "" {
		found := markupPattern.FindStringIndex(text)
		if found == nil {
			return append(pieces, Node{Text: text}), nil
		}
		piece, err := parseMarkup(text[found[0]:found[1]], figures)
		if err != nil {
			return nil, err
		}
		pieces = append(pieces, Node{Text: text[:found[0]]}, piece)
		text = text[found[1]:]
	}
	return pieces, nil
}

func parseMarkup(markup string, figures []string) (Node, error) {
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
		children, err := parseInline(markup[2:len(markup)-2], figures)
		return Node{Tag: "strong", Children: children}, err
	}
	name := markup[1 : len(markup)-1]
	if !slices.Contains(figures, name) {
		return Node{}, fmt.Errorf("%s is no figure of this scene, which has %s", markup, strings.Join(figures, ", "))
	}
	return Node{Tag: "figure", Text: name}, nil
}
