package importer

import (
	"strings"

	"kernelscope/locale"
)

// spaces, as a delimiter, stands for any run of white space.
const spaces = " "

const blanks = " \t\u00a0\u3000"

// splitter cuts text into rows of cells. Unlike encoding/csv, it takes runs of
// spaces as a delimiter and blanks around quotes, and it lets a quote stand
// inside a cell without letting an unclosed one swallow the file.
type splitter struct {
	rest      string
	line      int
	delimiter string
	// arff allows single quotes, backslash escapes and % comments.
	arff bool
}

// next reads the row that starts at the present line.
func (s *splitter) next() (c cells, err error) {
	padding := blanks
	if s.delimiter == "\t" {
		padding = " \u00a0\u3000"
	}
	for {
		s.rest = strings.TrimLeft(s.rest, padding)
		if s.delimiter == spaces && s.atLineEnd(s.rest) {
			break
		}
		cell, err := s.cell(padding)
		if err != nil {
			return nil, err
		}
		if c = append(c, trim(cell)); len(c) > maxColumns {
			return nil, refuseColumns()
		}
		if s.atLineEnd(s.rest) {
			break
		}
		s.rest = strings.TrimPrefix(s.rest, s.delimiter)
	}
	s.skipLine()
	return c, nil
}

func (s *splitter) skipLine() {
	_, s.rest, _ = strings.Cut(s.rest, "\n")
	s.line++
}

func (s *splitter) atLineEnd(text string) bool {
	return text == "" || text[0] == '\n' || s.arff && text[0] == '%'
}

// cell reads up to the next delimiter or the end of the line.
func (s *splitter) cell(padding string) (string, error) {
	if strings.HasPrefix(s.rest, `"`) || s.arff && strings.HasPrefix(s.rest, "'") {
		cell, after, closed := unquote(s.rest, s.arff)
		breaks := strings.Count(s.rest[:len(s.rest)-len(after)], "\n")
		next := strings.TrimLeft(after, padding)
		delimited := strings.HasPrefix(next, s.delimiter) || s.delimiter == spaces && next != after
		if closed && (delimited || s.atLineEnd(next)) {
			s.rest = next
			s.line += breaks
			return cell, nil
		}
		if !closed || breaks > 0 {
			return "", locale.Refuse("error.import.quote", "line", s.line)
		}
	}
	ends := s.delimiter
	if s.delimiter == spaces {
		ends = blanks
	}
	end := strings.IndexFunc(s.rest, func(r rune) bool {
		return r == '\n' || s.arff && r == '%' || strings.ContainsRune(ends, r)
	})
	if end < 0 {
		end = len(s.rest)
	}
	cell := s.rest[:end]
	s.rest = s.rest[end:]
	return cell, nil
}

// unquote reads the quoted text at the start of text. A quote within it is
// doubled or, with backslashes, follows one.
func unquote(text string, backslashes bool) (cell, after string, closed bool) {
	quote := text[0]
	var unescaped strings.Builder
	start := 1
	for i := 1; i < len(text); i++ {
		last := i+1 == len(text)
		switch {
		case !last && (backslashes && text[i] == '\\' || text[i] == quote && text[i+1] == quote):
			unescaped.WriteString(text[start:i])
			i++
			start = i
		case text[i] == quote:
			return unescaped.String() + text[start:i], text[i+1:], true
		}
	}
	return "", "", false
}
