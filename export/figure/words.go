package figure

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/look"
	"kernelscope/trained"
)

// heading is the kernel's formula with its numbers in it, after the machine's name unless that is the default.
func (f *figure) heading() string {
	k := f.fit.Scene.Kernel
	const widest = 520 // of a typed kernel
	family := k.Family()
	text := strings.Replace(family.Notation, "{k}", headingFace.shorten(look.Formula(k.K), widest), 1)
	for _, p := range family.Params {
		value := look.Number(k.Params[p.Name])
		if strings.Contains(value, "×") {
			text = strings.ReplaceAll(text, "{"+p.Name+"}²", "("+value+")²")
		}
		text = strings.ReplaceAll(text, "{"+p.Name+"}", value)
	}
	text = "K(a, b) = " + look.RaisePowers(strings.ReplaceAll(text, "+ −", "− "))
	if k.Mapped() {
		formulas := convert(k.Map, func(source string) string { return headingFace.shorten(look.Formula(source), widest/2) })
		text += ",   T(x, y) = (" + strings.Join(formulas, ", ") + ")"
	}
	if m := f.fit.Scene.Machine; m.Name != "" {
		return f.Lang.Text("figure.heading", "machine", m.Family().Title.In(f.Lang), "kernel", text)
	}
	return text
}

// facts are the settings and the results.
func (f *figure) facts() []string {
	facts := trained.MachineDetails(f.fit.Scene, f.Lang)
	if gamma := kernel.TraitsOf(f.fit.Model.Kernel).Gamma; gamma > 0 && geom.Finite(gamma) && f.fit.Scene.Kernel.Params["gamma"] == 0 {
		facts = append(facts, trained.Details(f.fit.Scene.Kernel, f.Lang)[0]+" (γ = "+look.Number(gamma)+")")
	}
	if f.fit.Scene.Standardize {
		facts = append(facts, f.Lang.Text("compare.standardized"))
	}
	if f.View.Hidden {
		return facts
	}
	for _, result := range f.fit.Figures(f.report) {
		switch {
		case result.Value == nil || result.Name == "margin": // The width is in no units that the axes have.
		case result.AtLeast:
			facts[len(facts)-1] += "  ≤  " + f.fact(result)
		default:
			facts = append(facts, f.fact(result))
		}
	}
	return facts
}

func (f *figure) fact(result trained.Figure) string {
	value := look.Number(*result.Value)
	if result.Percent {
		value = look.Percent(*result.Value) + "%"
	} else if result.Count {
		value = strconv.Itoa(int(*result.Value))
	}
	name := result.Name + result.Scope
	return cmp.Or(f.inFull("fact."+name, value), f.Lang.Text("figures."+name)+" "+value)
}

// inFull returns the figures' own wording of what the page says in brief, or "" if they have none.
func (f *figure) inFull(key, value string) string {
	key = "figure." + key
	if text := f.Lang.Text(key, "value", value, "total", len(f.fit.Model.Points)); text != key {
		return text
	}
	return ""
}

// memberName says which classes one of a committee's machines parts.
func (f *figure) memberName(m *engine.Model) string {
	name := func(class int) string {
		return legendFace.shorten(f.fit.Scene.Data.ClassNames(f.Lang)[class], longestName)
	}
	if m.Pair[0] == engine.Rest {
		return f.Lang.Text("machine.member.rest", "name", name(m.Pair[1]))
	}
	return f.Lang.Text("machine.member.pair", "first", name(m.Pair[0]), "second", name(m.Pair[1]))
}

// labels say which model is drawn, where the settings alone do not.
func (f *figure) labels() (labels []string) {
	if origin := f.fit.Origin; origin != nil {
		labels = append(labels, origin.Label.In(f.Lang))
	}
	if m := f.fit.Model; f.fit.ShowsMember() && !f.View.Hidden {
		labels = append(labels, f.Lang.Text("figure.member", "name", f.memberName(m), "count", len(m.Members())))
	}
	return labels
}

// notes say what a reader would otherwise look for in vain, or wrongly assume.
func (f *figure) notes() (notes []string) {
	if f.View.Hidden {
		return nil
	}
	for _, key := range f.words.Verdict {
		// The legend explains what is undefined.
		if key != "verdict.undefined" {
			notes = append(notes, f.Lang.Text(key, "name", f.fit.Scene.Data.ClassNames(f.Lang)[f.words.Sole]))
		}
	}
	if f.words.Missing != "" {
		notes = append(notes, f.Lang.Text(f.words.Missing))
	} else if f.lift != nil && f.fit.Together {
		for _, member := range f.lift.Others {
			if len(member.Plane) == 0 {
				notes = append(notes, f.Lang.Text("figure.member.missing", "name", f.memberName(member.Model)))
			}
		}
	}
	return notes
}

func (f *figure) liftTitle() string { return f.Lang.Text(f.words.Title) }

func (f *figure) caption() string {
	keys := slices.Clone(f.words.Caption)
	if f.words.Plane != "" {
		keys = append(keys, f.words.Plane)
	}
	if !f.report.Definite && f.lift == nil && f.fit.Model.Bounded() {
		keys = append(keys, "figure.note.indefinite")
	}
	if f.fit.Scene.Data.Measured() {
		keys = append(keys, "penguins.credit")
	}
	member := ""
	if f.fit.Model.Committee != nil {
		member = f.memberName(f.fit.Model)
	}
	text := strings.Join(convert(keys, func(key string) string { return f.Lang.Text(key, "count", f.words.Beyond, "name", member) }), " ")
	return strings.ReplaceAll(text, "。 ", "。")
}

func (f *figure) liftAxisNames() (names [3]string) {
	for k, axis := range f.words.Axes {
		names[k] = f.Lang.Text(axis.Key, "x", f.names.X, "y", f.names.Y, "formula", axis.Formula)
	}
	return names
}
