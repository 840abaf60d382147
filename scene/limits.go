package scene

import (
	"time"

	"kernelscope/engine/kernel"
	"kernelscope/engine/param"
	"kernelscope/look"
)

// The limits that the server enforces and the page is told of.
const (
	// Version is the newest format of links and scene files.
	Version   = 2
	MaxPoints = 20000
	// MaxWithTest bounds the training and test points together, so that a web page has room for them.
	MaxWithTest = 25000
	MaxClasses  = 10
	// MaxCoordinate leaves room to square a distance without overflow.
	MaxCoordinate = 1e150
	// MaxNameLength bounds a column's or a class's name, in characters.
	MaxNameLength = 200
	// MaxRequest is the most bytes that a request or a file may have.
	MaxRequest = 10 << 20
	// MaxOptions is the most bytes of JSON that a presenter's options may take.
	MaxOptions = 4096
	// MaxLink is the longest link, in characters, that is written with its points.
	MaxLink = 16000
	// Handful is the most points that are numbered in the pictures, and worked through in full.
	Handful = 12
	// MaxProbes allows for a 512×512 grid.
	MaxProbes = 512 * 512
	// TimeLimit ends a fit with the best model so far.
	TimeLimit = 20 * time.Second
	// Abreast is how many of a committee's members a scene's fit may train at once.
	Abreast = 3
)

// Tables is what the page needs to know of scenes. Its types are in static/js/state/types.js.
func Tables() map[string]any {
	return map[string]any{
		"scene": Default(), "datasets": datasetTable(), "families": kernel.Families, "maps": kernel.Maps, "starters": kernel.Starters, "options": Options,
		"machines": machineTable(), "panels": panels(), "classes": look.Classes, "crowd": look.Crowd, "manyRings": look.ManyRings,
		"params": map[string]param.Param{"n": Count, "noise": Noise, "C": Penalty, "threshold": Threshold, "weights": Weight}, "boxHeight": BoxHeight,
		"limits": map[string]float64{
			"version": Version, "points": MaxPoints, "classes": MaxClasses, "formulas": kernel.MostFormulas, "coordinate": MaxCoordinate, "request": MaxRequest, "options": MaxOptions, "link": MaxLink, "handful": Handful,
		},
	}
}
