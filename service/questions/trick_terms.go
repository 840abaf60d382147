package questions

import (
	"context"
	"math"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
	"kernelscope/engine/trick"
	"kernelscope/locale"
)

// of refuses a question about a scene that is not offered its panel.
func of(panel string, question Question) Question {
	return func(ctx context.Context, in *Inquiry) (any, error) {
		if !in.Scene.Offers(panel) {
			return nil, errUnsuited()
		}
		return question(ctx, in)
	}
}

func errUnsuited() error { return locale.Refuse("error.trick.unsuited") }

// terms is what the page needs to know to speak of a model in its own words.
type terms struct {
	Loss trick.Loss `json:"loss"`
	// Cap is the symbol for the most that α may be, if there is a most.
	Cap string `json:"cap,omitempty"`
	// Pair is the classes of the member of a committee that is spoken of.
	Pair *[2]int `json:"pair,omitempty"`
}

func termsOf(m *engine.Model) terms {
	t := terms{Loss: trick.LossOf(m)}
	switch {
	case t.Loss == trick.Novelty:
		t.Cap = "1"
	case trick.Penalty(m) > 0 && m.ClassWeights != nil:
		t.Cap = "Cᵢ"
	case trick.Penalty(m) > 0:
		t.Cap = "C"
	}
	if m.Committee != nil {
		t.Pair = &m.Pair
	}
	return t
}

// roleName gives the key of a role's text, after "role.". It is empty if there is nothing to say.
func roleName(m *engine.Model, role engine.Role) string {
	name := map[engine.Role]string{engine.Outside: "outside", engine.OnMargin: "on", engine.Inside: "inside", engine.Misclassified: "wrong"}[role]
	switch loss := trick.LossOf(m); {
	case !m.Bounded():
		return ""
	case loss != trick.Hinge:
		return string(loss) + "." + name
	case role == engine.Misclassified && (m.Threshold != 0 || m.Committee != nil):
		return "across" // The sign of f is not the last word.
	}
	return name
}

// verdict is what a model makes of a place.
type verdict struct {
	Score float64 `json:"score"`
	// Class is the place of the class that it gives: for novelty, 1 is inside.
	Class *int `json:"class,omitempty"`
	// Probability is logistic regression's, of the class that f > 0 stands for.
	Probability *float64  `json:"probability,omitempty"`
	Election    *election `json:"election,omitempty"`
}

// election is a committee's tally, with each member's f.
type election struct {
	Pairs  [][2]int  `json:"pairs"`
	Scores []float64 `json:"scores"`
	Votes  []int     `json:"votes"`
	Sums   []float64 `json:"sums"`
	Tied   bool      `json:"tied"`
}

// verdictAt fails where any f is undefined.
func verdictAt(m *engine.Model, p geom.Point) (v verdict, ok bool) {
	v.Score = m.Decision(p)
	switch task := m.Traits.Task; {
	case m.Committee != nil:
		e := &election{}
		for _, member := range m.Members() {
			e.Pairs, e.Scores = append(e.Pairs, member.Pair), append(e.Scores, member.Decision(p))
		}
		var tally engine.Tally
		m.Committee.Count(&tally, e.Scores)
		e.Votes, e.Sums, e.Tied, v.Class, v.Election = tally.Votes, tally.Sums, tally.Tied, &tally.Winner, e
		return v, geom.Finite(e.Sums...)
	case task == machine.Classify || task == machine.Detect:
		v.Class = new(geom.Class(engine.Class(v.Score - m.Threshold)))
	}
	if trick.LossOf(m) == trick.Logistic {
		v.Probability = new(1 / (1 + math.Exp(-v.Score)))
	}
	return v, geom.Finite(v.Score)
}
