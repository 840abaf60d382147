package export

import (
	"bytes"
	"context"
	"embed"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/locale"
	"kernelscope/look"
	"kernelscope/scene"
	"kernelscope/trained"
)

//go:embed script
var templates embed.FS

// script is what the templates need.
type script struct {
	trained.Estimator
	drawing
	Lang  locale.Lang
	Title string
	// Kind is the machine's task, or "vote" for a committee.
	Kind     string
	Settings []string // assignments of C and the parameters
	Hard     float64  // the C that stands in for a hard margin
	NumPy    string   // the kernel's expression
	Map      []string // the columns of T, if there is one
	Typed    []string // the body of K, if it is a formula
	Steps    []string // what the points go through before the kernel
	// Targets reports that the machine learns from y, and Dense that every point has a coefficient.
	Targets, Dense bool
	// Pairs reports a committee, and Rest that it sets each class against the others. Voting says who
	// holds it together: the estimator ("pairs"), OneVsRestClassifier ("rest"), or the script ("own").
	Pairs, Rest bool
	Voting      string
	// Slop is how far the solver's tolerance may leave f from a margin.
	Slop float64
	// Highest is the training point at which f is largest.
	Highest int
	// Saved is the model itself, when the script would train another.
	Saved *saved

	model *engine.Model
}

func writePython(ctx context.Context, s scene.Scene, lang locale.Lang) ([]byte, error) {
	parts, err := template.New("script.py.tmpl").Funcs(template.FuncMap{
		"number": number, "label": plotLabel, "join": strings.Join, "split": strings.Split, "colour": look.Hex,
	}).ParseFS(templates, "script/*.tmpl", "script/machines/"+s.Machine.Family().Name+".py.tmpl")
	if err != nil {
		return nil, err
	}
	fit, err := trained.Train(ctx, s)
	if err != nil {
		return nil, err
	}
	out, err := newScript(ctx, fit, lang)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = parts.Execute(&text, out)
	return tidy(text.String()), err
}

func newScript(ctx context.Context, fit *trained.Fit, lang locale.Lang) (*script, error) {
	m, python := fit.Model, fit.Scene.Kernel.Family().Python
	// Without a free bias to take it up, a shift changes the model of a kernel that is not one of distances.
	centre := python.Centre && (kernel.TraitsOf(m.Kernel).Width > 0 || m.Axes != nil || m.Bounded() && m.Traits.Task != machine.Detect)
	s := &script{
		Estimator: fit.Estimator(), drawing: newDrawing(fit, lang), Lang: lang, Title: fit.Scene.Machine.Family().Title.In(lang),
		Kind: string(m.Traits.Task), Settings: settings(fit), NumPy: python.NumPy, Steps: steps(m, centre),
		Targets: m.Targets != nil, Dense: m.Traits.Dense, Slop: m.Tolerance(), model: m,
	}
	// A learner that the script writes out calls K, whatever scikit-learn has built in.
	if s.Class == "" && m.Traits.Task == machine.Classify {
		s.Kernel = nil
	}
	if m.Traits.Hard {
		s.Hard = fit.HardPenalty()
	}
	if m.Committee != nil {
		s.Kind, s.Pairs, s.Rest, s.Voting = "vote", true, m.OneVsRest, "own"
		switch {
		case s.Class != "" && !s.Rest:
			s.Voting = "pairs"
		case s.Class != "" && s.Weights == "": // OneVsRestClassifier would weigh the rest as one class.
			s.Voting = "rest"
		}
	}
	if typed, ok := m.Kernel.(*kernel.Formula); ok {
		s.Typed = numpyKernel(typed.Formula)
	}
	if kernel.TraitsOf(m.Kernel).Typed {
		s.Map = numpyColumns(m.Kernel)
	}
	scores, err := m.Scores(ctx)
	if err != nil {
		return nil, err
	}
	s.Highest = floats.MaxIdx(scores)
	reason, err := whySave(ctx, fit, centre)
	if reason != "" {
		s.Saved = save(m, reason)
	}
	return s, err
}

func settings(fit *trained.Fit) (list []string) {
	s := fit.Scene
	if s.Machine.Penalised() {
		list = append(list, "C = "+number(s.C))
	}
	for _, p := range s.Machine.Family().Params {
		list = append(list, strings.Replace(p.Name, "lambda", "lambda_", 1)+" = "+number(s.Machine.Params[p.Name]))
	}
	if fit.Model.Threshold != 0 {
		list = append(list, "threshold = "+number(fit.Model.Threshold))
	}
	for _, p := range s.Kernel.Family().Params {
		list = append(list, p.Name+" = "+number(s.Kernel.Params[p.Name]))
	}
	return list
}

const mapping = "FunctionTransformer(T)"

