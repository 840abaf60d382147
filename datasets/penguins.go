package datasets

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"kernelscope/engine/geom"
)

// penguinRows holds four columns of penguins.csv in the R package
// palmerpenguins 0.1.1 (CC0; Horst, Hill and Gorman, from Palmer Station
// LTER), for every penguin that was measured.
//
//go:embed penguins.csv
var penguinRows string

type penguin struct {
	billLength, billDepth, mass float64
	// species is 0 for Adélie, 1 for Chinstrap and 2 for Gentoo.
	species int
}

var penguins = sync.OnceValue(func() (all []penguin) {
	for _, row := range strings.Fields(penguinRows)[1:] {
		var p penguin
		var species string
		if _, err := fmt.Sscanf(row, "%g,%g,%g,%s", &p.billLength, &p.billDepth, &p.mass, &species); err != nil {
			panic(err) // The file is embedded, so this is a fault of the build.
		}
		p.species = slices.Index([]string{"Adelie", "Chinstrap", "Gentoo"}, species)
		all = append(all, p)
	}
	return all
})

// Penguins returns bill length (mm) against body mass (g) for Adélie (−1) and
// Chinstrap (1) penguins. Mass spreads about 80 times as far as length and says
// almost nothing of the species, so the sample shows why scale matters.
func Penguins() (sample geom.Sample) {
	for _, p := range penguins() {
		if p.species < 2 {
			sample.Points = append(sample.Points, geom.Point{X: p.billLength, Y: p.mass})
			sample.Labels = append(sample.Labels, sample.Label(p.species))
		}
	}
	return sample
}

// ThreePenguins returns bill length against bill depth (mm) for Adélie (0),
// Chinstrap (1) and Gentoo (2) penguins. Each species borders on both others,
// and neither column tells all three apart by itself.
func ThreePenguins() geom.Sample {
	sample := geom.Sample{Classes: 3}
	for _, p := range penguins() {
		sample.Points = append(sample.Points, geom.Point{X: p.billLength, Y: p.billDepth})
		sample.Labels = append(sample.Labels, sample.Label(p.species))
	}
	return sample
}
