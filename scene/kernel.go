package scene

import (
	"encoding/json"
	"maps"

	"kernelscope/engine/kernel"
	"kernelscope/locale"
)

// Kernel is a choice from Families, with its parameters or its map.
type Kernel struct {
	Name   string
	Params map[string]float64
	Map    [3]string
}

// Kernel returns the family's default kernel.
func (f Family) Kernel() Kernel {
	k := Kernel{Name: f.Name, Params: map[string]float64{}}
	for _, p := range f.Params {
		k.Params[p.Name] = p.Default
	}
	if f.Name == "map" {
		k.Map = Maps[0].Formulas
	}
	return k
}

// FindFamily returns the family with a name.
func FindFamily(name string) (Family, error) {
	names := make([]string, len(Families))
	for i, f := range Families {
		if f.Name == name {
			return f, nil
		}
		names[i] = f.Name
	}
	return Family{}, unknownName("kernel.name", name, names)
}

// With returns a copy of the kernel with one parameter changed.
func (k Kernel) With(param string, value float64) Kernel {
	k.Params = maps.Clone(k.Params)
	k.Params[param] = value
	return k
}

// Build returns the engine's kernel.
func (k Kernel) Build() (kernel.Kernel, error) {
	family, err := FindFamily(k.Name)
	if err != nil {
		return nil, err
	}
	return family.build(k)
}

// MarshalJSON writes the parameters beside the name, as Parse reads them.
func (k Kernel) MarshalJSON() ([]byte, error) {
	fields := map[string]any{"name": k.Name}
	for name, value := range k.Params {
		fields[name] = value
	}
	if k.Name == "map" {
		fields["map"] = k.Map
	}
	return json.Marshal(fields)
}

func parseKernel(text []byte) (Kernel, error) {
	fields := readObject("kernel", text)
	family, err := FindFamily(fields.text("name", Families[0].Name))
	fields.fail(err)
	k := family.Kernel()
	for _, p := range family.Params {
		k.Params[p.Name] = fields.number(p)
	}
	var formulas []string
	if k.Name == "map" && fields.decode("map", &formulas, "error.map") {
		if copy(k.Map[:], formulas); len(formulas) != len(k.Map) {
			fields.fail(locale.Refuse("error.map"))
		}
	}
	if err := fields.finish(); err != nil {
		return Kernel{}, err
	}
	_, err = k.Build()
	return k, err
}
