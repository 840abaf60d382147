package questions

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service/frame"
	"kernelscope/trained"
)

// trickInquiry returns an inquiry about a scene that is already trained.
func trickInquiry(t testing.TB, text string) *Inquiry {
	in := inquiryIfTrained(t, text)
	if in == nil {
		t.Fatalf("%s is refused", text)
	}
	return in
}

func inquiryIfTrained(t testing.TB, text string) *Inquiry {
	s, err := scene.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	in := &Inquiry{Subject: &trained.Subject{Scene: s}}
	if _, err := in.Fit(t.Context(), nil); err != nil {
		return nil
	}
	return in
}

// askTrick also encodes the answer, which fails if it holds a NaN.
func askTrick(t testing.TB, in *Inquiry, name, args string) (any, error) {
	in.Args, in.Builder = json.RawMessage(args), &frame.Builder{}
	answer, err := Table[name](t.Context(), in)
	if err == nil {
		_, err = in.Builder.Body(answer)
	}
	return answer, err
}

var trickQuestions = []string{"point", "probe", "roads", "savings", "gram", "support", "twice", "recording", "step", "instead", "table", "loss", "duality", "tradeoff"}

const everyTrickArg = `{"index": 1, "at": [-0.9, 0.2], "shade": true, "dim": 100, "power": 3, "iteration": %d, "only": %t}`

func cannotApply(err error) bool {
	refusal, ok := errors.AsType[*locale.Error](err)
	return ok && (strings.HasPrefix(refusal.Key, "error.space.") || refusal.Key == "error.trick.unsuited")
}

func TestTrickQuestionsAnswerAwkwardScenes(t *testing.T) {
	for _, text := range []string{
		`{"data": {"name": "xor", "n": 2}}`,
		`{"data": {"name": "circles", "n": 60}, "kernel": {"name": "linear"}}`,
		`{"data": {"name": "moons", "n": 60}, "kernel": {"name": "rbf", "sigma": 1e-300}}`,
		`{"data": {"name": "moons", "n": 60}, "kernel": {"name": "rbf", "sigma": 1e300}}`,
		`{"data": {"name": "moons", "n": 60}, "kernel": {"name": "tanh"}, "C": 1e9}`,
		`{"data": {"name": "moons", "n": 60}, "kernel": {"name": "poly", "degree": 12, "c": -1}, "C": 1e-6}`,
		`{"data": {"name": "penguins"}, "kernel": {"name": "poly", "degree": 6}}`,
		`{"data": {"name": "penguins"}, "kernel": {"name": "rbf"}, "standardize": true}`,
		`{"data": {"points": [[0, 0, 1], [0, 0, -1]]}, "kernel": {"name": "linear"}}`,
		`{"data": {"points": [[1e100, 0, 1], [0, 1e100, -1]]}, "kernel": {"name": "linear"}}`,
		`{"data": {"points": [[1, -2, 1], [0.1, 2, -1], [2, 0, 1]]}, "kernel": {"name": "map", "map": ["x", "y", "sqrt(x)"]}}`,
	} {
		in := trickInquiry(t, text)
		for _, name := range trickQuestions {
			for _, args := range []string{fmt.Sprintf(everyTrickArg, 0, false), fmt.Sprintf(everyTrickArg, 3, true)} {
				if _, err := askTrick(t, in, name, args); err != nil && !cannotApply(err) {
					t.Errorf("%s about %s: %v", name, text, err)
				}
			}
		}
	}
}

func TestStaleTrickOptionsFallBack(t *testing.T) {
	in := trickInquiry(t, "")
	for name, stale := range map[string]string{"probe": `{"at": [50, 0]}`, "roads": `{"pair": [200, -4]}`} {
		got, err := askTrick(t, in, name, stale)
		want, _ := askTrick(t, in, name, "")
		gotText, _ := json.Marshal(got)
		if wantText, _ := json.Marshal(want); err != nil || !slices.Equal(gotText, wantText) {
			t.Errorf("%s gives %s, want %s: %v", name, gotText, wantText, err)
		}
	}
	if answer, err := askTrick(t, in, "point", `{"index": 200}`); answer != nil || err != nil {
		t.Errorf("a point past the last is %v: %v", answer, err)
	}
	answer, err := askTrick(t, in, "instead", `{"iteration": 1000000}`)
	if err != nil || !answer.(*frame.Picture).Report.Converged {
		t.Errorf("a step past the last is not the finished model: %v", err)
	}
}

func TestSavingsRefusesSizesPastItsLimits(t *testing.T) {
	in := trickInquiry(t, "")
	for _, args := range []string{`{"dim": 1001, "power": 2}`, `{"dim": 2, "power": 13}`, `{}`} {
		_, err := askTrick(t, in, "savings", args)
		if refusal, ok := errors.AsType[*locale.Error](err); !ok || refusal.Key != "error.trick.savings" {
			t.Errorf("%s gives %v", args, err)
		}
	}
}

// BenchmarkTrick times each panel's first answer about a scene that is already trained.
func BenchmarkTrick(b *testing.B) {
	for _, n := range []int{200, 20000} {
		for _, family := range []string{"poly", "rbf"} {
			ready := trickInquiry(b, fmt.Sprintf(`{"data": {"name": "moons", "n": %d, "noise": 0.25}, "kernel": {"name": %q}}`, n, family))
			for _, name := range trickQuestions {
				args := fmt.Sprintf(everyTrickArg, 20, true)
				if name == "point" {
					args = ""
				}
				b.Run(fmt.Sprintf("%d/%s/%s", n, family, name), func(b *testing.B) {
					for b.Loop() {
						in := &Inquiry{Subject: &trained.Subject{Scene: ready.Scene}}
						_, _ = trained.Recall(in.Subject, "fit", func() (*trained.Fit, error) { return ready.Fit(b.Context(), nil) })
						if _, err := askTrick(b, in, name, args); err != nil && !cannotApply(err) {
							b.Fatal(err)
						}
					}
				})
			}
		}
	}
}
