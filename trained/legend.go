package trained

import (
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
	"kernelscope/engine/picture"
	"kernelscope/look"
)

// style is the way that a machine is shown, which follows from its traits.
type style string

const (
	margins    style = "margins"
	odds       style = "odds"
	mistakes   style = "mistakes"
	tube       style = "tube"
	curve      style = "curve"
	novelty    style = "novelty"
	components style = "components"
)

func (f *Fit) style() style {
	switch t, bounded := f.Model.Traits, f.Model.Bounded(); {
	case t.Task == machine.Detect:
		return novelty
	case t.Task == machine.Describe:
		return components
	case t.Task == machine.Regress && bounded:
		return tube
	case t.Task == machine.Regress:
		return curve
	case bounded:
		return margins
	case t.Dense:
		return odds
	}
	return mistakes
}

// Mark is how a point is drawn.
type Mark struct {
	// Class is a place in look.Classes.
	Class int
	// Support is a point with a coefficient, where that is a distinction. Inside is one that has slack too.
	Support, Inside, Wrong bool
	// Unseen is of a class that the machine on show leaves out.
	Unseen bool
}

// Labelled reports whether points are drawn by class. A machine that ignores labels is not
// shown with them, unless their coming apart is what there is to see.
func (f *Fit) Labelled() bool {
	task := f.Model.Traits.Task
	return f.Model.Labels != nil && (task == machine.Classify || task == machine.Describe)
}

// TestMark returns the mark of point i of a grade, with no role.
func (f *Fit) TestMark(g Grade, i int) Mark {
	mark := Mark{Class: look.Unlabelled, Wrong: g.Wrong(i)}
	if pair := f.Model.Pair; f.Labelled() {
		mark.Class = geom.Class(g.Labels[i])
		mark.Unseen = f.ShowsMember() && pair[0] != engine.Rest && mark.Class != pair[0] && mark.Class != pair[1]
	}
	return mark
}

// Mark returns the mark of training point i. In a whole committee it has the most that any member gives it.
func (f *Fit) Mark(train Grade, i int) Mark {
	mark, m := f.TestMark(train, i), f.Model
	if f.Together {
		for _, member := range m.Members() {
			mark.Support, mark.Inside = mark.Support || member.Coef[i] != 0, mark.Inside || member.AtBound(i)
		}
	} else if mark.Support = m.Coef[i] != 0; mark.Support && m.Bounded() {
		mark.Inside = m.Role(i, train.Scores[i]) != engine.OnMargin
	}
	mark.Support = mark.Support && !m.Traits.Dense
	return mark
}

// Symbol is something in the pictures that a legend explains.
type Symbol string

// The symbols.
const (
	Ring      Symbol = "ring"    // Mark.Support
	Pale      Symbol = "pale"    // Mark.Inside
	Cross     Symbol = "cross"   // Mark.Wrong
	Solid     Symbol = "solid"   // Flat.Borders
	Dashed    Symbol = "dashed"  // Flat.Upper and Lower
	Thin      Symbol = "thin"    // Flat.Contours
	Hatched   Symbol = "hatched" // Flat.Ties
	StickLine Symbol = "stick"   // Sticks
)

// Entry is a line of the legend, after the classes. Its text is at a key, whose {value} is given.
type Entry struct {
	Symbol Symbol `json:"symbol"`
	Key    string `json:"key"`
	Value  string `json:"value,omitempty"`
}

// Tints names the colours of the flat picture's regions, in the order of painting: the
// window, the Boundary's, the Upper's and the Lower's. A committee's are its classes' own.
type Tints [4]string

// Sides names the colours of the lift's sheet, below the plane's level and above.
type Sides [2]string

// Colours returns those of both pictures.
func (f *Fit) Colours() (Tints, Sides) {
	sided := func(low, high string) (Tints, Sides) {
		return Tints{low + "-near", high + "-near", high + "-far", low + "-far"}, Sides{low, high}
	}
	switch pair := f.Model.Pair; {
	case f.style() == tube, f.style() == curve:
		return Tints{"high-far", "high-far", "page", "page"}, Sides{"plain", "plain"}
	case f.style() == novelty:
		return Tints{"page", "high-far", "high-far", "page"}, Sides{"plain", "high"}
	case f.style() == components:
		return sided("low", "high")
	case f.Together:
		return sided("plain", "plain")
	case pair[0] == engine.Rest:
		return sided("plain", look.Classes[pair[1]].Colour)
	case f.Model.Committee != nil:
		return sided(look.Classes[pair[0]].Colour, look.Classes[pair[1]].Colour)
	}
	return sided("negative", "positive")
}

func (f *Fit) legend(flat *picture.Flat) (entries []Entry) {
	m, s := f.Model, f.style()
	values := map[Symbol]string{Solid: look.Number(m.Threshold), Dashed: look.Number(m.Traits.Edge)}
	add := func(applies bool, symbol Symbol, key string) {
		if applies {
			entries = append(entries, Entry{symbol, key, values[symbol]})
		}
	}
	prefix := "legend." + string(s) + "."
	add(!m.Traits.Dense, Ring, prefix+"ring")
	add(m.Bounded() && !m.Traits.Hard && s != novelty, Pale, prefix+"pale")
	add(m.Traits.Task == machine.Classify, Cross, map[bool]string{true: "legend.wrong.vote", false: "legend.wrong"}[f.ShowsMember()])
	add(s == novelty, Cross, "legend.outlier")
	add(len(flat.Ties) > 0, Hatched, map[bool]string{true: "legend.tie.rest", false: "legend.tie"}[m.OneVsRest])
	add(f.Together, Solid, "legend.borders")
	if f.Together {
		return entries
	}
	add(m.Traits.Task == machine.Regress, Solid, "legend.curve")
	add(m.Traits.Task != machine.Regress, Solid, map[bool]string{true: prefix + "solid", false: "legend.level"}[s == components])
	add(m.Traits.Edge > 0, Dashed, prefix+"dashed")
	add(len(m.Traits.Contours) > 0, Thin, "legend.contours")
	add(len(flat.Sticks) > 0, StickLine, "legend.slack")
	return entries
}
