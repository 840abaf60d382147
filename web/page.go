package web

import (
	"bytes"
	"net/http"
	"strings"

	"kernelscope/scene"
	"kernelscope/web/assets"
	"kernelscope/web/templates"
)

// page serves the application at any of its addresses.
func (s *Server) page(w http.ResponseWriter, r *http.Request) {
	lang := language(r)
	root := "./" + strings.Repeat("../", strings.Count(r.URL.EscapedPath(), "/")-1)
	camera := scene.DefaultCamera
	page := templates.Page{
		Lang: lang, Root: root, Static: "static/" + s.assets.Version + "/",
		Modules: s.modules,
		Boot: map[string]any{
			"lang": lang, "root": root, "text": lang.All(), "boxHeight": scene.BoxHeight,
			"lesson": s.config.Lesson.Cards(lang),
			"camera": []float64{camera.Azimuth, camera.Elevation, camera.Zoom},
			"tables": map[string]any{
				"scene": scene.Default(), "datasets": scene.Datasets(), "families": scene.Families, "maps": scene.Maps,
				"params": map[string]scene.Param{"n": scene.Count, "noise": scene.Noise, "C": scene.Penalty},
			},
		},
	}
	var html bytes.Buffer
	if err := templates.App(page).Render(r.Context(), &html); err != nil {
		s.refuse(w, r, err)
		return
	}
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("Vary", "Accept-Language")
	assets.Write(w, r, "text/html; charset=utf-8", html.Bytes(), func() []byte { return assets.Compress(html.Bytes()) })
}
