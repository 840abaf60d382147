package importer

import (
	"bytes"
	"path"
	"regexp"
	"strings"

	"kernelscope/locale"
)

// signatures start the formats that people mistake for readable ones.
var signatures = map[string]string{
	"\xd0\xcf\x11\xe0": "Excel 97–2003 (.xls) / Office", "\x1f\x8b": "gzip", "BZh9": "bzip2", "\xfd7zXZ": "xz", "\x28\xb5\x2f\xfd": "Zstandard",
	"7z\xbc\xaf": "7z", "Rar!": "RAR", "%PDF-": "PDF", "<?xml": "XML", `{\rtf`: "RTF", "\x89PNG": "PNG", "\xff\xd8\xff": "JPEG", "GIF87a": "GIF", "GIF89a": "GIF",
	"\x93NUMPY": "NumPy", "\x80\x02": "Python pickle", "\x80\x03": "Python pickle", "\x80\x04": "Python pickle", "\x80\x05": "Python pickle",
	"MATLAB 7.": "MATLAB 7.3 (HDF5)", "Octave-1-": "Octave", "\x89HDF": "HDF5", "PAR1\x15": "Parquet", "ARROW1": "Arrow (Feather)",
	"SQLite format 3": "SQLite", "$FL2": "SPSS", "$FL3": "SPSS", "<stata_dta>": "Stata", "RDX2\n": "R", "RDX3\n": "R", "X\n\x00\x00": "R",
}

// extensions name the formats that hide in an archive or have no signature.
var extensions = map[string]string{
	".rds": "R", ".rda": "R", ".rdata": "R", ".dta": "Stata", ".sas7bdat": "SAS", ".mat": "MATLAB 4 / Octave", ".pkl": "Python pickle",
}

var html = regexp.MustCompile(`(?i)^\s*<(!doctype html|html|table|meta)[\s>]`)

// foreignFormat names a format that cannot be read.
func foreignFormat(name string, content []byte) string {
	start := strings.TrimPrefix(string(content[:min(len(content), matHeader)]), "\ufeff")
	switch byName := extensions[strings.ToLower(path.Ext(name))]; {
	case byName != "" && strings.Contains(start, "\x00\x00\x00") && !strings.HasPrefix(start, "MATLAB"):
		return byName
	case html.MatchString(start):
		return "HTML"
	case bytes.Count(content, []byte("\n# type: ")) > 1: // With one variable, it is a plain table.
		return "Octave"
	}
	for signature, format := range signatures {
		if strings.HasPrefix(start, signature) {
			return format
		}
	}
	return ""
}

// foreignFormat names an archive by a part that its kind has.
func (b *book) foreignFormat() string {
	for _, kind := range [][2]string{{"/content.xml", "OpenDocument (.ods)"}, {"workbook.bin", "Excel (.xlsb)"}, {"/document.xml", "Word"}, {".npy", "NumPy"}, {".iwa", "Apple Numbers"}} {
		if b.part(kind[0]) != nil {
			return kind[1]
		}
	}
	return "ZIP"
}

func refuseFormat(name, format string) error {
	return locale.Refuse("error.import.format", "name", clip(name), "format", format)
}
