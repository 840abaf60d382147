package scene

import (
	"kernelscope/datasets"
	"kernelscope/engine/geom"
)

// The names of the datasets that are measured, not generated.
const (
	Penguins      = "penguins"
	ThreePenguins = "penguins3"
)

// surveys holds the measured datasets, with the catalogue's keys for their y and their classes.
var surveys = map[string]struct {
	sample  func() geom.Sample
	y       string
	species []string
}{
	Penguins:      {datasets.Penguins, "penguins.y", []string{"penguins.negative", "penguins.positive"}},
	ThreePenguins: {datasets.ThreePenguins, "penguins.depth", []string{"penguins.negative", "penguins.positive", "penguins.gentoo"}},
}

// Datasets lists the named datasets, each with its defaults.
func Datasets() []Data {
	return append(firstDatasets(), append(generated(datasets.Special), Data{Name: ThreePenguins})...)
}

// firstDatasets are those that links of version 1 can name.
func firstDatasets() []Data { return append(generated(datasets.Generators), Data{Name: Penguins}) }

func generated(generators []datasets.Generator) (all []Data) {
	for _, g := range generators {
		all = append(all, Data{Name: g.Name, N: g.N, Noise: g.Noise, Seed: int64(Seed.Default)})
	}
	return all
}

// datasetTable is what the page knows of each dataset.
func datasetTable() (rows []map[string]any) {
	for i, d := range Datasets() {
		row := d.fields()
		row["classCount"], row["task"], row["since"] = d.ClassCount(), "classify", 1
		if d.ClassCount() == 0 {
			row["task"] = "regress"
		}
		if i >= len(firstDatasets()) {
			row["since"] = 2
		}
		rows = append(rows, row)
	}
	return rows
}
