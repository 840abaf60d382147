package site

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"kernelscope"
	"kernelscope/export/webpage"
	"kernelscope/web/templates"
	"kernelscope/web/wasm"
)

const (
	// mark is in every page and script of a site that keeps its name from one copy to the next.
	mark    = `<meta name="generator" content="Kernelscope">`
	offline = "offline.js"
)

// partPath matches a part's file, whose name changes with its content. Hosts
// unpack or label a .gz as they please, and leave a .bin alone.
var partPath = regexp.MustCompile(`^static/[a-z-]+\.[0-9a-f]{12}\.bin$`)

// Write writes a static site into a folder. It replaces an earlier copy there, and no other files.
func (s Source) Write(ctx context.Context, folder string) error {
	for _, name := range []string{"index.html", "lesson/index.html", "teaching/index.html", offline} {
		existing, err := os.ReadFile(filepath.Join(folder, name))
		if err == nil && !bytes.Contains(existing, []byte(mark)) {
			return fmt.Errorf("%s is not Kernelscope's, and would be replaced: choose another folder", filepath.Join(folder, name))
		}
	}
	files, pages, err := s.site(ctx)
	if err != nil {
		return err
	}
	earlier, _ := os.ReadFile(filepath.Join(folder, "index.html")) // There may be none.
	// The pages come last, so that a folder that is being served is whole at every moment.
	for _, group := range []map[string][]byte{files, pages} {
		for name, content := range group {
			name = filepath.Join(folder, name)
			if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, content, 0o644)); err != nil {
				return err
			}
		}
	}
	// Pages of the last copy may still be open or cached, so its parts stay until the next.
	found, err := fs.Glob(os.DirFS(folder), "static/*.bin")
	for _, name := range found {
		if partPath.MatchString(name) && files[name] == nil && !bytes.Contains(earlier, []byte(name)) {
			err = errors.Join(err, os.Remove(filepath.Join(folder, name)))
		}
	}
	return err
}

// site returns a site's files by path, and apart from them its pages and the script that keeps it offline.
func (s Source) site(ctx context.Context) (files, pages map[string][]byte, err error) {
	first, later, m, err := s.siteParts(ctx)
	if err != nil {
		return nil, nil, err
	}
	files = map[string][]byte{"static/licences.txt": []byte(kernelscope.Licence + "\n" + kernelscope.Notices)}
	listed := map[string]file{}
	add := func(group parts) (paths []string) {
		for name, content := range group {
			sum := sha256.Sum256(content)
			at := fmt.Sprintf("static/%s.%x.bin", name, sum[:6])
			files[at], listed[name] = content, file{at, len(content)}
			paths = append(paths, at)
		}
		return paths
	}
	needed, lazy := add(first), add(later)
	for _, name := range m.fonts() {
		at := path.Join("static", name)
		files[at], needed = m.files[name], append(needed, at)
	}
	kept := map[string]string{}
	pages = map[string][]byte{}
	for at, root := range map[string]string{"": "./", "lesson/": "../"} {
		html, err := m.launcher(ctx, root, listed)
		if err != nil {
			return nil, nil, err
		}
		kept[at] = string(html) + "</body></html>\n"
	}
	if kept["teaching/"], err = m.teaching(ctx); err != nil {
		return nil, nil, err
	}
	for at, html := range kept {
		pages[at+"index.html"] = []byte(html)
	}
	slices.Sort(needed)
	slices.Sort(lazy)
	contents, err := json.Marshal(map[string]any{"pages": kept, "needed": needed, "lazy": lazy})
	pages[offline] = fmt.Appendf(nil, "// %s\nconst contents = %s;\n%s", mark, contents, m.files[offline])
	return files, pages, err
}

// siteParts returns the parts that every visit may need, and those that load on first use.
func (s Source) siteParts(ctx context.Context) (first, later parts, m *maker, err error) {
	if m, err = s.maker(); err != nil {
		return nil, nil, nil, err
	}
	first, later = maps.Clone(m.common), parts{}
	first["style"] = webpage.Compress(m.files["style.css"])
	openings, err := s.openings(ctx)
	if err != nil {
		return nil, nil, nil, err
	}
	shell, err := m.shell(ctx)
	later["shell"] = webpage.Compress(shell)
	return first, later, m, errors.Join(err, m.addPages(ctx, first, templates.Site, openings), m.addModule(later, wasm.Imports), m.addModule(later, wasm.Exports))
}
