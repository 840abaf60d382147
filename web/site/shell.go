package site

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"kernelscope"
	"kernelscope/export/webpage"
	"kernelscope/web/assets"
	"kernelscope/web/templates"
)

// Shell returns all of a web page but its webpage.Ending.
func (s Source) Shell(ctx context.Context) ([]byte, error) {
	m, err := s.maker()
	if err != nil {
		return nil, err
	}
	return m.shell(ctx)
}

func (m *maker) shell(ctx context.Context) ([]byte, error) {
	all := maps.Clone(m.common)
	if err := m.addPages(ctx, all, templates.File, nil); err != nil {
		return nil, err
	}
	style := string(m.files["style.css"])
	for _, name := range m.fonts() {
		style = strings.ReplaceAll(style, assets.FontFolder+name, dataURL("font/woff2", m.files[name]))
	}
	all["style"] = webpage.Compress([]byte(style))
	html, err := m.launcher(ctx, "", nil)
	html = append(html, `<script type="text/plain" id="licences">`+"\n"+shellLicences()+"</script>\n"...)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		html = append(html, webpage.Block(name, all[name])...)
	}
	return html, err
}

// inShell matches the titles of the notices for what a web page holds.
var inShell = regexp.MustCompile(`^(Go|three|delaunator|robust-predicates|@fontsource\S+|gonum.org/v1/gonum:) `)

func shellLicences() string {
	const rule = "\n======== "
	notices := slices.DeleteFunc(strings.Split(kernelscope.Notices, rule), func(notice string) bool { return !inShell.MatchString(notice) })
	return strings.Join(append([]string{kernelscope.Licence}, notices...), rule)
}
