package scene

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"kernelscope/engine/param"
	"kernelscope/locale"
)

// object reads a JSON object field by field and keeps the first refusal.
// Unlike decoding into a struct, it tells "c" from "C" and null from absent.
type object struct {
	path   string
	fields map[string]json.RawMessage
	known  []string
	err    error
}

func readObject(path string, text []byte) *object {
	o := &object{path: path}
	if fields, ok := splitObject(text); ok {
		o.fields = fields
	} else if len(text) > 0 {
		o.err = locale.Refuse("error.object", "field", path)
	}
	return o
}

func (o *object) fail(err error) {
	if o.err == nil {
		o.err = err
	}
}

func (o *object) field(name string) string {
	return strings.TrimPrefix(o.path+"."+name, "scene.")
}

// take returns a field's text, or nil if it is absent.
func (o *object) take(name string) json.RawMessage {
	o.known = append(o.known, name)
	return o.fields[name]
}

// decode fills target from a field, if present, and refuses a wrong type with key.
func (o *object) decode(name string, target any, key string) bool {
	text := o.take(name)
	if text == nil {
		return false
	}
	if string(text) == "null" || json.Unmarshal(text, target) != nil {
		o.fail(locale.Refuse(key, "field", o.field(name), "value", excerpt(string(text))))
		return false
	}
	return true
}

func (o *object) number(p param.Param) float64 {
	value := p.Default
	if o.decode(p.Name, &value, "error.number") {
		o.fail(p.Check(o.field(p.Name), value))
	}
	return value
}

func (o *object) flag(name string) (value bool) {
	o.decode(name, &value, "error.flag")
	return value
}

func (o *object) text(name, otherwise string) string {
	o.decode(name, &otherwise, "error.text")
	return otherwise
}

// finish returns the first refusal, or else refuses a field that nobody took.
func (o *object) finish() error {
	for _, name := range slices.Sorted(maps.Keys(o.fields)) {
		if !slices.Contains(o.known, name) {
			o.fail(locale.Refuse("error.field", "field", o.field(excerpt(name)), "known", strings.Join(o.known, ", ")))
			break
		}
	}
	return o.err
}

// excerpt shortens the user's text for a message.
func excerpt(text string) string {
	const most = 40
	count := 0
	for offset := range text {
		if count++; count > most {
			return text[:offset] + "…"
		}
	}
	return text
}

// find returns the row of a table that has a name, or refuses the field that gave it.
func find[Row any](field, name string, table []Row, nameOf func(Row) string) (none Row, _ error) {
	known := make([]string, len(table))
	for i, row := range table {
		if known[i] = nameOf(row); known[i] == name {
			return row, nil
		}
	}
	return none, locale.Refuse("error.name", "field", field, "name", excerpt(name), "known", strings.Join(known, ", "))
}
