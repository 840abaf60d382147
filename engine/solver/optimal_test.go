package solver

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"kernelscope/datasets"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

// dice draws problems. The ends of each range come up often.
type dice struct{ *rand.Rand }

func newDice(seed int) dice { return dice{rand.New(rand.NewPCG(uint64(seed), 1))} }

func (d dice) between(low, high float64) float64 {
	return low + (high-low)*min(1, max(0, 1.2*d.Float64()-0.1))
}

func (d dice) scale(low, high float64) float64 { return low * math.Pow(high/low, d.between(0, 1)) }

func (d dice) kernel() kernel.Kernel {
	poly := kernel.NewPoly(1+d.IntN(8), d.between(0, 3))
	kernels := []kernel.Kernel{
		kernel.Linear{}, poly, evalOnly{poly}, kernel.NewPoly(1+d.IntN(3), -1),
		kernel.RBF{Sigma: d.scale(0.02, 10)}, kernel.RBF{Sigma: d.scale(0.05, 1)},
		kernel.Sigmoid{Offset: d.between(-3, 3)}, kernel.Tanh{Gamma: d.scale(0.01, 10), Offset: d.between(-3, 3)},
	}
	return kernels[d.IntN(len(kernels))]
}

func (d dice) problem(n int) svm {
	generator := datasets.Generators[d.IntN(len(datasets.Generators))]
	return svm{generator.Train(n, d.between(0, 0.5), d.Int64()), d.kernel(), d.scale(0.01, 1e4)}
}

func forSeeds(t *testing.T, count int, test func(t *testing.T, d dice)) {
	for seed := range count {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { test(t, newDice(seed)) })
	}
}

func TestOptimalAcrossTheSliders(t *testing.T) {
	forSeeds(t, 400, func(t *testing.T, d dice) {
		p := d.problem(20 + d.IntN(180))
		checkOptimal(t, p, mustSolve(t, p, Settings{}))
	})
}

// A few points on a lattice are full of duplicates, ties and degenerate optima.
func TestOptimalOnALattice(t *testing.T) {
	forSeeds(t, 2000, func(t *testing.T, d dice) {
		p, side, positive := d.problem(2+d.IntN(1+d.IntN(60))), 1+d.IntN(5), d.Float64()
		for i := range p.Points {
			p.Points[i] = geom.Point{X: float64(d.IntN(side))/2 - 1, Y: float64(d.IntN(side))/2 - 1}
			if i >= 2 {
				p.Labels[i] = math.Copysign(1, positive-d.Float64())
			}
		}
		s := mustSolve(t, p, Settings{})
		checkOptimal(t, p, s)
		largest := 0.0
		for _, alpha := range alphas(s) {
			largest = max(largest, alpha)
		}
		for i, alpha := range alphas(s) {
			if gap := min(alpha, p.C-alpha); gap > 0 && gap < 1e-14*largest {
				t.Fatalf("α[%d] = %v misses its bound by rounding", i, alpha)
			}
		}
	})
}

// Scaling the points by s and C by 1/s² changes a linear problem only in its units.
func TestOptimalAtAnyScale(t *testing.T) {
	forSeeds(t, 100, func(t *testing.T, d dice) {
		p, unit := d.problem(60), d.scale(1e-40, 1e40)
		p.Kernel, p.C = kernel.Linear{}, p.C/unit/unit
		if d.IntN(2) == 0 {
			p.Kernel, p.C = kernel.RBF{Sigma: unit * d.scale(1e-6, 1e3)}, d.scale(1e-6, 1e9)
		}
		for i, at := range p.Points {
			p.Points[i] = geom.Point{X: at.X * unit, Y: at.Y * unit}
		}
		checkOptimal(t, p, mustSolve(t, p, Settings{}))
	})
}

func TestOptimalInTheHardCorners(t *testing.T) {
	for name, p := range map[string]svm{
		"degree 8":            generated("checkerboard", 2000, 0.5, kernel.NewPoly(8, 3), 1e4),
		"a growing basis":     generated("checkerboard", 700, 0.5, kernel.RBF{Sigma: 0.1}, 1e4),
		"a churning basis":    generated("checkerboard", 1200, 0.4, kernel.RBF{Sigma: 0.12}, 1e4),
		"nearly all free":     generated("spirals", 1000, 0.5, kernel.RBF{Sigma: 0.02}, 10),
		"more than the cache": generated("xor", 3001, 0.3, kernel.RBF{Sigma: 0.3}, 100),
	} {
		t.Run(name, func(t *testing.T) { checkOptimal(t, p, mustSolve(t, p, Settings{})) })
	}
}

// With three rows cached, the basis members' rows are evaluated as they are needed.
func TestOptimalWithABasisLargerThanTheCache(t *testing.T) {
	p := generated("moons", 201, 0.4, kernel.RBF{Sigma: 0.2}, 1e3)
	s := &state{clock: clock{ctx: t.Context()}}
	s.start(p.posed())
	s.gram.(*kernelGram).capacity = 3
	plan := newPlan(s, 0, 0)
	plan.search(s)
	s.refresh()
	found := s.solution(s.r)
	checkTruthful(t, p, found)
	if found.Violation > exact {
		t.Errorf("violation %g", found.Violation)
	}
}
