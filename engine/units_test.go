package engine_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

// measure returns a model's total slack, its accuracy and its worst breach of the conditions, all from Decision.
func measure(m *engine.Model) (hinge, accuracy, breach float64) {
	for i, p := range m.Points {
		short := 1 - m.Labels[i]*m.Decision(p)
		hinge += max(0, short)
		if short < 1 {
			accuracy += 1 / float64(len(m.Points))
		}
		if m.Alpha[i] < m.C {
			breach = max(breach, short)
		}
		if m.Alpha[i] > 0 {
			breach = max(breach, -short)
		}
	}
	return hinge, accuracy, breach
}

func TestEverydayUnitsReachTheOptimum(t *testing.T) {
	content, err := os.ReadFile("testdata/units.json")
	var cases []struct {
		knownCase
		Hinge float64
	}
	if err != nil || json.Unmarshal(content, &cases) != nil || len(cases) == 0 {
		t.Fatal("the cases cannot be read:", err)
	}
	for _, c := range cases {
		m := train(t, c.problem())
		if hinge, _, breach := measure(m); breach > 1e-3 || math.Abs(hinge-c.Hinge) > 0.01 {
			t.Errorf("%s: slack %g, want %g; breach %g", c.Name, hinge, c.Hinge, breach)
		}
	}
}

func TestPenguinsInGrams(t *testing.T) {
	for _, c := range []struct {
		kernel      kernel.Kernel
		C, accuracy float64
	}{
		{parse("x", "y", "x^2+y^2"), 10, 0.98},
		{kernel.NewPoly(2, 1), 10, 0.98},
		{kernel.NewPoly(2, 1), 0.1, 0.97},
		{kernel.NewPoly(3, 1), 10, 0.995},
		{kernel.NewPoly(5, 1), 10, 0.995},
	} {
		m := train(t, engine.Problem{Sample: datasets.Penguins(), Kernel: c.kernel, C: c.C})
		if _, accuracy, breach := measure(m); breach > 1e-3 || accuracy < c.accuracy {
			t.Errorf("%v at C = %g: accuracy %g, breach %g", kernel.TraitsOf(c.kernel).Features, c.C, accuracy, breach)
		}
	}
}

// everyday returns a generator's points in units such as years, grams or seconds.
func everyday(r *rand.Rand, n int) geom.Sample {
	s := generate([]string{"moons", "circles", "xor", "blobs"}[r.IntN(4)], n, 0.4*r.Float64(), r.Int64N(1000))
	var spread, centre [2]float64
	for k := range spread {
		spread[k] = math.Pow(10, 6*r.Float64()-1)
		centre[k] = spread[k] * math.Pow(10, 4*r.Float64()-1)
	}
	for i, p := range s.Points {
		s.Points[i] = geom.Point{X: centre[0] + spread[0]*p.X, Y: centre[1] + spread[1]*p.Y}
	}
	return s
}

func checkBeatsConstant(t *testing.T, m *engine.Model) {
	t.Helper()
	var counts [2]float64
	for _, label := range m.Labels {
		counts[geom.Class(label)]++
	}
	hinge, _, breach := measure(m)
	norm, _ := m.Norm(t.Context())
	if m.Converged && breach > 1e-3 {
		t.Errorf("converged with a breach of %g", breach)
	}
	// An indefinite kernel's stationary point minimises nothing.
	if loss, constant := hinge+norm*norm/2/m.C, 2*min(counts[0], counts[1]); loss > constant*1.002 && (m.Kernel.Definite() || !m.Converged) {
		t.Errorf("the loss is %g, and a constant's %g; converged: %v", loss, constant, m.Converged)
	}
}

func TestAnyUnitsGiveAnHonestModel(t *testing.T) {
	for seed := range uint64(120) {
		r := rand.New(rand.NewPCG(seed, 3))
		degree, c := 1+r.IntN(8), []float64{1, 1, 1, 0, -1}[r.IntN(5)]
		p := engine.Problem{Sample: everyday(r, 20+r.IntN(60)), Kernel: kernel.NewPoly(degree, c), C: math.Pow(10, 6*r.Float64()-2)}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			m, err := engine.Train(t.Context(), p, engine.Settings{})
			if err != nil {
				t.Fatal(err)
			}
			if c > 0 && degree <= 3 && !m.Converged {
				t.Errorf("not converged: violation %g", m.Violation)
			}
			checkBeatsConstant(t, m)
			if _, flat := m.Constant(); m.Converged && c >= 0 && !flat {
				checkExactly(t, m, degree, c)
			}
		})
	}
}

