package importer

import (
	"slices"
	"strconv"
	"strings"
)

// findHeader divides the rows: titles come before top, names and their units
// from there to start, and then data. An unclear row counts as data, so that it
// is refused or counted rather than lost.
func (l layout) findHeader() (top, start int, doubtful bool) {
	first := slices.IndexFunc(l.sample, func(c cells) bool {
		numbers, words := l.tally(c)
		return numbers >= max(1, min(2, len(l.numeric))) && numbers >= words && !l.isCaption(c)
	})
	if first < 0 {
		return 0, 1 - min(1, len(l.numeric)), false
	}
	// Of the rows that could hold the names, the fullest does, then one that names
	// a label, then one with nothing of the data in it, and then the last.
	top, best := -1, 0
	for i, c := range l.sample[:first] {
		score := 4*min(c.filled(), l.extent) + 2*min(1, c.count(isLabelName)) + one(c.count(isNumber) == 0 && !l.sharesClass(c, first))
		if score >= best && l.isHeader(c, first) && (top < 0 || top != i-1 || !isUnits(c, l.sample[top])) {
			top, best = i, score
		}
	}
	if top < 0 || top < first-1 {
		if is, doubtful := l.namesAreNumbers(first); is {
			return first, first + 1, doubtful
		}
	}
	switch {
	case top < 0:
		for start < first && l.isTitle(l.sample[start]) && !l.sharesClass(l.sample[start], first) {
			start++
		}
		return start, start, false
	case top+1 < first && isUnits(l.sample[top+1], l.sample[top]):
		return top, top + 2, false
	}
	return top, top + 1, false
}

// isCaption reports whether a row is mostly words and does not fit the table,
// like a title with a date in it.
func (l layout) isCaption(c cells) bool {
	return l.delimiter != "" && len(c) != l.width && isWord(c[0]) && c.count(isWord) >= c.count(isNumber)
}

func (l layout) isTitle(c cells) bool {
	numbers, words := l.tally(c)
	alone := c.filled() == 1 && numbers == 0 && (words > 0 || l.delimiter == "" || len(c) < l.width)
	return alone || l.isCaption(c) || words > 0 && (numbers == 0 || c.filled() < 3)
}

func (l layout) isHeader(c cells, first int) bool {
	numbers, words := l.tally(c)
	fits := c.filled() >= 3 || c.filled() == 2 && numbers == 0 && (l.delimiter == "" || len(c) >= l.extent)
	if l.delimiter == spaces {
		fits = len(c) == l.width || l.lacksRowName(c, first)
	}
	return fits && (words > numbers || c.count(isLabelName) > 0) && (numbers == 0 || !l.sharesClass(c, first))
}

// sharesClass reports whether a row has a word in common with the first rows of
// data, which suggests that it is data too.
func (l layout) sharesClass(c cells, first int) bool {
	const compared = 50
	for _, other := range l.sample[first:min(len(l.sample), first+compared)] {
		for i, cell := range c {
			if cell == other.at(i) && l.numeric[i] == 0 && isWord(cell) && !isLabelName(cell) {
				return true
			}
		}
	}
	return false
}

var commonUnits = strings.Fields("mm cm m km mg g kg ms s ml % °C unit units years $ € £ ¥ USD EUR 元 岁 米 厘米 千克")

// isUnits reports whether a row gives units for the names above it.
func isUnits(c, names cells) bool {
	known := c.count(func(cell string) bool { return containsFold(commonUnits, cell) || strings.IndexAny(cell, "([（") == 0 })
	partial := c.filled() >= 2 && c.filled() < names.filled() && c[0] != ""
	dashes := c.count(func(cell string) bool { return cell == "-" }) == c.filled()
	return dashes || c.count(isNumber) == 0 && c.filled() <= names.extent() && (known > 0 && 2*known >= c.count(isWord) || partial)
}

// namesAreNumbers recognises headers such as country,2019,2020,eu and pandas'
// ,0,1,0. One that ends in a class of other rows is doubtful.
func (l layout) namesAreNumbers(first int) (is, doubtful bool) {
	names, data := l.sample[first], l.sample[first+1:]
	if len(data) < 2 || names.count(isNumber) > names.count(isDigits) {
		return false, false
	}
	isNew := func(i int) bool {
		name := className(names[i])
		return !slices.ContainsFunc(l.rows[first+1:], func(r row) bool { return strings.EqualFold(className(r.at(i, "")), name) })
	}
	// counting holds while the numbers go 0, 1, …, from 0 again where pandas has joined two frames.
	counting, years, previous, overFractions, label := slices.Contains(names, "1"), true, -1, 0, -1
	columns := make([]profile, len(names))
	for i, name := range names {
		below := &columns[i]
		for _, c := range data {
			below.add(c.at(i), 1, l.delimiter)
		}
		if kinds := len(below.kinds); isWord(name) && kinds >= 2 && (kinds == 2 || 2*kinds <= len(data)) && kinds <= maxKinds {
			label = i
		}
		if n, _ := strconv.Atoi(name); isDigits(name) {
			fractions := 4*below.marked > 3*below.numbers
			counting = counting && (n == previous+1 || n == 0 && previous > 0)
			years = years && n > previous && isYear(float64(n)) && (fractions || !slices.ContainsFunc(data, func(c cells) bool { return c.at(i) == name }))
			previous, overFractions = n, overFractions+one(fractions)
		}
	}
	index, last, digits := columns[0], names.extent()-1, names.count(isDigits)
	switch named := slices.IndexFunc(names, isLabelName); {
	case named >= 0:
		return isNew(named), false
	case (names[0] == "" || idName.MatchString(clip(names[0]))) && index.numbers == len(data) && !index.fractional && (counting || index.least == 0 && index.steps == len(data)-1):
		return true, false
	case counting && digits >= 3 && digits == names.filled():
		return overFractions >= 2 || len(data) >= 4 && previous == digits-1 && isNew(last), !isNew(last)
	}
	return label >= 0 && (years || overFractions == digits && len(data) >= 4) && isNew(label), false
}
