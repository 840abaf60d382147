package questions

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"kernelscope/engine/machine"
	"kernelscope/locale"
)

// panelOf has the panel of each question that not every scene is offered.
var panelOf = map[string]string{
	"support": "support", "twice": "twice", "recording": "solver", "step": "solver", "loss": "loss", "tradeoff": "loss", "duality": "loss",
}

func TestEveryMachineIsAnsweredOrRefusedCleanly(t *testing.T) {
	machines := []string{`"svm", "hard": true`, `"svm", "weights": "balanced", "strategy": "ovr"`, `"svr", "epsilon": 100`, `"one-class", "nu": 1`}
	for _, family := range machine.Families {
		machines = append(machines, fmt.Sprintf("%q", family.Name))
	}
	asked := 0
	for _, name := range machines {
		for _, data := range []string{
			`{"name": "circles", "n": 30}`, `{"name": "three", "n": 30}`, `{"points": [[0, 1], [1, 3], [2, 2], [4, 0]]}`,
			`{"points": [[0, 0, 1], [0, 0, -1]]}`, `{"points": [[1e30, 0, 1], [0, 1e30, -1]]}`,
		} {
			for _, k := range []string{`"poly", "degree": 2`, `"rbf"`, `"tanh"`} {
				text := fmt.Sprintf(`{"data": %s, "kernel": {"name": %s}, "machine": {"name": %s}}`, data, k, name)
				if in := inquiryIfTrained(t, text); in != nil {
					asked++
					askEverything(t, in, text)
				}
			}
		}
	}
	if asked < 100 {
		t.Errorf("only %d scenes were trained", asked)
	}
}

func askEverything(t *testing.T, in *Inquiry, text string) {
	for _, name := range trickQuestions {
		_, err := askTrick(t, in, name, fmt.Sprintf(everyTrickArg, 1, name == "support"))
		key := ""
		if refusal, ok := errors.AsType[*locale.Error](err); ok {
			key = refusal.Key
		}
		unsuited := panelOf[name] != "" && !in.Scene.Offers(panelOf[name])
		excused := cannotApply(err) || key == "error.trick.unsupported" || key == "error.variant" && !in.Scene.Offers("solver")
		if unsuited && key != "error.trick.unsuited" || !unsuited && err != nil && !excused {
			t.Errorf("%s about %s: %v", name, text, err)
		}
	}
}

func mustAsk[Answer any](t *testing.T, text, name, args string) Answer {
	t.Helper()
	answer, err := askTrick(t, trickInquiry(t, text), name, args)
	if err != nil {
		t.Fatal(err)
	}
	return answer.(Answer)
}

// threePoints has f = (x + y)/2 − 2 as an SVM.
const threePoints = `{"data": {"points": [[3, 3, 1], [4, 3, 1], [1, 1, -1]]}, "kernel": {"name": "linear"}, "machine": %s}`

func TestAThresholdMovesTheProbesClassAndPlane(t *testing.T) {
	b := mustAsk[probeAnswer](t, fmt.Sprintf(threePoints, `{"threshold": 0.75}`), "probe", `{"at": [2.5, 2.5]}`).Ballot
	if *b.Class != 0 || math.Abs(b.Score-0.5) > 1e-9 || math.Abs(b.Drop.Length-0.25*math.Sqrt2) > 1e-9 {
		t.Errorf("class %d, f = %v and the drop %+v", *b.Class, b.Score, b.Drop)
	}
}

func TestARegressionsProbeRidesTheCurve(t *testing.T) {
	// Through the origin, the slope is Σxy/(Σx² + λ) = 22/27.
	a := mustAsk[probeAnswer](t, fmt.Sprintf(threePoints, `{"name": "ridge", "lambda": 1}`), "probe", `{"at": [2, 1000]}`)
	if a.At[0] != 2 || math.Abs(a.At[1]-44.0/27) > 1e-6 || a.Ballot.Class != nil || a.Ballot.Drop != nil {
		t.Errorf("p is %v, with %+v", a.At, a.Ballot)
	}
}

func TestTheProbeCountsACommitteesVotes(t *testing.T) {
	// With one point a class, each machine votes for the nearer.
	text := `{"data": {"classes": ["a", "b", "c"], "points": [[0, 0, 0], [4, 0, 1], [0, 4, 2]]}, "kernel": {"name": "linear"}}`
	b := mustAsk[probeAnswer](t, text, "probe", `{"at": [1, 3]}`).Ballot
	if e := b.Election; *b.Class != 2 || e.Tied || !slices.Equal(e.Votes, []int{1, 0, 2}) {
		t.Errorf("class %d by %+v", *b.Class, e)
	}
	if a := mustAsk[pointAnswer](t, text, "point", `{"index": 2}`); a.Share != nil || *a.Own != 2 || *a.Pair != [2]int{0, 1} {
		t.Errorf("a point that the first machine does not see has %+v", a)
	}
}

func TestThePerceptronsStepsAreTheBooks(t *testing.T) {
	// Cycling in order, it errs at the points 1, 3, 3, 3, 1, 3, 3 and ends on x + y − 3.
	text := fmt.Sprintf(threePoints, `{"name": "perceptron"}`)
	fifth := mustAsk[stepAnswer](t, text, "step", `{"iteration": 5}`)
	if fifth.Changed[0] != 0 || *fifth.Mistake != (mistake{4, -2}) || !slices.Equal(fifth.Before.Coef, []float64{1, 0, -3}) || fifth.After.B != -1 {
		t.Errorf("the fifth is %+v, by %+v", fifth, fifth.Mistake)
	}
	if last := mustAsk[stepAnswer](t, text, "step", ""); last.Iteration != 7 || last.Objective != 0 || last.After.B != -3 {
		t.Errorf("the last is %+v", last)
	}
}
