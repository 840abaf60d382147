package scene

import (
	"slices"

	"kernelscope/engine/machine"
)

// Tab is a group of panels in the drawer. The option tab names a panel, so regrouping breaks no link.
type Tab struct {
	Name   string
	Panels []Panel
}

// Panel is something that the drawer can show.
type Panel struct {
	Name string `json:"name"`
	// Since is the version of links that first had it, if not the first.
	Since int `json:"since,omitempty"`
	// TwoClasses reports that a classifier of more is not offered it.
	TwoClasses bool `json:"twoClasses,omitempty"`
	// suits says which machines are offered it. Nil means all.
	suits func(machine.Machine) bool
}

func bounded(m machine.Machine) bool {
	_, is := m.(machine.Bounded)
	return is
}

func classifies(m machine.Machine) bool { return m.Traits().Task == machine.Classify }
func predicts(m machine.Machine) bool   { return classifies(m) || m.Traits().Task == machine.Regress }
func optimises(m machine.Machine) bool  { return m.Traits().Task != machine.Describe }
func stepwise(m machine.Machine) bool   { return m.Traits().Stepwise }

// Tabs lists the drawer's tabs in order.
var Tabs = []Tab{
	{"probe", []Panel{{Name: "probe"}}},
	{"trick", []Panel{{Name: "trick"}, {Name: "twice", TwoClasses: true, suits: bounded}, {Name: "savings"}, {Name: "gram"}}},
	{"training", []Panel{
		{Name: "loss", Since: 2, suits: optimises},
		{Name: "table", Since: 2},
		{Name: "support", TwoClasses: true, suits: bounded},
		{Name: "solver", TwoClasses: true, suits: stepwise},
	}},
	{"tune", []Panel{{Name: "tune", suits: predicts}, {Name: "roc", Since: 2, TwoClasses: true, suits: classifies}}},
	{"compare", []Panel{{Name: "compare"}, {Name: "models", Since: 2, suits: predicts}}},
}

// Names lists the tab's panels.
func (t Tab) Names() (names []string) {
	for _, p := range t.Panels {
		names = append(names, p.Name)
	}
	return names
}

func panels() (all []Panel) {
	for _, tab := range Tabs {
		all = append(all, tab.Panels...)
	}
	return all
}

func panelNames() []string { return Tab{Panels: panels()}.Names() }

func (p Panel) offeredTo(m machine.Machine) bool { return p.suits == nil || p.suits(m) }

// Offers reports whether a panel applies to the scene.
func (s Scene) Offers(name string) bool {
	return slices.ContainsFunc(panels(), func(p Panel) bool {
		return p.Name == name && p.offeredTo(s.Machine.Build()) && (!p.TwoClasses || s.Members() == 1)
	})
}

// machineRow is a family of machines as the page knows it.
type machineRow struct {
	machine.Family
	machine.Traits
	Bounded bool     `json:"bounded,omitempty"`
	Panels  []string `json:"panels"`
}

func machineTable() (rows []machineRow) {
	for _, family := range machine.Families {
		m := DefaultMachine(family).Build()
		offered := slices.DeleteFunc(panels(), func(p Panel) bool { return !p.offeredTo(m) })
		rows = append(rows, machineRow{family, m.Traits(), bounded(m), Tab{Panels: offered}.Names()})
	}
	return rows
}
