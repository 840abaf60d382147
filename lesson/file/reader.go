package file

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"kernelscope/locale"
)

// reader walks a YAML tree in one language and keeps the first mistake, with its place.
type reader struct {
	lang    locale.Lang
	mistake *mistake
}

func (r *reader) fail(at *yaml.Node, format string, args ...any) {
	if r.mistake == nil {
		r.mistake = &mistake{line: at.Line, column: at.Column, err: fmt.Errorf(format, args...)}
	}
}

// resolved follows an alias to the node that it names.
func resolved(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// fields reads a mapping whose keys are among known, or are any if none is given.
func (r *reader) fields(node *yaml.Node, known ...string) map[string]*yaml.Node {
	fields := map[string]*yaml.Node{}
	if node.Kind != yaml.MappingNode {
		r.fail(node, "expected fields of the form \"name: value\"")
		return fields
	}
	for pair := range slices.Chunk(node.Content, 2) {
		key := pair[0]
		if len(known) > 0 && !slices.Contains(known, key.Value) {
			r.fail(key, "%q is unknown here; choose from %s", key.Value, strings.Join(known, ", "))
		}
		if fields[key.Value] != nil {
			r.fail(key, "%q is given twice", key.Value)
		}
		fields[key.Value] = resolved(pair[1])
	}
	return fields
}

// need returns a field that must be there. If it is not, its parent stands in.
func (r *reader) need(parent *yaml.Node, fields map[string]*yaml.Node, name string) *yaml.Node {
	if fields[name] == nil {
		r.fail(parent, "%q is missing", name)
		return parent
	}
	return fields[name]
}

// list reads a sequence of at least so many items.
func (r *reader) list(node *yaml.Node, least int) []*yaml.Node {
	if node.Kind != yaml.SequenceNode || len(node.Content) < least {
		r.fail(node, "expected a list of %d or more items", least)
		return nil
	}
	items := make([]*yaml.Node, len(node.Content))
	for i, item := range node.Content {
		items[i] = resolved(item)
	}
	return items
}

func (r *reader) scalar(node *yaml.Node) string {
	if node.Kind != yaml.ScalarNode || node.Value == "" {
		r.fail(node, "expected some text (put it in quotes if it starts with { or [)")
	}
	return node.Value
}

// translated returns the node with the text for the reader's language. Plain
// text, or the only translation there is, serves every language.
func (r *reader) translated(node *yaml.Node) *yaml.Node {
	if node.Kind != yaml.MappingNode {
		return node
	}
	var names []string
	for _, lang := range locale.Langs {
		names = append(names, string(lang))
	}
	translations := r.fields(node, names...)
	for _, name := range append([]string{string(r.lang)}, names...) {
		if translations[name] != nil {
			return translations[name]
		}
	}
	return node
}
