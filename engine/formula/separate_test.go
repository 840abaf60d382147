package formula_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"kernelscope/engine/formula"
	"kernelscope/engine/geom"
)

func TestProductsAddUpToTheFormula(t *testing.T) {
	r, mixed := rand.New(rand.NewPCG(5, 6)), 0
	for range 6000 {
		f := parseKernel(t, randomFormula(r, 1+r.IntN(4)))
		products := f.Products()
		if products == nil || !f.Continuous() {
			continue
		}
		a, b := geom.Point{X: r.NormFloat64(), Y: r.NormFloat64()}, geom.Point{X: r.NormFloat64(), Y: r.NormFloat64()}
		// Each factor is given only its own axis.
		factor := func(rows *formula.Rows, a geom.Point, b float64) float64 {
			value := []float64{1}
			if rows != nil {
				rows.Row(value, a, []float64{b}, []float64{b})
			}
			return value[0]
		}
		var sum, size float64
		var noAcross, noUp int
		for _, p := range products {
			term := factor(p.Across, geom.Point{X: a.X, Y: math.NaN()}, b.X) * factor(p.Up, geom.Point{X: math.NaN(), Y: a.Y}, b.Y)
			sum, size = sum+term, size+math.Abs(term)
			switch {
			case p.Mixed():
				mixed++
			case p.Across == nil:
				noAcross++
			default:
				noUp++
			}
		}
		if want := f.Between(a, b); size < 1e100 && !(math.Abs(sum-want) <= 1e-12*size+64*f.Doubt(a, b)) || noAcross > 1 || noUp > 1 {
			t.Fatalf("%s between %v and %v: %d products give %g, want %g", f.Source, a, b, len(products), sum, want)
		}
	}
	if mixed < 200 {
		t.Errorf("only %d products had two factors", mixed)
	}
}
