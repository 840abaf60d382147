package picture_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/picture"
)

func minus(a, b geom.Vec3) geom.Vec3 { return geom.Vec3{a[0] - b[0], a[1] - b[1], a[2] - b[2]} }

func TestEachKernelGetsItsKindOfView(t *testing.T) {
	for name, want := range map[string]struct {
		kind    picture.Kind
		upright bool
	}{
		"linear": {picture.Map, true}, "affine": {picture.Map, true}, "paraboloid": {picture.Map, true},
		"quadratic": {picture.Map, false}, "twisted": {picture.Map, false},
		"cubic": {picture.Projection, false}, "rbf": {picture.Projection, false},
		"indefinite": {picture.Height, true}, "sigmoid": {picture.Height, true}, "tanh": {picture.Height, true},
	} {
		l := draw(t, train(t, generate("moons", 60, 0.1, 1), kernels[name], 1), picture.Options{Window: window}).Lift
		if l.Kind != want.kind || l.Upright != want.upright || !l.HasPlane || len(l.Plane) < 3 {
			t.Errorf("%s: kind %s, upright %t, plane %v", name, l.Kind, l.Upright, l.Plane)
		}
		if floor := (geom.Window{XMin: l.Box.Min[0], XMax: l.Box.Max[0], YMin: l.Box.Min[1], YMax: l.Box.Max[1]}); l.Upright && floor != window {
			t.Errorf("%s: the floor is %v", name, floor)
		}
		if name == "linear" && l.Box.Min[2] != -l.Box.Max[2] {
			t.Errorf("the flat sheet is not in the middle of %v", l.Box)
		}
	}
}

// In a true view, Σ αᵢyᵢ·(lifted point) is the normal. With the plane's equation,
// that makes the same α optimal for a linear SVM on the 3D points.
func TestALinearSVMOnTheLiftIsTheKernelSVM(t *testing.T) {
	eachScene(t, 3, func(t *testing.T, m *engine.Model, _ *rand.Rand) {
		l := draw(t, m, picture.Options{Window: window}).Lift
		if l.Kind == picture.Height || !l.HasPlane {
			return
		}
		var w geom.Vec3
		for i, p := range l.Points {
			for k := range w {
				w[k] += m.Alpha[i] * m.Labels[i] * p[k]
			}
		}
		norm, miss := math.Sqrt(l.Normal.Dot(l.Normal)), minus(w, l.Normal)
		if math.Sqrt(miss.Dot(miss)) > 1e-5*norm {
			t.Errorf("w is %v, and the normal %v", w, l.Normal)
		}
		if width, _ := m.Margin(); math.Abs(width*norm-2) > 1e-9 {
			t.Errorf("the margin is %g wide, and %g in the view", width, 2/norm)
		}
	})
}

// The cubic's features are known, so the projection's three rows can be recovered.
func TestProjectionIsOrthonormal(t *testing.T) {
	k := kernel.NewPoly(3, 1)
	m := train(t, generate("moons", 500, 0.2, 1), k, 10)
	l := draw(t, m, picture.Options{Window: window}).Lift
	features, lifted := mat.NewDense(len(m.Points), k.Dim(), nil), mat.NewDense(len(m.Points), 3, nil)
	for i, p := range m.Points {
		k.Features(features.RawRowView(i), p)
		lifted.SetRow(i, l.Points[i][:])
	}
	var directions, products mat.Dense
	if err := directions.Solve(features, lifted); err != nil {
		t.Fatal(err)
	}
	products.Mul(directions.T(), &directions)
	if !mat.EqualApprox(&products, mat.NewDiagDense(3, []float64{1, 1, 1}), 1e-8) {
		t.Errorf("the directions' dot products are\n%v", mat.Formatted(&products))
	}
}

