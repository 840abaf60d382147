package scene

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math"
	"unicode/utf8"

	"kernelscope/datasets"
	"kernelscope/engine/geom"
	"kernelscope/engine/param"
	"kernelscope/locale"
)

// Penguins names the one dataset that is measured, not generated.
const Penguins = "penguins"

// The fields of a generator. Each generator has its own default noise.
var (
	Count = param.Param{Name: "n", Label: locale.Words{En: "Points", Zh: "点数"}, Default: 200, Min: 2, Max: MaxPoints, SliderMin: 20, SliderMax: 2000, Log: true, Whole: true}
	Noise = param.Param{Name: "noise", Label: locale.Words{En: "Noise", Zh: "噪声"}, Max: 10, SliderMax: 0.5}
	Seed  = param.Param{Name: "seed", Default: 1, Min: -(1<<53 - 1), Max: 1<<53 - 1, Whole: true}
)

// Data is a named dataset or, when Name is empty, the user's own points.
type Data struct {
	Name   string
	N      int
	Noise  float64
	Seed   int64
	Points [][3]float64 // x, y and the label
	Names  Names
}

// Names are what the user calls the two columns and the two classes.
type Names struct {
	X        string `json:"x,omitempty"`
	Y        string `json:"y,omitempty"`
	Negative string `json:"negative,omitempty"`
	Positive string `json:"positive,omitempty"`
}

// Own returns a sample as the user's own points.
func Own(sample geom.Sample, names Names) Data {
	points := make([][3]float64, len(sample.Points))
	for i, p := range sample.Points {
		points[i] = [3]float64{p.X, p.Y, sample.Labels[i]}
	}
	return Data{Points: points, Names: names}
}

// Datasets lists the named datasets, each with its defaults.
func Datasets() []Data {
	var all []Data
	for _, g := range datasets.Generators {
		all = append(all, Data{Name: g.Name, N: int(Count.Default), Noise: g.Noise, Seed: int64(Seed.Default)})
	}
	return append(all, Data{Name: Penguins})
}

// Generated reports whether the points come from a generator, and so have a test sample.
func (d Data) Generated() bool { return d.Name != "" && d.Name != Penguins }

// Size is the number of training points.
func (d Data) Size() int {
	if d.Name == Penguins {
		return len(datasets.Penguins().Points)
	}
	return d.N + len(d.Points)
}

// Train returns the training points.
func (d Data) Train() geom.Sample {
	if g, ok := datasets.Find(d.Name); ok {
		return g.Train(d.N, d.Noise, d.Seed)
	}
	if d.Name == Penguins {
		return datasets.Penguins()
	}
	sample := geom.Sample{Points: make([]geom.Point, len(d.Points)), Labels: make([]float64, len(d.Points))}
	for i, p := range d.Points {
		sample.Points[i], sample.Labels[i] = geom.Point{X: p[0], Y: p[1]}, p[2]
	}
	return sample
}

// Test returns a generator's held-out points: as many as it trains on, but
// from 200 to 1,000. Other data has none.
func (d Data) Test() geom.Sample {
	if g, ok := datasets.Find(d.Name); ok {
		return g.Test(min(max(d.N, 200), 1000), d.Noise, d.Seed)
	}
	return geom.Sample{}
}

// Labels returns the names to show on axes and legends, none of them empty.
func (d Data) Labels(lang locale.Lang) Names {
	if d.Name == Penguins {
		return Names{lang.Text("penguins.x"), lang.Text("penguins.y"), lang.Text("penguins.negative"), lang.Text("penguins.positive")}
	}
	return Names{
		cmp.Or(d.Names.X, "x"), cmp.Or(d.Names.Y, "y"),
		cmp.Or(d.Names.Negative, lang.Text("class.negative")), cmp.Or(d.Names.Positive, lang.Text("class.positive")),
	}
}

// MarshalJSON writes only the fields that the kind of data has.
func (d Data) MarshalJSON() ([]byte, error) {
	switch {
	case d.Generated():
		return json.Marshal(map[string]any{"name": d.Name, "n": d.N, "noise": d.Noise, "seed": d.Seed})
	case d.Name != "":
		return json.Marshal(map[string]any{"name": d.Name})
	}
	return json.Marshal(struct {
		Points [][3]float64 `json:"points"`
		Names  Names        `json:"names,omitzero"`
	}{d.Points, d.Names})
}

func parseData(text []byte) (Data, error) {
	fields := readObject("data", text)
	if _, own := fields.fields["points"]; own {
		points, err := parsePoints(fields.take("points"))
		fields.fail(err)
		names, err := parseNames(fields.take("names"))
		fields.fail(err)
		return Data{Points: points, Names: names}, fields.finish()
	}
	d := Data{Name: fields.text("name", "circles")}
	if g, ok := datasets.Find(d.Name); ok {
		noise := Noise
		noise.Default = g.Noise
		d.N, d.Noise, d.Seed = int(fields.number(Count)), fields.number(noise), int64(fields.number(Seed))
	} else {
		_, err := find("data.name", d.Name, Datasets(), func(d Data) string { return d.Name })
		fields.fail(err)
	}
	return d, fields.finish()
}

func parseNames(text []byte) (Names, error) {
	fields := readObject("data.names", text)
	read := func(field string) string {
		name := fields.text(field, "")
		if utf8.RuneCountInString(name) > MaxNameLength {
			fields.fail(locale.Refuse("error.long", "field", fields.field(field), "limit", MaxNameLength))
		}
		return name
	}
	return Names{read("x"), read("y"), read("negative"), read("positive")}, fields.finish()
}

func parsePoints(text []byte) ([][3]float64, error) {
	rows, err := ParseRows("data.points", text, 3, MaxPoints)
	if err != nil {
		return nil, err
	}
	if len(rows) < 2 {
		return nil, locale.Refuse("error.points.few", "count", len(rows))
	}
	points := make([][3]float64, len(rows))
	for i, row := range rows {
		if math.Abs(row[2]) != 1 {
			return nil, locale.Refuse("error.points.label", "index", i, "value", row[2])
		}
		points[i] = [3]float64(row)
	}
	return points, nil
}

// ParseRows reads a JSON list of at most limit rows, each of width numbers
// of a size that the engine can take.
func ParseRows(field string, text []byte, width, limit int) ([][]float64, error) {
	// Counting first refuses an oversized list before it is unpacked.
	if count := bytes.Count(text, []byte("[")) - 1; count > limit {
		return nil, locale.Refuse("error.rows.many", "field", field, "count", count, "limit", limit)
	}
	var rows [][]float64
	if bytes.Count(text, []byte(",")) > (width+1)*limit || bytes.Contains(text, []byte("null")) || json.Unmarshal(text, &rows) != nil {
		return nil, locale.Refuse("error.rows", "field", field, "width", width)
	}
	for i, row := range rows {
		if len(row) != width {
			return nil, locale.Refuse("error.rows.width", "field", field, "index", i, "count", len(row), "width", width)
		}
		for _, v := range row {
			if math.Abs(v) > MaxCoordinate {
				return nil, locale.Refuse("error.rows.huge", "field", field, "index", i, "value", v, "limit", MaxCoordinate)
			}
		}
	}
	return rows, nil
}
