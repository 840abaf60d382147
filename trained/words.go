package trained

import (
	"cmp"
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
	// Title and Caption say what the 3D view is. The caption's {count} is Beyond.
	Title   string   `json:"title"`
	Caption []string `json:"caption"`
	Beyond  int      `json:"beyond"`
	// Plane goes on from the caption, for as long as the plane is in view.
	Plane string  `json:"plane,omitempty"`
	Axes  [3]Axis `json:"axes"`
}

// Axis is the key of an axis's name. Its {x} and {y} are the columns' names.
type Axis struct {
	Key     string `json:"key"`
	Formula string `json:"formula,omitempty"`
}

func (f *Fit) axes(lift *picture.Lift) (axes [3]Axis) {
	switch lift.Kind {
	case picture.Height:
		return [3]Axis{{Key: "axis.x"}, {Key: "axis.y"}, {Key: "axis.score"}}
	case picture.Raised:
		return [3]Axis{{Key: "axis.x"}, {Key: "axis.y"}, {Key: "axis.alongW"}}
	case picture.Projection:
		return [3]Axis{{Key: "axis.followX"}, {Key: "axis.followY"}, {Key: "axis.alongW"}}
	}
	plain := map[string]string{"x": "axis.x", "y": "axis.y", "0": "axis.unused"}
	if f.Scene.Standardize {
		plain["x"], plain["y"] = "axis.x.standardised", "axis.y.standardised"
	}
	for k, source := range lift.Formulas {
		axes[k].Formula = look.Formula(source)
		axes[k].Key = cmp.Or(plain[axes[k].Formula], "axis.formula")
	}
	return axes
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
	w.Title, w.Axes, w.Beyond = prefix+".title", f.axes(lift), lift.Beyond()
	flatSheet := lift.Kind == picture.Map && lift.Formulas[2] == "0" && lift.Upright
	_, judged := f.Model.Kernel.(kernel.Judged)
	add(&w.Caption, !r.Definite && !judged, "space.indefinite.caption")
	add(&w.Caption, !r.Definite && judged, "space.judged.no")
	add(&w.Caption, r.Definite && judged, "space.judged.yes")
	add(&w.Caption, flatSheet, "space.linear.caption")
	add(&w.Caption, r.Definite && !flatSheet, prefix+".caption")
	local := kernel.TraitsOf(f.Model.Kernel).Width > 0
	add(&w.Caption, lift.Kind == picture.Projection && local, "space.fold.local")
	add(&w.Caption, lift.Kind == picture.Projection && !local, "space.fold.global")
	add(&w.Caption, lift.Kind == picture.Map && !lift.Upright, "figure.caption.floor")
	add(&w.Caption, w.Beyond > 0, "space.beyond")
	if r.Definite && len(lift.Plane) > 0 && bounded && lift.Kind != picture.Projection {
		w.Plane = prefix + ".plane"
	}
	add(&w.Caption, flat.Intricate, "space.intricate")
	add(&w.Caption, f.Scene.Standardize && lift.Kind == picture.Map, "space.standardized")
	return w
}

// Details is what tells a kernel from the rest of its family.
func Details(k scene.Kernel, l locale.Lang) (details []string) {
	if k.Mapped() {
		var formulas []string
		for _, source := range k.Map {
			formulas = append(formulas, look.Formula(source))
		}
		for _, named := range kernel.Maps {
			if strings.ReplaceAll(strings.Join(k.Map, ","), " ", "") == strings.Join(named.Formulas, ",") {
				return []string{l.Text("map." + named.Name)}
			}
		}
		return []string{"(" + strings.Join(formulas, ", ") + ")"}
	}
	if k.K != "" {
		return []string{look.Formula(k.K)}
	}
	for _, p := range k.Family().Params {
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
