package importer

import (
	"regexp"
	"slices"
	"strings"
)

// findHeader returns the rows of names and of units, where there are any, and
// the index of the first row of data. A doubtful row counts as data, so that it
// is refused or counted rather than lost.
func (g grid) findHeader(s shape) (header, units row, start int) {
	first := slices.IndexFunc(g.rows[:min(len(g.rows), sampleRows)], func(r row) bool {
		numbers, words := s.tally(r)
		return numbers >= max(1, min(2, len(s.numeric))) && numbers >= words && !g.isCaption(r, s)
	})
	if first < 0 {
		if len(s.numeric) == 0 {
			return g.rows[0], row{}, 1
		}
		return row{}, row{}, 0
	}
	data := g.rows[first:]
	belowHeader := func(i int) bool { return i > 0 && g.isHeader(g.rows[i-1], data, s) }
	if !belowHeader(first) && namesAreNumbers(data[0], data[1:]) {
		return data[0], row{}, first + 1
	}
	for i := first - 1; i >= 0; i-- {
		if !g.isHeader(g.rows[i], data, s) {
			continue
		}
		if belowHeader(i) {
			if isUnits(g.rows[i], g.rows[i-1]) {
				return g.rows[i-1], g.rows[i], i + 1
			}
			if isBadData(g.rows[i], g.rows[i-1], data, s) {
				continue
			}
		}
		if i+1 < first && isUnits(g.rows[i+1], g.rows[i]) {
			return g.rows[i], g.rows[i+1], i + 2
		}
		return g.rows[i], row{}, i + 1
	}
	for start < first && g.isTitle(g.rows[start], s) && !sharesClass(g.rows[start], data, s) {
		start++
	}
	return row{}, row{}, start
}

// isCaption reports whether a row is mostly words and does not fit the table,
// like a title with a date in it.
func (g grid) isCaption(r row, s shape) bool {
	return g.delimiter != "" && len(r.cells) != s.cells && isWord(r.cells[0]) && r.count(isWord) >= r.count(isNumber)
}

func (g grid) isTitle(r row, s shape) bool {
	numbers, words := s.tally(r)
	alone := r.filled() == 1 && numbers == 0 && (words > 0 || len(r.cells) < s.cells)
	return alone || g.isCaption(r, s) || words > 0 && (numbers == 0 || r.filled() < 3)
}

func (g grid) isHeader(r row, data []row, s shape) bool {
	numbers, words := s.tally(r)
	if words <= numbers && !slices.ContainsFunc(r.cells, isLabelName) {
		return false
	}
	fits := r.filled() >= 3 || r.filled() == 2 && numbers == 0 && (g.delimiter == "" || len(r.cells) >= s.extent)
	if g.delimiter == spaces {
		fits = len(r.cells) == s.cells || lacksRowName(r, data, s)
	}
	return fits && (numbers == 0 || !sharesClass(r, data, s))
}

// isBadData reports whether, of two rows that could be the header, the lower is
// more likely data with words for its numbers.
func isBadData(r, above row, data []row, s shape) bool {
	if above.filled() < r.filled() || slices.ContainsFunc(r.cells, isLabelName) {
		return false
	}
	return r.count(isNumber) > 0 || sharesClass(r, data, s) || slices.ContainsFunc(above.cells, isLabelName)
}

// sharesClass reports whether a row has a word in common with the first rows of
// data, which suggests that it is data too.
func sharesClass(r row, data []row, s shape) bool {
	const compared = 50
	for i, cell := range r.cells {
		column := r.position(i)
		if s.numeric[column] || !isWord(cell) || isLabelName(cell) {
			continue
		}
		for _, other := range data[:min(len(data), compared)] {
			if text, _ := other.get(column); text == cell {
				return true
			}
		}
	}
	return false
}

var wideGap = regexp.MustCompile(`[ \t]{2,}|\t`)

// joinAlignedNames cuts the rows above the data at their wide gaps alone, where
// that gives each column a name, as in "sepal length  sepal width  class".
func (g grid) joinAlignedNames(s shape) {
	for i, r := range g.rows[:min(len(g.rows)-1, sampleRows)] {
		if numbers, words := s.tally(r); numbers > words && len(r.cells) == s.cells {
			return
		}
		text := g.texts[r.line]
		names := row{line: r.line, cells: wideGap.Split(text, s.cells+1)}
		if !strings.Contains(text, `"`) && (len(names.cells) == s.cells || lacksRowName(names, g.rows[i+1:], s)) {
			g.rows[i] = names
		}
	}
}

var commonUnits = []string{
	"mm", "cm", "m", "km", "mg", "g", "kg", "ms", "s", "ml", "%", "°C", "unit", "units", "years",
	"$", "€", "£", "¥", "USD", "EUR", "元", "岁", "米", "厘米", "千克",
}

// isUnits reports whether a row gives units for the names above it.
func isUnits(r, names row) bool {
	if r.count(isNumber) > 0 || r.filled() > names.filled() {
		return false
	}
	known := r.count(func(cell string) bool {
		return containsFold(commonUnits, cell) || strings.IndexAny(cell, "([（") == 0
	})
	return known > 0 && 2*known >= r.count(isWord) || r.filled() >= 2 && r.filled() < names.filled() && r.cells[0] != ""
}

// lacksRowName recognises R's header, which has no cell above the row names.
func lacksRowName(header row, data []row, s shape) bool {
	if len(header.cells) != s.extent-1 || len(header.cells) < 3 {
		return false
	}
	seen := make(map[string]bool, sampleRows)
	for _, r := range data[:min(len(data), sampleRows)] {
		name := r.cells[0]
		if seen[name] || isNumber(name) && !isDigits(name) {
			return false
		}
		seen[name] = true
	}
	return true
}

// commentHeader returns the last comment above the data that names each column.
func (g grid) commentHeader(s shape) row {
	for _, comment := range slices.Backward(g.comments) {
		for _, delimiter := range []string{g.delimiter, ",", spaces} {
			r, err := (&splitter{rest: comment, delimiter: delimiter}).next()
			if err == nil && r.extent() == s.extent && r.count(isNumber) == 0 && !strings.HasSuffix(r.cells[0], ":") {
				return r
			}
		}
	}
	return row{}
}
