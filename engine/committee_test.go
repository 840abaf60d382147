package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/pace"
)

// roomy has cores to spare on any machine.
type roomy struct{}

func (roomy) Yield()     {}
func (roomy) Cores() int { return 4 }

func TestTrainingAbreastChangesNoBitAndNoRefusal(t *testing.T) {
	ctx, refusals := pace.With(t.Context(), roomy{}), 0
	for _, name := range []string{"three", "five"} {
		g, _ := datasets.Find(name)
		// The smaller ν is refused by some members, each with a limit of its own.
		for _, m := range []machine.Machine{machine.SVM{}, machine.NuSVM{Nu: 0.3}, machine.NuSVM{Nu: 0.02}, machine.Logistic{}} {
			for _, rest := range []bool{false, true} {
				p := engine.Problem{Sample: g.Train(150, 0.3, 2), Kernel: kernel.RBF{Sigma: 0.8}, C: 100, Machine: m, OneVsRest: rest}
				want, wantErr := engine.Train(ctx, p, engine.Settings{})
				got, err := engine.Train(ctx, p, engine.Settings{Abreast: 3})
				if fmt.Sprint(err) != fmt.Sprint(wantErr) {
					t.Fatalf("%s, %#v: %v, want %v", name, m, err, wantErr)
				}
				if err != nil {
					refusals++
				} else if !slices.EqualFunc(got.Members(), want.Members(), func(a, b *engine.Model) bool {
					return a.Pair == b.Pair && a.B == b.B && slices.Equal(a.Coef, b.Coef)
				}) {
					t.Errorf("%s, %#v, against the rest %v: the members differ", name, m, rest)
				}
			}
		}
	}
	if refusals == 0 || refusals > 8 {
		t.Errorf("%d of 16 were refused", refusals)
	}
}

// On the bowl the middle ring's f is −1 everywhere, and so is another member's at the points on its margin.
func TestATieWithinRoundingGoesToTheFirstClass(t *testing.T) {
	g, _ := datasets.Find("three")
	m, err := engine.Train(t.Context(), engine.Problem{Sample: g.Train(30, 0.1, 1), Kernel: kernel.Linear{}, C: 1, OneVsRest: true}, engine.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	for scores, want := range map[[3]float64]int{
		{-1 - 2e-15, -1, -2}: 0, {-2, -1, -1 + 2e-15}: 1, {-1 - 1e-12, -1, -2}: 1, {1e-200, 2e-200, 0}: 1,
	} {
		var tally engine.Tally
		if m.Committee.Count(&tally, scores[:]); tally.Winner != want {
			t.Errorf("%v went to class %d, not %d", scores, tally.Winner, want)
		}
	}
}
