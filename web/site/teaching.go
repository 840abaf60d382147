package site

import (
	"context"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"kernelscope"
	"kernelscope/web/templates"
)

// toManual matches a link to another page of the manual, which a site does not have.
var toManual = regexp.MustCompile(`\[([^]]+)\]\([\w-]+\.md[^)]*\)`)

// teaching returns the teachers' page, with links into the site that is one folder above it.
func (m *maker) teaching(ctx context.Context) (string, error) {
	const server = "(http://127.0.0.1:8080/"
	text := strings.NewReplacer(server+"lesson", "(../lesson/", server, "(../").Replace(toManual.ReplaceAllString(kernelscope.Teaching, "$1"))
	var body, page strings.Builder
	if err := goldmark.New(goldmark.WithExtensions(extension.Table)).Convert([]byte(text), &body); err != nil {
		return "", err
	}
	title, _, _ := strings.Cut(strings.TrimPrefix(text, "# "), "\n")
	err := templates.Article(title, m.icon(), body.String()).Render(ctx, &page)
	return page.String(), err
}
