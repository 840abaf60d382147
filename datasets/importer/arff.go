package importer

import (
	"slices"
	"strconv"
	"strings"

	"kernelscope/locale"
)

// maxNominalBytes bounds a value that every sparse row can repeat for free.
const maxNominalBytes = 256

// isARFF recognises ARFF and KEEL, which adds a few declarations to it.
func isARFF(text string) bool {
	for _, line := range contentLines(text, "%") {
		keyword, _ := cutWord(line)
		return containsFold([]string{"@relation", "@attribute"}, keyword)
	}
	return false
}

func readARFF(work *pacer, text string) (*Table, error) {
	t := &Table{syntax: pointCertain, label: -1}
	inData, output := false, ""
	for number, line := range contentLines(text, "%") {
		if err := work.did(len(line) / 4); err != nil {
			return nil, err
		}
		if inData {
			if err := t.addARFFRow(number, line); err != nil {
				return nil, err
			}
			continue
		}
		keyword, rest := cutWord(line)
		switch strings.ToLower(keyword) {
		case "@relation", "@input", "@inputs":
		case "@output", "@outputs":
			output, _ = cutWord(rest)
		case "@data":
			inData = true
		case "@attribute":
			c, ok := parseAttribute(rest)
			if !ok {
				return nil, refuseARFF(number, line)
			}
			if t.columns = append(t.columns, c); len(t.columns) > maxColumns {
				return nil, refuseColumns()
			}
		default:
			return nil, refuseARFF(number, line)
		}
	}
	if output != "" {
		t.label = slices.IndexFunc(t.columns, func(c column) bool { return c.heading == tidyName(output) })
	}
	return t.complete(work)
}

func refuseARFF(line int, text string) error {
	return locale.Refuse("error.import.arff", "line", line, "value", clip(text))
}

// cutWord splits off the first word, which may be quoted.
func cutWord(text string) (word, rest string) {
	if strings.IndexAny(text, `'"`) == 0 {
		word, rest, _ = unquote(text, true)
		return word, trim(rest)
	}
	if end := strings.IndexAny(text, blanks+",{[%"); end >= 0 {
		return text[:end], trim(text[end:])
	}
	return text, ""
}

func parseAttribute(declaration string) (column, bool) {
	name, kind := cutWord(declaration)
	c := column{heading: tidyName(name), role: nominal}
	if values, ok := strings.CutPrefix(kind, "{"); ok {
		// A sparse row leaves out the value declared first.
		first, err := (&splitter{rest: trim(values), delimiter: ",", arff: true}).cell(blanks)
		c.absent = trim(strings.TrimSuffix(first, "}"))
		return c, err == nil && len(c.absent) <= maxNominalBytes
	}
	kind, _ = cutWord(kind)
	switch strings.ToLower(kind) {
	case "numeric", "real", "integer":
		c.role, c.absent = unstated, "0"
	case "string", "date":
	default:
		return c, false
	}
	return c, true
}

func (t *Table) addARFFRow(number int, line string) error {
	if len(t.rows) == maxRows {
		return refuseRows()
	}
	var r row
	var err error
	if pairs, sparse := strings.CutPrefix(line, "{"); sparse {
		r, err = parseSparseARFF(number, pairs, len(t.columns))
	} else {
		r, err = parseDenseARFF(number, line, len(t.columns))
	}
	t.rows = append(t.rows, r)
	return err
}

func parseDenseARFF(number int, line string, width int) (row, error) {
	delimiter := ","
	if !strings.Contains(line, delimiter) {
		delimiter = spaces
	}
	c, err := (&splitter{rest: line, line: number, delimiter: delimiter, arff: true}).next()
	if err == nil && (len(c) < width || c.extent() > width) {
		err = refuseWidth(number, c, width)
	}
	return denseRow(number, c), err
}

// parseSparseARFF reads what follows the opening brace of {0 1.5, 2 yes}.
func parseSparseARFF(number int, pairs string, width int) (row, error) {
	var entries []entry
	rest := trim(pairs)
	for !strings.HasPrefix(rest, "}") {
		name, after := cutWord(rest)
		index, err := strconv.Atoi(name)
		value, end := "", strings.IndexAny(after, ",}")
		if strings.IndexAny(after, `'"`) == 0 {
			value, after = cutWord(after)
		} else if end >= 0 {
			value, after = after[:end], after[end:]
		}
		if err != nil || index < 0 || index >= width || len(entries) == width || strings.IndexAny(after, ",}") != 0 {
			return row{}, refuseARFF(number, rest)
		}
		entries = append(entries, entry{index, trim(value)})
		rest = trim(strings.TrimPrefix(after, ","))
	}
	if after := trim(rest[1:]); after != "" && after[0] != '%' {
		return row{}, refuseARFF(number, after)
	}
	return sparseRow(number, entries)
}
