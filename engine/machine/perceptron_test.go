package machine_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/solver"
)

// byDefinition returns the points at which the perceptron errs, in turn, and how many it ends by getting wrong.
func byDefinition(p engine.Problem, epochs int) (mistakes []int, coef []float64, b, wrong float64, clean bool) {
	coef = make([]float64, len(p.Points))
	errs := func(i int) bool {
		f := 0.0
		for j, a := range coef {
			f += a * p.Kernel.Eval(p.Points[j], p.Points[i])
		}
		return p.Labels[i]*(f+b) <= 0
	}
	for epoch := 0; epoch < epochs && !clean; epoch++ {
		clean = true
		for i, y := range p.Labels {
			if errs(i) {
				coef[i], b, mistakes, clean = coef[i]+y, b+y, append(mistakes, i), false
			}
		}
	}
	for i := range coef {
		if errs(i) {
			wrong++
		}
	}
	return mistakes, coef, b, wrong, clean
}

func TestThePerceptronFollowsItsDefinition(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 5))
	for round := range 200 {
		p, epochs := engine.Problem{Sample: moons(4+r.IntN(50), int64(round)), C: 1}, 1+r.IntN(30)
		p.Kernel = []kernel.Kernel{kernel.RBF{Sigma: 0.4}, kernel.Laplacian{Sigma: 0.3}, kernel.Tanh{Gamma: 1, Offset: -1}, kernel.NewPoly(8, 1), kernel.NewPoly(3, -1)}[round%5]
		if round%2 == 0 {
			// On whole numbers f is often exactly 0.
			p.Kernel = kernel.NewPoly(1+r.IntN(4), float64(r.IntN(3)))
			for i, q := range p.Points {
				p.Points[i] = geom.Point{X: math.Round(2 * q.X), Y: math.Round(2 * q.Y)}
			}
		}
		p.Machine = machine.Perceptron{Epochs: epochs}
		var seen []int
		m, err := engine.Train(t.Context(), p, engine.Settings{Observe: func(step solver.Step, _ func() solver.Solution) { seen = append(seen, step.Changed...) }})
		if err != nil {
			t.Fatal(err)
		}
		mistakes, coef, b, wrong, clean := byDefinition(p, epochs)
		if !slices.Equal(seen, mistakes) || !slices.Equal(m.Coef, coef) || m.B != b || m.Iterations != len(mistakes) || m.Objective != wrong || m.Converged != clean {
			t.Errorf("%s:\n got %+v\nwant %v, %v, %v", describe(p), m.Solution, coef, b, wrong)
		}
		if start, _ := engine.Train(t.Context(), p, engine.Settings{Target: math.MaxFloat64}); start.Converged || len(start.Support) > 0 || start.Objective != float64(len(coef)) {
			t.Errorf("%s starts at %+v", describe(p), start.Solution)
		}
	}
}

// The larger has more mistaken points than there is room to keep rows for.
func TestThePerceptronFollowsItsDefinitionOverManyPoints(t *testing.T) {
	for n, epochs := range map[int]int{203: 20, 4500: 1} {
		p := engine.Problem{Sample: moons(n, 1), Kernel: kernel.RBF{Sigma: 0.5}, C: 1, Machine: machine.Perceptron{Epochs: epochs}}
		rand.New(rand.NewPCG(1, 2)).Shuffle(n, func(i, j int) { p.Labels[i], p.Labels[j] = p.Labels[j], p.Labels[i] })
		m := train(t, p)
		if _, coef, b, wrong, _ := byDefinition(p, epochs); !slices.Equal(m.Coef, coef) || m.B != b || m.Objective != wrong {
			t.Errorf("%d points: b is %v with %v wrong, and by definition %v with %v", n, m.B, m.Objective, b, wrong)
		}
	}
}
