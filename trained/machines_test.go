package trained_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/trained"
)

func trainJSON(t *testing.T, text string) (*trained.Fit, error) {
	t.Helper()
	s, err := scene.Parse([]byte(text))
	if err != nil {
		return nil, err
	}
	return trained.Train(t.Context(), s)
}

func mustTrain(t *testing.T, format string, args ...any) (*engine.Model, []float64) {
	t.Helper()
	fit, err := trainJSON(t, fmt.Sprintf(format, args...))
	if err != nil {
		t.Fatalf(format+": %v", append(args, err)...)
	}
	scores, err := fit.Model.Scores(t.Context())
	if err != nil || !fit.Model.Converged {
		t.Fatalf(format+": violation %v, %v", append(args, fit.Model.Violation, err)...)
	}
	return fit.Model, scores
}

// The answers are scikit-learn's, and the perceptron's by its definition.
func TestMachinesGiveTheKnownAnswers(t *testing.T) {
	content, err := os.ReadFile("testdata/machines.json")
	var cases []struct {
		Name            string
		Scene, Decision json.RawMessage
		Probes          [][2]float64
	}
	if err := cmp.Or(err, json.Unmarshal(content, &cases)); err != nil || len(cases) == 0 {
		t.Fatal(err)
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			fit, err := trainJSON(t, string(c.Scene))
			if err != nil {
				t.Fatal(err)
			}
			want := make([][]float64, 1)
			if json.Unmarshal(c.Decision, &want[0]) != nil && json.Unmarshal(c.Decision, &want) != nil || len(want) != len(fit.Model.Members()) {
				t.Fatalf("%d machines, and answers for %d", len(fit.Model.Members()), len(want))
			}
			for k, m := range fit.Model.Members() {
				got := make([]float64, len(c.Probes))
				for i, p := range c.Probes {
					got[i] = m.Decision(geom.Point{X: p[0], Y: p[1]})
				}
				if m.Traits.Task == machine.Describe && floats.Dot(got, want[k]) < 0 {
					floats.Scale(-1, got)
				}
				// A perceptron may run out of passes.
				if _, limited := m.Machine.(machine.Perceptron); !m.Converged && !limited || !floats.EqualApprox(got, want[k], 0.005) {
					t.Errorf("machine %d, converged %v:\n got %.4f\nwant %.4f", k, m.Converged, got, want[k])
				}
			}
		})
	}
}

func TestTheHardMarginGivesTheBooksAnswersInAnyUnits(t *testing.T) {
	for _, unit := range []float64{1, 1e-7, 1e6} {
		m, _ := mustTrain(t, `{"data":{"points":[[%[1]v,%[1]v,1],[%[2]v,%[1]v,1],[%[3]v,%[3]v,-1]]},"kernel":{"name":"linear"},"machine":{"hard":true},"C":0.001}`, 3*unit, 4*unit, unit)
		if w, _ := m.Weights(); !floats.EqualApprox([]float64{w[0] * unit, w[1] * unit, m.B}, []float64{0.5, 0.5, -2}, 1e-9) {
			t.Errorf("in units of %v, w = %v and b = %v", unit, w, m.B)
		}
	}
	m, _ := mustTrain(t, `{"data":{"points":[[1,1,1],[-1,-1,1],[1,-1,-1],[-1,1,-1]]},"kernel":{"name":"poly","degree":2},"machine":{"hard":true}}`)
	if !floats.EqualApprox(m.Alpha, []float64{0.125, 0.125, 0.125, 0.125}, 1e-9) || math.Abs(m.Decision(geom.Point{X: 2, Y: 3})-6) > 1e-9 {
		t.Errorf("XOR has α = %v", m.Alpha)
	}
}

