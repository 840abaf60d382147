package export

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"

	"kernelscope/engine/geom"
	"kernelscope/locale"
	"kernelscope/scene"
)

// byteOrderMark makes Excel read a file as UTF-8.
const byteOrderMark = "\uFEFF"

func writeCSV(data scene.Data, lang locale.Lang) ([]byte, error) {
	names, sample := data.Labels(lang), data.Train()
	classes := classCells(data, names)
	header := []string{inert(names.X), inert(names.Y), "label"}
	rows := [][]string{header}
	for i, p := range sample.Points {
		rows = append(rows, []string{number(p.X), number(p.Y), classes[sample.Labels[i]]})
	}
	var out bytes.Buffer
	// A reader that expects no mark takes it for part of the first name, so ASCII goes without.
	if !isASCII(header[0] + header[1] + classes[-1] + classes[1]) {
		out.WriteString(byteOrderMark)
	}
	err := csv.NewWriter(&out).WriteAll(rows)
	return out.Bytes(), err
}

// classCells returns each label's cell: the class's name if importing the file
// would give the same positive class, or else the label itself.
func classCells(data scene.Data, names scene.Names) map[float64]string {
	named := data.Name == scene.Penguins || data.Names.Negative != "" && data.Names.Positive != ""
	negative, positive := inert(names.Negative), inert(names.Positive)
	if !named || negative >= positive {
		negative, positive = "-1", "1"
	}
	return map[float64]string{-1: negative, 1: positive}
}

// inert keeps a spreadsheet from running a name as a formula.
func inert(name string) string {
	if v, err := strconv.ParseFloat(name, 64); err == nil && geom.Finite(v) {
		return name
	}
	if strings.IndexAny(strings.TrimSpace(name), "=+-@＝＋－＠") == 0 || strings.IndexAny(name, "\t\r\n") == 0 {
		return "'" + name
	}
	return name
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}
