package scene

import (
	"cmp"
	"strconv"

	"kernelscope/datasets"
	"kernelscope/engine/geom"
	"kernelscope/engine/param"
	"kernelscope/locale"
)

// The fields of a generator. Each generator has its own default count and noise.
var (
	Count = param.Param{Name: "n", Label: locale.Words{En: "Points", Zh: "点数"}, Default: 200, Min: 2, Max: MaxPoints, SliderMin: 20, SliderMax: 2000, Log: true, Whole: true}
	Noise = param.Param{Name: "noise", Label: locale.Words{En: "Noise", Zh: "噪声"}, Max: 10, SliderMax: 0.5}
	Seed  = param.Param{Name: "seed", Default: 1, Min: -(1<<53 - 1), Max: 1<<53 - 1, Whole: true}
)

// Data is a named dataset or, when Name is empty, the user's own points.
type Data struct {
	Name  string
	N     int
	Noise float64
	Seed  int64
	// Points are trained on, and HeldOut only tested.
	Points, HeldOut Rows
	Names           Names
	// Classes names the classes of own points, if there are more than two.
	Classes []string
}

// Names are what the user calls the two columns and the two classes.
type Names struct {
	X        string `json:"x,omitempty"`
	Y        string `json:"y,omitempty"`
	Negative string `json:"negative,omitempty"`
	Positive string `json:"positive,omitempty"`
}

// Own returns a sample as the user's own points. More than two classes get numbers for names.
func Own(sample geom.Sample, names Names) Data {
	d := Data{Points: RowsOf(sample), Names: names}
	for class := range sample.Classes {
		d.Classes = append(d.Classes, strconv.Itoa(class))
	}
	return d
}

// Generated reports whether the points come from a generator, and so have a test sample.
func (d Data) Generated() bool { return d.Name != "" && !d.Measured() }

// Measured reports whether the points are those of a built-in survey.
func (d Data) Measured() bool { return surveys[d.Name].sample != nil }

// ClassCount is the number of classes, which is 0 for points with no labels.
func (d Data) ClassCount() int {
	if g, ok := datasets.Find(d.Name); ok {
		return g.Classes
	}
	if d.Points.unlabelled() {
		return 0
	}
	return max(2, len(d.Classes), len(surveys[d.Name].species))
}

// ClassNames returns the classes' names in the labels' order. Points with no labels have none.
func (d Data) ClassNames(lang locale.Lang) []string {
	if d.ClassCount() == 2 {
		two := d.Labels(lang)
		return []string{two.Negative, two.Positive}
	}
	names := make([]string, d.ClassCount())
	copy(names, d.Classes)
	for class, key := range surveys[d.Name].species {
		names[class] = lang.Text(key)
	}
	for class, name := range names {
		names[class] = cmp.Or(name, lang.Text("class.numbered", "number", strconv.Itoa(class)))
	}
	return names
}

// Size is the number of training points.
func (d Data) Size() int {
	if d.Measured() {
		return len(d.Train().Points)
	}
	return d.N + len(d.Points)
}

// Train returns the training points.
func (d Data) Train() geom.Sample {
	if g, ok := datasets.Find(d.Name); ok {
		return g.Train(d.N, d.Noise, d.Seed)
	}
	if d.Measured() {
		return surveys[d.Name].sample()
	}
	return d.Points.sample(len(d.Classes))
}

// Test returns the held-out points. A generator has as many as it trains on, but from 200 to 1,000.
func (d Data) Test() geom.Sample {
	if g, ok := datasets.Find(d.Name); ok {
		return g.Test(min(max(d.N, 200), 1000), d.Noise, d.Seed)
	}
	return d.HeldOut.sample(len(d.Classes))
}

// Labels returns the names to show on axes and legends, none of them empty.
func (d Data) Labels(lang locale.Lang) Names {
	if s := surveys[d.Name]; d.Measured() {
		return Names{lang.Text("penguins.x"), lang.Text(s.y), lang.Text(s.species[0]), lang.Text(s.species[1])}
	}
	return Names{
		cmp.Or(d.Names.X, "x"), cmp.Or(d.Names.Y, "y"),
		cmp.Or(d.Names.Negative, lang.Text("class.negative")), cmp.Or(d.Names.Positive, lang.Text("class.positive")),
	}
}
