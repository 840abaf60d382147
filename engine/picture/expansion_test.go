package picture_test

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
	"kernelscope/engine/picture"
	"kernelscope/engine/solver"
)

// enclosure is a machine that the engine knows nothing about: it ignores the
// labels, its coefficients do not add up to 0, and its margins are not at ±1.
type enclosure struct{}

func (enclosure) Traits() machine.Traits { return machine.Traits{Task: machine.Detect, Edge: 0.25} }

func (enclosure) Pose(in machine.Input) solver.Problem {
	all := func(v float64) []float64 { return slices.Repeat([]float64{v}, len(in.Points)) }
	return solver.Problem{Points: in.Points, Kernel: in.Kernel, Linear: all(0), Lower: all(0), Upper: all(1), Start: all(0.21)}
}

func (e enclosure) Learn(ctx context.Context, in machine.Input, s solver.Settings) (r machine.Result, err error) {
	r.Solution, err = solver.Solve(ctx, e.Pose(in), s)
	return r, err
}

func TestAnyExpansionIsDrawnTruly(t *testing.T) {
	shifted := moved(generate("moons", 50, 0.1, 1), func(p geom.Point) geom.Point { return geom.Point{X: 0.3*p.X + 0.8, Y: 0.3*p.Y + 0.7} })
	for _, name := range kernelNames {
		t.Run(name, func(t *testing.T) {
			m := fit(t, engine.Problem{Sample: shifted, Kernel: kernels[name], C: 1, Machine: enclosure{}})
			p := draw(t, m, picture.Options{Window: window})
			for i, q := range m.Points {
				want := m.B
				for j, a := range m.Coef {
					want += a * m.Kernel.Eval(m.Points[j], q)
				}
				if got := p.Lift.Normal.Dot(p.Lift.Points[i]) + p.Lift.Offset; math.Abs(got-want) > 1e-7*(1+math.Abs(m.B)) {
					t.Fatalf("the plane gives %g at point %d, and the expansion %g", got, i, want)
				}
			}
			for k, level := range []picture.Level{p.Lower, p.Boundary, p.Upper} {
				for _, v := range slices.Concat(level.Lines...) {
					checkOnLevel(t, m, v, 0.25*float64(k-1))
				}
			}
		})
	}
}

// Only the nodes near a costly kernel's contours are evaluated, so this looks at the others.
func TestSparseGridsMissNoRegion(t *testing.T) {
	for seed, g := range datasets.Generators {
		for _, name := range []string{"laplacian", "laplacian-0.03", "laplacian-10"} {
			m := train(t, g.Train(150, 0.3, int64(seed)), kernels[name], math.Pow(10, float64(seed-1)))
			p := draw(t, m, picture.Options{Window: window})
			r := rand.New(rand.NewPCG(uint64(seed), 1))
			for range 1500 {
				q := anywhere(r)
				f := m.Decision(q)
				for level, beyond := range map[*picture.Level]float64{&p.Boundary: f, &p.Upper: f - 1, &p.Lower: -1 - f} {
					if math.Abs(beyond) > 1e-3 && encloses(level.Region, q) != (beyond > 0) && distance(level.Lines, q) > 0.011 {
						t.Errorf("%s on %s: %v, with f = %g, is in the wrong region", name, g.Name, q, f)
					}
				}
			}
		}
	}
}
