package figure

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"

	"kernelscope/look"
)

var (
	white, ink, slate     = look.Colour("surface"), look.Colour("ink"), look.Colour("muted")
	accent, undefinedTint = look.Colour("accent"), look.Colour("line")
)

// pen is a style of line. Lengths here and throughout are in points.
type pen struct {
	colour color.NRGBA
	width  float64
	dashes []vg.Length
}

var (
	dashed = []vg.Length{4, 2.8}
	// The boundaries of a pinned model, and of the one that a model of fewer points came from.
	besidePen   = pen{colour: accent, width: 2, dashes: []vg.Length{8, 2.8, 2, 2.8}}
	wholePen    = pen{colour: translucent(accent, 0.4), width: 7}
	boundaryPen = pen{colour: ink, width: 1.8}
	marginPen   = pen{colour: slate, width: 0.9, dashes: dashed}
	rimPen      = pen{colour: translucent(slate, 0.75), width: 0.7, dashes: dashed}
	borderPen   = pen{colour: white, width: 1.2}
	contourPen  = pen{colour: translucent(slate, 0.6), width: 0.5}
	hatchPen    = pen{colour: translucent(ink, 0.45), width: 0.5}
	planePen    = pen{colour: slate, width: 0.9}
	axisPen     = pen{colour: slate, width: 0.7}
	edgePen     = pen{colour: paler(look.Colour("edge"), 0.7), width: 0.6}
	gridPen     = pen{colour: look.Colour("well"), width: 0.6}
	slabTint    = translucent(look.Colour("high"), 0.08)
	planeTint   = translucent(slate, 0.2)
)

var (
	headingFace = face{size: 17, colour: ink}
	titleFace   = face{size: 13.5, colour: ink, bold: true}
	axisFace    = face{size: 12.5, colour: ink}
	factFace    = face{size: 12, colour: slate}
	noteFace    = face{size: 12, colour: look.Colour("problem"), bold: true}
	labelFace   = face{size: 12, colour: accent, bold: true}
	legendFace  = face{size: 12, colour: ink}
	tickFace    = face{size: 10.5, colour: slate}
	numberFace  = face{size: 11, colour: ink, bold: true}
	captionFace = face{size: 10.5, colour: slate}
)

func translucent(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(255*opacity + 0.5)
	return c
}

// stickPen grows fainter with the number of sticks, which must not blot out the points.
func stickPen(count int) pen {
	return pen{colour: translucent(look.Colour("problem"), min(1, max(0.12, math.Sqrt(40/float64(count))))), width: 1.1}
}

func classColour(class int) color.NRGBA { return look.Colour(look.Classes[class].Colour) }

// paler mixes a colour with white, keeping a share of it.
func paler(c color.NRGBA, share float64) color.NRGBA {
	mix := func(channel uint8) uint8 { return 255 - uint8(share*float64(255-channel)) }
	return color.NRGBA{mix(c.R), mix(c.G), mix(c.B), c.A}
}
