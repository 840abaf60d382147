package engine

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
	"kernelscope/engine/pace"
	"kernelscope/engine/solver"
)

// Rest stands in a Pair for every class but the other.
const Rest = -1

// Committee is the two-class machines that together tell more classes apart. Each has a
// coefficient for every point, and they are ordered (0,1), (0,2), … (1,2), …, or by the class that is set against the rest.
type Committee struct{ Members []*Model }

func (m *Model) trainCommittee(ctx context.Context, s Settings) (*Model, error) {
	var pairs [][2]int
	for first := range m.Classes {
		for second := first + 1; second < m.Classes && !m.OneVsRest; second++ {
			pairs = append(pairs, [2]int{first, second})
		}
		if m.OneVsRest {
			pairs = append(pairs, [2]int{Rest, first})
		}
	}
	rows, width := make([]*solver.Rows, len(pairs)), 1
	if m.OneVsRest { // Every member sees all the points.
		var release func()
		rows, release = solver.ShareRows(len(m.Points), len(pairs))
		defer release()
	}
	if s.Abreast > 1 && solver.KeepsEveryRow(len(m.Points)) && pace.Cores(ctx) > 1 {
		width = s.Abreast
	}
	c, deadline := &Committee{make([]*Model, len(pairs))}, time.Now().Add(s.TimeLimit)
	for k := range pairs {
		c.Members[k] = m.sibling()
		c.Members[k].Pair = pairs[k]
		c.Members[k].aim()
	}
	if err := c.limit(m.Machine, 0); err != nil {
		return nil, err
	}
	// A value that one member offers may be refused by another, so all of them have their say.
	offers := make([]float64, len(pairs))
	if err := inTurn(ctx, len(pairs), width, func(ctx context.Context, k int) error {
		own := s
		if own.Rows = rows[k]; s.TimeLimit > 0 {
			own.TimeLimit = max(1, time.Until(deadline)/time.Duration((len(pairs)-k+width-1)/width))
		}
		member, err := c.Members[k].learn(ctx, own)
		if offers[k] = machine.Offered(err); offers[k] > 0 {
			return nil
		}
		if err == nil {
			c.Members[k], member.Committee = member, c
		}
		return err
	}); err != nil {
		return nil, err
	}
	if offered := slices.Max(offers); offered > 0 {
		return nil, c.limit(m.Machine, offered)
	}
	return c.Members[0], nil
}

// limit is a Limited machine's refusal for all the members.
func (c *Committee) limit(learner machine.Machine, offered float64) error {
	limited, ok := learner.(machine.Limited)
	if !ok {
		return nil
	}
	inputs := make([]machine.Input, len(c.Members))
	for k, member := range c.Members {
		inputs[k], _ = member.seenInput()
	}
	return limited.Limit(inputs, offered)
}

// inTurn runs some tasks abreast, and fails as they would one after another: with the error of the earliest.
func inTurn(ctx context.Context, n, width int, task func(ctx context.Context, k int) error) error {
	// Each task's context hangs on the one before's, so a failure cancels all that are later.
	contexts, stops, errs := []context.Context{ctx}, make([]context.CancelFunc, n), make([]error, n)
	for k := range n {
		next, stop := context.WithCancel(contexts[k])
		defer stop()
		contexts, stops[k] = append(contexts, next), stop
	}
	err := pace.Abreast(ctx, n, width, func(k int) error {
		if errs[k] = task(contexts[k], k); errs[k] != nil {
			stops[k]()
		}
		return errs[k]
	})
	return cmp.Or(append(errs, err)...)
}

// Members returns the machines that decide together: the committee's, or else the model alone.
func (m *Model) Members() []*Model {
	if m.Committee == nil {
		return []*Model{m}
	}
	return m.Committee.Members
}

// Tally is how a committee's members vote at one place. Each list has an entry for every class.
type Tally struct {
	// Votes counts the members that chose the class. Against the rest, a member whose f ≤ 0 chooses none.
	Votes []int
	// Sums adds up f, as it speaks for the class.
	Sums []float64
	// Winner has the most votes and, of those, the largest sum. Against the rest, the sum alone decides.
	// Of sums that differ only by rounding, the first class's counts as larger.
	Winner int
	// Tied reports that the votes alone did not decide.
	Tied bool
	// Rival is the class that comes second.
	Rival int
}

