package scene

import (
	"encoding/json"
	"maps"
	"slices"

	"kernelscope/engine/kernel"
	"kernelscope/locale"
)

// Kernel is a choice from kernel.Families, with its parameters, its map or its formula.
type Kernel kernel.Spec

// DefaultKernel returns a family's default kernel.
func DefaultKernel(f kernel.Family) Kernel {
	k := Kernel{Name: f.Name, Params: map[string]float64{}, Map: slices.Clone(f.Map), K: f.K}
	for _, p := range f.Params {
		k.Params[p.Name] = p.Default
	}
	return k
}

// FindFamily returns the kernel family with a name.
func FindFamily(name string) (kernel.Family, error) {
	return find("kernel.name", name, kernel.Families, func(f kernel.Family) string { return f.Name })
}

// Family returns a valid kernel's family, with the parameters, notation and Python that it is stated in.
func (k Kernel) Family() kernel.Family {
	family, _ := FindFamily(k.Name) // Parse has found it.
	_, byGamma := k.Params["gamma"]
	return family.Stated(byGamma)
}

// Controls names the page's controls that set a valid kernel. γ is typed beside one of them.
func (k Kernel) Controls() (names []string) {
	family, _ := FindFamily(k.Name) // Parse has found it.
	for _, p := range family.Params {
		names = append(names, p.Name)
	}
	if k.Mapped() {
		names = append(names, "map", "formulas")
	}
	if k.K != "" {
		names = append(names, "starters", "k")
	}
	return names
}

// Mapped reports whether the kernel is given by a map's formulas.
func (k Kernel) Mapped() bool { return k.Map != nil }

// With returns a copy of the kernel with one parameter changed.
func (k Kernel) With(name string, value float64) Kernel {
	k.Params = maps.Clone(k.Params)
	k.Params[name] = value
	return k
}

// Build returns the engine's kernel.
func (k Kernel) Build() (kernel.Kernel, error) {
	family, err := FindFamily(k.Name)
	if err != nil {
		return nil, err
	}
	return family.Build(kernel.Spec(k))
}

// MarshalJSON writes the parameters beside the name, as Parse reads them.
func (k Kernel) MarshalJSON() ([]byte, error) {
	fields := map[string]any{"name": k.Name}
	for name, value := range k.Params {
		fields[name] = value
	}
	if k.Mapped() {
		fields["map"] = k.Map
	}
	if k.K != "" {
		fields["k"] = k.K
	}
	return json.Marshal(fields)
}

func parseKernel(text []byte) (Kernel, error) {
	fields := readObject("kernel", text)
	family, err := FindFamily(fields.text("name", kernel.Families[0].Name))
	fields.fail(err)
	byGamma := family.ByGamma != nil && fields.fields["gamma"] != nil
	if byGamma && family.Name == "rbf" && fields.fields["sigma"] != nil {
		fields.fail(locale.Refuse("error.gamma.both"))
	}
	family = family.Stated(byGamma)
	k := DefaultKernel(family)
	for _, p := range family.Params {
		k.Params[p.Name] = fields.number(p)
	}
	if family.ByGamma != nil && !byGamma {
		fields.take("gamma") // So that a refusal lists it.
	}
	if family.K != "" {
		k.K = fields.text("k", family.K)
	}
	if k.Mapped() {
		fields.decode("map", &k.Map, "error.map")
	}
	if err := fields.finish(); err != nil {
		return Kernel{}, err
	}
	_, err = k.Build()
	return k, err
}
