package look

import "math"

// Class is how one class is drawn everywhere: a colour of the palette, and a shape.
type Class struct {
	// Colour has the variants -edge, and -near and -far for regions.
	Colour string `json:"colour"`
	// Shape is a polygon, with y up, that looks about as large as the circle of radius 1. None is that circle.
	Shape [][2]float64 `json:"shape,omitempty"`
}

// Unlabelled is the place in Classes of points that have no class.
const Unlabelled = 10

// Classes lists the looks by class. No colour alone tells ten apart, so each has its own shape.
var Classes = []Class{
	{"negative", nil},
	{"positive", spokes(3, 0, 1.4)},
	{"green", spokes(4, 45, 1.25)},
	{"pink", spokes(4, 0, 1.35)},
	{"cyan", spokes(3, 180, 1.4)},
	{"red", spokes(10, 0, 1.5, 0.7)},
	{"olive", [][2]float64{{-0.45, 1.2}, {0.45, 1.2}, {0.45, 0.45}, {1.2, 0.45}, {1.2, -0.45}, {0.45, -0.45}, {0.45, -1.2}, {-0.45, -1.2}, {-0.45, -0.45}, {-1.2, -0.45}, {-1.2, 0.45}, {-0.45, 0.45}}},
	{"indigo", spokes(3, 90, 1.4)},
	{"brown", [][2]float64{{-1, 1.1}, {1, 1.1}, {0.3, 0}, {1, -1.1}, {-1, -1.1}, {-0.3, 0}}},
	{"charcoal", spokes(3, -90, 1.4)},
	Unlabelled: {"plain", nil},
}

// spokes returns corners at even angles, the first so many degrees from the top, taking the lengths in turn.
func spokes(count int, turn float64, lengths ...float64) (corners [][2]float64) {
	for k := range count {
		sin, cos := math.Sincos(2 * math.Pi * (turn/360 + float64(k)/float64(count)))
		length := 100 * lengths[k%len(lengths)]
		corners = append(corners, [2]float64{math.Round(length*sin) / 100, math.Round(length*cos) / 100})
	}
	return corners
}

// withVariants adds colours whose variants are mixed from them and the palette's own.
func withVariants(base, colours map[string][2]uint32) map[string][2]uint32 {
	for name, pair := range colours {
		mix := func(with string, shares [2]float64) (mixed [2]uint32) {
			for theme, share := range shares {
				for shift := 0; shift < 24; shift += 8 {
					own, other := float64(pair[theme]>>shift&0xff), float64(base[with][theme]>>shift&0xff)
					mixed[theme] |= uint32(math.Round(other+share*(own-other))) << shift
				}
			}
			return mixed
		}
		base[name], base[name+"-edge"] = pair, mix("ink", [2]float64{0.6, 0.45})
		base[name+"-near"], base[name+"-far"] = mix("surface", [2]float64{0.13, 0.12}), mix("surface", [2]float64{0.28, 0.28})
	}
	return base
}

const (
	// Crowd is the number of points past which they would hide the boundary, so that it goes over them.
	Crowd = 1000
	// ManyRings is the number of support vectors' rings past which they would blot out the colours, and are drawn thin.
	ManyRings = 120
)