// Count fills a tally from each member's f, reusing its lists.
func (c *Committee) Count(t *Tally, scores []float64) {
	first := c.Members[0]
	if len(t.Votes) != first.Classes {
		t.Votes, t.Sums = make([]int, first.Classes), make([]float64, first.Classes)
	}
	if first.OneVsRest {
		t.rank(scores)
		return
	}
	votes, sums := t.Votes, t.Sums
	for class := range votes {
		votes[class], sums[class] = 0, 0
	}
	for k, score := range scores {
		against, class := c.Members[k].Pair[0], c.Members[k].Pair[1]
		if sums[class], sums[against] = sums[class]+score, sums[against]-score; score > 0 {
			votes[class]++
		} else {
			votes[against]++
		}
	}
	ahead := func(a, b int) bool { return votes[a] > votes[b] || votes[a] == votes[b] && exceeds(sums[a], sums[b]) }
	winner, rival := 0, -1
	for class := 1; class < len(votes); class++ {
		if ahead(class, winner) {
			winner, rival = class, winner
		} else if rival < 0 || ahead(class, rival) {
			rival = class
		}
	}
	t.Winner, t.Rival, t.Tied = winner, rival, votes[winner] == votes[rival]
}

// rank is Count against the rest, where each member speaks for one class.
func (t *Tally) rank(scores []float64) {
	votes, sums := t.Votes[:len(scores)], t.Sums[:len(scores)]
	winner, rival, best, second := 0, 0, 0.0, 0.0
	for class, score := range scores {
		if votes[class], sums[class] = 0, score; score > 0 {
			votes[class] = 1
		}
		if class == 0 || exceeds(score, best) {
			winner, rival, best, second = class, winner, score, best
		} else if class == 1 || exceeds(score, second) {
			rival, second = class, score
		}
	}
	t.Winner, t.Rival, t.Tied = winner, rival, votes[winner] == votes[rival]
}

// exceeds compares two sums. Two margins can meet exactly at a point, and rounding must not choose between them.
func exceeds(a, b float64) bool { return a > b+0x1p-44*math.Abs(b) }

// Predict returns the label that the model gives each point: a class, or for novelty 1 inside and −1 outside.
// It is NaN where f is not finite. To other tasks it is f.
func (m *Model) Predict(ctx context.Context, points []geom.Point) ([]float64, error) {
	_, labels, err := m.Evaluate(ctx, points)
	return labels, err
}

// Evaluate is Decisions and Predict at once.
func (m *Model) Evaluate(ctx context.Context, points []geom.Point) (own, labels []float64, err error) {
	labels, err = m.Decide(func(member *Model) ([]float64, error) {
		scores, err := member.Decisions(ctx, points)
		if member == m {
			own = scores
		}
		return scores, err
	})
	return own, labels, err
}

// Predicted is Predict at the training points.
func (m *Model) Predicted(ctx context.Context) ([]float64, error) {
	return m.Decide(func(member *Model) ([]float64, error) { return member.Scores(ctx) })
}

// Decide is Predict, given each member's f at the points.
func (m *Model) Decide(scoresOf func(*Model) ([]float64, error)) (_ []float64, err error) {
	members := m.Members()
	scores := make([][]float64, len(members))
	for k, member := range members {
		if scores[k], err = scoresOf(member); err != nil {
			return nil, err
		}
	}
	if m.Traits.Task == machine.Regress || m.Traits.Task == machine.Describe {
		return scores[0], nil
	}
	labels, here := make([]float64, len(scores[0])), make([]float64, len(members))
	var tally Tally
	for i := range labels {
		for k := range here {
			here[k] = scores[k][i]
		}
		switch {
		case !geom.Finite(here...):
			labels[i] = math.NaN()
		case m.Committee == nil:
			labels[i] = Class(here[0] - m.Threshold)
		default:
			m.Committee.Count(&tally, here)
			labels[i] = float64(tally.Winner)
		}
	}
	return labels, nil
}
