package importer

import (
	"slices"
	"strings"
)

// delimiters is in order of preference: a comma or a space in a file that the
// earlier ones split well is part of a cell.
var delimiters = []string{"\t", ";", "|", "，", ",", spaces}

func readDelimited(work *pacer, text, header string) (*Table, error) {
	s := splitter{rest: text, line: 1}
	first, _, _ := strings.Cut(text, "\n")
	if declared, ok := strings.CutPrefix(strings.ToLower(strings.Trim(first, `"`)), "sep="); ok {
		s.skipLine()
		if i := slices.IndexFunc(delimiters, func(d string) bool { return strings.HasPrefix(declared, d) }); i >= 0 {
			s.delimiter = delimiters[i]
		}
	}
	if s.delimiter == "" {
		s.delimiter = findDelimiter(work, s)
	}
	g, err := split(work, s, maxRows)
	if err != nil {
		return nil, err
	}
	return g.table(work, header)
}

// split reads the rows that hold anything. With an error it also returns the
// rows before it.
func split(work *pacer, s splitter, limit int) (grid, error) {
	g := grid{delimiter: s.delimiter}
	for s.rest != "" {
		line, _, _ := strings.Cut(s.rest, "\n")
		if err := work.did(len(line) / 4); err != nil {
			return g, err
		}
		line = trim(line)
		if comment, ok := cutComment(line, s.delimiter); ok {
			if len(g.rows) == 0 && len(g.comments) < sampleRows {
				g.comments = append(g.comments, comment)
			}
			s.skipLine()
			continue
		}
		if line == "" || isDecoration(line) {
			s.skipLine()
			continue
		}
		number := s.line
		c, err := s.next()
		switch {
		case err != nil:
			return g, err
		case c.extent() == 0:
		case len(g.rows) == limit:
			return g, refuseRows()
		default:
			if len(g.rows) < sampleRows {
				g.texts = append(g.texts, line)
			}
			g.rows = append(g.rows, denseRow(number, c))
		}
	}
	return g, nil
}

// cutComment returns the text of a comment line. A line that starts with #N/A,
// #1 or a column named # is none.
func cutComment(line, delimiter string) (string, bool) {
	text := strings.TrimLeft(line, "#%")
	if text == line {
		return "", false
	}
	if strings.HasPrefix(text, " ") {
		return trim(text), true
	}
	return text, !strings.Contains(text, delimiter) || delimiter == spaces && !strings.ContainsAny(text, "0123456789")
}

// isDecoration reports whether a line is a Markdown fence or a rule.
func isDecoration(line string) bool {
	return strings.HasPrefix(line, "```") || strings.Trim(line, "-=:|+ ") == "" && (strings.Contains(line, "---") || strings.Contains(line, "==="))
}

// trial is how well a delimiter splits the start of a file.
type trial struct {
	// points counts the rows that could give a point, and wide those of several cells.
	points, wide   int
	numbers, cells int
	ragged         bool
}

func try(work *pacer, s splitter, delimiter string) trial {
	s.delimiter = delimiter
	g, err := split(work, s, sampleRows)
	var t trial
	if err != nil {
		t.wide++ // If nothing else splits the file, the full reading reports this.
	}
	width := 0
	for _, r := range g.rows {
		c := r.cells()
		numbers := c.count(isNumber)
		t.numbers += numbers
		t.cells += len(c)
		if len(c) >= 2 {
			t.wide++
		}
		if len(c) >= 3 {
			t.ragged = t.ragged || width != 0 && width != len(c)
			width = len(c)
			if numbers >= 2 {
				t.points++
			}
		}
	}
	return t
}

func findDelimiter(work *pacer, s splitter) string {
	const sampleBytes = 1 << 20
	s.rest = s.rest[:min(len(s.rest), sampleBytes)]
	trials := map[string]trial{}
	var best trial
	for _, d := range delimiters {
		t := try(work, s, d)
		trials[d] = t
		best.points, best.wide = max(best.points, t.points), max(best.wide, t.wide)
	}
	spaced := trials[spaces]
	for _, d := range delimiters {
		t := trials[d]
		if 2*t.points < best.points || best.points == 0 && 2*t.wide < best.wide {
			continue
		}
		aligned := d == "\t" && t.ragged && !spaced.ragged && t.numbers <= spaced.numbers && t.cells > spaced.cells
		decimalCommas := d == "," && spaced.numbers*t.cells > t.numbers*spaced.cells
		if t.points > 0 && spaced.points >= t.points && (aligned || decimalCommas) {
			return spaces
		}
		return d
	}
	return spaces
}