func TestAFitCutShortBeatsAConstant(t *testing.T) {
	for _, k := range []kernel.Kernel{kernel.RBF{Sigma: 0.1}, kernel.NewPoly(8, 1), kernel.Linear{}} {
		p := engine.Problem{Sample: generate("moons", 3000, 0.5, 1), Kernel: k, C: 1e9}
		m, err := engine.Train(t.Context(), p, engine.Settings{TimeLimit: time.Nanosecond})
		if err != nil || m.Converged {
			t.Fatal(err)
		}
		checkBeatsConstant(t, m)
	}
}

// checkExactly solves the optimality conditions in 1,200 bits, for the model's
// own free and bound points. If the result meets them all, it is the optimum.
func checkExactly(t *testing.T, m *engine.Model, degree int, c float64) {
	t.Helper()
	wide := func(v float64) *big.Float { return new(big.Float).SetPrec(1200).SetFloat64(v) }
	addProduct := func(sum, a, b *big.Float) *big.Float { return sum.Add(sum, wide(0).Mul(a, b)) }
	K := func(i, j int) *big.Float {
		a, b, power := m.Points[i], m.Points[j], wide(1)
		base := addProduct(addProduct(wide(c), wide(a.X), wide(b.X)), wide(a.Y), wide(b.Y))
		for range degree {
			power.Mul(power, base)
		}
		return power
	}
	var free []int
	coef := map[int]*big.Float{}
	for _, i := range m.Support {
		if m.AtBound(i) {
			coef[i] = wide(m.Coef[i])
		} else {
			free = append(free, i)
		}
	}
	if len(free) == 0 {
		return
	}
	score := func(i int, bias *big.Float) *big.Float {
		sum := wide(0).Set(bias)
		for j, a := range coef {
			addProduct(sum, a, K(i, j))
		}
		return sum
	}
	// A row for each free point's f = y, and one for Σa = 0. The last unknown is b.
	size := len(free) + 1
	rows := make([][]*big.Float, size)
	for r, i := range free {
		for _, j := range free {
			rows[r] = append(rows[r], K(i, j))
		}
		rows[r] = append(rows[r], wide(1), wide(0).Neg(score(i, wide(-m.Labels[i]))))
		rows[size-1] = append(rows[size-1], wide(1))
	}
	rows[size-1] = append(rows[size-1], wide(0), wide(0))
	for _, a := range coef {
		addProduct(rows[size-1][size], a, wide(-1))
	}
	for k := range size {
		for r := k + 1; r < size; r++ {
			if wide(0).Abs(rows[r][k]).Cmp(wide(0).Abs(rows[k][k])) > 0 {
				rows[r], rows[k] = rows[k], rows[r]
			}
		}
		for r := range size {
			factor := wide(0).Quo(rows[r][k], wide(0).Neg(rows[k][k]))
			for column := k; column <= size && r != k; column++ {
				addProduct(rows[r][column], factor, rows[k][column])
			}
		}
	}
	for k, i := range free {
		coef[i] = wide(0).Quo(rows[k][size], rows[k][k])
		if a, _ := coef[i].Float64(); a*m.Labels[i] < 0 || math.Abs(a) > m.C {
			t.Errorf("the exact α[%d] is %g, and ours %g", i, a*m.Labels[i], m.Alpha[i])
		}
	}
	bias := wide(0).Quo(rows[size-1][size], rows[size-1][size-1])
	for i, p := range m.Points {
		if want, _ := score(i, bias).Float64(); math.Abs(m.Decision(p)-want) > 0.005*max(1, math.Abs(want)) {
			t.Fatalf("f at point %d is %g, and exactly %g", i, m.Decision(p), want)
		}
	}
}
