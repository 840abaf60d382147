package importer

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// The start of a file decides its layout: at most so many rows and, in a wide one, cells.
const sampleRows, sampleCells = 500, 250_000

// layout is the start of a grid, and what its typical rows of data look like.
type layout struct {
	grid
	sample []cells
	// width counts a row's cells, and extent those up to the last that any row fills.
	width, extent int
	// numeric has the columns in which numbers outvote words.
	numeric map[int]int
}

func (g grid) layout() layout {
	l := layout{grid: g, numeric: map[int]int{}}
	for i, room := 0, sampleCells; i < min(len(g.rows), sampleRows) && room > 0; i++ {
		l.sample = append(l.sample, g.rows[i].cells())
		room -= len(l.sample[i])
	}
	typical := slices.DeleteFunc(slices.Clone(l.sample), func(c cells) bool { return c.count(isNumber) < 2 })
	if len(typical) == 0 {
		typical = l.sample
	}
	widths, extents := map[int]int{}, map[int]int{}
	for _, c := range typical {
		if widths[len(c)]++; widths[len(c)] > widths[l.width] {
			l.width = len(c)
		}
		extents[len(c)] = max(extents[len(c)], c.extent())
		for i, cell := range c {
			l.numeric[i] += 2*one(isNumber(cell)) - one(isWord(cell)) // A tie, as of a header and one row, goes to numbers.
		}
	}
	maps.DeleteFunc(l.numeric, func(_, votes int) bool { return votes <= 0 })
	if l.extent = extents[l.width]; g.delimiter == spaces {
		l.joinAlignedNames()
	}
	return l
}

// tally counts the numbers and words that a row has in the numeric columns.
func (l layout) tally(c cells) (numbers, words int) {
	for i, cell := range c {
		if l.numeric[i] > 0 {
			number := isNumber(cell) || isQuantity(cell) && !strings.ContainsFunc(cell, unicode.IsLetter)
			numbers, words = numbers+one(number), words+one(!number && !isMissingNumber(cell))
		}
	}
	return numbers, words
}

var wideGap = regexp.MustCompile(`[ \t]{2,}|\t`)

// joinAlignedNames cuts the rows above the data at their wide gaps alone, where
// that gives each column a name, as in "sepal length  sepal width  class".
func (l layout) joinAlignedNames() {
	for i, c := range l.sample[:len(l.sample)-1] {
		if numbers, words := l.tally(c); numbers > words && len(c) == l.width {
			return
		}
		names := wideGap.Split(l.texts[i], l.width+1)
		if !strings.Contains(l.texts[i], `"`) && l.texts[i][0] != '\'' && (len(names) == l.width || l.lacksRowName(names, i+1)) {
			l.sample[i] = names
		}
	}
}

// lacksRowName recognises R's header, which has no cell above the row names.
func (l layout) lacksRowName(names cells, start int) bool {
	seen := map[string]bool{}
	return len(names) == l.extent-1 && len(names) >= 3 && !slices.ContainsFunc(l.sample[start:], func(c cells) bool {
		repeated := seen[c[0]]
		seen[c[0]] = true
		return repeated || isNumber(c[0]) && !isDigits(c[0])
	})
}

// commentHeader returns the last comment above the data that names each column.
func (l layout) commentHeader() cells {
	for _, comment := range slices.Backward(l.comments) {
		for _, delimiter := range []string{l.delimiter, ",", spaces} {
			c, err := (&splitter{rest: comment, delimiter: delimiter}).next()
			if err == nil && c.extent() == l.extent && c.count(isNumber) == 0 && !strings.HasSuffix(c[0], ":") {
				return c
			}
		}
	}
	return nil
}
