package scene

import (
	"encoding/json"
	"maps"
	"slices"

	"kernelscope/engine/machine"
	"kernelscope/engine/param"
	"kernelscope/locale"
)

// Machine is a choice from machine.Families. The zero value is the default, which is not written.
type Machine struct {
	// Name is empty for the default family.
	Name   string
	Params map[string]float64
	Hard   bool
	// The rest is for classifiers, as engine.Problem explains.
	Weights             []float64
	Balanced, OneVsRest bool
	Threshold           float64
}

// The fields of a classifier.
var (
	Threshold = param.Param{Name: "threshold", Label: locale.Words{En: "Threshold", Zh: "阈值"}, Min: -MaxCoordinate, Max: MaxCoordinate, SliderMin: -3, SliderMax: 3}
	Weight    = param.Param{Name: "weights", Label: locale.Words{En: "Weight", Zh: "权重"}, Default: 1, Min: 1e-6, Max: 1e6, SliderMin: 0.1, SliderMax: 100, Log: true}
)

// DefaultMachine returns a family's default machine.
func DefaultMachine(f machine.Family) (m Machine) {
	if f.Name != machine.Families[0].Name {
		m.Name = f.Name
	}
	for _, p := range f.Params {
		m = m.With(p.Name, p.Default)
	}
	return m
}

// With returns a copy of the machine with one parameter changed.
func (m Machine) With(name string, value float64) Machine {
	params := map[string]float64{}
	maps.Copy(params, m.Params)
	params[name], m.Params = value, params
	return m
}

// Family returns the machine's row of the table.
func (m Machine) Family() machine.Family {
	return machine.Families[max(0, slices.IndexFunc(machine.Families, func(f machine.Family) bool { return f.Name == m.Name }))]
}

// Build returns the engine's machine.
func (m Machine) Build() machine.Machine {
	return m.Family().Build(machine.Spec{Params: m.Params, Hard: m.Hard})
}

// Task is what the machine is for.
func (m Machine) Task() machine.Task { return m.Build().Traits().Task }

// Penalised reports whether C plays a part.
func (m Machine) Penalised() bool { return m.Family().Penalised && !m.Hard }

// MarshalJSON writes the name, the parameters, and whatever else is not at its default.
func (m Machine) MarshalJSON() ([]byte, error) {
	fields := map[string]any{"name": m.Family().Name}
	for name, value := range m.Params {
		fields[name] = value
	}
	add := func(applies bool, name string, value any) {
		if applies {
			fields[name] = value
		}
	}
	add(m.Hard, "hard", true)
	add(m.Balanced, "weights", "balanced")
	add(m.Weights != nil, "weights", m.Weights)
	add(m.OneVsRest, "strategy", "ovr")
	add(m.Threshold != 0, "threshold", m.Threshold)
	return json.Marshal(fields)
}

func parseMachine(text []byte) (Machine, error) {
	fields := readObject("machine", text)
	family, err := find("machine.name", fields.text("name", machine.Families[0].Name), machine.Families, func(f machine.Family) string { return f.Name })
	if err != nil {
		return Machine{}, err
	}
	m := DefaultMachine(family)
	for _, p := range family.Params {
		m.Params[p.Name] = fields.number(p)
	}
	if family.Hardens {
		m.Hard = fields.flag("hard")
	}
	if family.Weighs {
		m.readWeights(fields)
	}
	if m.Task() == machine.Classify {
		strategy, err := find("machine.strategy", fields.text("strategy", "ovo"), []string{"ovo", "ovr"}, func(name string) string { return name })
		fields.fail(err)
		m.OneVsRest, m.Threshold = strategy == "ovr", fields.number(Threshold)
	}
	return m, fields.finish()
}

func (m *Machine) readWeights(fields *object) {
	switch text := string(fields.fields["weights"]); text {
	case `"equal"`, `"balanced"`:
		m.Balanced = fields.text("weights", "") == "balanced"
	default:
		fields.decode("weights", &m.Weights, "error.machine.weights")
	}
	for _, weight := range m.Weights {
		if weight <= 0 {
			fields.fail(locale.Refuse("error.positive", "field", "machine.weights", "value", weight))
		}
		fields.fail(Weight.Check("machine.weights", weight))
	}
}
