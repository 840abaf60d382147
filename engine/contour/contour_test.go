package contour_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"kernelscope/engine/contour"
	"kernelscope/engine/field"
	"kernelscope/engine/geom"
)

const tolerance = 1.0 / 3000

var square = geom.Window{XMin: -1, XMax: 1, YMin: -1, YMax: 1}

func sample(t *testing.T, f func(x, y float64) float64, continuous bool) *contour.Surface {
	t.Helper()
	quality := contour.Quality{Size: contour.MaxSize, Tolerance: tolerance, Precision: 1e-3, Continuous: continuous}
	s, err := contour.Sample(t.Context(), field.Func(func(p geom.Point) float64 { return f(p.X, p.Y) }), square, quality)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Release)
	return s
}

func trace(t *testing.T, s *contour.Surface, r contour.Request) contour.Outline {
	t.Helper()
	outline, err := s.Trace(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return outline
}

// area counts a ring that runs clockwise as a hole.
func area(rings []geom.Polyline) float64 {
	sum := 0.0
	for _, ring := range rings {
		for i, p := range ring[1:] {
			sum += (ring[i].X*p.Y - p.X*ring[i].Y) / 2
		}
	}
	return sum
}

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

func TestClosedForms(t *testing.T) {
	for _, c := range []struct {
		name  string
		f     func(x, y float64) float64
		lines int
		area  float64
	}{
		{"disc", func(x, y float64) float64 { return 0.25 - x*x - y*y }, 1, math.Pi / 4},
		{"hole", func(x, y float64) float64 { return x*x + y*y - 0.25 }, 1, 4 - math.Pi/4},
		{"annulus", func(x, y float64) float64 { return 0.1 - math.Abs(math.Hypot(x, y)-0.5) }, 2, math.Pi * 0.2},
		{"half", func(x, y float64) float64 { return x + 0.3*y }, 1, 2},
		{"diagonal through the nodes", func(x, y float64) float64 { return x - y }, 1, 2},
		{"corners", func(x, y float64) float64 { return math.Abs(x) + math.Abs(y) - 1.5 }, 4, 0.5},
		{"everything", func(_, _ float64) float64 { return 1 }, 0, 4},
		{"nothing", func(_, _ float64) float64 { return 0 }, 0, 0},
	} {
		for _, continuous := range []bool{true, false} {
			outline := trace(t, sample(t, c.f, continuous), contour.Request{})
			if got := area(outline.Region); len(outline.Lines) != c.lines || math.Abs(got-c.area) > 2e-3 {
				t.Errorf("%s: %d lines round an area of %g, want %d and %g", c.name, len(outline.Lines), got, c.lines, c.area)
			}
			for _, line := range outline.Lines {
				for _, p := range line {
					if math.Abs(c.f(p.X, p.Y)) > 1e-6 {
						t.Fatalf("%s: f = %g at %v", c.name, c.f(p.X, p.Y), p)
					}
				}
			}
		}
	}
}

func TestACircleIsSimplifiedToItsTolerance(t *testing.T) {
	bowl := sample(t, func(x, y float64) float64 { return x*x + y*y }, true)
	for _, radius := range []float64{0.03, 0.2, 0.9} {
		line := trace(t, bowl, contour.Request{Side: contour.Side{Level: radius * radius, Below: true}}).Lines[0]
		fewest := math.Pi / math.Acos(1-tolerance*square.Width()/radius)
		if line[0] != line[len(line)-1] || float64(len(line)) > 1.6*fewest {
			t.Errorf("radius %g: %d vertices where %.0f would do", radius, len(line), fewest)
		}
		for i, p := range line[1:] {
			if sag := radius - math.Hypot(p.X+line[i].X, p.Y+line[i].Y)/2; sag > 1.2*tolerance*square.Width() {
				t.Fatalf("radius %g: a chord is %g from the circle", radius, sag)
			}
		}
	}
}

func TestASaddleFollowsItsCentre(t *testing.T) {
	// The origin is the centre of a cell, and the branches pass within that cell.
	saddle := sample(t, func(x, y float64) float64 { return x * y }, true)
	for level, rings := range map[float64]int{1e-7: 2, -1e-7: 1} {
		outline := trace(t, saddle, contour.Request{Side: contour.Side{Level: level}})
		if len(outline.Region) != rings || encloses(outline.Region, geom.Point{}) != (level < 0) {
			t.Errorf("level %g: %d rings, want %d", level, len(outline.Region), rings)
		}
	}
}

func TestAPoleBoundsTheRegionButIsNoLine(t *testing.T) {
	outline := trace(t, sample(t, func(x, _ float64) float64 { return 1/(x-0.1) - 2 }, false), contour.Request{})
	if len(outline.Lines) != 1 || math.Abs(outline.Lines[0][0].X-0.6) > 1e-9 || math.Abs(area(outline.Region)-1) > 1e-6 {
		t.Errorf("lines %v round an area of %g", outline.Lines, area(outline.Region))
	}
}

func TestUndefined(t *testing.T) {
	dome := sample(t, func(x, y float64) float64 { return math.Sqrt(0.25 - x*x - y*y) }, false)
	rings, err := dome.Undefined(t.Context())
	if err != nil || math.Abs(area(rings)-(4-math.Pi/4)) > 2e-3 {
		t.Errorf("area %g, error %v", area(rings), err)
	}
	if outline := trace(t, dome, contour.Request{Side: contour.Side{Level: -1}}); len(outline.Lines) > 0 || len(outline.Region) != 1 {
		t.Errorf("the edge of the undefined gave %d lines and %d rings", len(outline.Lines), len(outline.Region))
	}
}

func TestMarksAHairFromTheLineKeepTheirSide(t *testing.T) {
	f := func(x, y float64) float64 { return 0.5 - math.Hypot(x, y) }
	r := rand.New(rand.NewPCG(1, 2))
	request := contour.Request{Strict: true}
	for range 400 {
		sin, cos := math.Sincos(2 * math.Pi * r.Float64())
		place := contour.Place(r.IntN(2))
		radius := 0.5 + math.Pow(10, -3-10*r.Float64())*(1-2*float64(place))
		request.Marks = append(request.Marks, contour.Mark{Point: geom.Point{X: radius * cos, Y: radius * sin}, Place: place})
	}
	outline := trace(t, sample(t, f, true), request)
	for _, m := range request.Marks {
		if encloses(outline.Region, m.Point) != (m.Place == contour.Inside) {
			t.Errorf("%v, with f = %g, is on the wrong side", m.Point, f(m.X, m.Y))
		}
	}
	if len(outline.Lines) != 1 {
		t.Errorf("%d lines, want 1", len(outline.Lines))
	}
}

func TestAMarkRevealsASliverBetweenTheNodes(t *testing.T) {
	// An ellipse 0.002 high and 0.2 wide, midway between two rows of nodes.
	s := sample(t, func(x, y float64) float64 { return 1 - x*x/0.01 - y*y/1e-6 }, true)
	if outline := trace(t, s, contour.Request{}); len(outline.Lines) != 0 {
		t.Fatal("the grid saw the sliver by itself")
	}
	outline := trace(t, s, contour.Request{Strict: true, Marks: []contour.Mark{{Point: geom.Point{X: 0.01}, Place: contour.Inside}}})
	if len(outline.Lines) != 1 || geom.Bounds(outline.Lines[0]).Width() < 0.18 {
		t.Errorf("got %v", outline.Lines)
	}
}

func TestANeighbourTakesOverTheBorderThatItShares(t *testing.T) {
	// The kink keeps any vertex from being interpolated.
	disc := func(p geom.Point) float64 {
		inside := 0.6 - math.Hypot(p.X, p.Y)
		return max(inside, 9*inside)
	}
	request := contour.Request{Borders: contour.NewBorders()}
	trace(t, sample(t, func(x, y float64) float64 { return disc(geom.Point{X: x, Y: y}) }, true), request)
	rest := &counted{Func: func(p geom.Point) float64 { return -disc(p) }}
	s, err := contour.Sample(t.Context(), rest, square, contour.Quality{Size: contour.MaxSize, Tolerance: tolerance, Precision: 1e-3, Continuous: true})
	if err != nil {
		t.Fatal(err)
	}
	trace(t, s, contour.Request{})
	alone := rest.evaluations.Swap(0)
	outline := trace(t, s, request)
	if got, want := area(outline.Region), 4-0.36*math.Pi; math.Abs(got-want) > 2e-3 || rest.evaluations.Load() > alone/10 {
		t.Errorf("an area of %g, want %g, in %d evaluations against %d alone", got, want, rest.evaluations.Load(), alone)
	}
}
