package importer

import (
	"bytes"
	"cmp"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"kernelscope/locale"
)

// Encodings lists the WHATWG labels to offer for text that is not UTF-8.
var Encodings = []string{
	"utf-8", "gbk", "gb18030", "big5", "shift_jis", "euc-jp", "euc-kr",
	"windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254",
	"windows-1255", "windows-1256", "windows-1257", "windows-1258", "windows-874",
	"macintosh", "utf-16le", "utf-16be",
}

// The keys of the refusals that one more option resolves.
const (
	// KeyEncoding refuses bytes that are not text in the encoding used: offer Encodings.
	KeyEncoding = "error.import.encoding"
	// KeyDecimal refuses a number such as 1,234: offer Choice.Decimal.
	KeyDecimal = "error.import.ambiguous"
	// KeyHeader refuses a first row such as 0,1,0: offer Choice.Header.
	KeyHeader = "error.import.header.doubtful"
	// KeyClasses refuses more classes than can be kept: offer Choice.Positive.
	KeyClasses = "error.import.classes.many"
)

// Python's csv module on Windows writes the first of these.
var lineEndings = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// decode returns the text of a file, with \n ending its lines.
func decode(content []byte, label string) (string, error) {
	label = cmp.Or(label, "utf-8")
	encoding, err := htmlindex.Get(label)
	if err != nil {
		return "", locale.Refuse("error.import.encoding.unknown", "value", clip(label), "encodings", strings.Join(Encodings, ", "))
	}
	decoded, _, err := transform.Bytes(xunicode.BOMOverride(encoding.NewDecoder()), content)
	text := lineEndings.Replace(string(decoded))

	// Decoders put U+FFFD for invalid bytes, so any beyond the file's own is a fault.
	replacement := []byte("\uFFFD")
	invalid := !utf8.ValidString(text) || bytes.Count(decoded, replacement) > bytes.Count(content, replacement)
	// UTF-16 without its mark is valid UTF-8, but half of it is NULs.
	if err != nil || invalid || strings.Count(text, "\x00") > len(text)/4 {
		at := max(0, strings.IndexRune(text, utf8.RuneError))
		return "", locale.Refuse(KeyEncoding, "line", 1+strings.Count(text[:at], "\n"),
			"encoding", strings.ToUpper(clip(label)), "encodings", strings.Join(Encodings, ", "))
	}
	return text, nil
}

// contentLines yields each trimmed line with its number, except empty lines,
// comments and the fences of Markdown.
func contentLines(text, commentMark string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number, line = number+1, trim(line)
			if line != "" && !strings.HasPrefix(line, commentMark) && !strings.HasPrefix(line, "```") && !yield(number, line) {
				return
			}
		}
	}
}

// trim removes what cannot be seen from both ends.
func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool {
		return r <= ' ' || r > unicode.MaxASCII && (unicode.IsSpace(r) || strings.ContainsRune("\u200b\u200e\u200f\ufeff", r))
	})
}

// tidyName gives one spelling to names that look the same, and removes the
// apostrophe that keeps a spreadsheet from taking a name for a formula.
func tidyName(name string) string {
	name = norm.NFC.String(strings.Join(strings.Fields(trim(name)), " "))
	if len(name) > 1 && name[0] == '\'' && strings.ContainsRune("=+-@", rune(name[1])) {
		return name[1:]
	}
	return name
}
