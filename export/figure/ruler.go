package figure

import (
	"strings"

	"kernelscope/locale"
	"kernelscope/look"
)

// rulerTitle is an axis's name, shortened to leave room for how its ticks are read.
func rulerTitle(r look.Ruler, name string, width float64, lang locale.Lang) string {
	if r.Key == "" {
		return axisFace.shorten(name, width)
	}
	suffix := "  " + strings.ReplaceAll(r.Key, "{tick}", lang.Text("axis.tick"))
	return axisFace.shorten(name, max(width-axisFace.width(suffix), 4*axisFace.size)) + suffix
}

// widest is the width of a ruler's widest label.
func widest(r look.Ruler) (width float64) {
	for _, t := range r.Ticks {
		width = max(width, tickFace.width(t.Label))
	}
	return width
}
