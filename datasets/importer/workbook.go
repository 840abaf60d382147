package importer

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kernelscope/locale"
)

const maxUnpackedBytes = 32 << 20

var (
	errDamaged  error = locale.Refuse("error.import.workbook.damaged")
	errUnpacked error = locale.Refuse("error.import.workbook.size", "limit", maxUnpackedBytes>>20)
)

// book is an .xlsx file (ECMA-376). Its parts are read as streams, so that only the cells' values are held.
type book struct {
	*zip.Reader
	work *pacer
	// sheets, links and states are in the order of the tabs, and targets gives each link's part.
	sheets, links, states, shared []string
	targets                       map[string]string
	// dates says which cell styles show a date, and isDate which of the file's own formats do.
	dates  []bool
	isDate map[int]bool
	// stale says that the writer left the formulas for a spreadsheet to calculate.
	stale bool
	// value gathers the runs of a text.
	value strings.Builder
	// room is the bytes that cells may yet take. Each can copy a long shared string.
	room int
}

// unpackedSize can be trusted, since archive/zip fails a part that outgrows its declared size.
func unpackedSize(archive *zip.Reader) (size, roomForCells int) {
	for _, f := range archive.File {
		size = min(size+int(min(f.UncompressedSize64, maxUnpackedBytes+1)), maxUnpackedBytes+1)
	}
	return size, min(maxUnpackedBytes, 64*size)
}

func readWorkbook(work *pacer, name string, content []byte, choice Choice) (*Table, error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, errDamaged
	}
	size, room := unpackedSize(archive)
	b := &book{Reader: archive, work: work, targets: map[string]string{}, isDate: map[int]bool{}, room: room}
	if b.part("workbook.xml") == nil {
		return nil, refuseFormat(name, b.foreignFormat())
	} else if size > maxUnpackedBytes {
		return nil, errUnpacked
	}
	for _, part := range []string{"workbook.xml", "workbook.xml.rels", "styles.xml", "sharedStrings.xml"} {
		if f := b.part(part); f != nil && err == nil {
			err = b.walk(f, b.visit)
		}
	}
	switch i := find(b.sheets, choice.Sheet); {
	case err != nil || b.sheets == nil:
		return nil, cmp.Or(err, errDamaged)
	case choice.Sheet == "":
		return b.firstTable(choice.Header)
	case i >= 0:
		return b.table(i, choice.Header)
	}
	return nil, locale.Refuse("error.import.sheet", "value", clip(choice.Sheet), "sheets", list(b.sheets))
}

// part finds the file with the shortest name that has an ending.
func (b *book) part(ending string) (found *zip.File) {
	for _, f := range b.File {
		if strings.HasSuffix(strings.ToLower(strings.ReplaceAll("/"+f.Name, `\`, "/")), strings.ToLower(ending)) && (found == nil || len(f.Name) < len(found.Name)) {
			found = f
		}
	}
	return found
}

// firstTable passes over covers, notes and hidden sheets to a table with two
// numeric columns and a third. Without one, it returns the best that it found.
func (b *book) firstTable(header string) (fallback *Table, firstErr error) {
	const sheetsTried = 5
	worth := func(t *Table) int {
		if t == nil {
			return 0
		}
		return 1 + 2*one(t.numericColumns() >= 2) + one(len(t.columns) > 2)
	}
	for i := range min(len(b.sheets), sheetsTried) {
		t, err := b.table(i, header)
		refusal, _ := errors.AsType[*locale.Error](err)
		bare := refusal != nil && (refusal.Key == "error.import.empty" || refusal.Key == "error.import.columns.few")
		if !bare && (err != nil || cmp.Or(b.states[i], "visible") == "visible" && t.numericColumns() >= 2 && len(t.columns) > 2) {
			return t, err
		}
		if worth(t) > worth(fallback) {
			fallback = t
		}
		if firstErr = cmp.Or(firstErr, err); fallback != nil {
			firstErr = nil
		}
	}
	return fallback, firstErr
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
func (b *book) walk(f *zip.File, visit func(e element) error) error {
	const maxDepth, maxTokenBytes = 64, 256 << 10
	part, err := f.Open()
	if err != nil {
		return errDamaged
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
			return errUnpacked
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return errDamaged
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

// builtInDates are in part 1, 18.8.30. Those from 27 are East Asian.
var builtInDates = []int{14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58}

// visit takes what the sheets share.
func (b *book) visit(e element) error {
	switch e.parent + "/" + e.name {
	case "Relationships/Relationship":
		b.targets[e.get("Id")] = strings.TrimLeft(e.get("Target"), "./")
	case "sheets/sheet":
		b.sheets, b.links, b.states = append(b.sheets, e.get("name")), append(b.links, e.get("id")), append(b.states, e.get("state"))
		return b.spend(256)
	case "workbook/calcPr":
		b.stale, _ = strconv.ParseBool(e.get("fullCalcOnLoad"))
	case "numFmts/numFmt":
		b.isDate[e.number("numFmtId")] = strings.ContainsAny(formatLiterals.ReplaceAllString(e.get("formatCode"), ""), "dDyY")
	case "cellXfs/xf":
		date, custom := b.isDate[e.number("numFmtId")]
		b.dates = append(b.dates, date || !custom && slices.Contains(builtInDates, e.number("numFmtId")))
	case "si/t", "r/t":
		b.value.WriteString(e.text)
	case "sst/si":
		b.shared, b.value = append(b.shared, b.value.String()), strings.Builder{}
		return b.spend(32)
	}
	return nil
}

func (b *book) spend(size int) error {
	if b.room -= size; b.room < 0 {
		return errUnpacked
	}
	return nil
}
