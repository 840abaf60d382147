package importer

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kernelscope/locale"
)

// pairedLine matches a label and the start of its index:value pairs.
var pairedLine = regexp.MustCompile(`^[^\s:]+\s+(\d+|qid):[^\s,;]+(\s+\w+:|\s*(#|$))`)

// isLIBSVM goes by most of the first lines. A label alone says nothing.
func isLIBSVM(text string) bool {
	votes := 0
	for _, line := range contentLines(text[:min(len(text), sampleCells)], "#") {
		if pairedLine.MatchString(line) {
			votes++
		} else if strings.ContainsAny(line, blanks+",;|") {
			votes--
		}
	}
	return votes > 0
}

// labelIndex puts the label last, so that index 2 is column 2.
const labelIndex = math.MaxInt

func readLIBSVM(work *pacer, text string) (*Table, error) {
	t := &Table{heldOut: map[int]bool{}}
	used, top := map[int]bool{}, 0
	for number, line := range contentLines(text, "#") {
		line, comment, _ := strings.Cut(line, "#")
		if trim(comment) == HeldOutMark {
			t.heldOut[len(t.rows)] = true
		}
		var entries []entry
		for field := range strings.FieldsSeq(line) {
			name, value, paired := strings.Cut(field, ":")
			switch index, err := strconv.Atoi(name); {
			case entries == nil && !paired:
				entries = []entry{{labelIndex, field}}
			case name == "qid":
			case err != nil || index < 0 || value == "" || entries == nil:
				return nil, locale.Refuse("error.import.libsvm", "line", number, "value", clip(field))
			case max(len(used), len(entries)) > maxColumns:
				return nil, errColumns
			default:
				entries, used[index], top = append(entries, entry{index, value}), true, max(top, index)
			}
		}
		if err := work.keepSparse(&t.rows, number, entries); err != nil {
			return nil, err
		}
	}
	// An index that no row uses is a column of zeros, unless there would be too many.
	for index := 1; index < top && top < maxColumns-1; index++ {
		used[index] = true
	}
	indices := slices.Sorted(maps.Keys(used))
	closeGaps(t.rows, indices)
	for _, index := range indices {
		t.columns = append(t.columns, column{name: "x" + strconv.Itoa(index), absent: "0", role: feature})
	}
	last := column{name: "label", role: target}
	if len(indices) == 1 { // A regression's target stands in the label's place.
		last = column{name: "y", role: feature}
	}
	t.columns = append(t.columns, last)
	return t.complete(work, nil)
}
