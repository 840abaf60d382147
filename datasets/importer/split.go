package importer

import (
	"strings"

	"kernelscope/locale"
)

// spaces, as a delimiter, stands for any run of blanks.
const spaces, blanks = " ", " \t\u00a0\u3000"

// splitter cuts text into rows of cells. Unlike encoding/csv, it takes runs of
// spaces as a delimiter and blanks around quotes, and it lets a quote stand
// inside a cell without letting an unclosed one swallow the file.
type splitter struct {
	rest, delimiter string
	line            int
	// arff allows backslash escapes and % comments.
	arff bool
}

// next reads the row that starts at the present line.
func (s *splitter) next() (c cells, err error) {
	defer s.skipLine()
	for more := true; more && err == nil && len(c) <= maxColumns; s.rest = strings.TrimPrefix(s.rest, s.delimiter) {
		if s.rest = s.unpadded(s.rest); s.delimiter == spaces && s.atLineEnd(s.rest) {
			break
		}
		var cell string
		cell, err = s.cell()
		c, more = append(c, trim(cell)), !s.atLineEnd(s.rest)
	}
	if len(c) > maxColumns {
		return nil, errColumns
	}
	return c, err
}

func (s *splitter) unpadded(text string) string {
	return strings.TrimLeftFunc(text, func(r rune) bool { return strings.ContainsRune(blanks, r) && (r != '\t' || s.delimiter != "\t") })
}

func (s *splitter) skipLine() {
	_, s.rest, _ = strings.Cut(s.rest, "\n")
	s.line++
}

func (s *splitter) atLineEnd(text string) bool {
	return text == "" || text[0] == '\n' || s.arff && text[0] == '%'
}

// cell reads up to the next delimiter or the end of the line.
func (s *splitter) cell() (string, error) {
	if strings.IndexAny(s.rest[:min(1, len(s.rest))], `"'`) == 0 {
		cell, after, closed := unquote(s.rest, s.arff)
		breaks := strings.Count(s.rest[:len(s.rest)-len(after)], "\n")
		next := s.unpadded(after)
		delimited := strings.HasPrefix(next, s.delimiter) || s.delimiter == spaces && next != after
		// An apostrophe may be no quote, as in 't Hooft or the guarded name '=a.
		apostrophe := s.rest[0] == '\'' && !s.arff
		guard := apostrophe && strings.IndexAny(cell, "=+-@") == 0 && strings.Contains(cell, s.delimiter)
		if closed && !guard && (delimited || s.atLineEnd(next)) {
			s.rest, s.line = next, s.line+breaks
			return cell, nil
		}
		if !apostrophe && (!closed || breaks > 0) {
			return "", locale.Refuse("error.import.quote", "line", s.line)
		}
	}
	start := s.rest
	s.rest = strings.TrimLeftFunc(start, func(r rune) bool {
		return r != '\n' && (r != '%' || !s.arff) && !strings.ContainsRune(s.delimiter, r) && (s.delimiter != spaces || !strings.ContainsRune(blanks, r))
	})
	return start[:len(start)-len(s.rest)], nil
}

// unquote reads the quoted text at the start of text. A quote within it is
// doubled or, with backslashes, follows one.
func unquote(text string, backslashes bool) (cell, after string, closed bool) {
	var unescaped []byte
	for quote, i := text[0], 1; i < len(text); i++ {
		switch {
		case i+1 < len(text) && (backslashes && text[i] == '\\' || text[i] == quote && text[i+1] == quote):
			i++
		case text[i] == quote || text[i] == '\n' && quote == '\'':
			return string(unescaped), text[i+1:], text[i] == quote
		}
		unescaped = append(unescaped, text[i])
	}
	return "", "", false
}
