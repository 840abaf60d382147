package scene

import (
	"bytes"
	"encoding/json"
	"math"
	"strconv"
)

// A scene's points are most of its text. encoding/json would go over them twice for each
// object round them, which in a browser's worker is too slow for a slider. So objects
// are only cut into fields here, and whoever takes a field checks its text.

// scanner is the text that is left to read.
type scanner []byte

var space = [256]bool{' ': true, '\n': true, '\t': true, '\r': true}

func (s *scanner) skipSpace() {
	for len(*s) > 0 && space[(*s)[0]] {
		*s = (*s)[1:]
	}
}

// skip passes over a mark, if that is what comes next.
func (s *scanner) skip(mark byte) bool {
	s.skipSpace()
	found := len(*s) > 0 && (*s)[0] == mark
	if found {
		*s = (*s)[1:]
	}
	return found
}

// list calls item for each thing between two brackets, and reports whether all went well.
func (s *scanner) list(opening, closing byte, item func() bool) bool {
	if !s.skip(opening) {
		return false
	}
	if s.skip(closing) {
		return true
	}
	for item() {
		if !s.skip(',') {
			return s.skip(closing)
		}
	}
	return false
}

func (s *scanner) ended() bool {
	s.skipSpace()
	return len(*s) == 0
}

var punctuation = [256]uint8{'"': 1, '[': 1, ']': 1, '{': 1, '}': 1, ',': 1, ':': 1}

// value returns the text as far as the next comma, colon or closing bracket that is not inside something.
func (s *scanner) value() []byte {
	s.skipSpace()
	text, depth, i := *s, 0, 0
scan:
	for ; i < len(text); i++ {
		// Digits pass four at a time.
		for i+4 < len(text) && punctuation[text[i]]|punctuation[text[i+1]]|punctuation[text[i+2]]|punctuation[text[i+3]] == 0 {
			i += 4
		}
		switch mark := text[i]; {
		case punctuation[mark] == 0:
		case mark == '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case mark == '[' || mark == '{':
			depth++
		case depth == 0:
			break scan
		case mark == ']' || mark == '}':
			depth--
		}
	}
	i = min(i, len(text))
	*s = text[i:]
	for i > 0 && space[text[i-1]] {
		i--
	}
	return text[:i]
}

// splitObject returns the text of each field of a JSON object.
func splitObject(text []byte) (fields map[string]json.RawMessage, ok bool) {
	s, fields := scanner(text), map[string]json.RawMessage{}
	ok = s.list('{', '}', func() bool {
		var name string
		if key := s.value(); !bytes.HasPrefix(key, []byte(`"`)) || json.Unmarshal(key, &name) != nil || !s.skip(':') {
			return false
		}
		fields[name] = s.value()
		return len(fields[name]) > 0
	})
	return fields, ok && s.ended()
}

// scanRows reads a JSON list of lists of numbers, given about how many there are and how long.
func scanRows(text []byte, count, width int) (rows Rows, ok bool) {
	count = max(count, 1)
	s, cells, ends := scanner(text), make([]float64, 0, count*width), make([]int, 0, count)
	number := func() bool {
		v, err := strconv.ParseFloat(string(s.value()), 64)
		cells = append(cells, v)
		return err == nil && math.Abs(v) <= math.MaxFloat64 && len(cells) <= (count+MaxPoints)*width
	}
	ok = s.list('[', ']', func() bool {
		ok := s.list('[', ']', number)
		ends = append(ends, len(cells))
		return ok
	})
	rows, from := make(Rows, len(ends)), 0
	for i, to := range ends {
		rows[i], from = cells[from:to:to], to
	}
	return rows, ok && s.ended()
}