func steps(m *engine.Model, centre bool) (list []string) {
	const centring = "StandardScaler(with_std=False)"
	if m.Traits.Task == machine.Regress {
		list = append(list, "FunctionTransformer(along_x)")
	}
	if m.Standardize {
		// StandardScaler takes a column for constant if it varies by under n·ε of its mean.
		slight := 4 * float64(len(m.Points)) * 0x1p-52
		if s := m.Scaler; s.Deviation.X < slight*math.Abs(s.Mean.X) || s.Deviation.Y < slight*math.Abs(s.Mean.Y) {
			list = append(list, centring)
		}
		list = append(list, "StandardScaler()")
	}
	mapped := kernel.TraitsOf(m.Kernel).Typed
	if mapped {
		list = append(list, mapping)
	}
	if centre && (mapped || !m.Standardize) {
		list = append(list, centring)
	}
	return list
}

// largest is the most that a measure comes to at any point, in any member.
func largest(m *engine.Model, measure func(*engine.Model, int) float64) (most float64) {
	for _, member := range m.Members() {
		for i := range m.Points {
			most = max(most, measure(member, i))
		}
	}
	return most
}

// Arguments are those of the estimator's Class.
func (s *script) Arguments() string {
	list, tolerance := slices.Concat(s.Own, s.Kernel), 1e-5*unit(s.model)
	if s.Kernel == nil && s.Penalised {
		list = append(list, "C=C")
	}
	if s.Kernel == nil {
		list = append(list, "kernel=gram")
	}
	if s.Weights != "" && s.Voting != "own" {
		list = append(list, "class_weight="+s.Weights)
	}
	if s.Voting == "pairs" {
		list = append(list, "break_ties=True")
	}
	// With no C, LIBSVM bounds each α by 1 while it solves, and scales up afterwards.
	if !s.Penalised {
		tolerance /= largest(s.model, (*engine.Model).Cap)
	}
	return strings.Join(append(list, fmt.Sprintf("tol=1e%.0f", math.Round(math.Log10(tolerance)))), ", ")
}

// Pipeline is the name of the variable that holds it.
func (s *script) Pipeline() string {
	switch {
	case s.Saved == nil:
		return "model"
	case s.Class != "" && s.Targets && s.Kind != string(machine.Regress):
		return "svc"
	}
	return "pipeline"
}

// Prepared is the expression for points as the kernel sees them, and BeforeMap as T does.
func (s *script) Prepared(points string) string { return s.through(len(s.Steps), points) }
func (s *script) BeforeMap(points string) string {
	return s.through(slices.Index(s.Steps, mapping), points)
}

func (s *script) through(steps int, points string) string {
	if steps == 0 {
		return "np.asarray(" + points + ", dtype=float)"
	}
	return fmt.Sprintf("%s[:%d].transform(%s)", s.Pipeline(), steps, points)
}

// Comment returns a text of the catalogue as lines of comment. No text of the user's may go into it.
func (s *script) Comment(key string, pairs ...any) string {
	return "# " + strings.ReplaceAll(s.Lang.Text(key, pairs...), "\n", "\n# ")
}

// About is the opening comment.
func (s *script) About() string {
	return s.Comment("script.about", "machine", s.Title) + "\n" + s.Comment("script.about."+s.Kind)
}

// AboutSample is the comment on a sample's rows.
func (s *script) AboutSample(name string) string {
	columns := map[bool]string{true: "script.columns.labelled", false: "script.columns"}[s.Labelled]
	return s.Comment("script.data."+name, "columns", s.Lang.Text(columns))
}

// Quote returns a sample's variant of a text of the catalogue, as a literal.
func (s *script) Quote(key, sample string) string {
	return strconv.Quote(s.Lang.Text(key, "sample", s.Lang.Text("script.sample."+sample)))
}

var (
	importLine = regexp.MustCompile(`(?m)^(import|from) .*\n`)
	wideGap    = regexp.MustCompile(`\n{4,}`)
	// A definition, with any comment on it, stands two lines from what is before and after.
	beforeDefinition = regexp.MustCompile(`\n{2,}((# .*\n)*(def|class) )`)
	afterDefinition  = regexp.MustCompile(`(\n    .*)\n{2,}(\S)`)
	trailingComma    = regexp.MustCompile(`(?m), \]$`)
)

// tidy gathers the imports under the opening comment, and spaces the rest as Python's style has it.
func tidy(text string) []byte {
	imports := importLine.FindAllString(text, -1)
	slices.SortFunc(imports, func(a, b string) int {
		if a[0] != b[0] {
			a, b = b, a // Whole modules come first.
		}
		return strings.Compare(a, b)
	})
	start := importLine.FindStringIndex(text)[0]
	text = text[:start] + strings.Join(slices.Compact(imports), "") + importLine.ReplaceAllString(text[start:], "")
	text = beforeDefinition.ReplaceAllString(wideGap.ReplaceAllString(text, "\n\n"), "\n\n\n$1")
	text = trailingComma.ReplaceAllString(afterDefinition.ReplaceAllString(text, "$1\n\n\n$2"), "]")
	return []byte(strings.TrimSpace(text) + "\n")
}
