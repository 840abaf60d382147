package picture_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"
	"weak"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine"
	"kernelscope/engine/contour"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/picture"
	"kernelscope/locale"
)

// expansion is a model's f from its definition, one Eval at a time.
func expansion(m *engine.Model, p geom.Point) float64 {
	sum := m.B
	for i, a := range m.Coef {
		if a != 0 {
			sum += a * m.Kernel.Eval(m.Scaler.Apply(m.Points[i]), m.Scaler.Apply(p))
		}
	}
	if m.Traits.Task == machine.Regress {
		return sum - p.Y
	}
	return sum
}

// vote is a committee's answer from its definition. It is not plain where rounding decides.
func vote(m *engine.Model, p geom.Point) (winner int, tied, plain bool) {
	votes, sums := make([]float64, m.Classes), make([]float64, m.Classes)
	for _, member := range m.Members() {
		f, against, class := expansion(member, p), member.Pair[0], member.Pair[1]
		if sums[class] += f; f > 0 {
			votes[class]++
		} else if !m.OneVsRest {
			votes[against]++
		}
		if !m.OneVsRest {
			sums[against] -= f
		}
	}
	most := floats.Max(votes)
	for class, count := range votes {
		if count < most && !m.OneVsRest {
			sums[class] = math.Inf(-1)
		}
	}
	top := floats.Max(sums)
	return floats.MaxIdx(sums), floats.Count(func(count float64) bool { return count == most }, votes) > 1,
		floats.Count(func(sum float64) bool { return sum > top-1e-6 }, sums) == 1
}

func defaultMachine(family machine.Family) machine.Machine {
	values := map[string]float64{}
	for _, p := range family.Params {
		values[p.Name] = p.Default
	}
	return family.Build(machine.Spec{Params: values})
}

func scatter(count int) (places []geom.Point) {
	r := rand.New(rand.NewPCG(15, 15))
	for range count {
		places = append(places, geom.Point{X: 2.7*r.Float64() - 1.35, Y: 2.7*r.Float64() - 1.35})
	}
	return places
}

func checkPlane(t *testing.T, m *engine.Model, l picture.Lift, normal geom.Vec3, offset float64, plane []geom.Vec3) {
	t.Helper()
	size := 1 + floats.Norm(m.Coef, 1)
	for i, p := range slices.Concat(m.Points, scatter(10)) {
		lifted := l.At(p)
		if i < len(m.Points) {
			lifted = l.Points[i]
		}
		if got, want := normal.Dot(lifted)+offset, expansion(m, p); math.Abs(got-want) > 1e-7*size {
			t.Fatalf("the %s plane gives %g at %v, where f is %g", l.Kind, got, p, want)
		}
	}
	for _, v := range plane {
		if got := normal.Dot(v) + offset; math.Abs(got-m.Threshold) > 1e-7*size {
			t.Fatalf("a corner of the plane has f = %g", got)
		}
	}
}

func TestEveryMachineIsDrawnTrulyUnderEveryKernel(t *testing.T) {
	for _, family := range machine.Families {
		for round, name := range []string{"linear", "paraboloid", "cubic", "rbf", "laplacian", "tanh"} {
			t.Run(family.Name+" "+name, func(t *testing.T) {
				problem := engine.Problem{
					Sample: generate("moons", 60, 0.15, int64(round)), Kernel: kernels[name], C: 3, Machine: defaultMachine(family),
					Standardize: round%2 == 1, Threshold: []float64{0, 0.4, -1.3}[round%3],
				}
				m, err := engine.Train(t.Context(), problem, engine.Settings{})
				if refusal, ok := errors.AsType[*locale.Error](err); ok && refusal.Key == "error.machine.definite" && name == "tanh" {
					return
				} else if err != nil {
					t.Fatal(err)
				}
				for _, o := range []picture.Options{{}, {Upright: true}, {Height: true}} {
					o.Window, o.Slack = window, true
					p := draw(t, m, o)
					checkPlane(t, m, p.Lift, p.Lift.Normal, p.Lift.Offset, p.Lift.Plane)
					checkRegions(t, m, p)
					checkSticks(t, m, p)
					if p.Lift.Origin != nil && math.Abs(p.Lift.Normal.Dot(*p.Lift.Origin)+p.Lift.Offset-m.B) > 1e-6 {
						t.Errorf("f at the origin is not b")
					}
				}
			})
		}
	}
}

