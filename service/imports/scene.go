package imports

import (
	"cmp"
	"math"
	"strconv"

	"kernelscope/datasets/importer"
	"kernelscope/engine/geom"
	"kernelscope/scene"
)

// take makes a scene of the chosen columns and classes.
func (u upload) take(table *importer.Table) (*imported, error) {
	chosen, err := table.Select(u.choice)
	if err != nil {
		return nil, err
	}
	rbf, err := scene.FindFamily("rbf")
	if err != nil {
		return nil, err
	}
	// On two standardised columns, these are the defaults of scikit-learn's SVC.
	start := scene.Scene{Data: u.data(chosen), Kernel: scene.DefaultKernel(rbf).With("sigma", 1), C: 1, Standardize: true}
	if chosen.Labels == nil {
		start = regression(start, chosen.Points)
	}
	return &imported{table.Columns(), chosen.Classes, chosen.Rest, chosen.Skipped, chosen.OtherClasses, start}, nil
}

// regression sets SVR's C and ε by the spread of y, which is not standardised.
func regression(s scene.Scene, points []geom.Point) scene.Scene {
	var mean, variance float64
	for _, p := range points {
		mean += p.Y / float64(len(points))
	}
	for _, p := range points {
		variance += (p.Y - mean) * (p.Y - mean) / float64(len(points))
	}
	rounded := func(v float64) float64 {
		v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'e', 0, 64), 64)
		return v
	}
	spread := cmp.Or(math.Sqrt(variance), 1)
	s.Kernel, s.Machine = s.Kernel.With("sigma", 0.5), scene.Machine{Name: "svr"}.With("epsilon", rounded(spread/10))
	s.C = min(max(rounded(3*spread), scene.Penalty.Min), scene.Penalty.Max)
	return s
}

func (u upload) data(chosen *importer.Selection) scene.Data {
	data := scene.Own(chosen.Sample, scene.Names{X: fitName(chosen.XName), Y: fitName(chosen.YName)})
	data.HeldOut = scene.RowsOf(chosen.HeldOut)
	names := make([]string, len(chosen.Classes))
	for i, name := range chosen.Classes {
		if chosen.Rest && i == 0 {
			name = u.lang.Text("import.not", "name", chosen.Classes[1])
		}
		names[i] = fitName(cmp.Or(chosen.Legend[i], name))
	}
	if len(names) == 2 {
		data.Names.Negative, data.Names.Positive = names[0], names[1]
	} else {
		data.Classes = names
	}
	return data
}

// fitName shortens a name to what a scene accepts. The end stays, since that is
// where units are, and where long names tend to differ.
func fitName(name string) string {
	const tail = 40
	letters := []rune(name)
	if len(letters) <= scene.MaxNameLength {
		return name
	}
	return string(letters[:scene.MaxNameLength-tail-1]) + "…" + string(letters[len(letters)-tail:])
}
