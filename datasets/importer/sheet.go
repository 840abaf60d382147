package importer

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// sheet gathers the rows of one worksheet.
type sheet struct {
	*book
	rows []row
	// columns has those that hold anything, since empty ones are left out.
	columns map[int]*sheetColumn
	merges  []merge
	// The row and the cell that are being read.
	entries              []entry
	line, column         int
	hasFormula, hasValue bool
}

// sheetColumn counts the formulas whose stored result is 0, and the others.
type sheetColumn struct {
	column
	zeros, lastZero, results int
}

// merge is the left column of a merged range, whose top cell alone has the value.
type merge struct{ column, top, bottom int }

func (b *book) table(index int, header string) (*Table, error) {
	s := &sheet{book: b, columns: map[int]*sheetColumn{}}
	part := b.part("/" + b.targets[b.links[index]])
	if part == nil {
		return nil, errDamaged
	} else if err := cmp.Or(b.walk(part, s.visit), s.fillMerges()); err != nil {
		return nil, err
	}
	g, used := grid{rows: s.rows}, slices.Sorted(maps.Keys(s.columns))
	closeGaps(g.rows, used)
	for _, position := range used {
		// Some writers store 0 for every result.
		c := s.columns[position]
		if c.results == 0 && (b.stale || 2*c.zeros >= len(s.rows)) {
			c.uncalculated = max(c.uncalculated, c.lastZero)
		}
		g.columns = append(g.columns, c.column)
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
		if s.hasValue = true; e.parent != "rPh" { // That is a guide to pronunciation.
			s.value.WriteString(e.text)
		}
	case "f":
		s.hasFormula = e.parent == "c"
	case "mergeCell":
		from, to, _ := strings.Cut(e.get("ref"), ":")
		column, top := parseReference(from)
		_, bottom := parseReference(to)
		s.merges = append(s.merges, merge{column, top, bottom})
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

func (s *sheet) endCell(e element) error {
	text, formula := s.value.String(), s.hasFormula
	uncalculated := formula && text == "" && (!s.hasValue || e.get("t") != "str")
	s.value, s.hasFormula, s.hasValue = strings.Builder{}, false, false
	if s.column++; e.get("r") != "" {
		s.column, _ = parseReference(e.get("r"))
	}
	switch kind := e.get("t"); {
	case s.column < 1 || s.column > maxColumns || len(s.entries) > maxColumns:
		return errDamaged
	case uncalculated:
		text = "0" // It keeps the column's place, and is never selected.
	case kind == "s" && text != "":
		i, err := strconv.Atoi(trim(text))
		if err != nil || i < 0 || i >= len(s.shared) {
			return errDamaged
		}
		text = s.shared[i]
	case kind == "b":
		text = cmp.Or(map[string]string{"0": "FALSE", "1": "TRUE"}[text], text)
	}
	// That is how a workbook spells a carriage return.
	if text = trim(strings.ReplaceAll(text, "_x000D_", " ")); text == "" {
		return nil
	}
	c, style := cmp.Or(s.columns[s.column], &sheetColumn{}), e.number("s")
	c.dates += one(style >= 0 && style < len(s.dates) && s.dates[style] && isNumber(text))
	switch {
	case uncalculated:
		c.uncalculated = len(s.rows) + 1
	case formula && text == "0":
		c.zeros, c.lastZero = c.zeros+1, len(s.rows)+1
	case formula:
		c.results++
	}
	s.columns[s.column], s.entries = c, append(s.entries, entry{s.column, text})
	return s.spend(len(text) + cellBytes)
}

// fillMerges gives each row of a merged range the value that it shows.
func (s *sheet) fillMerges() error {
	slices.SortFunc(s.merges, func(a, b merge) int { return cmp.Compare(a.top, b.top) })
	rows, bottoms, above := s.rows, map[int]int{}, map[int]string{}
	s.rows = rows[:0]
	for _, r := range rows {
		maps.DeleteFunc(above, func(column int, _ string) bool { return bottoms[column] < r.line })
		for ; len(s.merges) > 0 && s.merges[0].top <= r.line; s.merges = s.merges[1:] {
			bottoms[s.merges[0].column] = s.merges[0].bottom * one(s.merges[0].top == r.line)
		}
		var entries []entry
		for column, text := range above {
			if entries = append(entries, entry{column, text}); s.spend(len(text)+cellBytes) != nil {
				return errUnpacked
			}
		}
		for column, text := range r.all() {
			if above[column] == "" {
				if entries = append(entries, entry{column, text}); bottoms[column] > r.line {
					above[column] = text
				}
			}
		}
		if err := s.work.keepSparse(&s.rows, r.line, entries); err != nil {
			return err
		}
	}
	return nil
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
