package picture_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"kernelscope/engine"
	"kernelscope/engine/contour"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/picture"
)

func stripes(t *testing.T, source string, wave func(x, y float64) float64) (*picture.Picture, func(geom.Point) float64) {
	r := rand.New(rand.NewPCG(1, 2))
	var s geom.Sample
	for len(s.Points) < 200 {
		p := geom.Point{X: 2*r.Float64() - 1, Y: 2*r.Float64() - 1}
		if z := wave(p.X, p.Y); math.Abs(z) > 0.3 {
			s.Points, s.Labels = append(s.Points, p), append(s.Labels, math.Copysign(1, z))
		}
	}
	m := train(t, s, parse("x", "y", source), 10)
	p := draw(t, m, picture.Options{Window: geom.Window{XMin: -1.13, XMax: 1.13, YMin: -1.13, YMax: 1.13}})
	checkPicture(t, m, p)
	return p, m.Decision
}

// wrongShare is how much of the window has the wrong colour, and blank how much has none.
func wrongShare(p *picture.Picture, f func(geom.Point) float64) (wrong, blank float64) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		at := geom.Point{X: 2.26*r.Float64() - 1.13, Y: 2.26*r.Float64() - 1.13}
		if encloses(p.TooFine, at) {
			blank += 0.002
		} else if encloses(p.Boundary.Region, at) != (f(at) > 0) {
			wrong += 0.002
		}
	}
	return wrong, blank
}

func TestStripesAreDrawnAsFarAsAScreenShowsThem(t *testing.T) {
	for _, rate := range []float64{20, 100, 300, 354.47} {
		p, f := stripes(t, fmt.Sprintf("sin(%g*x)", rate), func(x, _ float64) float64 { return math.Sin(rate * x) })
		want := 2*int(1.13*rate/math.Pi) + 1
		if wrong, _ := wrongShare(p, f); len(p.Boundary.Lines) != want || wrong > 0.01 || p.Unresolved {
			t.Errorf("sin(%gx): %d curves, want %d; %g wrong; unresolved: %v", rate, len(p.Boundary.Lines), want, wrong, p.Unresolved)
		}
	}
	for source, wave := range map[string]func(x, y float64) float64{
		"sin(90*(x+y))":       func(x, y float64) float64 { return math.Sin(90 * (x + y)) },
		"sin(80*(x^2+y^2))":   func(x, y float64) float64 { return math.Sin(80 * (x*x + y*y)) },
		"sin(70*x)+sin(70*y)": func(x, y float64) float64 { return math.Sin(70*x) + math.Sin(70*y) },
	} {
		p, f := stripes(t, source, wave)
		if wrong, _ := wrongShare(p, f); wrong > 0.03 || p.Unresolved {
			t.Errorf("%s: %g wrong; unresolved: %v", source, wrong, p.Unresolved)
		}
	}
}

func TestWhatIsFinerIsLeftBlankAndSaysSo(t *testing.T) {
	// The second and third have about one period to a cell of the window's grid, and of a tile's.
	for _, rate := range []float64{1500, 2 * math.Pi * 255 / 2.26 * 3, 2 * math.Pi * 760 / 2.26, 1e6} {
		p, f := stripes(t, fmt.Sprintf("sin(%f*x)", rate), func(x, _ float64) float64 { return math.Sin(rate * x) })
		if wrong, _ := wrongShare(p, f); wrong > 0.05 || !p.Unresolved {
			t.Errorf("sin(%gx): %g wrong; unresolved: %v", rate, wrong, p.Unresolved)
		}
	}
	p, f := stripes(t, "sin(200*x^7)", func(x, _ float64) float64 { return math.Sin(200 * math.Pow(x, 7)) })
	if wrong, blank := wrongShare(p, f); wrong > 0.02 || blank > 0.3 || !p.Unresolved {
		t.Errorf("a chirp: %g wrong and %g blank; unresolved: %v", wrong, blank, p.Unresolved)
	}
}

