package export

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"kernelscope/engine/geom"
	"kernelscope/locale"
	"kernelscope/look"
	"kernelscope/scene"
	"kernelscope/trained"
)

// drawing is a script's data, and how it is plotted. The strings that stand for numbers are Python.
type drawing struct {
	Samples []sample
	// Labelled reports that the points have a third column, and Tested that there are test points.
	Labelled, Tested bool
	Classes          []class
	Names            scene.Names
	Chinese          bool // whether a name needs a CJK font
	Window           []string
	Tints            trained.Tints
	// Level is f on the boundary, and Edge on the margins, if there are any.
	Level    string
	Edge     float64
	Contours []float64
}

// sample is the training points or the test points, which go into X and y with the Suffix.
type sample struct {
	Name, Variable, Suffix string
	Rows                   []string
}

type class struct {
	Label                float64
	Name, Colour, Marker string
	Size                 int
}

func newDrawing(fit *trained.Fit, lang locale.Lang) drawing {
	m, data, w := fit.Model, fit.Scene.Data, fit.Options(scene.View{}).Window
	d := drawing{Labelled: fit.Labelled(), Names: data.Labels(lang), Window: numbers(w.XMin, w.XMax, w.YMin, w.YMax), Level: "0", Edge: m.Traits.Edge, Contours: m.Traits.Contours}
	d.Samples = []sample{{"train", "data", "", d.rows(m.Sample)}}
	if test := heldOut(data); len(test.Points) > 0 {
		d.Samples, d.Tested = append(d.Samples, sample{"test", "test", "_test", d.rows(test)}), true
	}
	if d.Tints, _ = fit.Colours(); m.Threshold != 0 {
		d.Level = "threshold"
	}
	d.Classes = []class{newClass(look.Unlabelled, 0, lang.Text("script.points"))}
	if d.Labelled {
		d.Classes = nil
		for k, name := range legendNames(data, lang) {
			d.Classes = append(d.Classes, newClass(k, m.Label(k), name))
		}
	}
	d.Chinese = lang == locale.Chinese || strings.ContainsFunc(fmt.Sprint(d.Names, d.Classes), func(r rune) bool { return r >= '⺀' })
	return d
}

func (d drawing) rows(s geom.Sample) []string {
	rows := make([]string, len(s.Points))
	for i, p := range s.Points {
		columns := numbers(p.X, p.Y)
		if d.Labelled {
			columns = append(columns, number(s.Labels[i]))
		}
		rows[i] = "[" + strings.Join(columns, ", ") + "],"
	}
	return pack(rows)
}

// newClass makes up in size for Matplotlib's shrinking every marker to fit one square.
func newClass(index int, label float64, name string) class {
	const circle = 30
	style, reach := look.Classes[index], 1.0
	var corners []string
	for _, corner := range style.Shape {
		corners, reach = append(corners, fmt.Sprintf("(%g, %g)", corner[0]+0, corner[1]+0)), max(reach, math.Abs(corner[0]), math.Abs(corner[1]))
	}
	c := class{label, name, style.Colour, `"o"`, int(circle * reach * reach)}
	if corners != nil {
		c.Marker = "[" + strings.Join(append(corners, corners[0]), ", ") + "]"
	}
	return c
}

// legendNames puts each label before its class's own name. That also keeps
// Matplotlib from hiding a name that starts with an underscore.
func legendNames(data scene.Data, lang locale.Lang) []string {
	names := data.ClassNames(lang)
	plain, labels := scene.Data{}.ClassNames(lang), []string{"−1", "+1"}
	if len(names) > 2 {
		plain, labels = scene.Data{Classes: make([]string, len(names))}.ClassNames(lang), strings.Split("0123456789", "")
	}
	if slices.Equal(names, plain) {
		return names
	}
	for k, name := range names {
		names[k] = labels[k] + ": " + name
	}
	return names
}

// plotLabel is a Python literal that Matplotlib shows as it is. Every escape
// that Quote writes for valid UTF-8 means the same in Python.
func plotLabel(name string) string {
	return strconv.Quote(strings.ReplaceAll(name, "$", `\$`))
}

func numbers(values ...float64) (texts []string) {
	for _, v := range values {
		texts = append(texts, number(v))
	}
	return texts
}

// pack joins items into lines of a comfortable length.
func pack(items []string) (lines []string) {
	const width = 96
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(item) <= width {
			lines[last] += " " + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}
