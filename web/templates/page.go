// Package templates renders the page. Everything that depends on the scene is
// filled in by the scripts in static/js.
package templates

import (
	"fmt"
	"strings"
	"sync"

	"kernelscope/engine/geom"
	"kernelscope/locale"
	"kernelscope/scene"
)

// StyleSheet is the static file into which the server joins all the style sheets.
const StyleSheet = "css/all.css"

// Page is what one rendering needs.
type Page struct {
	Lang locale.Lang
	// Root is the application's address relative to the page's, which keeps
	// every link right under a proxy's prefix.
	Root string
	// Static is the address of the static files, relative to Root.
	Static string
	// Modules are the scripts to fetch at once.
	Modules []string
	// Boot is the data for the scripts.
	Boot any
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
		dots := map[float64]*strings.Builder{-1: {}, 1: {}}
		for i, p := range sample.Points {
			fmt.Fprintf(dots[sample.Labels[i]], "M%.0f %.0fh0", 100*(p.X-bounds.XMin)/bounds.Width(), 100*(bounds.YMax-p.Y)/bounds.Height())
		}
		all = append(all, thumbnail{data.Name, dots[-1].String(), dots[1].String()})
	}
	return all
})
