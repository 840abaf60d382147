package file

import (
	"cmp"
	"fmt"
	"regexp"
	"sort"
	"strings"

	"go.yaml.in/yaml/v3"
)

// mistake is what is wrong with a lesson file, and where.
type mistake struct {
	// column is 0 if only the line is known.
	line, column int
	// syntax is whether the file is not even YAML.
	syntax bool
	err    error
}

func (m *mistake) in(file string) error {
	if m.column == 0 {
		return fmt.Errorf("%s:%d: %w", file, m.line, m.err)
	}
	return fmt.Errorf("%s:%d:%d: %w", file, m.line, m.column, m.err)
}

// after reports whether reading got further before m than before other. Nil is no mistake.
func (m *mistake) after(other *mistake) bool {
	switch {
	case m == nil || other == nil:
		return other != nil
	case m.syntax != other.syntax:
		return other.syntax
	}
	return m.line > other.line
}

var libraryPrefix = regexp.MustCompile(`^yaml: (line \d+: )?`)

// advice goes by the first of these phrases that the library's message has.
var advice = [][2]string{
	{"expected key", "check this line's indentation, and that nothing follows a closing quote or bracket"},
	{"'-' indicator", "indent this line like the others of its list"},
	{"mapping values", "check this line's indentation, and put a text in quotes if it holds a colon"},
	{"expected ':'", "indent this line further if it continues a text"},
	{"tab character", "indent with spaces"},
	{"cannot start any token", "indent with spaces, and put a text in quotes if it starts with @, % or `"},
	{"UTF-", "save the file as UTF-8"},
}

// syntaxMistake places an error of YAML. The library names the line where the
// enclosing list began, so the real one is found by cutting the file short.
func syntaxMistake(lines []string, err error) *mistake {
	line := 1 + sort.Search(len(lines)-1, func(i int) bool {
		early := yaml.Unmarshal([]byte(strings.Join(lines[:i+1], "")), new(yaml.Node))
		return early != nil && early.Error() == err.Error()
	})
	problem, hint := libraryPrefix.ReplaceAllString(err.Error(), ""), ""
	for _, pair := range advice {
		if hint == "" && strings.Contains(problem, pair[0]) {
			hint = pair[1]
		}
	}
	hint = cmp.Or(hint, "close every quote and bracket, and put a text in quotes if it starts with {, [ or *")
	return &mistake{line: line, syntax: true, err: fmt.Errorf("%s (%s)", problem, hint)}
}
