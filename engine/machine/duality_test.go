package machine_test

import (
	"math"
	"testing"

	"kernelscope/engine"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
)

// With so many free points the solver stops a little short, and must not claim a primal that no model has.
func TestThePrimalIsNeverBelowTheDual(t *testing.T) {
	for seed := range int64(6) {
		learner := []machine.Machine{machine.SVM{}, machine.SVR{Epsilon: 0.01}, machine.OneClass{Nu: 0.01}}[seed%3]
		p := engine.Problem{Sample: moons(900, seed), Kernel: kernel.Laplacian{Sigma: 0.03}, C: 1e3, Machine: learner}
		o, err := train(t, p).Objectives(t.Context())
		if gap := (o.Primal - o.Dual) / math.Abs(o.Dual); err != nil || gap < -1e-12 || gap > 1e-3 {
			t.Errorf("%s: the primal is %g and the dual %g; %v", describe(p), o.Primal, o.Dual, err)
		}
	}
}
