package figure

import (
	"strings"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/picture"
	"kernelscope/look"
	"kernelscope/trained"
)

// heading is the kernel's formula with its numbers in it.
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
	return text
}

// facts are the settings and the results.
func (f *figure) facts() []string {
	facts := []string{"C = " + look.Number(f.fit.Scene.C)}
	if gamma := kernel.TraitsOf(f.fit.Model.Kernel).Gamma; gamma > 0 && geom.Finite(gamma) && f.fit.Scene.Kernel.Params["gamma"] == 0 {
		facts = append(facts, trained.Details(f.fit.Scene.Kernel, f.Lang)[0]+" (γ = "+look.Number(gamma)+")")
	}
	if f.fit.Scene.Standardize {
		facts = append(facts, f.Lang.Text("compare.standardized"))
	}
	if f.View.Hidden {
		return facts
	}
	facts = append(facts, f.Lang.Text("figure.train", "percent", look.Percent(f.report.Train.Accuracy)))
	if f.report.Test != nil {
		facts = append(facts, f.Lang.Text("figure.test", "percent", look.Percent(f.report.Test.Accuracy)))
	}
	return append(facts, f.Lang.Text("figure.supportCount", "count", f.report.SupportVectors, "total", len(f.fit.Model.Points)))
}

// notes say what a reader would otherwise look for in vain, or wrongly assume.
func (f *figure) notes() (notes []string) {
	if f.View.Hidden {
		return nil
	}
	words := f.words()
	for _, key := range words.Verdict {
		// The legend explains what is undefined.
		if key != "verdict.undefined" {
			notes = append(notes, f.Lang.Text(key, "name", []string{f.names.Negative, f.names.Positive}[words.Sole]))
		}
	}
	switch {
	case f.lift == nil:
	case !f.lift.HasPlane:
		notes = append(notes, f.Lang.Text("space.noPlane"))
	case len(f.lift.Plane) == 0:
		notes = append(notes, f.Lang.Text("space.planeOutside"))
	}
	return notes
}

func (f *figure) words() trained.Words { return f.fit.Words(f.report, f.flat, f.lift) }

func (f *figure) liftTitle() string { return f.Lang.Text(f.words().Title) }

func (f *figure) caption() string {
	words := f.words()
	keys := words.Caption
	if words.Plane != "" {
		keys = append(keys, words.Plane)
	}
	if f.lift != nil && f.lift.Kind == picture.Projection {
		keys = append(keys, "figure.caption.floor")
	}
	if !f.report.Definite && f.lift == nil {
		keys = append(keys, "figure.note.indefinite")
	}
	if f.fit.Scene.Data.Measured() {
		keys = append(keys, "penguins.credit")
	}
	text := strings.Join(convert(keys, func(key string) string { return f.Lang.Text(key, "count", words.Beyond) }), " ")
	return strings.ReplaceAll(text, "。 ", "。")
}

func (f *figure) liftAxisNames() (names [3]string) {
	for k, axis := range f.words().Axes {
		names[k] = f.Lang.Text(axis.Key, "x", f.names.X, "y", f.names.Y, "formula", axis.Formula)
	}
	return names
}
