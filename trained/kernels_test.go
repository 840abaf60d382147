package trained

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"kernelscope/engine/kernel"
	"kernelscope/engine/picture"
	"kernelscope/scene"
)

func TestOneKernelStatedTwoWays(t *testing.T) {
	for one, other := range map[string]string{
		`"rbf","gamma":2`:                     `"rbf","sigma":0.5`,
		`"poly","degree":1,"gamma":0.04`:      `"formula","k":"dot/25+1"`,
		`"poly","degree":4,"gamma":3,"c":0.5`: `"formula","k":"(3*dot+0.5)^4"`,
		`"poly","degree":1,"gamma":3,"c":-1`:  `"formula","k":"3*dot"`,
	} {
		const text = `{"data":{"name":"moons","n":60},"C":1,"kernel":{"name":%s}}`
		a, b := mustTrain(t, fmt.Sprintf(text, one)).Model, mustTrain(t, fmt.Sprintf(text, other)).Model
		for _, p := range a.Points {
			if got, want := a.Decision(p), b.Decision(p); !(math.Abs(got-want) <= 0.01*max(1, math.Abs(want))) {
				t.Fatalf("%s gives %g, and %s gives %g", one, got, other, want)
			}
		}
	}
}

func TestKernelsAreWrittenAsGiven(t *testing.T) {
	for given, want := range map[string]string{
		`{"name":"rbf"}`:                     `{"name":"rbf","sigma":0.4}`,
		`{"name":"poly"}`:                    `{"c":1,"degree":3,"name":"poly"}`,
		`{"name":"rbf","gamma":3}`:           `{"gamma":3,"name":"rbf"}`,
		`{"name":"formula","k":"dot"}`:       `{"k":"dot","name":"formula"}`,
		`{"name":"rbf","gamma":3,"sigma":1}`: "not both",
		`{"name":"rbf","gamma":0}`:           "kernel.gamma must be positive",
		`{"name":"poly","gamma":-1}`:         "kernel.gamma must be between",
		`{"name":"laplacian","gamma":1}`:     "unknown field",
		`{"name":"formula","k":2}`:           "kernel.k must be text",
	} {
		s, err := scene.Parse([]byte(`{"kernel":` + given + `}`))
		got, _ := json.Marshal(s.Kernel)
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.Contains(string(got), want) {
			t.Errorf("%s gives %s, want %s", given, got, want)
		}
	}
}

func TestEveryPlaneOfAShortMapIsItsF(t *testing.T) {
	for formulas, ribbon := range map[string]bool{`"x"`: true, `"x^2+y^2"`: false, `"x","x^2"`: true, `"x^2","y^2"`: false, `"x","y"`: false} {
		fit := mustTrain(t, `{"data":{"name":"three","n":60},"kernel":{"name":"map","map":[`+formulas+`]}}`)
		fit.Together = true
		l := mustDraw(t, fit, scene.View{}).Lift
		if l.Ribbon != ribbon || len(l.Others) == 0 {
			t.Errorf("%s: Ribbon is %v, with %d other planes", formulas, l.Ribbon, len(l.Others))
		}
		for _, plane := range append(l.Others, picture.Other{Model: fit.Model, Normal: l.Normal, Offset: l.Offset}) {
			for i, p := range fit.Model.Points {
				if got, want := plane.Normal.Dot(l.Points[i])+plane.Offset, plane.Model.Decision(p); !(math.Abs(got-want) < 1e-9) {
					t.Fatalf("%s: a plane gives %g, and f is %g", formulas, got, want)
				}
			}
		}
	}
}

func TestTheTwinInScikitLearn(t *testing.T) {
	for settings, want := range map[string]string{
		`"kernel":{"name":"rbf"}`:                                    `SVC(C=10, kernel="rbf", gamma=3.125)`,
		`"kernel":{"name":"rbf","gamma":3},"C":0.5`:                  `SVC(C=0.5, kernel="rbf", gamma=3)`,
		`"kernel":{"name":"poly","gamma":0.2,"c":2}`:                 `SVC(C=10, kernel="poly", degree=3, gamma=0.2, coef0=2)`,
		`"kernel":{"name":"sigmoid","c":-1}`:                         `SVC(C=5, kernel="sigmoid", gamma=0.5, coef0=-0.5)`,
		`"kernel":{"name":"linear"},"standardize":true`:              `make_pipeline(StandardScaler(), SVC(C=10, kernel="linear"))`,
		`"kernel":{"name":"linear"},"machine":{"name":"svr"}`:        `SVR(epsilon=0.1, C=10, kernel="linear")`,
		`"kernel":{"name":"rbf"},"machine":{"name":"nu-svm"}`:        `NuSVC(nu=0.5, kernel="rbf", gamma=3.125)`,
		`"kernel":{"name":"linear"},"machine":{"weights":[1,4]}`:     `SVC(C=10, kernel="linear", class_weight={-1: 1, 1: 4})`,
		`"kernel":{"name":"rbf"},"machine":{"hard":true}`:            `SVC(C=1e+10, kernel="rbf", gamma=3.125)`,
		`"kernel":{"name":"linear"},"machine":{"threshold":0.5}`:     `SVC(C=10, kernel="linear")`,
		`"kernel":{"name":"rbf","sigma":1e-200}`:                     "",
		`"kernel":{"name":"rbf"},"machine":{"name":"nu-svm","nu":1}`: "",
		`"kernel":{"name":"map"}`:                                    "",
		`"kernel":{"name":"laplacian"}`:                              "",
		`"kernel":{"name":"formula"}`:                                "",
	} {
		if got := mustTrain(t, `{"data":{"name":"moons","n":20},`+settings+`}`).Twin(); got != want {
			t.Errorf("%s: got %s, want %s", settings, got, want)
		}
	}
	// This ν stands for a C of half a million. Without the tolerance, scikit-learn gets 84% right and not 92.5%.
	steep := mustTrain(t, `{"data":{"name":"three","noise":0.15},"kernel":{"name":"rbf"},"machine":{"name":"nu-svm","nu":0.2}}`)
	if got, want := steep.Twin(), `NuSVC(nu=0.2, kernel="rbf", gamma=3.125, break_ties=True, tol=1e-8)`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// BenchmarkTypedKernels times the parsing, the verdict, the fit and both pictures.
func BenchmarkTypedKernels(b *testing.B) {
	sources := []string{
		"(dot+1)^2+exp(-dist)", "1/(1+4*dist^2)", "(1+3*dist)*exp(-3*dist)", "(1+dist^2)^-1.7", "exp(-abs(ax-bx)-abs(ay-by))", "cos(3*(ax-bx))+ay*by",
		"exp(-2*sin(ax-bx)^2-2*sin(ay-by)^2)", "tanh(dot-1)", "-log(1+dist)", "sin(3*dist+0.01)/(3*dist+0.01)", "1/(4-dot)",
	}
	for _, starter := range kernel.Starters {
		sources = append(sources, starter.K)
	}
	for _, n := range []int{200, 2000} {
		for _, source := range sources {
			b.Run(fmt.Sprint(n, "/", strings.ReplaceAll(source, "/", "÷")), func(b *testing.B) {
				for b.Loop() {
					fit := mustTrain(b, fmt.Sprintf(`{"data":{"name":"moons","n":%d,"noise":0.25},"kernel":{"name":"formula","k":%q}}`, n, source))
					if _, err := fit.Draw(b.Context(), scene.View{Upright: true}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
