package importer

import (
	"cmp"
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
		i := slices.IndexFunc(delimiters, func(d string) bool { return strings.HasPrefix(declared, d) })
		s.delimiter = cells(delimiters).at(i)
	}
	if s.delimiter == "" {
		s.delimiter = findDelimiter(work, s)
	}
	g := grid{delimiter: s.delimiter}
	if err := g.split(work, s, maxRows+1); err != nil {
		return nil, err
	}
	return g.table(work, header)
}

// split reads the rows that hold anything.
func (g *grid) split(work *pacer, s splitter, limit int) (err error) {
	for s.rest != "" && len(g.rows) < limit && err == nil {
		line, _, _ := strings.Cut(s.rest, "\n")
		line, number := trim(line), s.line
		comment, isComment := cutComment(line, s.delimiter)
		if isComment && len(g.rows) == 0 && len(g.comments) < sampleRows {
			g.comments = append(g.comments, comment)
		}
		var c cells
		if isComment || line == "" || isDecoration(line) {
			s.skipLine()
		} else if c, err = s.next(); err == nil && c.extent() > 0 {
			if len(g.rows) < sampleRows {
				g.texts = append(g.texts, line)
			}
			err = work.keep(&g.rows, c.row(number))
		}
		err = cmp.Or(err, work.did(len(c)))
	}
	return err
}

// cutComment returns the text of a comment line. A line that starts with #N/A,
// #1 or a column named # is none.
func cutComment(line, delimiter string) (string, bool) {
	text := strings.TrimLeft(line, "#%")
	whole := !strings.Contains(text, delimiter) || delimiter == spaces && !strings.ContainsAny(text, "0123456789")
	return trim(text), text != line && (whole || strings.HasPrefix(text, " "))
}

// isDecoration reports whether a line is a Markdown fence or a rule.
func isDecoration(line string) bool {
	return strings.HasPrefix(line, "```") || strings.Trim(line, "-=:|+ ") == "" && (strings.Contains(line, "---") || strings.Contains(line, "==="))
}

// findDelimiter takes the first that gives points from at least half as many
// rows as the best does, or else cuts at least half as many rows.
func findDelimiter(work *pacer, s splitter) string {
	type trial struct{ points, wide, numbers, cells, widths int }
	s.rest = s.rest[:min(len(s.rest), 2*sampleCells)]
	trials, best := map[string]trial{}, trial{}
	for _, s.delimiter = range delimiters {
		var g grid
		// If nothing else splits the file, the full reading reports an error.
		t, widths := trial{wide: one(g.split(work, s, sampleRows) != nil)}, map[int]bool{}
		for _, r := range g.rows {
			c := r.cells()
			numbers := c.count(isNumber)
			if len(c) >= 3 {
				widths[len(c)] = true
			}
			t = trial{t.points + one(numbers >= 2), t.wide + one(len(c) >= 2), t.numbers + numbers, t.cells + len(c), len(widths)}
		}
		trials[s.delimiter], best.points, best.wide = t, max(best.points, t.points), max(best.wide, t.wide)
	}
	d := delimiters[slices.IndexFunc(delimiters, func(d string) bool {
		return 2*trials[d].points >= best.points && (best.points > 0 || 2*trials[d].wide >= best.wide)
	})]
	t, spaced := trials[d], trials[spaces]
	aligned := d == "\t" && t.widths > 1 && spaced.widths <= 1 && t.numbers <= spaced.numbers && t.cells > spaced.cells
	decimalCommas := d == "," && spaced.numbers*t.cells > t.numbers*spaced.cells
	if t.points > 0 && spaced.points >= t.points && (aligned || decimalCommas) {
		return spaces
	}
	return d
}