func TestAViewNeverStretchesADistance(t *testing.T) {
	eachScene(t, 3, func(t *testing.T, m *engine.Model, r *rand.Rand) {
		l := draw(t, m, picture.Options{Window: window}).Lift
		if l.Kind == picture.Height {
			return
		}
		for range 200 {
			i, j := r.IntN(len(m.Points)), r.IntN(len(m.Points))
			a, b, shown := m.Scaler.Apply(m.Points[i]), m.Scaler.Apply(m.Points[j]), minus(l.Points[i], l.Points[j])
			square := m.Kernel.Eval(a, a) + m.Kernel.Eval(b, b) - 2*m.Kernel.Eval(a, b)
			if got := shown.Dot(shown); got > square*(1+1e-4)+1e-12 || l.Kind == picture.Map && got < square-1e-9 {
				t.Fatalf("a squared distance of %g is shown as %g", square, got)
			}
		}
	})
}

func TestProjectionMovesSmoothlyAndKeepsItsOrientation(t *testing.T) {
	s := generate("circles", 300, 0.08, 1)
	var last []geom.Vec3
	for sigma := 0.15; sigma < 1; sigma *= 1.04 {
		l := draw(t, train(t, s, kernel.RBF{Sigma: sigma}, 10), picture.Options{Window: window, Draft: true}).Lift
		sides := minus(l.Box.Max, l.Box.Min)
		var alongX, alongY float64
		for i, p := range s.Points {
			alongX, alongY = alongX+p.X*l.Points[i][0], alongY+p.Y*l.Points[i][1]
			for k := 0; k < 2 && last != nil; k++ {
				if math.Abs(l.Points[i][k]-last[i][k]) > 0.04*sides[k] {
					t.Fatalf("σ = %g: point %d jumps from %v to %v", sigma, i, last[i], l.Points[i])
				}
			}
		}
		if alongX <= 0 || alongY <= 0 {
			t.Fatalf("σ = %g: the view is mirrored", sigma)
		}
		last = l.Points
	}
}

func TestProjectionDropsAVanishingDirection(t *testing.T) {
	// Two points span one direction, and it is w.
	s := geom.Sample{Points: []geom.Point{{X: -0.5, Y: 0.1}, {X: 0.5, Y: 0.3}}, Labels: []float64{1, -1}}
	for _, name := range []string{"rbf", "rbf-10", "cubic"} {
		m := train(t, s, kernels[name], 100)
		p := draw(t, m, picture.Options{Window: window})
		checkPicture(t, m, p)
		if slices.ContainsFunc(p.Lift.Sheet.Vertices, func(v geom.Vec3) bool { return v[0] != 0 || v[1] != 0 }) {
			t.Errorf("%s: rounding noise was taken for a direction", name)
		}
	}
}

func TestPlanesAreConvexPolygonsInOrder(t *testing.T) {
	eachScene(t, 2, func(t *testing.T, m *engine.Model, _ *rand.Rand) {
		l := draw(t, m, picture.Options{Window: window, Draft: true}).Lift
		for _, polygon := range [][]geom.Vec3{l.LowerPlane, l.Plane, l.UpperPlane} {
			var turns []float64
			for i, p := range polygon {
				a, b := minus(polygon[(i+1)%len(polygon)], p), minus(polygon[(i+2)%len(polygon)], p)
				turns = append(turns, l.Normal.Dot(geom.Vec3{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}))
			}
			if len(turns) > 0 && slices.Min(turns)*slices.Max(turns) <= 0 {
				t.Errorf("%v turns both ways", polygon)
			}
		}
	})
}

func TestCurveLiesInThePlaneAndFollowsTheSheet(t *testing.T) {
	m := train(t, generate("blobs", 60, 0.1, 1), kernels["twisted"], 1)
	p := draw(t, m, picture.Options{Window: window})
	for k, line := range p.Boundary.Lines {
		for i, v := range p.Lift.Curve[k] {
			if f := p.Lift.Normal.Dot(v) + p.Lift.Offset; math.Abs(f) > 1e-6 {
				t.Fatalf("f = %g on the curve", f)
			}
			if i > 0 && math.Hypot(line[i].X-line[i-1].X, line[i].Y-line[i-1].Y) > window.Width()/30 {
				t.Fatalf("the segment to %v is too long to follow the sheet", line[i])
			}
		}
	}
	if len(p.Lift.Curve) == 0 {
		t.Error("there is no curve")
	}
}
