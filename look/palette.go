// Package look is what the page, the figures and the scripts have in common to
// the eye: colours, ticks, and how numbers and formulas are written.
package look

import (
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"
)

// palette holds each colour in the light theme and in the dark. The blue
// regions are the darker pair, so that the two sides differ in greyscale too.
var palette = withVariants(map[string][2]uint32{
	"page":          {0xf4f5f8, 0x10141c},
	"surface":       {0xffffff, 0x181e29},
	"well":          {0xeceef3, 0x252d3c},
	"line":          {0xd9dde5, 0x323b4d},
	"edge":          {0x848ea0, 0x717d94},
	"ink":           {0x1b2333, 0xedf0f6},
	"muted":         {0x566074, 0xa6b0c3},
	"muted-strong":  {0x3d4452, 0xcdd0d7},
	"accent":        {0x6d3bc4, 0xc3a3ff},
	"plane":         {0x47546e, 0xb9c4da},
	"problem":       {0xa82a1f, 0xffa399},
	"problem-tint":  {0xfdf0ee, 0x3a2022},
	"good":          {0x176b3d, 0x7bd8a2},
	"negative":      {0x2563b8, 0x5b9df0},
	"negative-edge": {0x17468a, 0xb3d3fb},
	"negative-near": {0xe0eaf8, 0x1b293e},
	"negative-far":  {0xc6d8f0, 0x1f3860},
	"positive":      {0xf29422, 0xf5a03c},
	"positive-edge": {0xa35400, 0xffd9a8},
	"positive-near": {0xfef2e1, 0x352b20},
	"positive-far":  {0xfcdfb7, 0x573d1d},
}, map[string][2]uint32{
	"green": {0x12936c, 0x35c79b}, "pink": {0xd262a8, 0xee8fcb}, "cyan": {0x3db5d6, 0x6fd3ee}, "red": {0xcb3a2a, 0xf4766a},
	"olive": {0xa3a015, 0xd4d04a}, "indigo": {0x54399e, 0xa48cf0}, "brown": {0x8a5a2e, 0xc6935f}, "charcoal": {0x3c414b, 0xc9ced8},
	// For points with no class, and for what a machine that uses no labels says.
	"plain": {0x5d6b85, 0x9aa8c2}, "high": {0x14917f, 0x3fc9b4}, "low": {0x8a55c7, 0xb892ec},
})

// Colour returns a colour of the light theme, which is what gets printed.
func Colour(name string) color.NRGBA {
	rgb := palette[name][0]
	return color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
}

// Hex returns the same as #rrggbb.
func Hex(name string) string { return fmt.Sprintf("#%06x", palette[name][0]) }

// StyleSheet declares the colours of both themes as custom properties.
func StyleSheet() string {
	var light, dark strings.Builder
	for _, name := range slices.Sorted(maps.Keys(palette)) {
		fmt.Fprintf(&light, "--%s:#%06x;", name, palette[name][0])
		fmt.Fprintf(&dark, "--%s:#%06x;", name, palette[name][1])
	}
	// A page with no script leaves the choice to the system.
	return fmt.Sprintf(":root{%s}:root[data-theme=dark]{%[2]s}@media(prefers-color-scheme:dark){:root[data-theme=system]{%[2]s}}", &light, &dark)
}
