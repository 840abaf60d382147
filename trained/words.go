package trained

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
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
	// Classes is how many the points are drawn in, and Legend explains the rest.
	Classes int     `json:"classes"`
	Legend  []Entry `json:"legend"`
	Sides   Sides   `json:"-"`
	// Numbered reports that the points are so few that each has its number beside it, from 1.
	Numbered bool `json:"numbered,omitempty"`
	// Title and Caption say what the 3D view is. The caption's {count} is Beyond, and its {name} the member's.
	Title   string   `json:"title"`
	Caption []string `json:"caption"`
	Beyond  int      `json:"beyond"`
	// Mapping is the lift as a formula, where it has one.
	Mapping string `json:"mapping,omitempty"`
	// Plane goes on from the caption, for as long as the plane is in view. Missing says why there is none.
	Plane   string  `json:"plane,omitempty"`
	Missing string  `json:"missing,omitempty"`
	Axes    [3]Axis `json:"axes"`
}

// Axis is the key of an axis's name. Its {x} and {y} are the columns' names.
type Axis struct {
	Key     string `json:"key"`
	Formula string `json:"formula,omitempty"`
}

func (f *Fit) axes(lift *picture.Lift) (axes [3]Axis) {
	x, y := Axis{Key: "axis.x"}, Axis{Key: "axis.y"}
	upright := func(height string) [3]Axis {
		if lift.Standing {
			return [3]Axis{x, {Key: height}, y}
		}
		return [3]Axis{x, y, {Key: height}}
	}
	switch lift.Kind {
	case picture.Height:
		return upright("axis.score")
	case picture.Raised:
		return upright("axis.alongW")
	case picture.Projection:
		return [3]Axis{{Key: "axis.followX"}, {Key: "axis.followY"}, {Key: "axis.alongW"}}
	case picture.Span:
		if !f.Together {
			return [3]Axis{x, {Key: "axis.otherW"}, {Key: "axis.alongW"}}
		}
		return [3]Axis{{"axis.restOfW", "w₃"}, {"axis.restOfW", "w₂"}, {"axis.along", "w₁"}}
	case picture.Components:
		for k, axis := range f.Model.Axes {
			axes[k] = Axis{"axis.component", fmt.Sprintf("%d (%s%%)", axis.Number, look.Percent(axis.Share))}
		}
		return axes
	}
	plain := map[string]string{"x": "axis.x", "y": "axis.y", "0": "axis.unused"}
	if f.Scene.Standardize {
		plain["x"], plain["y"] = "axis.x.standardised", "axis.y.standardised"
	}
	for k, source := range lift.Formulas {
		axes[k].Formula = look.Formula(source)
		axes[k].Key = cmp.Or(plain[axes[k].Formula], "axis.formula")
	}
	if lift.Standing {
		axes[2] = y
	}
	return axes
}

func (f *Fit) mapping(lift *picture.Lift) string {
	height, written := map[picture.Kind]string{picture.Height: "f(x, y)", picture.Raised: "w·T(x, y) / ‖w‖"}[lift.Kind], lift.Formulas
	for k, source := range written {
		written[k] = look.Formula(source)
	}
	switch {
	case lift.Kind == picture.Map && lift.Standing:
		return "(x, y) ↦ (" + strings.Join(written[:], ", ") + ")"
	case lift.Kind == picture.Map && f.Scene.Kernel.Mapped():
		return "T(x, y) = " + spell(f.Scene.Kernel.Map)
	case lift.Kind == picture.Map:
		return "T(x, y) = (" + strings.Join(written[:], ", ") + ")"
	case height == "":
		return ""
	case lift.Standing:
		return "(x, " + strings.Replace(height, ", y", "", 1) + ", y)"
	}
	return "(x, y, " + height + ")"
}

// sentences is a list of keys.
type sentences []string

func (s *sentences) add(applies bool, key string) {
	if applies {
		*s = append(*s, key)
	}
}

// Words describes a picture of the fit. The lift may be nil.
func (f *Fit) Words(r Report, flat *picture.Flat, lift *picture.Lift) Words {
	w := Words{Legend: f.legend(flat), Numbered: len(f.Model.Points) <= scene.Handful}
	if f.Labelled() {
		w.Classes = f.Model.ClassCount()
	}
	w.Verdict, w.Sole = f.verdict(r, flat)
	if lift == nil {
		return w
	}
	if f = f.InLift(lift); lift.Member != nil {
		flat = lift.Member
	}
	_, w.Sides = f.Colours()
	w.Title, w.Axes, w.Beyond, w.Mapping = "space."+string(lift.Kind)+".title", f.axes(lift), lift.Beyond(), f.mapping(lift)
	w.Caption = f.caption(flat, lift)
	inView := len(lift.Plane) > 0 || slices.ContainsFunc(lift.Others, func(o picture.Other) bool { return len(o.Plane) > 0 })
	switch {
	case !lift.HasPlane:
		w.Missing = "space.noPlane"
	case !inView:
		w.Missing = "space.planeOutside"
	case r.Definite && len(flat.Borders()) > 0:
		w.Plane = f.planeSentence(lift)
	}
	return w
}

