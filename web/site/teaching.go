package site

import (
	"context"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"kernelscope"
	"kernelscope/locale"
	"kernelscope/web/assets"
	"kernelscope/web/templates"
)

// toManual matches a link to another page of the manual, which a site does not have.
var toManual = regexp.MustCompile(`\[([^]]+)\]\([\w-]+\.md[^)]*\)`)

func (m *maker) teaching(ctx context.Context) (string, error) {
	style := strings.ReplaceAll(string(m.files["style.css"]), assets.FontFolder, "../static/")
	return Teaching(ctx, templates.Page{Edition: templates.Site, Icon: m.icon()}, style)
}

// Teaching returns the teachers' page, with links into the application that is one folder above it.
func Teaching(ctx context.Context, p templates.Page, style string) (string, error) {
	p.Lang, p.Root = locale.English, "../"
	const server = "(http://127.0.0.1:8080/"
	text := strings.NewReplacer(server+"lesson", "(../lesson/", server, "(../").Replace(toManual.ReplaceAllString(kernelscope.Teaching, "$1"))
	var body, page strings.Builder
	if err := goldmark.New(goldmark.WithExtensions(extension.Table)).Convert([]byte(text), &body); err != nil {
		return "", err
	}
	title, _, _ := strings.Cut(strings.TrimPrefix(text, "# "), "\n")
	err := templates.Article(p, title, style, body.String()).Render(ctx, &page)
	return page.String(), err
}
