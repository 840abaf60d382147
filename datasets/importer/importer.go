// Package importer turns a user's file into points.
//
// Read finds the table in delimited text, LIBSVM, ARFF, KEEL, JSON, .xlsx or
// .mat, Preview describes it and Select takes points from it. Every error
// is a *locale.Error or a cancelled context's.
package importer

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"strings"

	"kernelscope/engine/pace"
	"kernelscope/locale"
	"kernelscope/scene"
)

// A table may exceed the limit on points, since only two of its classes may be wanted.
const (
	maxRows    = 200_000
	maxColumns = 16_384
)

// Choice holds the user's options. An empty field takes its default.
type Choice struct {
	// X, Y and Label are each a column's name or 1-based position.
	X, Y, Label string
	// Labelled is "no" to take x and y alone.
	Labelled string
	// Positive and Negative name classes. Without Negative, all others are negative, and without either, all are kept.
	Positive, Negative string
	// Known names the classes of some training data, in the labels' order, if the file is to test its model.
	Known []string
	// Encoding is a WHATWG label, for text that is not UTF-8.
	Encoding string
	// Sheet is a workbook sheet's name or 1-based position.
	Sheet string
	// Decimal is "point" or "comma". It settles values such as 1,234 in a
	// column whose other values do not.
	Decimal string
	// Header is "yes" or "no": whether the first row of a text or a sheet holds names.
	Header string
}

// IsWorkbook reports whether a file is an archive, whose size says little of its cost.
func IsWorkbook(content []byte) bool { return bytes.HasPrefix(content, []byte("PK\x03\x04")) }

// Read finds the table in a file, using the choice's Encoding, Sheet and Header.
// The content alone decides the format; name appears in messages.
func Read(ctx context.Context, name string, content []byte, choice Choice) (*Table, error) {
	work := &pacer{ctx: ctx}
	switch format := foreignFormat(name, content); {
	case len(content) > scene.MaxRequest:
		return nil, locale.Refuse("error.import.size", "limit", scene.MaxRequest>>20)
	case !isYesOrNo(choice.Header):
		return nil, locale.Refuse("error.import.header", "field", "header", "value", clip(choice.Header))
	case !isYesOrNo(choice.Labelled):
		return nil, locale.Refuse("error.import.header", "field", "labelled", "value", clip(choice.Labelled))
	case IsWorkbook(content):
		return readWorkbook(work, name, content, choice)
	case matOrder(content) != nil:
		return readMAT(work, content)
	case format != "":
		return nil, refuseFormat(name, format)
	}
	text, err := decode(content, choice.Encoding)
	switch {
	case err != nil:
		return nil, err
	case jsonStart.MatchString(text):
		return readJSON(work, text)
	case isARFF(text):
		return readARFF(work, text)
	case isLIBSVM(text):
		return readLIBSVM(work, text)
	}
	return readDelimited(work, text, choice.Header)
}

func isYesOrNo(text string) bool { return text == "" || text == "yes" || text == "no" }

// pacer gives way to other computations about once a millisecond.
type pacer struct {
	ctx   context.Context
	cells int
}

// did records the work of reading so many cells.
func (p *pacer) did(cells int) error {
	const cellsPerCheck = 2000
	if p.cells += cells + 1; p.cells < cellsPerCheck {
		return nil
	}
	p.cells = 0
	return pace.Check(p.ctx)
}

var errColumns error = locale.Refuse("error.import.columns.many", "limit", maxColumns)

// clip shortens a user's text for a message or a preview.
func clip(text string) string {
	if start := fmt.Sprintf("%.60s", text); len(start) < len(text) {
		return start + "…"
	}
	return text
}

// list names the first few of some names in a message.
func list(names []string) string {
	const limit = 12
	var shown []string
	for _, name := range names[:min(limit, len(names))] {
		shown = append(shown, "“"+clip(name)+"”")
	}
	return strings.Join(shown, ", ") + strings.Repeat(", …", one(len(names) > limit))
}

// one counts a condition.
func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// Cost is an upper estimate of the bytes that reading, previewing and selecting
// from a file hold at once, beside the file. BenchmarkMemory compares it with what they take.
func Cost(content []byte) int64 {
	const perRow, perColumn = 256, 1000
	size := min(len(content), scene.MaxRequest)
	held, rows := 5*size, bytes.Count(content, []byte("\n"))+bytes.Count(content, []byte("\r"))+bytes.Count(content, []byte("{"))
	if order := matOrder(content); order != nil {
		size = 0
		for rest, count := content[matHeader:], 0; len(rest) > 0 && count < maxVariables; count++ {
			_, unpacked, after := openVariable(order, rest)
			rest, size = after, min(size+unpacked, maxUnpackedBytes)
		}
		held, rows = size+min(6*size, maxUnpackedBytes*5/4), size/3
	} else if archive, err := zip.NewReader(bytes.NewReader(content), int64(size)); err == nil && IsWorkbook(content) {
		unpacked, room := unpackedSize(archive)
		size, held, rows = unpacked, held+unpacked+room*5/4, unpacked/20
	}
	return int64(1<<20 + held + perRow*min(rows, maxRows) + perColumn*min(size/2, maxColumns))
}