func TestMachinesNameWhatTheyCannotDo(t *testing.T) {
	for text, key := range map[string]string{
		`{"kernel":{"name":"linear"},"machine":{"hard":true}}`:                                                                  "error.machine.inseparable",
		`{"data":{"points":[[0,0,1],[0,0,-1]]},"kernel":{"name":"rbf"},"machine":{"hard":true}}`:                                "error.machine.inseparable",
		`{"data":{"name":"penguins"},"kernel":{"name":"poly","degree":2},"machine":{"hard":true}}`:                              "error.machine.inseparable",
		`{"kernel":{"name":"tanh"},"machine":{"hard":true}}`:                                                                    "error.machine.definite",
		`{"data":{"name":"penguins"},"machine":{"name":"nu-svm","nu":0.7}}`:                                                     "error.machine.nu.large",
		`{"data":{"name":"three"},"kernel":{"name":"linear"},"machine":{"name":"nu-svm","strategy":"ovr"}}`:                     "error.machine.nu.none",
		`{"data":{"name":"three","n":600,"noise":0.2},"kernel":{"name":"linear"},"machine":{"name":"nu-svm","strategy":"ovr"}}`: "error.machine.nu.none",
		`{"kernel":{"name":"linear"},"machine":{"name":"nu-svm","nu":0.1}}`:                                                     "error.machine.nu.small",
		`{"machine":{"name":"nu-svm","nu":0}}`:                                                                                  "error.range",
		`{"machine":{"weights":[1,0]}}`:                                                                                         "error.positive",
		`{"machine":{"weights":[1,2,3]}}`:                                                                                       "error.machine.weights.count",
		`{"machine":{"weights":"heavy"}}`:                                                                                       "error.machine.weights",
		`{"machine":{"name":"svr","hard":true}}`:                                                                                "error.field",
		`{"data":{"points":[[0,0],[1,1]]}}`:                                                                                     "error.engine.unlabelled",
		`{"data":{"points":[[0,0,0],[1,1,2]],"classes":["a","b","c"]}}`:                                                         "error.engine.class.empty",
	} {
		_, err := trainJSON(t, text)
		if refusal, ok := errors.AsType[*locale.Error](err); !ok || refusal.Key != key {
			t.Errorf("%s gave %v, want %s", text, err, key)
		}
	}
}

func TestTheNuThatARefusalOffersIsAccepted(t *testing.T) {
	for _, data := range []string{`"unbalanced","noise":0.12`, `"unbalanced","noise":0.13,"n":173`, `"moons"`} {
		text := `{"data":{"name":` + data + `},"kernel":{"name":"linear"},"machine":{"name":"nu-svm","nu":%v}}`
		_, err := trainJSON(t, fmt.Sprintf(text, 0.05))
		refusal, ok := errors.AsType[*locale.Error](err)
		if !ok {
			t.Fatalf("%s gave %v", data, err)
		}
		offered := refusal.Pairs[slices.Index(refusal.Pairs, "nearest")+1]
		if _, err := trainJSON(t, fmt.Sprintf(text, offered)); err != nil {
			t.Errorf("%s: ν = %v was offered, and gave %v", data, offered, err)
		}
	}
}

func TestNoNuIsOfferedWhereEvenTheLargestGivesAConstant(t *testing.T) {
	for data, most := range map[string]float64{`"noise":0.2`: 0.2, `"noise":0.4,"n":173`: 36.0 / 173} {
		text := `{"data":{"name":"unbalanced",` + data + `},"kernel":{"name":"linear"},"machine":{"name":"nu-svm","nu":%v}}`
		_, err := trainJSON(t, fmt.Sprintf(text, 0.05))
		if refusal, ok := errors.AsType[*locale.Error](err); !ok || refusal.Key != "error.machine.nu.none" {
			t.Errorf("%s gave %v", data, err)
		}
		m, _ := mustTrain(t, text, most)
		if w, _ := m.Weights(); floats.Norm(w, 2) > 1e-6 {
			t.Errorf("%s has w = %v at the largest ν", data, w)
		}
	}
}

// Each member has limits of its own, and the one to offer is the strictest.
func TestTheNuThatACommitteeOffersSuitsEveryMember(t *testing.T) {
	for _, strategy := range []string{"ovo", "ovr"} {
		for data, asked := range map[string]float64{`"three","noise":0.3,"seed":0`: 0.02, `"three","noise":0.3,"seed":2`: 0.02, `"penguins3"`: 0.99} {
			text := `{"data":{"name":` + data + `},"kernel":{"name":"rbf","sigma":1},"machine":{"name":"nu-svm","strategy":"` + strategy + `","nu":%v}}`
			_, err := trainJSON(t, fmt.Sprintf(text, asked))
			offered := machine.Offered(err)
			if _, again := trainJSON(t, fmt.Sprintf(text, offered)); again != nil {
				t.Errorf("%s: %v, and then %v", text, err, again)
			}
			if _, beyond := trainJSON(t, fmt.Sprintf(text, offered+math.Copysign(0.002, asked-offered))); machine.Offered(beyond) != offered {
				t.Errorf("%s: %v, but just beyond that %v", text, err, beyond)
			}
		}
	}
}