// On standardised data, the periodic starter's borders come closer together than the square grid's nodes.
func TestACommitteesStripesHaveTheVotesColours(t *testing.T) {
	k, err := kernel.ParseFormula("exp(cos(2*pi*(ax-bx))) + ay*by")
	if err != nil {
		t.Fatal(err)
	}
	for seed, c := range []float64{2, 30, 300, 5000} {
		m := fit(t, engine.Problem{Sample: generate("three", 200, 0.3, int64(seed)), Kernel: k, C: c, Standardize: true, OneVsRest: true})
		p := draw(t, m, picture.Options{Window: window, Together: true})
		wrong, places := 0, scatter(500)
		for i, at := range slices.Concat(places, m.Points) {
			winner, _, plain := vote(m, at)
			for class := range p.Classes {
				if plain && window.Contains(at) && tinted(&p.Flat, class, at) != (class == winner) {
					if wrong++; i >= len(places) {
						t.Errorf("C = %g: the point at %v is not in its region", c, at)
					}
					break
				}
			}
		}
		if wrong > len(places)/100 || !p.Intricate {
			t.Errorf("C = %g: %d of %d places have the wrong colour; the sheet is called too coarse: %v", c, wrong, len(places), p.Intricate)
		}
	}
}

// A typed kernel may have no jump, and still ripple faster than the sheet or the grid can show.
func TestATypedKernelsRipplesAreTrueOrLeftBlank(t *testing.T) {
	for _, c := range []struct {
		data, k string
		blank   bool
	}{
		{"moons", "cos(90*dist)", false},
		{"moons", "cos(2000*dist)", true},
		{"moons", "exp(-2*sin(300*dist)^2)", true},
		{"moons", "cos(900*(ax-bx))", false},
		{"moons", "cos(5000*(ax-bx))", true},
		{"moons", "cos(3000*(ax-bx)) * cos(3000*(ay-by))", true},
		{"three", "cos(45*dist)", false},
		{"three", "exp(-2*sin(40*dist)^2)", false},
		{"three", "cos(200*dist)", true},
		{"three", "cos(2000*dist)", true},
	} {
		k, err := kernel.ParseFormula(c.k)
		if err != nil {
			t.Fatal(err)
		}
		m := train(t, generate(c.data, 30, 0.1, 1), k, 10)
		p := draw(t, m, picture.Options{Window: window, Together: true})
		wrong, places := 0, scatter(500)
		for _, at := range places {
			right := encloses(p.Boundary.Region, at) == (expansion(m, at) > 0)
			if m.Committee != nil {
				winner, _, _ := vote(m, at)
				right = tinted(&p.Flat, winner, at)
			}
			if halfPixel := window.Width() / 1500; !right && !encloses(p.TooFine, at) && distance(p.Borders(), at) > halfPixel {
				wrong++
			}
		}
		if blank := p.TooFine != nil; wrong > len(places)/100 || blank != c.blank || blank && !p.Unresolved {
			t.Errorf("%s on %s: %d of %d places are wrong; %d tiles are blank; unresolved: %v", c.k, c.data, wrong, len(places), len(p.TooFine), p.Unresolved)
		}
	}
}

func TestARegressionsRipplesAreTrueOrLeftBlank(t *testing.T) {
	for _, c := range []struct {
		k           kernel.Kernel
		least, most int // blank strips
	}{
		{parse("cos(60*x)", "x", "1"), 0, 0},
		{parse("cos(200*x)", "x", "1"), 0, 0},
		{parse("cos(400*x)", "x", "1"), 0, 2},
		{parse("cos(4766*x)", "x", "1"), 8, 8},
		{parse("cos(1e6*x)", "x", "1"), 8, 8},
		{parse("cos(3000*x^9)", "x", "1"), 2, 6},
	} {
		var sample geom.Sample
		for _, x := range contour.Steps(-1, 1, 40) {
			wave := c.k.Eval(geom.Point{X: x}, geom.Point{}) - 1
			sample.Points = append(sample.Points, geom.Point{X: x, Y: wave / 2})
		}
		m := fit(t, engine.Problem{Sample: sample, Kernel: c.k, C: 100, Machine: machine.SVR{Epsilon: 0.01}})
		p := draw(t, m, picture.Options{Window: window})
		if blank := len(p.TooFine); blank < c.least || blank > c.most || p.Unresolved != (blank > 0) {
			t.Errorf("%v: %d strips are blank; unresolved: %v", kernel.TraitsOf(c.k).Features, blank, p.Unresolved)
		}
		for _, at := range scatter(200) {
			if on := (geom.Point{X: at.X, Y: expansion(m, geom.Point{X: at.X})}); !encloses(p.TooFine, at) && distance(p.Boundary.Lines, on) > window.Height()/50 {
				t.Errorf("%v: the curve misses %v", kernel.TraitsOf(c.k).Features, on)
			}
		}
		for _, vertex := range slices.Concat(p.Boundary.Lines...) {
			if encloses(p.TooFine, vertex) && distance(p.TooFine, vertex) > 1e-9 {
				t.Fatalf("%v: the curve runs through a blank strip at %v", kernel.TraitsOf(c.k).Features, vertex)
			}
		}
	}
}
