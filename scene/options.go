package scene

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/trick"
)

// Option is a field of a link that changes the view and never the scene's model.
// Its value is text. One that is damaged stands for the default.
type Option struct {
	Name  string `json:"name"`
	Type  Type   `json:"type"`
	Scope Scope  `json:"scope"`
	// Words are the values of a Word, if they are listed. Numbers may be one of these instead.
	Words []string `json:"words,omitempty"`
	// Count is how many numbers there are, if more than one.
	Count   int `json:"count,omitempty"`
	Default any `json:"default,omitempty"`
	// Range is what the page holds a number within.
	Range []float64 `json:"range,omitempty"`
	// Panel is the tab without which the option is dropped.
	Panel string `json:"panel,omitempty"`
	// Since is the version of links and scene files that first had it, if an older one would show another picture.
	Since int `json:"since,omitempty"`
}

// Type is how an option's text is read.
type Type string

// The types.
const (
	Flag    Type = "flag" // 1 or 0
	Word    Type = "word"
	Numbers Type = "numbers" // with commas between
	Wholes  Type = "wholes"  // the same, from 0 up
)

// Scope is whom an option belongs to.
type Scope string

// The scopes.
const (
	Screen  Scope = "screen"  // this screen, so Share leaves it out
	Viewer  Scope = "viewer"  // the reader, so no lesson, presenter or Back changes it
	Place   Scope = "place"   // the lesson, which sets it itself
	Led     Scope = "led"     // the presenter, so a follower who changes it stops following
	HandsOn Scope = "handsOn" // the presenter, until a follower changes it
)

// Options lists every option. After changing it, run make generate for the page's types.
var Options = []Option{
	{Name: "present", Type: Flag, Scope: Screen},
	{Name: "keys", Type: Flag, Scope: Screen, Default: true},
	{Name: "embed", Type: Flag, Scope: Screen},
	{Name: "controls", Type: Flag, Scope: Screen, Default: true},
	{Name: "lang", Type: Word, Scope: Viewer},
	{Name: "theme", Type: Word, Scope: Viewer, Words: []string{"light", "dark"}},
	{Name: "card", Type: Word, Scope: Place},
	{Name: "step", Type: Wholes, Scope: Place, Default: 1},
	{Name: "cam", Type: Numbers, Scope: HandsOn, Count: 3, Words: []string{"along"}, Default: []float64{DefaultCamera.Azimuth, DefaultCamera.Elevation, DefaultCamera.Zoom}},
	{Name: "rise", Type: Numbers, Scope: HandsOn, Default: 1, Range: []float64{0, 1}},
	{Name: "point", Type: Wholes, Scope: HandsOn},
	{Name: "line", Type: Numbers, Scope: HandsOn, Count: 4},
	{Name: "probe", Type: Numbers, Scope: HandsOn, Count: 2},
	{Name: "model", Type: Word, Scope: Led, Words: []string{"hidden"}},
	{Name: "lift", Type: Word, Scope: Led, Words: []string{"height", "projection"}},
	{Name: "fold", Type: Numbers, Scope: Led, Default: 1, Range: []float64{0, 1}},
	{Name: "test", Type: Flag, Scope: Led},
	{Name: "window", Type: Numbers, Scope: Led, Count: 4},
	{Name: "slack", Type: Flag, Scope: Led, Since: 2},
	{Name: "member", Type: Wholes, Scope: Led, Since: 2},
	{Name: "pin", Type: Word, Scope: Led},
	{Name: "tab", Type: Word, Scope: Led, Words: panelNames()},
	{Name: "shade", Type: Flag, Scope: Led},
	{Name: "pair", Type: Wholes, Scope: Led, Count: 2},
	{Name: "terms", Type: Wholes, Scope: Led, Range: []float64{1, kernel.SeriesTerms}},
	{Name: "dim", Type: Wholes, Scope: Led, Default: 100, Range: []float64{2, trick.MaxDim}},
	{Name: "power", Type: Wholes, Scope: Led, Range: []float64{1, trick.MaxDegree}},
	{Name: "metric", Type: Word, Scope: Led, Default: "validation"},
	{Name: "only", Type: Flag, Scope: Led, Panel: "support"},
	{Name: "iteration", Type: Wholes, Scope: Led, Panel: "solver"},
	{Name: "sort", Type: Word, Scope: Led, Panel: "table"},
	{Name: "kernels", Type: Word, Scope: Led},
}

// Check says what the option takes, if that is not the text.
func (o Option) Check(text string) error {
	if slices.Contains(o.Words, text) || o.Type == Word && o.Words == nil {
		return nil
	}
	takes, sound := slices.Clone(o.Words), false
	switch o.Type {
	case Flag:
		takes, sound = append(takes, "1", "0"), text == "1" || text == "0"
	case Numbers, Wholes:
		kind, parts := map[Type]string{Numbers: "number", Wholes: "whole number"}[o.Type], strings.Split(text, ",")
		if o.Count > 1 {
			takes = append(takes, fmt.Sprintf("%d %ss with commas between", o.Count, kind))
		} else {
			takes = append(takes, "a "+kind)
		}
		sound = len(parts) == max(o.Count, 1) && !slices.ContainsFunc(parts, func(part string) bool {
			v, err := strconv.ParseFloat(part, 64)
			return err != nil || !geom.Finite(v) || o.Type == Wholes && (v < 0 || v != math.Trunc(v))
		})
	}
	if sound {
		return nil
	}
	return fmt.Errorf("%s takes %s", o.Name, strings.Join(takes, ", "))
}
