package importer

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kernelscope/locale"
)

const (
	maxUnpackedBytes = 32 << 20
	// sheetsTried is how many sheets are searched for a table when none is chosen.
	sheetsTried = 5
)

func refuseDamaged() error { return locale.Refuse("error.import.workbook.damaged") }

func refuseUnpacked() error {
	return locale.Refuse("error.import.workbook.size", "limit", maxUnpackedBytes>>20)
}

// book is an .xlsx file (ECMA-376). Its parts are read as streams, so that only the cells' values are held.
type book struct {
	work  *pacer
	parts map[string]*zip.File
	// sheets, paths and hidden are in the order of the tabs.
	sheets, paths []string
	hidden        []bool
	shared        []string
	// dates says which cell styles show a date.
	dates []bool
	// room is the bytes that cells may yet take. Each can copy a long shared string.
	room int
}

// unpackedSize can be trusted, since archive/zip fails a part that outgrows its declared size.
func unpackedSize(archive *zip.Reader) (size int) {
	for _, f := range archive.File {
		size = min(size+int(min(f.UncompressedSize64, maxUnpackedBytes+1)), maxUnpackedBytes+1)
	}
	return size
}

func roomForCells(unpacked int) int { return min(maxUnpackedBytes, 64*unpacked) }

func readWorkbook(work *pacer, name string, content []byte, choice Choice) (*Table, error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, refuseDamaged()
	}
	b := &book{work: work, parts: map[string]*zip.File{}, room: roomForCells(unpackedSize(archive))}
	main := ""
	for _, f := range archive.File {
		part := strings.ToLower(strings.ReplaceAll(f.Name, `\`, "/"))
		if b.parts[part] = f; path.Base(part) == "workbook.xml" {
			main = part
		}
	}
	if main == "" {
		return nil, refuseFormat(name)
	}
	if unpackedSize(archive) > maxUnpackedBytes {
		return nil, refuseUnpacked()
	}
	if err := b.open(main); err != nil {
		return nil, err
	}
	if choice.Sheet == "" {
		return b.firstTable(choice.Header)
	}
	if i := find(b.sheets, choice.Sheet); i >= 0 {
		return b.table(i, choice.Header)
	}
	return nil, locale.Refuse("error.import.sheet", "value", clip(choice.Sheet), "sheets", list(b.sheets))
}

// firstTable passes over covers, notes and hidden sheets to a table with two
// numeric columns. Without one, it returns the best that it found.
func (b *book) firstTable(header string) (fallback *Table, firstErr error) {
	for i := range min(len(b.sheets), sheetsTried) {
		t, err := b.table(i, header)
		if refusal, ok := errors.AsType[*locale.Error](err); ok && (refusal.Key == "error.import.empty" || refusal.Key == "error.import.columns.few") {
			firstErr = cmp.Or(firstErr, err)
		} else if err != nil || !b.hidden[i] && t.numericColumns() >= 2 {
			return t, err
		}
		fallback = cmp.Or(fallback, t)
	}
	if fallback != nil {
		return fallback, nil
	}
	return nil, cmp.Or(firstErr, refuseDamaged())
}

// element is a closed XML element. Its text is whole only if it has no children.
type element struct {
	parent, name, text string
	attributes         []xml.Attr
}

func (e element) get(name string) string {
	if i := slices.IndexFunc(e.attributes, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return e.attributes[i].Value
	}
	return ""
}

func (e element) number(name string) int {
	n, _ := strconv.Atoi(e.get(name))
	return n
}

// walk visits each element of a part as it closes.
func (b *book) walk(name string, visit func(e element) error) error {
	const maxDepth, maxTokenBytes = 64, 256 << 10
	if b.parts[name] == nil {
		return refuseDamaged()
	}
	part, err := b.parts[name].Open()
	if err != nil {
		return refuseDamaged()
	}
	defer func() { _ = part.Close() }()
	limited := &io.LimitedReader{R: part}
	decoder, open := xml.NewDecoder(limited), []element{{}}
	var text []byte
	for {
		limited.N = maxTokenBytes // A tag's attributes take many times their size.
		token, err := decoder.Token()
		switch {
		case limited.N == 0 || len(open) > maxDepth:
			return refuseUnpacked()
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return refuseDamaged()
		}
		switch token := token.(type) {
		case xml.StartElement:
			open, text = append(open, element{open[len(open)-1].name, token.Name.Local, "", token.Attr}), text[:0]
		case xml.CharData:
			text = append(text, token...)
		case xml.EndElement:
			e := open[len(open)-1]
			open, e.text, text = open[:len(open)-1], string(text), text[:0]
			if err := cmp.Or(b.work.did(3), visit(e)); err != nil {
				return err
			}
		}
	}
}

// formatLiterals matches what a number format prints as it stands, and its colours and conditions.
var formatLiterals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

// open reads what the sheets share.
func (b *book) open(main string) error {
	targets, parts := map[string]string{}, []string{main, "", ""}
	err := b.walk(path.Join(path.Dir(main), "_rels/workbook.xml.rels"), func(e element) error {
		target, absolute := strings.CutPrefix(strings.ToLower(e.get("Target")), "/")
		if !absolute {
			target = path.Join(path.Dir(main), target)
		}
		if i := slices.Index([]string{"styles", "sharedStrings"}, path.Base(e.get("Type"))); i >= 0 && b.parts[target] != nil {
			parts[i+1] = target
		}
		targets[e.get("Id")] = target
		return nil
	})
	// Part 1, 18.8.30, lists the built-in formats. Those from 27 are East Asian.
	isDate := map[int]bool{}
	for _, id := range []int{14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58} {
		isDate[id] = true
	}
	var text strings.Builder
	visit := func(e element) error {
		switch e.parent + "/" + e.name {
		case "sheets/sheet":
			b.sheets, b.paths = append(b.sheets, e.get("name")), append(b.paths, targets[e.get("id")])
			b.hidden = append(b.hidden, cmp.Or(e.get("state"), "visible") != "visible")
			return b.spend(256)
		case "numFmts/numFmt":
			isDate[e.number("numFmtId")] = strings.ContainsAny(formatLiterals.ReplaceAllString(e.get("formatCode"), ""), "dDyY")
		case "cellXfs/xf":
			b.dates = append(b.dates, isDate[e.number("numFmtId")])
		case "si/t", "r/t":
			text.WriteString(e.text)
		case "sst/si":
			b.shared = append(b.shared, text.String())
			text.Reset()
			return b.spend(16)
		}
		return nil
	}
	for _, part := range parts {
		if err == nil && part != "" {
			err = b.walk(part, visit)
		}
	}
	return err
}

func (b *book) spend(size int) error {
	if b.room -= size; b.room < 0 {
		return refuseUnpacked()
	}
	return nil
}
