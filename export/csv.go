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

// sheet is what a CSV says beside its points.
type sheet struct {
	x, y string
	// labels has each class's label, and names its name, if that needs a further column.
	labels, names []string
}

func writeCSV(ctx context.Context, data scene.Data, lang locale.Lang) ([]byte, error) {
	sample, columns, names := data.Train(), data.Labels(lang), data.ClassNames(lang)
	numbers := make([]string, len(names))
	for class := range names {
		numbers[class] = number(sample.Label(class))
	}
	chosen := sheet{x: columns.X, y: columns.Y, labels: numbers}
	if data.Measured() || data.Classes != nil || data.Names.Negative != "" && data.Names.Positive != "" {
		for _, s := range []sheet{{"x", "y", names, nil}, {"x", "y", numbers, names}} {
			if s.readsBack(ctx, oneOfEach(sample), geom.Sample{}) {
				chosen.labels, chosen.names = s.labels, s.names
				break
			}
		}
	}
	// With no "label" beside them, names that are numbers would be a point.
	first := func(i int) bool { return i < 100 }
	if sample.Labels == nil && !chosen.readsBack(ctx, sample.Where(first), heldOut(data).Where(first)) {
		chosen.x, chosen.y = "x", "y"
	}
	return chosen.write(sample, heldOut(data))
}

// oneOfEach returns a point of each of a sample's classes.
func oneOfEach(like geom.Sample) geom.Sample {
	trial := geom.Sample{Classes: like.Classes}
	for i := range like.ClassCount() {
		trial.Points = append(trial.Points, geom.Point{X: float64(i) + 0.5, Y: 2.5 - float64(2*i)})
		trial.Labels = append(trial.Labels, like.Label(i))
	}
	return trial
}

// readsBack asks the importer whether it would read some points as they were.
// As labels, names may sort another way, or mean "missing".
func (s sheet) readsBack(ctx context.Context, trial, test geom.Sample) bool {
	content, err := s.write(trial, test)
	if err != nil {
		return false
	}
	read, err := importer.Read(ctx, "", content, importer.Choice{})
	if err != nil {
		return false
	}
	back, err := read.Select(importer.Choice{})
	return err == nil && slices.Equal(back.Points, trial.Points) && slices.Equal(back.Labels, trial.Labels)
}

func (s sheet) write(train, test geom.Sample) ([]byte, error) {
	row := func(x, y, label, name, held string) []string {
		cells := []string{x, y}
		if train.Labels != nil {
			cells = append(cells, label)
		}
		if s.names != nil {
			cells = append(cells, name)
		}
		if len(test.Points) > 0 {
			cells = append(cells, held)
		}
		return cells
	}
	rows := [][]string{row(inert(s.x), inert(s.y), "label", importer.NamesColumn, importer.HeldOutMark)}
	for part, sample := range []geom.Sample{train, test} {
		for i, p := range sample.Points {
			var label, name string
			if sample.Labels != nil {
				label = s.labels[geom.Class(sample.Labels[i])]
			}
			if s.names != nil {
				name = s.names[geom.Class(sample.Labels[i])]
			}
			rows = append(rows, row(number(p.X), number(p.Y), inert(label), inert(name), []string{"no", "yes"}[part]))
		}
	}
	var out bytes.Buffer
	// A reader that expects no mark takes it for part of the first name, so ASCII goes without.
	if strings.ContainsFunc(s.x+s.y+strings.Join(slices.Concat(s.labels, s.names), ""), func(r rune) bool { return r > unicode.MaxASCII }) {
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
