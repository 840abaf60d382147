package picture_test

import (
	"fmt"
	"testing"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/picture"
	"kernelscope/engine/solver"
)

// benchmark times a picture from the solution on, the scores included. Run it
// with -cpu 1 for the processor time.
func benchmark(b *testing.B, m *engine.Model, o picture.Options) {
	b.ReportAllocs()
	var p *picture.Picture
	for b.Loop() {
		fresh, err := engine.NewModel(m.Problem, m.Solution)
		if err != nil {
			b.Fatal(err)
		}
		p = draw(b, fresh, o)
	}
	for name, level := range map[string][]picture.Level{"boundary": {p.Boundary}, "margins": {p.Upper, p.Lower}} {
		count := 0
		for _, l := range level {
			count += vertices(l.Region)
		}
		b.ReportMetric(float64(count), name)
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, n := range []int{200, 2000} {
		for _, name := range []string{"linear", "cubic", "rbf", "laplacian", "unknown"} {
			for _, c := range []float64{1, 1e4} {
				b.Run(fmt.Sprintf("%d/%s/C=%g", n, name, c), func(b *testing.B) {
					benchmark(b, train(b, generate("moons", n, 0.25, 1), kernels[name], c), picture.Options{Window: window})
				})
			}
		}
	}
}

func BenchmarkCorners(b *testing.B) {
	for _, name := range kernelNames {
		for _, data := range []string{"moons", "checkerboard"} {
			b.Run(name+"/"+data, func(b *testing.B) {
				benchmark(b, train(b, generate(data, 200, 0.1, 1), kernels[name], 10), picture.Options{Window: window})
			})
		}
	}
}

// allSupport returns a model in which every point is a support vector.
func allSupport(b *testing.B, s geom.Sample, k kernel.Kernel) *engine.Model {
	solution := solver.Solution{Coef: s.Labels, B: 0.01}
	m, err := engine.NewModel(engine.Problem{Sample: s, Kernel: k, C: 1}, solution)
	if err != nil {
		b.Fatal(err)
	}
	return m
}

func BenchmarkAllSupport(b *testing.B) {
	for _, n := range []int{2000, 20000} {
		for _, name := range kernelNames {
			for _, draft := range []bool{true, false} {
				b.Run(fmt.Sprintf("%d/%s/draft=%t", n, name, draft), func(b *testing.B) {
					m := allSupport(b, generate("moons", n, 0.25, 1), kernels[name])
					benchmark(b, m, picture.Options{Window: window, Draft: draft})
				})
			}
		}
	}
}
