package export

import (
	"bytes"
	"context"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"kernelscope/datasets/importer"
	"kernelscope/engine/geom"
	"kernelscope/locale"
	"kernelscope/scene"
)

// byteOrderMark makes Excel read a file as UTF-8.
const byteOrderMark = "\uFEFF"

func writeCSV(ctx context.Context, data scene.Data, lang locale.Lang) ([]byte, error) {
	names := data.Labels(lang)
	named := data.Name == scene.Penguins || data.Names.Negative != "" && data.Names.Positive != ""
	if named {
		for _, l := range []layout{namesAsLabels, namesBesideLabels} {
			if keepsClasses(ctx, names, l) {
				return table(data.Train(), names, l)
			}
		}
	}
	names.Negative, names.Positive = "-1", "1"
	return table(data.Train(), names, namesAsLabels)
}

// layout is where a CSV has its classes' names.
type layout uint8

const (
	namesAsLabels layout = iota
	// The labels are -1 and 1, and a further column has the names.
	namesBesideLabels
)

// keepsClasses asks the importer whether it would read a layout back as the same
// two sides. As labels, names may sort the other way, or mean "missing".
func keepsClasses(ctx context.Context, names scene.Names, l layout) bool {
	names.X, names.Y = "x", "y"
	trial := geom.Sample{Points: []geom.Point{{X: 0.5, Y: 2.5}, {X: 1.5, Y: 0.5}}, Labels: []float64{-1, 1}}
	content, err := table(trial, names, l)
	if err != nil {
		return false
	}
	read, err := importer.Read(ctx, "", content, importer.Choice{})
	if err != nil {
		return false
	}
	back, err := read.Select(importer.Choice{})
	return err == nil && slices.Equal(back.Labels, trial.Labels)
}

func table(sample geom.Sample, names scene.Names, l layout) ([]byte, error) {
	header := []string{inert(names.X), inert(names.Y), "label"}
	classes := map[float64][]string{-1: {inert(names.Negative)}, 1: {inert(names.Positive)}}
	if l == namesBesideLabels {
		header = append(header, importer.NamesColumn)
		classes = map[float64][]string{-1: {"-1", inert(names.Negative)}, 1: {"1", inert(names.Positive)}}
	}
	rows := [][]string{header}
	for i, p := range sample.Points {
		rows = append(rows, append([]string{number(p.X), number(p.Y)}, classes[sample.Labels[i]]...))
	}
	var out bytes.Buffer
	// A reader that expects no mark takes it for part of the first name, so ASCII goes without.
	if strings.ContainsFunc(names.X+names.Y+names.Negative+names.Positive, func(r rune) bool { return r > unicode.MaxASCII }) {
		out.WriteString(byteOrderMark)
	}
	err := csv.NewWriter(&out).WriteAll(rows)
	return out.Bytes(), err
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
