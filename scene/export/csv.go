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
	if !named || !keepsClasses(ctx, names) {
		names.Negative, names.Positive = "-1", "1"
	}
	return table(data.Train(), names)
}

// keepsClasses asks the importer whether it would read the classes' names back
// as the same two sides. They may sort the other way, or mean "missing".
func keepsClasses(ctx context.Context, names scene.Names) bool {
	names.X, names.Y = "x", "y"
	trial := geom.Sample{Points: []geom.Point{{X: 0.5, Y: 2.5}, {X: 1.5, Y: 0.5}}, Labels: []float64{-1, 1}}
	content, err := table(trial, names)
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

func table(sample geom.Sample, names scene.Names) ([]byte, error) {
	classes := map[float64]string{-1: inert(names.Negative), 1: inert(names.Positive)}
	rows := [][]string{{inert(names.X), inert(names.Y), "label"}}
	for i, p := range sample.Points {
		rows = append(rows, []string{number(p.X), number(p.Y), classes[sample.Labels[i]]})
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
