package machine

import (
	"context"
	"math"
	"slices"

	"kernelscope/engine/kernel"
	"kernelscope/engine/param"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

var oneClassFamily = Family{
	Name: "one-class", Title: locale.Words{En: "One-class SVM", Zh: "单类支持向量机"}, Params: []param.Param{share(0.1)},
	Build: func(s Spec) Machine { return OneClass{s.Params["nu"]} },
}

// OneClass parts the data from the feature space's origin, and leaves at most the share Nu
// on the origin's side. Its coefficients lie from 0 to 1, and sum to νn.
type OneClass struct{ Nu float64 }

// Traits implements Machine.
func (OneClass) Traits() Traits { return Traits{Task: Detect, Stepwise: true} }

// Pose implements Bounded.
func (m OneClass) Pose(in Input) solver.Problem {
	n := len(in.Points)
	p := blank(in, make([]float64, n))
	p.Start = make([]float64, n)
	total, sizes := m.Nu*float64(n), make([]float64, n)
	// The start is spread through the list, which may be sorted.
	whole := int(math.Ceil(total))
	for k := range whole {
		p.Start[k*n/whole] = min(1, total-float64(k))
	}
	for i, point := range in.Points {
		p.Upper[i], sizes[i] = 1, math.Abs(in.Kernel.Eval(point, point))
	}
	// No margin gives f a scale, so the tolerance follows the size of its terms. Under
	// a true kernel, w is no longer than if it rested on the points nearest to the origin.
	slices.Sort(sizes)
	largest, least := total*sizes[n-1], total*sizes[n-1]
	if in.Kernel.Definite() {
		least = total * sizes[max(whole, 1)-1]
	}
	if kernel.TraitsOf(in.Kernel).Fading.Rate > 0 {
		least *= min(1, 4*in.likeness())
	}
	p.Unit = max(1e-8*largest, min(1, least))
	return p
}

// Learn implements Machine.
func (m OneClass) Learn(ctx context.Context, in Input, s solver.Settings) (Result, error) {
	return solve(ctx, m, in, s)
}

// likeness is about the mean of K over all pairs. Under a narrow kernel few terms reach any place, and f is that much smaller.
func (in Input) likeness() float64 {
	n, sum := len(in.Points), 1.0
	for i, p := range in.Points {
		if j := int(float64(n) * math.Mod(float64(i)*math.Phi, 1)); j != i {
			sum += in.Kernel.Eval(p, in.Points[j])
		}
	}
	return sum / float64(n)
}
