package figure

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/picture"
	"kernelscope/scene"
)

// heading is the kernel's formula with its numbers in it.
func (f *figure) heading() string {
	k := f.fit.Scene.Kernel
	family, _ := scene.FindFamily(k.Name) // The scene has been trained, so it has one.
	text := family.Notation
	for _, p := range family.Params {
		value := number(k.Params[p.Name])
		if strings.Contains(value, "×") {
			text = strings.ReplaceAll(text, "{"+p.Name+"}²", "("+value+")²")
		}
		text = strings.ReplaceAll(text, "{"+p.Name+"}", value)
	}
	text = "K(a, b) = " + raisePowers(strings.ReplaceAll(text, "+ −", "− "))
	if _, mapped := f.fit.Model.Kernel.(*kernel.Map); mapped {
		const longest = 260
		formulas := convert(k.Map[:], func(source string) string { return headingFace.shorten(typeset(source), longest) })
		text += ",   T(x, y) = (" + strings.Join(formulas, ", ") + ")"
	}
	return text
}

// facts are the settings and the results.
func (f *figure) facts() []string {
	facts := []string{"C = " + number(f.fit.Scene.C)}
	if rbf, ok := f.fit.Model.Kernel.(kernel.RBF); ok {
		width := "σ = " + number(rbf.Sigma)
		if gamma := rbf.Gamma(); gamma > 0 && geom.Finite(gamma) {
			width += " (γ = " + number(gamma) + ")"
		}
		facts = append(facts, width)
	}
	if f.fit.Scene.Standardize {
		facts = append(facts, f.Lang.Text("figure.standardised"))
	}
	facts = append(facts, f.Lang.Text("figure.train", "percent", percent(f.report.Train.Accuracy)))
	if f.report.Test != nil {
		facts = append(facts, f.Lang.Text("figure.test", "percent", percent(f.report.Test.Accuracy)))
	}
	return append(facts, f.Lang.Text("figure.supportCount", "count", f.report.SupportVectors, "total", len(f.report.Train.Points)))
}

// notes say what a reader would otherwise look for in vain, or wrongly assume.
func (f *figure) notes() (notes []string) {
	if !f.report.Converged {
		notes = append(notes, f.Lang.Text("figure.note.unconverged"))
	}
	if len(f.flat.Boundary.Lines) == 0 {
		notes = append(notes, f.Lang.Text("figure.note.boundary"))
	}
	switch {
	case f.lift == nil:
	case !f.lift.HasPlane:
		notes = append(notes, f.Lang.Text("figure.note.plane"))
	case len(f.lift.Plane) == 0:
		notes = append(notes, f.Lang.Text("figure.note.outside"))
	}
	return notes
}

func (f *figure) liftTitle() string {
	return f.Lang.Text(map[picture.Kind]string{
		picture.Map: "figure.title.map", picture.Projection: "figure.title.projection", picture.Height: "figure.title.height",
	}[f.lift.Kind])
}

func (f *figure) caption() string {
	var keys []string
	switch {
	case f.lift == nil:
	case f.lift.Kind == picture.Map:
		keys = append(keys, "figure.caption.map")
	case f.lift.Kind == picture.Height:
		keys = append(keys, "figure.caption.height")
	case f.lift.HasPlane:
		keys = append(keys, "figure.caption.projection")
	default:
		keys = append(keys, "figure.caption.projection.plain")
	}
	if f.lift != nil && len(f.flat.Boundary.Lines) > 0 {
		keys = append(keys, map[bool]string{true: "figure.caption.shadow", false: "figure.caption.floor"}[f.lift.Upright])
	}
	if !f.report.Definite {
		keys = append(keys, "figure.note.indefinite")
	}
	if f.fit.Scene.Data.Name == scene.Penguins {
		keys = append(keys, "penguins.credit")
	}
	text := strings.Join(convert(keys, func(key string) string { return f.Lang.Text(key) }), " ")
	return strings.ReplaceAll(text, "。 ", "。")
}

func (f *figure) liftAxisNames() [3]string {
	text := f.Lang.Text
	switch {
	case f.lift.Kind == picture.Height:
		return [3]string{f.names.X, f.names.Y, text("figure.axis.score")}
	case f.lift.Kind == picture.Projection && f.lift.HasPlane:
		return [3]string{text("figure.axis.first"), text("figure.axis.second"), text("figure.axis.normal")}
	case f.lift.Kind == picture.Projection:
		return [3]string{text("figure.axis.first"), text("figure.axis.second"), text("figure.axis.third")}
	}
	var names [3]string
	for i, source := range f.lift.Formulas {
		names[i] = f.featureName(typeset(source))
	}
	if names[2] == "0" {
		names[2] = text("figure.axis.unused")
	}
	return names
}

// featureName gives a feature that is just a column the column's name.
func (f *figure) featureName(feature string) string {
	column, plain := map[string]string{"x": f.names.X, "y": f.names.Y}[feature]
	switch {
	case !plain:
		return feature
	case f.fit.Scene.Standardize:
		return f.Lang.Text("figure.axis.standardised", "name", column)
	}
	return column
}

var (
	symbols = strings.NewReplacer(" ", "", "*", "·", "-", "−", "sqrt(2)", "√2", "sqrt", "√", "pi", "π")
	// exponents also takes in what would make an exponent more than a whole number.
	exponents = regexp.MustCompile(`\^\d+[.eE^]?`)
)

// typeset writes a formula as on paper.
func typeset(source string) string { return raisePowers(symbols.Replace(printable(source))) }

func raisePowers(text string) string {
	return exponents.ReplaceAllStringFunc(text, func(power string) string {
		if _, err := strconv.Atoi(power[1:]); err != nil {
			return power
		}
		return superscript(power[1:])
	})
}

// number writes a setting to four figures.
func number(v float64) string {
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(v, 'e', 3, 64), "e")
	count, _ := strconv.ParseInt(strings.Replace(mantissa, ".", "", 1), 10, 64)
	power, _ := strconv.Atoi(exponent)
	return scientific(count, power-3, 7)
}

// percent never rounds a model with a mistake up to 100.
func percent(share float64) string {
	tenths := math.Round(1000 * share)
	if share < 1 {
		tenths = min(tenths, 999)
	}
	return strconv.FormatFloat(tenths/10, 'f', -1, 64)
}