func checkRegions(t *testing.T, m *engine.Model, p *picture.Picture) {
	t.Helper()
	edge, lines := m.Traits.Edge, slices.Concat(p.Boundary.Lines, p.Upper.Lines, p.Lower.Lines)
	low, high := m.Threshold, m.Threshold
	if edge > 0 {
		low, high = min(low, -edge), max(high, edge)
	}
	for _, q := range slices.Concat(m.Points, scatter(150)) {
		f := expansion(m, q)
		for level, beyond := range map[*picture.Level]float64{&p.Boundary: f - m.Threshold, &p.Upper: f - high, &p.Lower: low - f} {
			if math.Abs(beyond) > 1e-3 && encloses(level.Region, q) != (beyond > 0) && distance(lines, q) > 0.003 {
				t.Fatalf("%v, with f = %g, is in the wrong region", q, f)
			}
		}
	}
	for _, q := range slices.Concat(p.Contours...) {
		f := expansion(m, q)
		if !slices.ContainsFunc(m.Traits.Contours, func(level float64) bool { return math.Abs(f-level) < 1e-3*edge }) {
			t.Fatalf("a contour passes through f = %g, which is none of %v", f, m.Traits.Contours)
		}
	}
}

func TestAStickEndsOnAMarginThatIsOnlyACusp(t *testing.T) {
	m := fit(t, engine.Problem{Sample: generate("checkerboard", 200, 0.05, 1), Kernel: kernel.Laplacian{Sigma: 0.1}, C: 1})
	p := draw(t, m, picture.Options{Window: window, Slack: true})
	checkSticks(t, m, p)
	if !slices.ContainsFunc(p.Sticks, func(s geom.Polyline) bool { return slices.Contains(m.Points, s[1]) }) {
		t.Errorf("none of %d sticks ends on a support vector", len(p.Sticks))
	}
}

