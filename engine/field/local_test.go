package field_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

// typed is a kernel of a − b that says nothing of itself, and counts its evaluations.
type typed struct {
	of    func(dx, dy float64) float64
	calls *atomic.Int64
}

func (k typed) Eval(a, b geom.Point) float64 {
	k.calls.Add(1)
	return k.of(a.X-b.X, a.Y-b.Y)
}

func (typed) Definite() bool { return false }

const latticeSide = 49

func local(t *testing.T, k kernel.Kernel, terms []field.Term, w geom.Window) (near, whole field.Field, lattice []float64) {
	whole, lattice = field.Sum(k, terms, 0.25), make([]float64, latticeSide*latticeSide)
	if err := whole.Grid(t.Context(), lattice, steps(w.XMin, w.XMax, latticeSide), steps(w.YMin, w.YMax, latticeSide)); err != nil {
		t.Fatal(err)
	}
	return field.Local(k, terms, 0.25, w, lattice), whole, lattice
}

func laplacian(sigma float64) func(dx, dy float64) float64 {
	return func(dx, dy float64) float64 { return math.Exp(-math.Hypot(dx, dy) / sigma) }
}

func TestALocalSumHardlyMovesAContour(t *testing.T) {
	for name, of := range map[string]func(dx, dy float64) float64{
		"cusps": laplacian(0.4), "wide cusps": laplacian(10), "spikes": laplacian(0.02), "needles": laplacian(0.001),
		"smooth":            func(dx, dy float64) float64 { return 1 / (1 + 9*(dx*dx+dy*dy)) },
		"creases":           func(dx, dy float64) float64 { return math.Exp(-math.Abs(dx) - math.Abs(dy)) },
		"rims":              func(dx, dy float64) float64 { return max(0, 1-math.Hypot(dx, dy)) },
		"steps":             func(dx, dy float64) float64 { return math.Floor(math.Hypot(dx, dy)) },
		"a cell's period":   func(dx, _ float64) float64 { return math.Cos(2 * math.Pi * dx * (latticeSide - 1) / 2.5) },
		"undefined far off": func(dx, dy float64) float64 { return math.Sqrt(5 - dx*dx - dy*dy) },
		"lopsided":          func(dx, dy float64) float64 { return math.Exp(dx/3 - dy*dy) },
	} {
		t.Run(name, func(t *testing.T) {
			allowed := 3 * field.Shift
			if name == "creases" {
				allowed = 30 * field.Shift
			}
			for seed, height := range []float64{1, 0.01} {
				r := rand.New(rand.NewPCG(uint64(seed), 5))
				terms, w := randomTerms(r, 150, geom.Point{}, 1), geom.Window{XMin: -1.25, XMax: 1.25, YMin: -1.25 * height, YMax: 1.25 * height}
				for i := range terms {
					terms[i].Centre.Y *= height
				}
				near, whole, lattice := local(t, typed{of, new(atomic.Int64)}, terms, w)
				for i := range 1500 {
					u, v := r.Float64(), r.Float64()
					if c := terms[i%len(terms)].Centre; i < len(terms) {
						u, v = (c.X-w.XMin)/w.Width(), (c.Y-w.YMin)/w.Height()
					}
					p, cell := geom.Point{X: w.XMin + u*w.Width(), Y: w.YMin + v*w.Height()}, lattice[int(v*(latticeSide-1))*latticeSide+int(u*(latticeSide-1)):]
					rise := max(math.Abs(cell[latticeSide+1]-cell[0]), math.Abs(cell[latticeSide]-cell[1]))
					got, want := near.At(p), whole.At(p)
					if got != want && !(math.Abs(got-want) <= allowed*rise) && !(math.IsNaN(got) && math.IsNaN(want)) {
						t.Fatalf("at %v it gives %g, want %g, where a cell rises by %g", p, got, want, rise)
					}
				}
			}
		})
	}
}

func TestALocalSumEvaluatesFewTerms(t *testing.T) {
	const count, places = 400, 10000
	r, calls := rand.New(rand.NewPCG(1, 6)), new(atomic.Int64)
	near, _, _ := local(t, typed{laplacian(0.4), calls}, randomTerms(r, count, geom.Point{}, 1), geom.Window{XMin: -1.25, XMax: 1.25, YMin: -1.25, YMax: 1.25})
	calls.Store(0)
	for range places {
		near.At(geom.Point{X: 2*r.Float64() - 1, Y: 2*r.Float64() - 1})
	}
	if calls.Load() > count*places/4 {
		t.Errorf("%d evaluations, and the whole sums take %d", calls.Load(), count*places)
	}
}

// With no bias a narrow sum falls through many powers of ten, and must keep its digits all the way.
func TestLocalSumsEachKeepTheirDigits(t *testing.T) {
	const shift = 1e-3
	w := geom.Window{XMin: -3, XMax: 3, YMin: -3, YMax: 3}
	for seed, sigma := range []float64{0.01, 0.05, 0.3, 4} {
		for _, bias := range []float64{0, 0.25} {
			r, k := rand.New(rand.NewPCG(uint64(seed), 7)), kernel.Laplacian{Sigma: sigma}
			all := randomTerms(r, 400, geom.Point{}, 1.5)
			sums, lattices := [][]field.Term{all[:150], all, randomTerms(r, 80, geom.Point{X: 1}, 0.5)}, []field.Lattice{}
			exact := func(terms []field.Term, p geom.Point) (sum, size float64) {
				for _, term := range terms {
					value := term.Weight * k.Eval(term.Centre, p)
					sum, size = sum+value, size+math.Abs(value)
				}
				return sum, size
			}
			for _, terms := range sums {
				lattice := field.Lattice{Bias: bias, Values: make([]float64, latticeSide*latticeSide)}
				f, axis := field.Sum(k, slices.Clone(terms), bias), steps(w.XMin, w.XMax, latticeSide)
				if bias == 0 {
					f = field.Faint(k, slices.Clone(terms), 0)
				}
				if err := f.Grid(t.Context(), lattice.Values, axis, axis); err != nil {
					t.Fatal(err)
				}
				lattices = append(lattices, lattice)
			}
			locals, got := field.NewShared(k, bias == 0, sums...).Locals(w, lattices, shift), make([]float64, len(sums))
			for range 500 {
				u, v := r.Float64(), r.Float64()
				p := geom.Point{X: w.XMin + u*w.Width(), Y: w.YMin + v*w.Height()}
				locals.At(got, p)
				for s, terms := range sums {
					cell := lattices[s].Values[int(v*(latticeSide-1))*latticeSide+int(u*(latticeSide-1)):]
					want, size := exact(terms, p)
					allowed := 3*shift*max(math.Abs(cell[latticeSide+1]-cell[0]), math.Abs(cell[latticeSide]-cell[1])) + 1e-15
					if bias == 0 {
						allowed = 3 * shift * size
					}
					if !(math.Abs(got[s]-want) <= allowed) {
						t.Fatalf("σ = %g, b = %g: sum %d at %v gives %g, want %g", sigma, bias, s, p, got[s], want)
					}
				}
			}
		}
	}
}