// The two theorems hold only at the optimum, and are computed from K alone.
func TestMarginMachinesCloseTheirGapAndKeepToNu(t *testing.T) {
	r := rand.New(rand.NewPCG(14, 15))
	kernels := []string{`"rbf"`, `"rbf","sigma":0.15`, `"laplacian"`, `"poly","degree":4`}
	for round := range 120 {
		nu, c := 0.4+0.5*r.Float64(), math.Pow(10, 4*r.Float64()-2)
		chosen := []string{
			fmt.Sprintf(`"nu-svm","nu":%v`, nu), fmt.Sprintf(`"one-class","nu":%v`, nu),
			fmt.Sprintf(`"svr","epsilon":%v`, nu/4), fmt.Sprintf(`"svm","weights":[%v,3]`, nu),
		}[round%4]
		m, scores := mustTrain(t, `{"data":{"name":"moons","n":%d,"noise":0.2,"seed":%d},"kernel":{"name":%s},"machine":{"name":%s},"C":%v}`,
			20+2*r.IntN(60), round, kernels[r.IntN(len(kernels))], chosen, c)
		o, err := m.Objectives(t.Context())
		square, errs := 0.0, 0
		for i, p := range m.Points {
			for j, q := range m.Points {
				square += m.Coef[i] * m.Coef[j] * m.Kernel.Eval(m.Scaler.Apply(p), m.Scaler.Apply(q))
			}
			if m.Slack(i, scores[i]) > 1e-4 {
				errs++
			}
		}
		if size := 1e-4 * (1 + o.Complexity + o.Loss); err != nil || math.Abs(o.Primal-o.Dual) > size || math.Abs(square/2-o.Complexity) > size {
			t.Errorf("%s: %+v, and ‖w‖² = %v; %v", chosen, o, square, err)
		}
		if count := nu * float64(len(m.Points)); round%4 < 2 && (float64(errs) > count+0.01 || float64(len(m.Support)) < count-0.01) {
			t.Errorf("%s: νn = %v, with %d margin errors and %d support vectors", chosen, count, errs, len(m.Support))
		}
	}
}

func TestRegressionFollowsTheUnitsOfY(t *testing.T) {
	var plain float64
	for _, unit := range []float64{1, 1e-8, 1e7} {
		var rows []string
		for i := range 40 {
			x := float64(i)/20 - 1
			rows = append(rows, fmt.Sprintf("[%v,%v]", x, unit*(math.Sin(3*x)+0.2*math.Cos(float64(i*i)))))
		}
		m, _ := mustTrain(t, `{"data":{"points":[%s]},"kernel":{"name":"rbf"},"machine":{"name":"svr","epsilon":%v},"C":%v}`, strings.Join(rows, ","), 0.1*unit, 100*unit)
		got := m.Decision(geom.Point{X: 0.33, Y: 99}) / unit
		if plain = cmp.Or(plain, got); math.Abs(got-plain) > 1e-5 || math.Abs(got-math.Sin(0.99)) > 0.15 {
			t.Errorf("in units of %v, f = %v against %v", unit, got, plain)
		}
	}
}

func TestAPerceptronThatHasConvergedGetsEveryPointRight(t *testing.T) {
	for seed := range 40 {
		fit, err := trainJSON(t, fmt.Sprintf(`{"data":{"name":"moons","n":30,"seed":%d},"kernel":{"name":"rbf","sigma":0.02},"machine":{"name":"perceptron"}}`, seed))
		if err != nil {
			t.Fatal(err)
		}
		if r, err := fit.Report(t.Context()); err != nil || !r.Converged || r.Train.Accuracy != 1 {
			t.Errorf("seed %d: converged %v, with accuracy %v and b = %v; %v", seed, r.Converged, r.Train.Accuracy, fit.Model.B, err)
		}
	}
}

func TestAnFThatIsLevelOnTheDataNeedNotBeConstant(t *testing.T) {
	k := math.Exp(-0.5 / 0.16)
	for chosen, want := range map[string]float64{
		`"kernel":{"name":"rbf"},"machine":{"name":"one-class","nu":0.5}`: math.Pow(k, 0.5) - (1+k)/2,
		`"kernel":{"name":"linear"},"machine":{"name":"one-class"}`:       0.2*1.5 - 0.2,
		`"kernel":{"name":"rbf"},"machine":{"name":"ridge"}`:              2 * math.Pow(k, 0.25) / (1.1 + k),
	} {
		m, _ := mustTrain(t, `{"data":{"points":[[-0.5,1],[0.5,1]]},%s}`, chosen)
		if got := m.Decision(geom.Point{Y: 1.5}); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: f = %v, want %v", chosen, got, want)
		}
	}
}

// The last trials start from the plane before, and stall just short of the tolerance.
func TestANuOnGramsConverges(t *testing.T) {
	m, _ := mustTrain(t, `{"data":{"name":"penguins"},"kernel":{"name":"poly","degree":4,"c":0.7},"machine":{"name":"nu-svm","nu":0.017}}`)
	if !m.Converged {
		t.Errorf("the violation is %g", m.Violation)
	}
}
