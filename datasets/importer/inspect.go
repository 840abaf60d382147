package importer

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"kernelscope/locale"
)

const (
	maxUnpackedBytes = 32 << 20
	// excelize keeps a struct for each element outside the sheets, and for each
	// one in the cell that it is reading.
	maxKeptElements = 500_000
	maxDepth        = 64
)

func refuseDamaged() error { return locale.Refuse("error.import.workbook.damaged") }

func refuseUnpacked() error {
	return locale.Refuse("error.import.workbook.size", "limit", maxUnpackedBytes>>20)
}

// inspection measures what a workbook would grow to in memory.
type inspection struct {
	keptElements int
	// stringSizes holds the bytes of each shared string, and uses the cells that copy it.
	stringSizes []int64
	uses        map[int]int64
}

// inspectWorkbook refuses what excelize would let through: a small archive that
// grows huge, and a broken sheet, which it reads up to the break without a word.
func inspectWorkbook(work *pacer, name string, content []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return refuseDamaged()
	}
	if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return strings.HasSuffix(strings.ToLower(f.Name), "workbook.xml") }) {
		return refuseFormat(name)
	}
	// archive/zip fails any part that outgrows its declared size.
	room := uint64(maxUnpackedBytes)
	for _, f := range archive.File {
		if f.UncompressedSize64 > room {
			return refuseUnpacked()
		}
		room -= f.UncompressedSize64
	}
	in := inspection{uses: map[int]int64{}}
	for _, f := range archive.File {
		err := in.scan(work, f)
		if _, refused := errors.AsType[*locale.Error](err); refused || work.err != nil {
			return err
		}
		// Other parts, such as pictures and add-ins' data, need not be XML in UTF-8.
		if name := strings.ToLower(f.Name); err != nil && strings.HasPrefix(name, "xl") && path.Ext(name) == ".xml" {
			return refuseDamaged()
		}
	}
	var copied int64
	for index, uses := range in.uses {
		if index < 0 || index >= len(in.stringSizes) {
			return refuseDamaged()
		}
		copied += uses * in.stringSizes[index]
	}
	if copied > maxUnpackedBytes {
		return refuseUnpacked()
	}
	return nil
}

func (in *inspection) scan(work *pacer, f *zip.File) error {
	part, err := f.Open()
	if err != nil {
		return err
	}
	defer func() { _ = part.Close() }()
	decoder := xml.NewDecoder(part)
	var (
		open         []string
		value        []byte
		cellElements int
		shared       bool
	)
	for {
		if err := work.did(1); err != nil {
			return err
		}
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) && len(open) == 0 {
			return nil
		}
		if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, token.Name.Local)
			switch {
			case open[0] != "worksheet":
				in.keptElements++
			case len(open) <= 4: // worksheet, sheetData, row, c
				cellElements = 0
			default:
				cellElements++
			}
			if len(open) > maxDepth || max(in.keptElements, cellElements) > maxKeptElements {
				return refuseUnpacked()
			}
			switch token.Name.Local {
			case "si":
				if len(open) == 2 {
					in.stringSizes = append(in.stringSizes, 0)
				}
			case "c":
				shared = slices.ContainsFunc(token.Attr, func(a xml.Attr) bool { return a.Name.Local == "t" && a.Value == "s" })
			case "v":
				value = value[:0]
			}
			if len(open) > 2 && open[1] == "si" {
				in.stringSizes[len(in.stringSizes)-1]++ // Even an empty run takes time to copy.
			}
		case xml.CharData:
			if len(open) > 1 && open[1] == "si" {
				in.stringSizes[len(in.stringSizes)-1] += int64(len(token))
			} else if shared {
				value = append(value, token...)
			}
		case xml.EndElement:
			if len(open) == 0 || open[len(open)-1] != token.Name.Local {
				return io.ErrUnexpectedEOF
			}
			open = open[:len(open)-1]
			if shared && token.Name.Local == "v" && len(value) > 0 {
				index, err := strconv.Atoi(string(bytes.TrimSpace(value)))
				if err != nil {
					return err
				}
				in.uses[index]++
			}
		}
	}
}
