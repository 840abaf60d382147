package importer

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"

	"kernelscope/locale"
)

var jsonStart, recordsStart = regexp.MustCompile(`^\s*(\[\s*[\[\]{]|\{\s*["}])`), regexp.MustCompile(`^\[\s*\{`)

// readJSON reads records: in an array, in an object's longest array of them, or one after another.
func readJSON(work *pacer, text string) (*Table, error) {
	text = strings.NewReplacer(`": NaN`, `": null`, `":NaN`, `":null`).Replace(text) // As Python writes it.
	t, positions, start := &Table{}, map[string]int{}, findRecords(text)
	decoder, line, counted := json.NewDecoder(strings.NewReader(text[start:])), 1, 0
	here := func() int {
		offset := start + int(decoder.InputOffset())
		line, counted = line+strings.Count(text[counted:offset], "\n"), offset
		return line
	}
	listed, whole := trim(text[start:])[0] == '[', true
	if listed {
		_, _ = decoder.Token()
	}
	var err error
	for err == nil && whole && decoder.More() {
		var entries []entry
		first := 0
		whole = eachMember(decoder, func(key string, value []byte) bool {
			if _, known := positions[key]; !known {
				positions[key], t.columns = len(t.columns), append(t.columns, column{heading: tidyName(key)})
			}
			cell := string(value)
			if value[0] == '"' {
				_ = json.Unmarshal(value, &cell)
			}
			first, entries = cmp.Or(first, here()), append(entries, entry{positions[key], trim(cell)})
			return max(len(t.columns), len(entries)) <= maxColumns
		})
		err = work.keepSparse(&t.rows, cmp.Or(first, here()), entries)
	}
	end, endErr := decoder.Token()
	closed := end == json.Delim(']') && (start > 0 || !decoder.More())
	if whole = whole && (listed && closed || !listed && errors.Is(endErr, io.EOF) && len(t.rows) > 1); !whole && len(t.columns) <= maxColumns {
		err = cmp.Or(err, error(locale.Refuse("error.import.json", "line", here())))
	}
	return t.complete(work, err)
}

// findRecords returns where the longest array of records starts in a lone object, or else 0.
func findRecords(text string) (start int) {
	decoder, longest := json.NewDecoder(strings.NewReader(text)), 0
	lone := eachMember(decoder, func(_ string, value []byte) bool {
		if len(value) > longest && recordsStart.Match(value) {
			start, longest = int(decoder.InputOffset())-len(value), len(value)
		}
		return true
	}) && !decoder.More()
	return start * one(lone)
}

// eachMember reads an object in the file's order, and reports whether it was whole.
func eachMember(decoder *json.Decoder, visit func(key string, value []byte) bool) bool {
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return false
	}
	var value json.RawMessage
	for decoder.More() {
		token, _ := decoder.Token()
		if key, ok := token.(string); !ok || decoder.Decode(&value) != nil || !visit(key, value) {
			return false
		}
	}
	end, _ := decoder.Token()
	return end == json.Delim('}')
}