func (f *Fit) verdict(r Report, flat *picture.Flat) (s sentences, sole int) {
	plain, classifies := len(flat.Borders()) == 0 && !flat.Unresolved, r.Train.Confusion != nil
	alike := classifies && slices.Min(r.Train.Predicted) == slices.Max(r.Train.Predicted)
	if classifies {
		sole = geom.Class(r.Train.Predicted[0])
	}
	_, constant := f.Model.Constant()
	engulfed := constant && f.style() == novelty
	_, flush := f.Model.Flush()
	s.add(engulfed, "verdict.originInside")
	s.add(flush, "verdict.flush")
	s.add(plain && alike, "verdict.oneClass")
	s.add(plain && !alike && !engulfed && !flush && f.Model.Traits.Task != machine.Regress, map[bool]string{true: "verdict.grazing", false: "verdict.noBoundary"}[f.style() == novelty])
	s.add(flat.Unresolved && flat.TooFine == nil, "verdict.unresolved")
	s.add(flat.TooFine != nil, "verdict.tooFine")
	s.add(len(flat.Undefined) > 0, "verdict.undefined")
	// A solver's step is not meant to have converged.
	switch {
	case r.Converged || f.Origin != nil && f.Origin.Iteration != nil:
	case f.style() == mistakes:
		s.add(true, "verdict.stillWrong")
	case !f.Scene.Standardize && !f.Scene.Data.Generated():
		s.add(true, "verdict.unscaled")
	default:
		s.add(true, map[bool]string{true: "verdict.unconverged", false: "verdict.unsettled"}[f.Scene.Machine.Penalised()])
	}
	return s, sole
}

func (f *Fit) caption(flat *picture.Flat, lift *picture.Lift) (s sentences) {
	definite, local := f.Model.Kernel.Definite(), kernel.TraitsOf(f.Model.Kernel).Width > 0
	_, judged := f.Model.Kernel.(kernel.Judged)
	s.add(lift.Member != nil, "space.member")
	s.add(judged && definite, "space.judged.yes")
	switch {
	case judged && !definite:
		s.add(true, "space.judged.no")
	case !definite:
		s.add(true, map[bool]string{true: "space.indefinite.caption", false: "space.indefinite.brief"}[f.style() == margins])
	case lift.Standing:
		s.add(true, "space.curtain."+string(lift.Kind))
	case lift.Unlifted() && lift.Upright:
		s.add(true, map[bool]string{true: "space.linear.caption", false: "space.linear.flat"}[lift.HasPlane])
	case lift.Kind == picture.Span:
		s.add(true, map[bool]string{true: "space.span.three", false: "space.span.two"}[f.Together])
	default:
		s.add(true, "space."+string(lift.Kind)+".caption")
	}
	s.add(lift.Ribbon, "space.ribbon")
	s.add(lift.Kind == picture.Components && f.Labelled(), "space.components.colours")
	s.add(lift.Kind == picture.Projection && local && lift.Origin == nil, "space.fold.local")
	s.add(lift.Kind == picture.Projection && local && lift.Origin != nil, "space.fold.origin")
	s.add(lift.Kind == picture.Projection && !local, "space.fold.global")
	var none, outside bool
	for _, o := range lift.Others {
		_, constant := o.Model.Constant()
		none, outside = none || constant, outside || !constant && len(o.Plane) == 0
	}
	s.add(none, "space.planes.none")
	s.add(outside, "space.planes.fewer")
	s.add(lift.Beyond() > 0, "space.beyond")
	s.add(flat.Intricate, "space.intricate")
	s.add(f.Scene.Standardize && lift.Kind == picture.Map, map[bool]string{true: "space.standardized.x", false: "space.standardized"}[lift.Standing])
	return s
}

func (f *Fit) planeSentence(lift *picture.Lift) string {
	switch {
	case f.Together:
		return map[bool]string{true: "space.planes.rest", false: "space.planes.pairs"}[f.Model.OneVsRest]
	case len(lift.Others) > 0:
		return "space.planes.pinned"
	case lift.Standing:
		return map[bool]string{true: "space.curtain.slab", false: "space.curtain.plane"}[f.Model.Traits.Edge > 0]
	case lift.Origin != nil:
		return "space.origin.plane"
	case lift.Kind == picture.Projection, lift.Member != nil:
		return ""
	}
	return "space." + string(lift.Kind) + ".plane"
}

// spell writes a map's formulas as on paper.
func spell(sources []string) string {
	formulas := make([]string, len(sources))
	for k, source := range sources {
		formulas[k] = look.Formula(source)
	}
	return "(" + strings.Join(formulas, ", ") + ")"
}

// Details is what tells a kernel from the rest of its family.
func Details(k scene.Kernel, l locale.Lang) (details []string) {
	if k.Mapped() {
		for _, named := range kernel.Maps {
			if strings.ReplaceAll(strings.Join(k.Map, ","), " ", "") == strings.Join(named.Formulas, ",") {
				return []string{l.Text("map." + named.Name)}
			}
		}
		return []string{spell(k.Map)}
	}
	if k.K != "" {
		return []string{look.Formula(k.K)}
	}
	for _, p := range k.Family().Params {
		details = append(details, p.Symbol+" = "+look.Number(k.Params[p.Name]))
	}
	return details
}

// describeSettings names the machine and the scaling too, unless both these settings and those beside them have the default.
func describeSettings(s scene.Scene, beside scene.Scene, l locale.Lang) string {
	family, _ := scene.FindFamily(s.Kernel.Name) // A scene's kernel has one.
	parts := slices.Concat([]string{family.Title.In(l)}, Details(s.Kernel, l), MachineDetails(s, l))
	if s.Machine.Name != "" || beside.Machine.Name != "" {
		parts = slices.Insert(parts, 0, s.Machine.Family().Title.In(l))
	}
	if s.Standardize {
		parts = append(parts, l.Text("compare.standardized"))
	} else if beside.Standardize {
		parts = append(parts, l.Text("compare.unstandardized"))
	}
	return strings.Join(parts, l.Text("tune.comma"))
}
