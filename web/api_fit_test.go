package web

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"math"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/param"
	"kernelscope/engine/picture"
	"kernelscope/scene"
	"kernelscope/trained"
)

// fitResponse is the answer as docs/api.md gives it.
type fitResponse struct {
	Points    [][3]float64
	Alpha     []float64
	B         float64
	Converged bool
	Decision  []float64
	Window    [4]float64
	Boundary  [][][2]float64
	Lift      struct {
		Kind     picture.Kind
		Points   []geom.Vec3
		Normal   geom.Vec3
		Offset   float64
		HasPlane bool
	}
	Report trained.Report
}

// call sends one request to a new server. Headers come as name, value pairs.
func call(t *testing.T, method, path, body string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	server, err := New(Config{Log: slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelError}))})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	request := httptest.NewRequest(method, path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	server.ServeHTTP(response, request)
	return response
}

// callFit returns the fit, or else the refusal.
func callFit(t *testing.T, body string) (fit fitResponse, refusal string) {
	t.Helper()
	response := call(t, http.MethodPost, "/api/fit", body)
	var answer struct {
		fitResponse
		Error string
	}
	if err := json.Unmarshal(response.Body.Bytes(), &answer); err != nil {
		t.Fatal(err)
	}
	if (answer.Error == "") != (response.Code == http.StatusOK) || response.Code >= 500 {
		t.Fatalf("%.300s gave status %d with %q", body, response.Code, answer.Error)
	}
	return answer.fitResponse, answer.Error
}

func TestIndependentAnswers(t *testing.T) {
	for _, file := range []string{"reference", "awkward"} {
		text, err := os.ReadFile("../engine/testdata/" + file + ".json")
		var cases []struct {
			Name, Refusal string
			Scene         json.RawMessage
			Probes        [][2]float64
			Decision      []float64
			Curves        *int
		}
		if err != nil || json.Unmarshal(text, &cases) != nil {
			t.Fatalf("cannot read %s: %v", file, err)
		}
		for _, c := range cases {
			body, _ := json.Marshal(map[string]any{"scene": c.Scene, "probes": c.Probes})
			fit, refusal := callFit(t, string(body))
			if (refusal != "") != (c.Refusal == "required") {
				t.Errorf("%s: the refusal is %q", c.Name, refusal)
				continue
			}
			for i, want := range c.Decision {
				if math.Abs(fit.Decision[i]-want) > 0.002*max(1, math.Abs(want)) {
					t.Errorf("%s: f%v is %v, want %v", c.Name, c.Probes[i], fit.Decision[i], want)
				}
			}
			if c.Curves != nil && len(fit.Boundary) != *c.Curves {
				t.Errorf("%s has %d curves, want %d", c.Name, len(fit.Boundary), *c.Curves)
			}
		}
	}
}

func randomKernel(random *rand.Rand) scene.Kernel {
	family := kernel.Families[random.IntN(len(kernel.Families))]
	k := scene.DefaultKernel(family)
	if k.Mapped() {
		k.Map = kernel.Maps[random.IntN(len(kernel.Maps))].Formulas
	}
	for _, p := range family.Params {
		k.Params[p.Name] = randomSetting(random, p)
	}
	return k
}

func randomSetting(random *rand.Rand, p param.Param) float64 {
	value := p.SliderMin + (p.SliderMax-p.SliderMin)*random.Float64()
	if p.Log {
		value = p.SliderMin * math.Pow(p.SliderMax/p.SliderMin, random.Float64())
	}
	if p.Whole {
		return math.Round(value)
	}
	return value
}

// The response must be usable as documented: f rebuilt from alpha and b meets
// the optimality conditions, and is the lifted points' height over the plane.
func TestAResponseIsConsistentAnywhereOnTheSliders(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 7))
	for range 60 {
		s := scene.Scene{Data: scene.Datasets()[random.IntN(6)], Kernel: randomKernel(random), C: randomSetting(random, scene.Penalty)}
		s.Data.N, s.Data.Noise = 60, randomSetting(random, scene.Noise)
		body, _ := json.Marshal(map[string]any{"scene": s})
		fit, refusal := callFit(t, string(body))
		if refusal != "" || !fit.Converged {
			t.Fatalf("%s: converged is %v; %s", body, fit.Converged, refusal)
		}
		k, _ := s.Kernel.Build()
		for i, p := range fit.Points {
			f := fit.B
			for j, q := range fit.Points {
				f += fit.Alpha[j] * q[2] * k.Eval(geom.Point{X: q[0], Y: q[1]}, geom.Point{X: p[0], Y: p[1]})
			}
			slack := p[2]*f - 1
			if (fit.Alpha[i] > 0 && slack > 1e-3) || (fit.Alpha[i] < s.C && slack < -1e-3) {
				t.Fatalf("%s: point %d has α = %v and y·f = %v", body, i, fit.Alpha[i], p[2]*f)
			}
			if height := fit.Lift.Normal.Dot(fit.Lift.Points[i]) + fit.Lift.Offset; math.Abs(height-f) > 1e-3*max(1, math.Abs(f)) {
				t.Fatalf("%s: point %d is %v over the plane, and f is %v", body, i, height, f)
			}
		}
	}
}

