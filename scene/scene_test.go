package scene

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"kernelscope/locale"
)

func mustParse(t testing.TB, text string) Scene {
	t.Helper()
	s, err := Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Stored scenes leave fields out, so the defaults are part of the format.
func TestDefaults(t *testing.T) {
	const circles = `{"data":{"n":200,"name":"circles","noise":0.08,"seed":1},"kernel":`
	for text, kernel := range map[string]string{
		`{}`:                            `{"map":["x","y","x^2+y^2"],"name":"map"}`,
		`{"kernel":{"name":"poly"}}`:    `{"c":1,"degree":3,"name":"poly"}`,
		`{"kernel":{"name":"rbf"}}`:     `{"name":"rbf","sigma":0.4}`,
		`{"kernel":{"name":"sigmoid"}}`: `{"c":0,"name":"sigmoid"}`,
		`{"kernel":{"name":"tanh"}}`:    `{"c":0,"gamma":0.5,"name":"tanh"}`,
	} {
		got, err := json.Marshal(mustParse(t, text))
		if want := circles + kernel + `,"C":10,"standardize":false}`; err != nil || string(got) != want {
			t.Errorf("%s is %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestARefusalNamesTheFieldAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		`[]`:                                         "scene must be a JSON object",
		`{"c":1}`:                                    "c is an unknown field",
		`{"C":0}`:                                    "C must be between",
		`{"C":1e999}`:                                "C must be a finite number",
		`{"C":null}`:                                 "C must be a finite number, not null",
		`{"standardize":"yes"}`:                      "standardize must be true or false",
		`{"data":{"name":"iris"}}`:                   "data.name: “iris” is unknown",
		`{"data":{"n":20001}}`:                       "data.n must be between 2 and 20000",
		`{"data":{"n":20.5}}`:                        "data.n must be a whole number",
		`{"data":{"noise":-1}}`:                      "data.noise must be between",
		`{"data":{"name":"penguins","n":5}}`:         "data.n is an unknown field",
		`{"data":{"points":[]}}`:                     "data.points needs at least 2",
		`{"data":{"points":[[0,0,1],[1,1,0]]}}`:      "data.points[1] has the label 0",
		`{"data":{"points":[[0,0,1],[1,-1]]}}`:       "data.points[1] has 2 numbers",
		`{"data":{"points":[[0,0,1],[null,1,1]]}}`:   "data.points must be a list of rows",
		`{"data":{"points":[[0,0,1],[1e200,1,-1]]}}`: "would overflow",
		`{"data":{"points":[` + strings.Repeat("[0,0,1],", MaxPoints) + `[1,1,-1]]}}`: "data.points has 20001 points",
		`{"kernel":{"name":"laplace"}}`:                                               "kernel.name: “laplace” is unknown",
		`{"kernel":{"name":"rbf","sigma":0}}`:                                         "kernel.sigma must be positive",
		`{"kernel":{"name":"laplacian","gamma":1}}`:                                   "kernel.gamma is an unknown field",
		`{"kernel":{"name":"poly","degree":13}}`:                                      "kernel.degree must be between 1 and 12",
		`{"kernel":{"map":[]}}`:                                                       "kernel.map must be a list of 1 to 12",
		`{"kernel":{"map":["x","y","x+*y"]}}`:                                         "formula 3: unexpected “*” at position 3",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s gave %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`{"data":{"name":"moons","n":20,"seed":-3},"kernel":{"name":"tanh","gamma":2},"C":1e-6}`)
	f.Add(`{"data":{"points":[[0.1,2,1],[3,4,-1]],"names":{"x":"密度"}},"kernel":{"map":["x","y","-x^2"]},"standardize":true}`)
	f.Add(`{"data":{"name":"penguins"}}`)
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := Parse([]byte(text))
		if err != nil {
			if _, ok := errors.AsType[*locale.Error](err); !ok {
				t.Fatalf("%v is not for users", err)
			}
			return
		}
		written, err := json.Marshal(parsed)
		if err != nil {
			t.Fatal(err)
		}
		if again := mustParse(t, string(written)); !reflect.DeepEqual(again, parsed) || again.Key() != parsed.Key() {
			t.Errorf("%s reads back as %+v", written, again)
		}
	})
}

func TestDifferentScenesHaveDifferentKeys(t *testing.T) {
	seen := map[Key]string{}
	for _, text := range []string{
		`{}`, `{"C":11}`, `{"standardize":true}`, `{"data":{"seed":2}}`, `{"data":{"n":201}}`, `{"data":{"noise":0.1}}`,
		`{"kernel":{"map":["x","y","x"]}}`, `{"kernel":{"name":"rbf"}}`, `{"kernel":{"name":"rbf","sigma":0.4000001}}`,
		`{"data":{"points":[[0,0,1],[1,1,-1]]}}`, `{"data":{"points":[[0,0,-1],[1,1,1]]}}`,
		`{"data":{"points":[[0,0,1],[1,1,-1]],"names":{"x":"age"}}}`,
	} {
		key := mustParse(t, text).Key()
		if other, clash := seen[key]; clash {
			t.Errorf("%s and %s share a key", text, other)
		}
		seen[key] = text
	}
}
