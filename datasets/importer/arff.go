package importer

import (
	"cmp"
	"regexp"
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
	t := &Table{}
	inData, output := false, ""
	for number, line := range contentLines(text, "%") {
		err := work.did(1)
		switch keyword, rest := cutWord(line); {
		case inData:
			err = cmp.Or(err, t.addARFFRow(work, number, line))
		case containsFold([]string{"@output", "@outputs"}, keyword):
			output, _ = cutWord(rest)
		case strings.EqualFold(keyword, "@data"):
			inData = true
		case len(t.columns) > maxColumns:
			err = errColumns
		case strings.EqualFold(keyword, "@attribute") && t.addAttribute(rest):
		case !containsFold([]string{"@relation", "@input", "@inputs"}, keyword):
			err = refuseARFF(number, line)
		}
		if err != nil {
			return nil, err
		}
	}
	if i := t.findHeading(tidyName(output)); i >= 0 && output != "" {
		t.columns[i].role = target
	}
	return t.complete(work, nil)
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
	if end := strings.IndexAny(text, blanks+",{"); end >= 0 {
		return text[:end], trim(text[end:])
	}
	return text, ""
}

var numericType, textType = regexp.MustCompile(`(?i)^(numeric|real|integer)\b`), regexp.MustCompile(`(?i)^(string|date)\b`)

// addAttribute reports whether it understands a declaration.
func (t *Table) addAttribute(declaration string) bool {
	name, kind := cutWord(declaration)
	c := column{heading: tidyName(name), role: nominal}
	values, listed := strings.CutPrefix(kind, "{")
	if numericType.MatchString(kind) {
		c.role, c.absent = unstated, "0"
	} else if listed {
		// A sparse row leaves out the value declared first.
		first, _ := (&splitter{rest: trim(values), delimiter: ",", arff: true}).cell()
		c.absent = trim(strings.TrimSuffix(first, "}"))
		c.declareClasses(values)
	}
	t.columns = append(t.columns, c)
	return c.absent != "" && len(c.absent) <= maxNominalBytes || textType.MatchString(kind)
}

func (t *Table) addARFFRow(work *pacer, number int, line string) error {
	width := len(t.columns)
	rest, sparse := strings.CutPrefix(line, "{")
	if !sparse {
		s := splitter{rest: line, line: number, delimiter: ",", arff: true}
		if !strings.Contains(line, ",") {
			s.delimiter = spaces
		}
		c, err := s.next()
		if err == nil && (len(c) < width || c.extent() > width) {
			err = refuseWidth(number, c, width)
		}
		return cmp.Or(err, work.keep(&t.rows, c.row(number)))
	}
	// A sparse row is such as {0 1.5, 2 yes}.
	var entries []entry
	for rest = trim(rest); !strings.HasPrefix(rest, "}"); {
		name, after := cutWord(rest)
		index, err := strconv.Atoi(name)
		value, end := "", strings.IndexAny(after, ",}")
		if strings.IndexAny(after, `'"`) == 0 {
			value, after = cutWord(after)
		} else if end >= 0 {
			value, after = after[:end], after[end:]
		}
		if err != nil || index < 0 || index >= width || len(entries) == width || strings.IndexAny(after, ",}") != 0 {
			return refuseARFF(number, rest)
		}
		entries, rest = append(entries, entry{index, trim(value)}), trim(strings.TrimPrefix(after, ","))
	}
	if after := trim(rest[1:]); after != "" && after[0] != '%' {
		return refuseARFF(number, after)
	}
	return work.keepSparse(&t.rows, number, entries)
}