// Whatever the scales, every route answers or names a cause; none fails or sends NaN.
func TestExtremeScenesAreAnsweredOrRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 1))
	extreme := func() float64 { return math.Pow(10, []float64{-300, -40, -6, 0, 0, 9, 40, 149}[random.IntN(8)]) }
	answered := 0
	for round := range 800 {
		s := scene.Scene{Kernel: randomKernel(random), C: math.Pow(10, 15*random.Float64()-6), Standardize: random.IntN(3) == 0}
		for name := range s.Kernel.Params {
			if name != "degree" && random.IntN(2) == 0 {
				s.Kernel.Params[name] = extreme()
			}
		}
		xScale, yScale, shift := extreme(), extreme(), extreme()*float64(random.IntN(2))
		for i := range 2 + random.IntN(8) {
			s.Data.Points = append(s.Data.Points, []float64{shift + xScale*random.Float64(), yScale * random.Float64(), float64(1 - 2*(i%2))})
		}
		s.Machine = scene.DefaultMachine(machine.Families[round%len(machine.Families)])
		s.Machine.Hard = s.Machine.Name == "" && random.IntN(3) == 0
		if len(s.Data.Points) > 5 && random.IntN(2) == 0 {
			s.Data.Classes = []string{"a", "b", "c"}
			for i, row := range s.Data.Points {
				row[2] = float64(i % 3)
			}
		}
		body, _ := json.Marshal(map[string]any{"scene": s, "view": map[string]bool{"slack": true, "together": round%3 == 0, "upright": round%5 == 0}})
		if _, refusal := callFit(t, string(body)); refusal == "" {
			answered++
		}
	}
	if answered < 400 {
		t.Errorf("only %d of 800 were answered", answered)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		path, body string
		status     int
		cause      string
	}{
		{"/api/fit", `{"scene":`, 400, "not valid JSON"},
		{"/api/fit", `{} {}`, 400, "not valid JSON"},
		{"/api/fit", `[1]`, 400, "must be a JSON object"},
		{"/api/fit", `{"scenes":{}}`, 400, "scenes"},
		{"/api/fit?lang=zh", `{"scene":{"C":-1}}`, 400, "C 必须在"},
		{"/api/fit", `{"probes":[[1]]}`, 400, "probes[0]"},
		{"/api/fit", `{"scene":{"kernel":{"map":["x","y","log(x+5)"]}},"probes":[[0,0],[-6,0]]}`, 400, "probes[1]"},
		{"/api/fit", strings.Repeat(" ", scene.MaxRequest+1), 413, "10 MB"},
		{"/api/figure?format=gif", `{}`, 400, "gif"},
		{"/api/figure", `{"view":{"camera":[0,0]}}`, 400, "view.camera"},
		{"/api/export?format=r", `{}`, 400, "format"},
		{"/api/nothing", `{}`, 404, "no such route"},
	} {
		response := call(t, http.MethodPost, c.path, c.body)
		if response.Code != c.status || !strings.Contains(response.Body.String(), c.cause) {
			t.Errorf("%s %.50s gave %d %s", c.path, c.body, response.Code, response.Body)
		}
	}
	if response := call(t, http.MethodPost, "/api/fit", `{}`, "Origin", "http://elsewhere.example"); response.Code != http.StatusForbidden {
		t.Errorf("another site's page got %d", response.Code)
	}
}

func TestFilesComeWithTheirTypeAndName(t *testing.T) {
	for query, want := range map[string][2]string{
		"figure?view=lift&format=pdf":     {"application/pdf", "%PDF"},
		"figure?view=boundary&format=png": {"image/png", "\x89PNG"},
		"figure?view=both&format=svg":     {"image/svg+xml", "<svg"},
		"export?format=libsvm":            {"text/plain", " 2:"},
		"export?format=python":            {"text/x-python", "SVC("},
	} {
		response := call(t, http.MethodPost, "/api/"+query, `{"scene":{"data":{"n":20}}}`)
		headers := fmt.Sprint(response.Header())
		if !strings.Contains(headers, want[0]) || !strings.Contains(headers, "attachment; filename=") || !strings.Contains(response.Body.String(), want[1]) {
			t.Errorf("%s gave %s and %.40q", query, headers, response.Body)
		}
	}
}