// Each stick changes f by ξ, and ends on a margin.
func checkSticks(t *testing.T, m *engine.Model, p *picture.Picture) {
	t.Helper()
	count, l, scores := 0, p.Lift, make([]float64, len(m.Points))
	gap := func(a, b geom.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
	for i, q := range m.Points {
		f := expansion(m, q)
		scores[i] = f
		slack := map[machine.Task]func() float64{
			machine.Classify: func() float64 { return 1 - m.Labels[i]*f },
			machine.Regress:  func() float64 { return math.Abs(f) - m.Traits.Edge },
			machine.Detect:   func() float64 { return -f },
		}[m.Traits.Task]
		if m.Bounded() && l.HasPlane && slack() > 1e-3 {
			count++
			if !slices.ContainsFunc(l.Sticks, func(s []geom.Vec3) bool {
				return s[0] == l.Points[i] && math.Abs(math.Abs(l.Normal.Dot(s[1])-l.Normal.Dot(s[0]))-slack()) < 1e-6
			}) {
				t.Fatalf("point %d has no stick of length %g", i, slack())
			}
		}
	}
	for _, stick := range p.Sticks {
		if length := gap(stick[0], stick[1]); m.Traits.Task == machine.Classify {
			level, least := 1.0, distance(p.Upper.Lines, stick[0])
			if expansion(m, stick[1]) < 0 {
				level, least = -1, distance(p.Lower.Lines, stick[0])
			}
			for i, score := range scores {
				if math.Abs(score-level) < 1e-4 {
					least = min(least, gap(stick[0], m.Points[i]))
				}
			}
			if length > least+1e-9 {
				t.Fatalf("a stick of length %g passes a margin at %g", length, least)
			}
		}
		if f := expansion(m, stick[1]); math.Abs(math.Abs(f)-m.Traits.Edge) > 0.03 {
			t.Fatalf("a stick ends at f = %g", f)
		}
	}
	if !m.Bounded() && len(l.Sticks) > 0 || m.Traits.Task == machine.Regress && len(p.Sticks) < count {
		t.Errorf("%d flat and %d lifted sticks for %d points with slack", len(p.Sticks), len(l.Sticks), count)
	}
}

// tinted reports whether a class's region shows at a place. One with no lines of its own lies under the others.
func tinted(f *picture.Flat, class int, p geom.Point) bool {
	holds := func(l picture.Level) bool { return encloses(l.Region, p) }
	ground := class == len(f.Classes)-1 && f.Classes[class].Lines == nil
	return holds(f.Classes[class]) && (!ground || !slices.ContainsFunc(f.Classes[:class], holds))
}

func TestEveryPlaceLiesInTheRegionOfItsVote(t *testing.T) {
	ties := 0
	for round := range 24 {
		name := []string{"linear", "paraboloid", "rbf", "rbf-0.1", "laplacian", "tanh"}[round%6]
		sample := generate([]string{"three", "five"}[round/6%2], 90, 0.25, int64(round))
		m := fit(t, engine.Problem{Sample: sample, Kernel: kernels[name], C: 2, OneVsRest: round >= 12})
		p := draw(t, m, picture.Options{Window: window, Together: true})
		var borders []geom.Polyline
		for _, class := range p.Classes {
			borders = append(borders, class.Lines...)
		}
		for i, q := range slices.Concat(m.Points, scatter(200)) {
			winner, tied, plain := vote(m, q)
			for class := range p.Classes {
				if tinted(&p.Flat, class, q) != (class == winner) && plain && (i < len(m.Points) || distance(borders, q) > 0.01) {
					t.Fatalf("round %d: place %d, %v, of class %d is misplaced for class %d", round, i, q, winner, class)
				}
			}
			// A sliver of ties along a border may be narrower than a cell.
			if encloses(p.Ties, q) != tied && distance(slices.Concat(borders, p.Ties), q) > 0.017 {
				t.Fatalf("round %d: at %v, tied is %v", round, q, tied)
			} else if tied {
				ties++
			}
		}
		if want := map[bool]int{true: 3}[m.Classes == 3 && name != "tanh"]; len(p.Lift.Others) != want {
			t.Fatalf("round %d has %d planes", round, len(p.Lift.Others))
		}
		for _, o := range p.Lift.Others {
			checkPlane(t, o.Model, p.Lift, o.Normal, o.Offset, o.Plane)
		}
		if alone := draw(t, m, picture.Options{Window: window}); len(p.Lift.Others) == 0 {
			checkPlane(t, m, p.Lift, p.Lift.Normal, p.Lift.Offset, p.Lift.Plane)
			if !p.Whole || !reflect.DeepEqual(p.Lift.Member, &alone.Flat) || !reflect.DeepEqual(p.Lift.Curve, alone.Lift.Curve) {
				t.Fatalf("round %d: the lift is not the first member's", round)
			}
		}
	}
	if ties == 0 {
		t.Error("no tie was met")
	}
}

// With so many terms, the borders are traced on sums whose distant part is interpolated.
func TestACommitteesBordersLieWhereItsVoteTurns(t *testing.T) {
	const step = 3e-4
	radial := []kernel.Kernel{kernel.Laplacian{Sigma: 0.03}, kernel.Laplacian{Sigma: 0.3}, kernel.Laplacian{Sigma: 3}, kernel.RBF{Sigma: 0.1}, kernel.RBF{Sigma: 0.2}}
	for round, k := range slices.Repeat(radial, 2) {
		learner := []machine.Machine{machine.SVM{}, machine.Perceptron{Epochs: 20}}[round/len(radial)]
		m := fit(t, engine.Problem{Sample: generate("three", 450, 0.4, int64(round)), Kernel: k, C: 50, Machine: learner, OneVsRest: round%2 == 0})
		// The vote can turn only where a member's f changes sign, or two classes' sums change places.
		standing := func(x, y float64) (signs []bool) {
			var scores []float64
			var tally engine.Tally
			for _, member := range m.Members() {
				scores = append(scores, member.Decision(geom.Point{X: x, Y: y}))
			}
			m.Committee.Count(&tally, scores)
			for k, sum := range tally.Sums {
				signs = append(signs, scores[k] > 0 && !m.OneVsRest, sum > tally.Sums[(k+1)%3])
			}
			return signs
		}
		// A speck round a lone point is drawn larger than it is.
		lines := slices.DeleteFunc(draw(t, m, picture.Options{Window: window, Together: true}).Borders(), func(line geom.Polyline) bool { return geom.Bounds(line).Width() < 0.02 })
		for _, v := range slices.Concat(lines...) {
			here, turns := standing(v.X, v.Y), false
			for _, d := range []geom.Point{{X: step}, {X: -step}, {Y: step}, {Y: -step}} {
				turns = turns || !slices.Equal(here, standing(v.X+d.X, v.Y+d.Y))
			}
			if !turns {
				t.Errorf("round %d: the vote does not turn at %v", round, v)
			}
		}
		if vertices(lines) < 100 {
			t.Errorf("round %d has only %d vertices", round, vertices(lines))
		}
	}
}

// The view is of orthonormal directions if each normal has the length of its w.
func TestTwoMachinesShareOneTrueView(t *testing.T) {
	for _, k := range []kernel.Kernel{kernels["rbf"], kernels["cubic"], kernels["paraboloid"], kernel.NewPoly(1, 2)} {
		problem := engine.Problem{Sample: generate("moons", 60, 0.2, 3), Kernel: k, C: 3}
		m := fit(t, problem)
		problem.Machine = machine.Perceptron{Epochs: 3}
		other := fit(t, problem)
		l := draw(t, m, picture.Options{Window: window, With: other}).Lift
		checkPlane(t, m, l, l.Normal, l.Offset, l.Plane)
		checkPlane(t, other, l, l.Others[0].Normal, l.Others[0].Offset, l.Others[0].Plane)
		square := 0.0
		for i, p := range other.Points {
			square += other.Coef[i] * (expansion(other, p) - other.B)
		}
		if got := l.Others[0].Normal.Dot(l.Others[0].Normal); l.Kind == picture.Span && math.Abs(got-square) > 1e-6*square {
			t.Errorf("%v: the second normal's square is %g, and w's %g", k, got, square)
		}
	}
}

func TestARegressionIsBrokenAtPolesAndBlankWhereUndefined(t *testing.T) {
	var sample geom.Sample
	for _, x := range contour.Steps(-0.9, 1.2, 40) {
		sample.Points = append(sample.Points, geom.Point{X: x, Y: 0.05/(x-0.3) + 0.1*math.Sqrt(x+1)})
	}
	m := fit(t, engine.Problem{Sample: sample, Kernel: parse("1/(x-0.3)", "sqrt(x+1)", "1"), C: 100, Machine: machine.SVR{Epsilon: 0.01}})
	p := draw(t, m, picture.Options{Window: window})
	if len(p.Boundary.Lines) != 2 || !encloses(p.Undefined, geom.Point{X: -1.01}) || encloses(p.Undefined, geom.Point{X: -0.99}) {
		t.Fatalf("%d lines, and undefined in %v", len(p.Boundary.Lines), p.Undefined)
	}
	for _, x := range contour.Steps(-0.98, 1.3, 500) {
		if q := (geom.Point{X: x, Y: m.Decision(geom.Point{X: x})}); window.Contains(q) && distance(p.Boundary.Lines, q) > 0.002 {
			t.Fatalf("the curve misses %v", q)
		}
	}
}

func TestADrawnCommitteeIsFreedByTheNextCollection(t *testing.T) {
	problem := engine.Problem{Kernel: kernel.RBF{Sigma: 0.5}, C: 1}
	problem.Classes, problem.Points, problem.Labels = 3, []geom.Point{{X: -0.5}, {X: 0.5}, {Y: 0.5}}, []float64{0, 1, 2}
	m, err := engine.Train(t.Context(), problem, engine.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	// An earlier collection would hide what is kept until the second.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	draw(t, m, picture.Options{Window: geom.Window{XMin: -1, XMax: 1, YMin: -1, YMax: 1}, Together: true})
	kept := weak.Make(m)
	if runtime.GC(); kept.Value() != nil {
		t.Error("the model is still in memory")
	}
}
