package picture_test

import (
	"maps"
	"math"
	"slices"
	"testing"
	"time"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/picture"
)

var window = geom.Window{XMin: -1.4, XMax: 1.4, YMin: -1.4, YMax: 1.4}

// laplace is a kernel that the engine knows nothing about.
type laplace struct{}

func (laplace) Eval(a, b geom.Point) float64 {
	return math.Exp(-2 * (math.Abs(a.X-b.X) + math.Abs(a.Y-b.Y)))
}
func (laplace) Definite() bool { return true }

var kernels = map[string]kernel.Kernel{
	"linear":         kernel.Linear{},
	"affine":         kernel.NewPoly(1, 2),
	"quadratic":      kernel.NewPoly(2, 0),
	"cubic":          kernel.NewPoly(3, 1),
	"octic":          kernel.NewPoly(8, 1),
	"indefinite":     kernel.NewPoly(3, -1),
	"rbf":            kernel.RBF{Sigma: 0.4},
	"rbf-10":         kernel.RBF{Sigma: 10},
	"rbf-0.1":        kernel.RBF{Sigma: 0.1},
	"rbf-0.05":       kernel.RBF{Sigma: 0.05},
	"rbf-0.02":       kernel.RBF{Sigma: 0.02},
	"rbf-1e-3":       kernel.RBF{Sigma: 1e-3},
	"rbf-1e-6":       kernel.RBF{Sigma: 1e-6},
	"laplacian":      kernel.Laplacian{Sigma: 0.4},
	"laplacian-0.03": kernel.Laplacian{Sigma: 0.03},
	"laplacian-10":   kernel.Laplacian{Sigma: 10},
	"unknown":        laplace{},
	"sigmoid":        kernel.Sigmoid{},
	"tanh":           kernel.Tanh{Gamma: 0.5, Offset: -1},
	"tanh-10":        kernel.Tanh{Gamma: 10, Offset: -2},
	"paraboloid":     parse("x", "y", "x^2+y^2"),
	"bump":           parse("x", "y", "exp(-(x^2+y^2))"),
	"twisted":        parse("x*y", "sin(3*x+y)", "y^3"),
}

var kernelNames = slices.Sorted(maps.Keys(kernels))

func parse(u, v, w string) kernel.Kernel {
	k, err := kernel.ParseMap([3]string{u, v, w})
	if err != nil {
		panic(err)
	}
	return k
}

func generate(name string, n int, noise float64, seed int64) geom.Sample {
	g, _ := datasets.Find(name)
	return g.Train(n, noise, seed)
}

func train(t testing.TB, s geom.Sample, k kernel.Kernel, c float64) *engine.Model {
	t.Helper()
	return fit(t, engine.Problem{Sample: s, Kernel: k, C: c})
}

