package trained

import (
	"slices"
	"strings"

	"kernelscope/engine/kernel"
	"kernelscope/engine/picture"
	"kernelscope/locale"
	"kernelscope/look"
	"kernelscope/scene"
)

// Words is what the page and the figures say of a picture, as keys of the
// catalogue, since readers of either language share one message.
type Words struct {
	// Verdict is what is unusual about the model. Its {name} is that of the class Sole.
	Verdict []string `json:"verdict,omitempty"`
	Sole    int      `json:"sole"`
	// Title and Caption say what the 3D view is.
	Title   string   `json:"title"`
	Caption []string `json:"caption"`
}

// Words describes a picture of the fit. The lift may be nil.
func (f *Fit) Words(r Report, flat *picture.Flat, lift *picture.Lift) (w Words) {
	add := func(to *[]string, applies bool, key string) {
		if applies {
			*to = append(*to, key)
		}
	}
	bounded, called := len(flat.Boundary.Lines) > 0, func(class int) bool { return r.Train.Confusion[0][class]+r.Train.Confusion[1][class] > 0 }
	if called(1) {
		w.Sole = 1
	}
	scaled := f.Scene.Standardize || f.Scene.Data.Generated()
	add(&w.Verdict, !bounded && !flat.Unresolved && called(0) != called(1), "verdict.oneClass")
	add(&w.Verdict, !bounded && !flat.Unresolved && called(0) == called(1), "verdict.noBoundary")
	add(&w.Verdict, flat.Unresolved && flat.TooFine == nil, "verdict.unresolved")
	add(&w.Verdict, flat.TooFine != nil, "verdict.tooFine")
	add(&w.Verdict, len(flat.Undefined) > 0, "verdict.undefined")
	// A solver's step is not meant to have converged.
	settled := r.Converged || f.Origin != nil && f.Origin.Iteration != nil
	add(&w.Verdict, !settled && scaled, "verdict.unconverged")
	add(&w.Verdict, !settled && !scaled, "verdict.unscaled")
	if lift == nil {
		return w
	}
	prefix := "space." + string(lift.Kind)
	w.Title = prefix + ".title"
	add(&w.Caption, !r.Definite, "space.indefinite.caption")
	add(&w.Caption, r.Definite, prefix+".caption")
	add(&w.Caption, r.Definite && lift.HasPlane && (bounded || lift.Kind == picture.Projection), prefix+".plane")
	add(&w.Caption, flat.Intricate, "space.intricate")
	add(&w.Caption, f.Scene.Standardize && lift.Kind == picture.Map, "space.standardized")
	return w
}

// Details is what tells a kernel from the rest of its family.
func Details(k scene.Kernel, l locale.Lang) (details []string) {
	if k.Mapped() {
		formulas := [3]string{look.Formula(k.Map[0]), look.Formula(k.Map[1]), look.Formula(k.Map[2])}
		for _, named := range kernel.Maps {
			if strings.ReplaceAll(strings.Join(k.Map[:], ","), " ", "") == strings.Join(named.Formulas[:], ",") {
				return []string{l.Text("map." + named.Name)}
			}
		}
		return []string{"(" + strings.Join(formulas[:], ", ") + ")"}
	}
	family, _ := scene.FindFamily(k.Name) // A scene's kernel has one.
	for _, p := range family.Params {
		details = append(details, p.Symbol+" = "+look.Number(k.Params[p.Name]))
	}
	return details
}

// describeSettings names the scaling too, if either these settings or those beside them standardise.
func describeSettings(s scene.Scene, besideStandardized bool, l locale.Lang) string {
	family, _ := scene.FindFamily(s.Kernel.Name) // A scene's kernel has one.
	parts := slices.Concat([]string{family.Title.In(l)}, Details(s.Kernel, l), []string{"C = " + look.Number(s.C)})
	if s.Standardize {
		parts = append(parts, l.Text("compare.standardized"))
	} else if besideStandardized {
		parts = append(parts, l.Text("compare.unstandardized"))
	}
	return strings.Join(parts, l.Text("tune.comma"))
}
