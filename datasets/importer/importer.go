// Package importer turns a user's file into labelled points.
//
// Read finds the table in delimited text, LIBSVM, ARFF, KEEL or an .xlsx
// workbook, Preview describes it and Select takes points from it. Every error
// is a *locale.Error or a cancelled context's.
package importer

import (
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
	// Positive and Negative name classes. Without Negative, all others are negative.
	Positive, Negative string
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

// binarySignatures start the formats that people mistake for readable ones:
// old or encrypted Excel, gzip, bzip2, xz, 7z, RAR, PDF, PNG, JPEG, GIF, NumPy,
// MATLAB, HDF5, Parquet, SQLite and SPSS.
var binarySignatures = []string{
	"\xd0\xcf\x11\xe0", "\x1f\x8b", "BZh9", "\xfd7zXZ", "7z\xbc\xaf", "Rar!", "%PDF-", "\x89PNG", "\xff\xd8\xff", "GIF89a", "\x93NUMPY",
	"MATLAB 5.0 MAT-file", "\x89HDF", "PAR1\x15", "SQLite format 3", "$FL2",
}

// IsWorkbook reports whether a file is an archive, whose size says little of its cost.
func IsWorkbook(content []byte) bool { return bytes.HasPrefix(content, []byte("PK\x03\x04")) }

// Read finds the table in a file, using the choice's Encoding, Sheet and Header.
// The content alone decides the format; name appears in messages.
func Read(ctx context.Context, name string, content []byte, choice Choice) (*Table, error) {
	work := &pacer{ctx: ctx}
	if len(content) > scene.MaxRequest {
		return nil, locale.Refuse("error.import.size", "limit", scene.MaxRequest>>20)
	}
	if choice.Header != "" && choice.Header != "yes" && choice.Header != "no" {
		return nil, locale.Refuse("error.import.header", "value", clip(choice.Header))
	}
	if IsWorkbook(content) {
		return readWorkbook(work, name, content, choice)
	}
	for _, signature := range binarySignatures {
		if bytes.HasPrefix(content, []byte(signature)) {
			return nil, refuseFormat(name)
		}
	}
	text, err := decode(content, choice.Encoding)
	switch {
	case err != nil:
		return nil, err
	case isARFF(text):
		return readARFF(work, text)
	case isLIBSVM(text):
		return readLIBSVM(work, text)
	default:
		return readDelimited(work, text, choice.Header)
	}
}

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

func refuseFormat(name string) error {
	return locale.Refuse("error.import.format", "name", clip(name))
}

func refuseColumns() error { return locale.Refuse("error.import.columns.many", "limit", maxColumns) }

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
	if len(names) > limit {
		shown = append(shown, "…")
	}
	return strings.Join(shown, ", ")
}
