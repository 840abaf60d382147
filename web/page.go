package web

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"kernelscope/web/assets"
	"kernelscope/web/site"
	"kernelscope/web/templates"
)

// page serves the application at any of its addresses.
func (s *Server) page(w http.ResponseWriter, r *http.Request) {
	lang := language(r)
	root := "./" + strings.Repeat("../", strings.Count(r.URL.EscapedPath(), "/")-1)
	static := "static/" + s.assets.Version + "/"
	page := templates.Page{
		Edition: templates.Server, Lang: lang, Root: root, Static: static, Icon: root + static + "icon.svg",
		Modules: s.assets.Chunks, Cards: s.config.Lesson.Cards(lang), Public: s.config.public(),
		CardsLater: r.URL.Path == "/" && !r.URL.Query().Has("card"),
	}
	var html bytes.Buffer
	if err := templates.App(page).Render(r.Context(), &html); err != nil {
		s.refuse(w, r, err)
		return
	}
	w.Header().Set("Vary", "Accept-Language")
	writeFresh(w, r, htmlType, html.Bytes())
}

// lessons serves the cards to an explorer that was opened without them.
func (s *Server) lessons(w http.ResponseWriter, r *http.Request) {
	text, err := json.Marshal(s.config.Lesson.Cards(language(r)))
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	w.Header().Set("Vary", "Accept-Language")
	writeFresh(w, r, "application/json", text)
}

// teaching serves the teachers' page where a static site has it.
func (s *Server) teaching(w http.ResponseWriter, r *http.Request) {
	static := "static/" + s.assets.Version + "/"
	html, err := site.Teaching(r.Context(), templates.Page{Edition: templates.Server, Static: static, Icon: "../" + static + "icon.svg"}, "")
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	writeFresh(w, r, htmlType, []byte(html))
}

const htmlType = "text/html; charset=utf-8"

func writeFresh(w http.ResponseWriter, r *http.Request, kind string, content []byte) {
	w.Header().Set("Cache-Control", "no-cache")
	assets.Write(w, r, kind, content, func() []byte { return assets.Compress(content) })
}

// toLesson takes a static site's form of a lesson's link. Unlike http.Redirect, it keeps
// the address relative, and so right under a prefix that a proxy has stripped.
func toLesson(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Location", (&url.URL{Path: "../lesson", RawQuery: r.URL.RawQuery}).String())
	w.WriteHeader(http.StatusFound)
}
