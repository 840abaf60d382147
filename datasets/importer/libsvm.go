package importer

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"kernelscope/locale"
)

// isLIBSVM reports whether most of the first lines are a label and index:value pairs.
func isLIBSVM(text string) bool {
	lines, votes := 0, 0
	for _, line := range contentLines(text, "#") {
		line, _, _ = strings.Cut(line, "#")
		fields, pairs := 0, 0
		for field := range strings.FieldsSeq(line) {
			fields++
			if index, value, ok := strings.Cut(field, ":"); ok && fields > 1 && (isDigits(index) || index == "qid") && !strings.ContainsAny(value, ",;") {
				pairs++
			}
		}
		if pairs > 0 && 2*pairs >= fields-1 {
			votes++
		} else if fields > 1 {
			votes--
		}
		if lines++; lines == sampleRows {
			break
		}
	}
	return votes > 0
}

// readLIBSVM puts the features first, so that index 2 is column 2, and the label last.
func readLIBSVM(work *pacer, text string) (*Table, error) {
	t := &Table{syntax: pointCertain}
	used := map[int]bool{}
	for number, line := range contentLines(text, "#") {
		if err := work.did(len(line) / 4); err != nil {
			return nil, err
		}
		if len(t.rows) == maxRows {
			return nil, refuseRows()
		}
		r, err := parseLIBSVMLine(number, line)
		if err != nil {
			return nil, err
		}
		for _, index := range r.positions[:len(r.positions)-1] {
			used[index] = true
		}
		if len(used) >= maxColumns {
			return nil, refuseColumns()
		}
		t.rows = append(t.rows, r)
	}

	// An index that no row uses is a column of zeros, unless there would be too many.
	indices := slices.Sorted(maps.Keys(used))
	if len(indices) > 0 && indices[len(indices)-1] < maxColumns-1 {
		for index := range indices[len(indices)-1] {
			used[index+1] = true
		}
		indices = slices.Sorted(maps.Keys(used))
	}
	for _, index := range indices {
		t.columns = append(t.columns, column{name: "x" + strconv.Itoa(index), absent: "0", role: feature})
	}
	t.label = len(t.columns)
	t.columns = append(t.columns, column{name: "label", role: nominal})
	for _, r := range t.rows {
		for j, index := range r.positions {
			r.positions[j], _ = slices.BinarySearch(indices, index)
		}
	}
	return t.complete(work)
}

func parseLIBSVMLine(number int, line string) (row, error) {
	label := ""
	line, _, _ = strings.Cut(line, "#")
	var entries []entry
	for field := range strings.FieldsSeq(line) {
		name, value, paired := strings.Cut(field, ":")
		if label == "" && !paired {
			label = field
			continue
		}
		if name == "qid" {
			continue
		}
		index, err := strconv.Atoi(name)
		if err != nil || index < 0 || index == math.MaxInt || value == "" || label == "" {
			return row{}, locale.Refuse("error.import.libsvm", "line", number, "value", clip(field))
		}
		if entries = append(entries, entry{index, value}); len(entries) >= maxColumns {
			return row{}, refuseColumns()
		}
	}
	return sparseRow(number, append(entries, entry{math.MaxInt, label}))
}
