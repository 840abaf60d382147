package templates

import (
	"fmt"
	"sync"

	"kernelscope/engine/geom"
	"kernelscope/look"
	"kernelscope/scene"
)

// openingTiles is how many datasets show before the scripts run.
const openingTiles = 7

// thumbnail is a dataset in miniature: for each class, SVG path data with a dot for each point.
type thumbnail struct {
	name string
	dots map[int]string
}

var thumbnails = sync.OnceValue(func() (all []thumbnail) {
	percent := func(part, whole float64) float64 {
		if whole == 0 {
			return 50
		}
		return 100 * part / whole
	}
	for _, data := range scene.Datasets() {
		sample := data.Train()
		bounds, dots := geom.Bounds(sample.Points), map[int]string{}
		for i, p := range sample.Points {
			class := look.Unlabelled
			if sample.Labels != nil {
				class = geom.Class(sample.Labels[i])
			}
			dots[class] += fmt.Sprintf("M%.0f %.0fh0", percent(p.X-bounds.XMin, bounds.Width()), percent(bounds.YMax-p.Y, bounds.Height()))
		}
		all = append(all, thumbnail{data.Name, dots})
	}
	return all
})
