// Package templates renders the page. Everything that depends on the scene is
// filled in by the scripts in static/js.
package templates

import (
	"fmt"
	"strings"
	"sync"

	"kernelscope/engine/geom"
	lesson "kernelscope/lesson/file"
	"kernelscope/locale"
	"kernelscope/scene"
)

// Page is what one rendering needs.
type Page struct {
	Lang locale.Lang
	// Root is the application's address relative to the page's, which keeps
	// every link right under a proxy's prefix.
	Root string
	// Static is the address of the static files, relative to Root.
	Static string
	// Modules are the scripts that main.js will need, to fetch at once.
	Modules []string
	Cards   []lesson.Card
}

// boot is the data for the scripts.
func (p Page) boot() map[string]any {
	return map[string]any{
		"lang": p.Lang, "otherLang": p.otherLang(), "root": p.Root, "text": p.Lang.All(), "lesson": p.Cards, "tables": scene.Tables(),
	}
}

func (p Page) t(key string) string { return p.Lang.Text(key) }

func (p Page) asset(name string) string { return p.Root + p.Static + name }

func (p Page) otherLang() locale.Lang {
	if p.Lang == locale.English {
		return locale.Chinese
	}
	return locale.English
}

// thumbnail is a dataset in miniature: SVG path data with a dot for each point of a class.
type thumbnail struct{ name, negative, positive string }

var thumbnails = sync.OnceValue(func() []thumbnail {
	var all []thumbnail
	for _, data := range scene.Datasets() {
		sample := data.Train()
		bounds := geom.Bounds(sample.Points)
		var dots [2]strings.Builder
		for i, p := range sample.Points {
			fmt.Fprintf(&dots[geom.Class(sample.Labels[i])], "M%.0f %.0fh0", 100*(p.X-bounds.XMin)/bounds.Width(), 100*(bounds.YMax-p.Y)/bounds.Height())
		}
		all = append(all, thumbnail{data.Name, dots[0].String(), dots[1].String()})
	}
	return all
})
