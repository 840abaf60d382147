// Package site makes the application run with no server: as a static site, and
// as the shell of a web page that is one file.
//
// Both are a small launcher and gzipped parts, which the page unpacks itself,
// since a plain file host does not compress. A site's parts are files, and a
// web page's are inside it.
package site

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"io/fs"
	"log/slog"
	"path"
	"slices"
	"strings"

	"kernelscope/export/webpage"
	lesson "kernelscope/lesson/file"
	"kernelscope/locale"
	"kernelscope/service"
	"kernelscope/service/exports"
	"kernelscope/service/imports"
	"kernelscope/web/assets"
	"kernelscope/web/templates"
	"kernelscope/web/wasm"
)

// Source is what a site is made from.
type Source struct {
	// Static holds the folder static.
	Static fs.FS
	Lesson *lesson.Lesson
	// Public, if set, is the root of the links that are given to others.
	Public string
	Log    *slog.Logger
}

// parts holds gzipped content by name.
type parts map[string][]byte

// maker makes the parts that a site and a shell share.
type maker struct {
	Source
	files  map[string][]byte
	common parts
}

func (s Source) maker() (*maker, error) {
	files, err := assets.Serverless(s.Static)
	if err != nil {
		return nil, err
	}
	m := &maker{s, files, parts{"app": webpage.Compress(files["serverless.js"]), "three": webpage.Compress(files["three.js"])}}
	return m, m.addModule(m.common, wasm.Engine)
}

// addModule adds a WebAssembly module, and the script of the worker that runs it.
func (m *maker) addModule(to parts, name string) error {
	module, err := wasm.Load(name, m.Log)
	to[name], to[name+"-worker"] = module.Gzipped, webpage.Compress(slices.Concat(module.Runtime, m.files["worker.js"]))
	return err
}

// addPages adds the page in each language, with the pictures that it can show before the engine runs.
func (m *maker) addPages(ctx context.Context, to parts, edition templates.Edition, openings []opening) error {
	modules := map[string]string{}
	for module, calls := range map[string]service.Calls{wasm.Imports: imports.Calls, wasm.Exports: exports.Calls} {
		for name := range calls {
			modules[name] = module
		}
	}
	for _, lang := range locale.Langs {
		page := templates.Page{Edition: edition, Lang: lang, Icon: m.icon(), Cards: m.Lesson.Cards(lang)}
		if edition == templates.Site {
			page.Public = m.Public
		}
		var body strings.Builder
		if err := templates.Body(page).Render(ctx, &body); err != nil {
			return err
		}
		boot := page.Boot()
		boot["modules"], boot["openings"] = modules, append([]opening{}, openings...)
		content, err := json.Marshal(map[string]any{"tag": lang.Tag(), "body": body.String(), "boot": boot})
		if err != nil {
			return err
		}
		to[string(lang)] = webpage.Compress(content)
	}
	return nil
}

// manifest is read by static/js/state/parts.js.
type manifest struct {
	Langs []locale.Lang `json:"langs"`
	// Root is the site's address, relative to the page's. A web page has none, and no Parts.
	Root  string          `json:"root,omitempty"`
	Parts map[string]file `json:"parts,omitempty"`
}

type file struct {
	Path string `json:"path"`
	Size int    `json:"size"`
}

func (m *maker) launcher(ctx context.Context, root string, files map[string]file) ([]byte, error) {
	var html bytes.Buffer
	err := templates.Launcher(m.icon(), m.files, manifest{locale.Langs, root, files}).Render(ctx, &html)
	return html.Bytes(), err
}

func (m *maker) icon() string { return dataURL("image/svg+xml", m.files["icon.svg"]) }

func (m *maker) fonts() (names []string) {
	for name := range m.files {
		if path.Ext(name) == ".woff2" {
			names = append(names, name)
		}
	}
	return names
}

func dataURL(kind string, content []byte) string {
	return "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(content)
}
