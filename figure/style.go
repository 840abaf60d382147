package figure

import "image/color"

// The page's palette.
var (
	white  = color.NRGBA{0xff, 0xff, 0xff, 0xff}
	ink    = color.NRGBA{0x1b, 0x23, 0x33, 0xff}
	slate  = color.NRGBA{0x55, 0x62, 0x78, 0xff}
	rule   = color.NRGBA{0xa9, 0xb2, 0xc0, 0xff}
	faint  = color.NRGBA{0xe4, 0xe8, 0xee, 0xff}
	alert  = color.NRGBA{0xa8, 0x2a, 0x1c, 0xff}
	blue   = color.NRGBA{0x25, 0x63, 0xb8, 0xff}
	orange = color.NRGBA{0xe8, 0x85, 0x0c, 0xff}
)

// The regions, from f < −1 to f > 1. The blues are the darker pair, so that
// the two sides differ in greyscale too.
var (
	beyondNegative = color.NRGBA{0xc6, 0xd8, 0xf0, 0xff}
	nearNegative   = color.NRGBA{0xdd, 0xe8, 0xf6, 0xff}
	nearPositive   = color.NRGBA{0xfe, 0xf7, 0xec, 0xff}
	beyondPositive = color.NRGBA{0xfd, 0xea, 0xd0, 0xff}
	undefinedTint  = color.NRGBA{0xcf, 0xd0, 0xd3, 0xff}
)

// pen is a style of line. Lengths here and throughout are in points.
type pen struct {
	colour color.NRGBA
	width  float64
	dashed bool
}

var (
	boundaryPen = pen{colour: ink, width: 1.8}
	marginPen   = pen{colour: slate, width: 0.9, dashed: true}
	rimPen      = pen{colour: translucent(slate, 0.75), width: 0.7, dashed: true}
	planePen    = pen{colour: slate, width: 0.9}
	axisPen     = pen{colour: slate, width: 0.7}
	edgePen     = pen{colour: rule, width: 0.6}
	gridPen     = pen{colour: faint, width: 0.6}
	planeTint   = translucent(slate, 0.2)
)

var (
	headingFace = face{size: 17, colour: ink}
	titleFace   = face{size: 13.5, colour: ink, bold: true}
	axisFace    = face{size: 12.5, colour: ink}
	factFace    = face{size: 12, colour: slate}
	noteFace    = face{size: 12, colour: alert, bold: true}
	legendFace  = face{size: 12, colour: ink}
	tickFace    = face{size: 10.5, colour: slate}
	captionFace = face{size: 10.5, colour: slate}
)

func translucent(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(255*opacity + 0.5)
	return c
}

func classColour(positive bool) color.NRGBA {
	if positive {
		return orange
	}
	return blue
}

// paler mixes a colour with white, keeping a share of it.
func paler(c color.NRGBA, share float64) color.NRGBA {
	mix := func(channel uint8) uint8 { return 255 - uint8(share*float64(255-channel)) }
	return color.NRGBA{mix(c.R), mix(c.G), mix(c.B), c.A}
}