func fit(t testing.TB, p engine.Problem) *engine.Model {
	t.Helper()
	m, err := engine.Train(t.Context(), p, engine.Settings{TimeLimit: 2 * time.Second})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func draw(t testing.TB, m *engine.Model, o picture.Options) *picture.Picture {
	t.Helper()
	p, err := picture.Draw(t.Context(), m, o)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// frame returns a window that holds the points with room to spare.
func frame(points []geom.Point) geom.Window {
	w := geom.Bounds(points)
	dx, dy := 0.1*w.Width(), 0.1*w.Height()
	if dy == 0 {
		dy = dx
	}
	return geom.Window{XMin: w.XMin - dx, XMax: w.XMax + dx, YMin: w.YMin - dy, YMax: w.YMax + dy}
}

func vertices(lines []geom.Polyline) int {
	count := 0
	for _, line := range lines {
		count += len(line)
	}
	return count
}

// encloses applies the even-odd rule, with a ray that runs upwards.
func encloses(rings []geom.Polyline, p geom.Point) bool {
	inside := false
	for _, ring := range rings {
		for i, b := range ring[1:] {
			if a := ring[i]; a.X > p.X != (b.X > p.X) && p.Y-a.Y < (b.Y-a.Y)*((p.X-a.X)/(b.X-a.X)) {
				inside = !inside
			}
		}
	}
	return inside
}

// distance is how far p is from the nearest of the lines.
func distance(lines []geom.Polyline, p geom.Point) float64 {
	nearest := math.Inf(1)
	for _, line := range lines {
		for i, b := range line[1:] {
			a := line[i]
			dx, dy := b.X-a.X, b.Y-a.Y
			share := min(1, max(0, ((p.X-a.X)*dx+(p.Y-a.Y)*dy)/(dx*dx+dy*dy+1e-300)))
			nearest = min(nearest, math.Hypot(a.X+share*dx-p.X, a.Y+share*dy-p.Y))
		}
	}
	return nearest
}

// checkPicture tests all that must hold of every picture.
func checkPicture(t *testing.T, m *engine.Model, p *picture.Picture) {
	t.Helper()
	scores, err := m.Scores(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for i, point := range m.Points {
		if encloses(p.Boundary.Region, point) != (scores[i] > 0) && !encloses(p.TooFine, point) {
			t.Fatalf("point %d, %v, with f = %g, is in the wrong region", i, point, scores[i])
		}
	}
	for _, level := range []picture.Level{p.Boundary, p.Upper, p.Lower, {Region: p.Undefined}} {
		checkLevel(t, level, p.Window)
	}
	checkLift(t, scores, p)
}

func checkLevel(t *testing.T, level picture.Level, w geom.Window) {
	t.Helper()
	segments := map[[2]geom.Point]bool{}
	for _, ring := range level.Region {
		if len(ring) < 3 || ring[0] != ring[len(ring)-1] {
			t.Fatalf("a ring is not closed: %v", ring)
		}
		for i, p := range ring[1:] {
			if !w.Contains(p) {
				t.Fatalf("vertex %v is outside the window", p)
			}
			segments[[2]geom.Point{ring[i], p}] = true
		}
	}
	for _, line := range level.Lines {
		for i, p := range line[1:] {
			if !segments[[2]geom.Point{line[i], p}] {
				t.Fatalf("the region does not follow the line to %v", p)
			}
		}
	}
}

func checkLift(t *testing.T, scores []float64, p *picture.Picture) {
	t.Helper()
	l := p.Lift
	onPlane := func(what string, v geom.Vec3, want float64) {
		size := 1 + math.Abs(want) + 1e-6*math.Abs(l.Offset)
		for k := 0; k < 3 && what == "corner"; k++ {
			size += 1e-6 * math.Abs(l.Normal[k]) * (math.Abs(l.Box.Min[k]) + math.Abs(l.Box.Max[k]))
		}
		if got := l.Normal.Dot(v) + l.Offset; !(math.Abs(got-want) <= 1e-7*size) {
			t.Fatalf("%s %v: the plane gives %g, want %g", what, v, got, want)
		}
		for k := range v {
			if !(l.Box.Min[k] <= v[k] && v[k] <= l.Box.Max[k] && l.Box.Min[k] < l.Box.Max[k]) {
				t.Fatalf("%s %v is not in the box %v", what, v, l.Box)
			}
		}
	}
	for i, v := range l.Points {
		onPlane("point", v, scores[i])
	}
	for level, polygon := range [][]geom.Vec3{l.LowerPlane, l.Plane, l.UpperPlane} {
		for _, v := range polygon {
			onPlane("corner", v, float64(level-1))
		}
	}
	if len(l.Curve) != len(p.Boundary.Lines) || len(l.Sheet.Vertices) != l.Sheet.Size*l.Sheet.Size {
		t.Fatalf("%d curves for %d lines, %d vertices in a sheet of size %d", len(l.Curve), len(p.Boundary.Lines), len(l.Sheet.Vertices), l.Sheet.Size)
	}
	for k, curve := range l.Curve {
		finite := !slices.ContainsFunc(curve, func(v geom.Vec3) bool { return !geom.Finite(v[:]...) })
		if len(curve) != len(p.Boundary.Lines[k]) || !finite {
			t.Fatalf("curve %d is not its line, lifted: %v", k, curve)
		}
	}
}
