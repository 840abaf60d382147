package importer

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// sheet gathers the rows of one worksheet.
type sheet struct {
	*book
	rows []row
	// columns has those that hold anything, since empty ones are left out.
	columns map[int]*column
	// The row and the cell that are being read.
	entries      []entry
	line, column int
	value        strings.Builder
}

func (b *book) table(index int, header string) (*Table, error) {
	s := &sheet{book: b, columns: map[int]*column{}}
	if err := b.walk(b.paths[index], s.visit); err != nil {
		return nil, err
	}
	g, used := grid{rows: s.rows}, slices.Sorted(maps.Keys(s.columns))
	closeGaps(g.rows, used)
	for _, position := range used {
		g.columns = append(g.columns, *s.columns[position])
	}
	t, err := g.table(b.work, header)
	if err == nil {
		t.sheet, t.sheets = b.sheets[index], b.sheets
	}
	return t, err
}

func (s *sheet) visit(e element) error {
	switch e.name {
	case "v", "t":
		if e.parent != "rPh" { // That is a guide to pronunciation.
			s.value.WriteString(e.text)
		}
	case "c":
		return s.endCell(e)
	case "row":
		entries := s.entries
		if s.line, s.column, s.entries = cmp.Or(e.number("r"), s.line+1), 0, entries[:0]; len(entries) > 0 {
			return s.work.keepSparse(&s.rows, s.line, entries)
		}
	}
	return nil
}

// escapes matches how a workbook spells the control characters that XML forbids.
var escapes = regexp.MustCompile(`_x00[01][0-9A-Fa-f]_`)

func (s *sheet) endCell(e element) error {
	text := s.value.String()
	s.value.Reset()
	if s.column++; e.get("r") != "" {
		s.column, _ = parseReference(e.get("r"))
	}
	switch kind := e.get("t"); {
	case s.column < 1 || s.column > maxColumns || len(s.entries) > maxColumns:
		return refuseDamaged()
	case kind == "s" && text != "":
		i, err := strconv.Atoi(trim(text))
		if err != nil || i < 0 || i >= len(s.shared) {
			return refuseDamaged()
		}
		text = s.shared[i]
	case kind == "b":
		text = cmp.Or(map[string]string{"0": "FALSE", "1": "TRUE"}[text], text)
	}
	if strings.Contains(text, "_x00") {
		text = escapes.ReplaceAllString(text, " ")
	}
	if text = trim(text); text == "" {
		return nil
	}
	if s.columns[s.column] == nil {
		s.columns[s.column] = &column{}
	}
	if style := e.number("s"); style >= 0 && style < len(s.dates) && s.dates[style] && isNumber(text) {
		s.columns[s.column].dates++
	}
	s.entries = append(s.entries, entry{s.column, text})
	return s.spend(len(text) + cellBytes)
}

// cellBytes is what a sparse row's cell takes beside its text.
const cellBytes = 9

// parseReference reads a cell's name, such as AB12.
func parseReference(name string) (column, line int) {
	letters := strings.TrimRight(name, "0123456789")
	for _, letter := range strings.ToUpper(letters) {
		column = min(26*column+int(letter-'A')+1, maxColumns+1)
	}
	line, _ = strconv.Atoi(name[len(letters):])
	return column, line
}
