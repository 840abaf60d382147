package locale

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var placeholder = regexp.MustCompile(`\{\w+\}`)

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func TestEveryTextIsInEveryLanguage(t *testing.T) {
	words := regexp.MustCompile(`[A-Za-z]+ [a-z]+ [a-z]+`)
	for key, entry := range catalogue() {
		for _, lang := range Langs {
			if strings.TrimSpace(entry[lang]) == "" {
				t.Errorf("%s has no %s text", key, lang)
			}
			if got, want := placeholders(entry[lang]), placeholders(entry[English]); !slices.Equal(got, want) {
				t.Errorf("%s has the placeholders %v in %s and %v in English", key, got, lang, want)
			}
		}
		if entry[Chinese] == entry[English] && words.MatchString(entry[English]) {
			t.Errorf("%s is not translated", key)
		}
	}
}

// sources returns the text of everything that can use the catalogue.
func sources(t *testing.T) string {
	t.Helper()
	var all strings.Builder
	project := os.DirFS("..")
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && slices.Contains([]string{"node_modules", "third_party", "tests", ".git"}, entry.Name()) {
			return fs.SkipDir
		}
		if ext := path.Ext(name); !slices.Contains([]string{".go", ".js", ".tmpl"}, ext) || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		content, err := fs.ReadFile(project, name)
		all.Write(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all.String()
}

func TestTheCodeAndTheCatalogueHaveTheSameKeys(t *testing.T) {
	code := sources(t)
	uses := regexp.MustCompile(`(?:\bt|\.Text|Refuse|LinkError)\(\s*"([\w.]+)"\s*[,)]|"(error\.[\w.]*\w)"`).FindAllStringSubmatch(code, -1)
	if len(uses) < 100 {
		t.Fatalf("found only %d uses of the catalogue", len(uses))
	}
	for _, use := range uses {
		if key := use[1] + use[2]; catalogue()[key] == nil {
			t.Errorf("%s is used but not in the catalogue", key)
		}
	}
	// A key may be built from a prefix and a name.
	prefixes := regexp.MustCompile("[\"`]([\\w.]+\\.)(?:\" ?\\+|\\$\\{)").FindAllStringSubmatch(code, -1)
	for key := range catalogue() {
		built := slices.ContainsFunc(prefixes, func(prefix []string) bool { return strings.HasPrefix(key, prefix[1]) })
		if !built && !strings.Contains(code, `"`+key+`"`) {
			t.Errorf("%s is in the catalogue but never used", key)
		}
	}
}

func TestAValueIsNeverReadAsAPlaceholder(t *testing.T) {
	got := Refuse("error.whole", "field", "{value}", "value", 1.5).Error()
	if want := "{value} must be a whole number, not 1.5."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAKeyCannotBeDefinedTwice(t *testing.T) {
	file := &fstest.MapFile{Data: []byte(`{"key": {"en": "text"}}`)}
	if _, err := load(fstest.MapFS{"text/a.json": file, "text/b.json": file}); err == nil {
		t.Error("both definitions were accepted")
	}
}
