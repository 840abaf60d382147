// Package export writes a scene's points as CSV or in LIBSVM's format, and its
// model as a scikit-learn script.
package export

import (
	"context"
	"fmt"
	"strconv"

	"kernelscope/datasets/importer"
	"kernelscope/engine/geom"
	"kernelscope/locale"
	"kernelscope/scene"
)

// File is an export, ready to download.
type File struct {
	Name, ContentType string
	Content           []byte
}

// Write exports the scene as "csv", "libsvm" or "python". Only the last trains
// it. Another format gets a *locale.Error, which also lists package webpage's.
func Write(ctx context.Context, s scene.Scene, format string, lang locale.Lang) (File, error) {
	switch format {
	case "csv":
		content, err := writeCSV(ctx, s.Data, lang)
		return File{"kernelscope.csv", "text/csv; charset=utf-8", content}, err
	case "libsvm":
		return File{"kernelscope.libsvm", "text/plain; charset=utf-8", writeLIBSVM(s.Data)}, nil
	case "python":
		content, err := writePython(ctx, s, lang)
		return File{"kernelscope.py", "text/x-python; charset=utf-8", content}, err
	}
	return File{}, locale.Refuse("error.name", "field", "format", "name", fmt.Sprintf("%.40s", format), "known", "csv, libsvm, python, html")
}

// heldOut returns the user's own test points. A generator's are left out, since more can always be drawn.
func heldOut(data scene.Data) geom.Sample {
	if data.Generated() {
		return geom.Sample{}
	}
	return data.Test()
}

// writeLIBSVM writes zeros too, so that a column of them is still a column.
// Without labels, y takes their place, as the target of a regression.
func writeLIBSVM(data scene.Data) (text []byte) {
	for part, sample := range []geom.Sample{data.Train(), heldOut(data)} {
		end := []string{"\n", " # " + importer.HeldOutMark + "\n"}[part]
		for i, p := range sample.Points {
			if sample.Labels == nil {
				text = fmt.Appendf(text, "%s 1:%s%s", number(p.Y), number(p.X), end)
			} else {
				text = fmt.Appendf(text, "%+g 1:%s 2:%s%s", sample.Labels[i], number(p.X), number(p.Y), end)
			}
		}
	}
	return text
}

// number is the shortest text that reads back as v, without an exponent where
// that is of a reasonable length.
func number(v float64) string {
	if plain := strconv.FormatFloat(v, 'f', -1, 64); len(plain) <= 18 {
		return plain
	}
	return strconv.FormatFloat(v, 'g', -1, 64)
}
