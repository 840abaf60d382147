// Package locale is the one catalogue of interface text, in every language.
//
// Each file in text/ maps a key to its translations. A translation may hold
// {name} placeholders, which callers fill with name, value pairs.
package locale

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

// Lang is a language of the interface.
type Lang string

// The languages of the interface.
const (
	English Lang = "en"
	Chinese Lang = "zh"
)

// Langs lists the languages, the default first.
var Langs = []Lang{English, Chinese}

// Words is a text in every language, such as a kernel's name in its own file.
type Words struct {
	En string `json:"en"`
	Zh string `json:"zh"`
}

// Each returns a text in every language, for readers who share one message.
func Each(text func(Lang) string) Words { return Words{text(English), text(Chinese)} }

// In returns the words in a language.
func (w Words) In(l Lang) string {
	if l == Chinese {
		return w.Zh
	}
	return w.En
}

// Tag is the language's BCP 47 tag.
func (l Lang) Tag() string {
	if l == Chinese {
		return "zh-Hans"
	}
	return string(l)
}

//go:embed text/*.json
var files embed.FS

var catalogue = sync.OnceValue(func() map[string]map[Lang]string {
	entries, err := load(files)
	if err != nil {
		panic(err) // The files are embedded, so this is a fault of the build.
	}
	return entries
})

func load(fsys fs.FS) (map[string]map[Lang]string, error) {
	names, err := fs.Glob(fsys, "text/*.json")
	if err != nil {
		return nil, err
	}
	all := map[string]map[Lang]string{}
	for _, name := range names {
		content, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		var entries map[string]map[Lang]string
		if err := json.Unmarshal(content, &entries); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for key, entry := range entries {
			if _, taken := all[key]; taken {
				return nil, fmt.Errorf("%s: %q is defined twice", name, key)
			}
			all[key] = entry
		}
	}
	return all, nil
}

// Text returns the text for key with its placeholders filled from name, value
// pairs. A value that is an *Error is translated too. An unknown key comes
// back as it is.
func (l Lang) Text(key string, pairs ...any) string {
	text, found := catalogue()[key][l]
	if !found {
		return key
	}
	if len(pairs) == 0 {
		return text
	}
	replacements := make([]string, 0, len(pairs))
	for i := 0; i+1 < len(pairs); i += 2 {
		value := pairs[i+1]
		if cause, ok := value.(*Error); ok {
			value = cause.In(l)
		}
		replacements = append(replacements, fmt.Sprintf("{%v}", pairs[i]), fmt.Sprint(value))
	}
	return strings.NewReplacer(replacements...).Replace(text)
}

// All returns every text in the language, by key.
func (l Lang) All() map[string]string {
	texts := make(map[string]string, len(catalogue()))
	for key, entry := range catalogue() {
		texts[key] = entry[l]
	}
	return texts
}
