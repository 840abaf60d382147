package picture_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/picture"
)

// eachScene runs a test on seeded scenes of every kernel.
func eachScene(t *testing.T, rounds int, test func(t *testing.T, m *engine.Model, r *rand.Rand)) {
	for k, name := range kernelNames {
		for round := range rounds {
			r := rand.New(rand.NewPCG(uint64(k), uint64(round)))
			data := datasets.Generators[r.IntN(len(datasets.Generators))]
			n, c := 20+r.IntN(130), math.Pow(10, 4*r.Float64()-2)
			t.Run(fmt.Sprintf("%s/%d/%s/n=%d/C=%.2g", name, round, data.Name, n, c), func(t *testing.T) {
				sample := data.Train(n, 0.2*r.Float64(), int64(round))
				test(t, fit(t, engine.Problem{Sample: sample, Kernel: kernels[name], C: c, Standardize: round%3 == 2}), r)
			})
		}
	}
}

func anywhere(r *rand.Rand) geom.Point {
	return geom.Point{X: 2.8*r.Float64() - 1.4, Y: 2.8*r.Float64() - 1.4}
}

func TestEveryPictureIsTrue(t *testing.T) {
	eachScene(t, 6, func(t *testing.T, m *engine.Model, r *rand.Rand) {
		p := draw(t, m, picture.Options{Window: window, Height: r.IntN(4) == 0})
		checkPicture(t, m, p)
		for k, level := range []picture.Level{p.Lower, p.Boundary, p.Upper} {
			for _, line := range level.Lines {
				for _, v := range line {
					checkOnLevel(t, m, v, float64(k-1))
				}
			}
		}
		for range 100 {
			q := anywhere(r)
			f := m.Decision(q)
			if got := p.Lift.Normal.Dot(p.Lift.At(q)) + p.Lift.Offset; math.Abs(got-f) > 1e-7*(1+math.Abs(f)) {
				t.Fatalf("at %v the lift gives %g, and f is %g", q, got, f)
			}
			if math.Abs(f) > 1e-6 && encloses(p.Boundary.Region, q) != (f > 0) && distance(p.Boundary.Lines, q) > 0.005 {
				t.Fatalf("%v, with f = %g, is in the wrong region", q, f)
			}
		}
	})
}

// checkOnLevel allows a vertex a small error in f, or else a tiny one in place.
func checkOnLevel(t *testing.T, m *engine.Model, v geom.Point, level float64) {
	t.Helper()
	const step = 1e-5
	low, high := math.Inf(1), math.Inf(-1)
	for _, d := range []geom.Point{{}, {X: step}, {X: -step}, {Y: step}, {Y: -step}} {
		f := m.Decision(geom.Point{X: v.X + d.X, Y: v.Y + d.Y})
		low, high = min(low, f), max(high, f)
	}
	if level < low-2e-6 || level > high+2e-6 {
		t.Fatalf("vertex %v of level %g has f = %g", v, level, m.Decision(v))
	}
}

func TestSheetAndPointsAgreeWithAt(t *testing.T) {
	eachScene(t, 2, func(t *testing.T, m *engine.Model, r *rand.Rand) {
		l := draw(t, m, picture.Options{Window: window, Draft: r.IntN(2) == 0}).Lift
		same := func(p geom.Point, v geom.Vec3) {
			for k, want := range l.At(p) {
				if !(math.Abs(v[k]-want) <= 1e-6*(l.Box.Max[k]-l.Box.Min[k]+math.Abs(want))) {
					t.Fatalf("%v is lifted to %v, and At gives %v", p, v, l.At(p))
				}
			}
		}
		for i, p := range m.Points {
			same(p, l.Points[i])
		}
		step := window.Width() / float64(l.Sheet.Size-1)
		for i, v := range l.Sheet.Vertices {
			same(geom.Point{X: window.XMin + step*float64(i%l.Sheet.Size), Y: window.YMin + step*float64(i/l.Sheet.Size)}, v)
		}
	})
}

func TestMarginsPassThroughTheirSupportVectors(t *testing.T) {
	for _, name := range []string{"linear", "cubic", "rbf", "paraboloid", "tanh"} {
		m := train(t, generate("moons", 200, 0.2, 3), kernels[name], 10)
		p, seen := draw(t, m, picture.Options{Window: window}), 0
		for i, point := range m.Points {
			if m.Role(i, m.Decision(point)) != engine.OnMargin {
				continue
			}
			seen++
			margin := map[float64]picture.Level{1: p.Upper, -1: p.Lower}[m.Labels[i]]
			if gap := distance(margin.Lines, point); gap > window.Width()/1000 {
				t.Errorf("%s: the margin misses point %d by %g", name, i, gap)
			}
		}
		if seen == 0 {
			t.Errorf("%s: no point is on the margin", name)
		}
	}
}
