package importer

import (
	"slices"
	"strconv"
	"strings"
)

// candidate is a first row with numbers in it, which may yet be a header.
type candidate struct {
	row
	data []row
}

// namesAreNumbers recognises headers such as country,2019,2020,eu and pandas' ,0,1,0.
func namesAreNumbers(r row, data []row) bool {
	c := candidate{r, data}
	if len(data) < 2 || r.count(func(cell string) bool { return isNumber(cell) && !isDigits(cell) }) > 0 {
		return false
	}
	if i := slices.IndexFunc(r.cells, isLabelName); i >= 0 {
		return c.unique(i)
	}
	return c.overIndex() || c.countsColumns() || c.namesLabel()
}

// below returns what the data has under a cell.
func (c candidate) below(i int) []string {
	var cells []string
	for _, r := range c.data {
		if cell, _ := r.get(c.position(i)); !isMissing(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// unique reports whether a cell's value occurs nowhere under it.
func (c candidate) unique(i int) bool {
	name := className(c.cells[i])
	return !slices.ContainsFunc(c.data, func(r row) bool {
		cell, _ := r.get(c.position(i))
		return className(cell) == name
	})
}

// sampled keeps the rows that decide a layout.
func (c candidate) sampled() candidate {
	return candidate{c.row, c.data[:min(len(c.data), sampleRows)]}
}

// overFractions reports whether nearly all values under a cell are written with a fraction.
func (c candidate) overFractions(i int) bool {
	values := row{cells: c.sampled().below(i)}
	fractions := values.count(func(cell string) bool { return isNumber(cell) && strings.ContainsAny(cell, ".,") })
	return 4*fractions > 3*len(values.cells)
}

// overIndex recognises an empty first cell above row numbers. They may be
// shuffled if the other cells number the columns.
func (c candidate) overIndex() bool {
	if corner, _ := c.get(0); corner != "" {
		return false
	}
	seen := map[int]bool{}
	fromZero := true
	for i, r := range c.sampled().data {
		cell, _ := r.get(0)
		index, err := strconv.Atoi(cell)
		if err != nil || seen[index] {
			return false
		}
		seen[index], fromZero = true, fromZero && index == i
	}
	return fromZero || c.runs() != nil
}

// runs returns the indices of the cells with numbers if those count 0, 1, …,
// starting again from 0 where pandas has joined two frames.
func (c candidate) runs() (indices []int) {
	next, longest := 0, 0
	for i, cell := range c.cells {
		if !isDigits(cell) {
			continue
		}
		if cell == "0" {
			next = 0
		}
		if cell != strconv.Itoa(next) {
			return nil
		}
		next++
		indices, longest = append(indices, i), max(longest, next)
	}
	if longest < 2 {
		return nil
	}
	return indices
}

// countsColumns recognises 0,1,0 over fractions, and 0,1,2 over classes other than 2.
func (c candidate) countsColumns() bool {
	indices := c.runs()
	if len(indices) < 3 || len(indices) < c.filled() || c.cells[indices[1]] != "1" {
		return false
	}
	last := indices[len(indices)-1]
	if len(c.data) >= 4 && c.cells[last] == strconv.Itoa(len(indices)-1) && c.unique(last) {
		return true
	}
	return len(slices.DeleteFunc(indices, func(i int) bool { return !c.overFractions(i) })) >= 2
}

// couldBePoint reports whether a header is all numbers and ends in a class that other rows have.
func (c candidate) couldBePoint() bool {
	return len(c.cells) > 0 && c.count(isDigits) == len(c.cells) && !c.overIndex() && !c.unique(len(c.cells)-1)
}

// namesLabel recognises a row whose words occur nowhere under them, and whose
// numbers are unlike their columns: rising years, or whole numbers above
// fractions while a word stands above a few repeated classes.
func (c candidate) namesLabel() bool {
	years, wholes, overClasses, previous := true, true, false, 1799
	for i, cell := range c.cells {
		switch {
		case isDigits(cell):
			year, _ := strconv.Atoi(cell)
			years = years && previous < year && year <= 2100 && (c.overFractions(i) || c.sampled().unique(i))
			wholes, previous = wholes && c.overFractions(i), year
		case isWord(cell):
			if !c.unique(i) {
				return false
			}
			values := c.sampled().below(i)
			kinds := len(slices.Compact(slices.Sorted(slices.Values(values))))
			overClasses = overClasses || kinds >= 2 && kinds <= maxKinds && (kinds == 2 || 2*kinds <= len(values))
		}
	}
	return overClasses && (years || wholes && len(c.data) >= 4)
}
