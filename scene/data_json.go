package scene

import (
	"encoding/json"
	"unicode/utf8"

	"kernelscope/datasets"
	"kernelscope/locale"
)

// MarshalJSON writes only the fields that the kind of data has.
func (d Data) MarshalJSON() ([]byte, error) {
	if d.Name != "" {
		return json.Marshal(d.fields())
	}
	return json.Marshal(struct {
		Points  Rows     `json:"points"`
		Test    Rows     `json:"test,omitempty"`
		Classes []string `json:"classes,omitempty"`
		Names   Names    `json:"names,omitzero"`
	}{d.Points, d.HeldOut, d.Classes, d.Names})
}

// fields are those of a named dataset.
func (d Data) fields() map[string]any {
	if d.Generated() {
		return map[string]any{"name": d.Name, "n": d.N, "noise": d.Noise, "seed": d.Seed}
	}
	return map[string]any{"name": d.Name}
}

// ParseData reads the data of a scene.
func ParseData(text []byte) (Data, error) {
	fields := readObject("data", text)
	if _, own := fields.fields["points"]; own {
		return parseOwn(fields)
	}
	d := Data{Name: fields.text("name", "circles")}
	if g, ok := datasets.Find(d.Name); ok {
		count, noise := Count, Noise
		count.Default, noise.Default = float64(g.N), g.Noise
		d.N, d.Noise, d.Seed = int(fields.number(count)), fields.number(noise), int64(fields.number(Seed))
	} else {
		_, err := find("data.name", d.Name, Datasets(), func(d Data) string { return d.Name })
		fields.fail(err)
	}
	return d, fields.finish()
}

func parseOwn(fields *object) (d Data, err error) {
	if fields.decode("classes", &d.Classes, "error.classes") {
		fields.fail(checkClasses(d.Classes))
	}
	d.Points, err = parsePoints("data.points", fields.take("points"), len(d.Classes))
	fields.fail(err)
	if len(d.Points) < 2 {
		fields.fail(locale.Refuse("error.points.few", "count", len(d.Points)))
	}
	if text := fields.take("test"); text != nil {
		d.HeldOut, err = parsePoints("data.test", text, len(d.Classes))
		fields.fail(err)
	}
	if count := len(d.Points) + len(d.HeldOut); count > MaxWithTest {
		fields.fail(locale.Refuse("error.test.many", "count", count, "limit", MaxWithTest))
	}
	if len(d.HeldOut) > 0 && d.HeldOut.unlabelled() != d.Points.unlabelled() {
		fields.fail(locale.Refuse("error.test.form"))
	}
	d.Names, err = parseNames(fields.take("names"))
	fields.fail(err)
	return d, fields.finish()
}

func checkClasses(names []string) error {
	if len(names) < 3 || len(names) > MaxClasses {
		return locale.Refuse("error.classes.count", "count", len(names), "limit", MaxClasses)
	}
	for _, name := range names {
		if utf8.RuneCountInString(name) > MaxNameLength {
			return locale.Refuse("error.long", "field", "data.classes", "limit", MaxNameLength)
		}
	}
	return nil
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
