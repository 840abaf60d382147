package export

import (
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"math"
	"strconv"
	"strings"
	"text/template"

	"kernelscope/engine"
	"kernelscope/engine/kernel"
	"kernelscope/locale"
	"kernelscope/look"
	"kernelscope/scene"
	"kernelscope/trained"
)

//go:embed script.py.tmpl
var scriptSource string

var scriptTemplate = template.Must(template.New("script").Funcs(template.FuncMap{
	"number": number, "label": plotLabel, "join": strings.Join, "colour": look.Hex,
}).Parse(scriptSource))

// script is what the template needs.
type script struct {
	kernel.Python
	Lang        locale.Lang
	Settings    []string // assignments of C and the kernel's parameters
	Map         []string // the columns of T, if there is one
	Typed       []string // the body of K, if it is a formula
	Steps       []string // what the points go through before the kernel
	Rows        []string
	Window      []string
	Names       scene.Names
	Standardize bool
	Chinese     bool // whether a name needs a CJK font
	// Saved is the model itself, when scikit-learn would train another.
	Saved *saved
}

// Comment returns a text of the catalogue as lines of comment.
func (s script) Comment(key string) string {
	return "# " + strings.ReplaceAll(s.Lang.Text(key), "\n", "\n# ")
}

// Imports lists the classes that the steps use.
func (s script) Imports() (classes []string) {
	for _, class := range []string{"FunctionTransformer", "StandardScaler"} {
		if strings.Contains(strings.Join(s.Steps, ""), class) {
			classes = append(classes, class)
		}
	}
	return classes
}

func writePython(ctx context.Context, s scene.Scene, lang locale.Lang) ([]byte, error) {
	family := s.Kernel.Family()
	fit, err := trained.Train(ctx, s)
	if err != nil {
		return nil, err
	}
	m, names, w := fit.Model, legendNames(s.Data, lang), fit.Options(scene.View{}).Window
	out := script{
		Python: family.Python, Lang: lang, Names: names, Standardize: s.Standardize,
		Settings: []string{"C = " + number(s.C)},
		Steps:    steps(m, family.Python.Centre),
		Window:   []string{number(w.XMin), number(w.XMax), number(w.YMin), number(w.YMax)},
		Chinese:  strings.ContainsFunc(fmt.Sprint(names), func(r rune) bool { return r >= '⺀' }),
	}
	for _, p := range family.Params {
		out.Settings = append(out.Settings, p.Name+" = "+number(s.Kernel.Params[p.Name]))
	}
	if typed, ok := m.Kernel.(*kernel.Formula); ok {
		out.Typed = numpyKernel(typed.Formula)
	}
	if kernel.TraitsOf(m.Kernel).Typed {
		out.Map = numpyColumns(m.Kernel)
	}
	rows := make([]string, len(m.Points))
	for i, p := range m.Points {
		rows[i] = fmt.Sprintf("[%s, %s, %g],", number(p.X), number(p.Y), m.Labels[i])
	}
	out.Rows = pack(rows)
	if reason := whySave(m, family.Python); reason != "" {
		out.Saved = save(m, reason)
	}
	var text bytes.Buffer
	err = scriptTemplate.Execute(&text, out)
	return text.Bytes(), err
}

func steps(m *engine.Model, centre bool) (list []string) {
	const centring = "StandardScaler(with_std=False)"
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
		list = append(list, "FunctionTransformer(T)")
	}
	if centre && (mapped || !m.Standardize) {
		list = append(list, centring)
	}
	return list
}

// legendNames puts each label before its class's own name. That also keeps
// Matplotlib from hiding a name that starts with an underscore.
func legendNames(data scene.Data, lang locale.Lang) scene.Names {
	names, plain := data.Labels(lang), scene.Data{}.Labels(lang)
	if names.Negative != plain.Negative || names.Positive != plain.Positive {
		names.Negative, names.Positive = "−1: "+names.Negative, "+1: "+names.Positive
	}
	return names
}

// plotLabel is a Python literal that Matplotlib shows as it is. Every escape
// that Quote writes for valid UTF-8 means the same in Python.
func plotLabel(name string) string {
	return strconv.Quote(strings.ReplaceAll(name, "$", `\$`))
}

// pack joins items into lines of a comfortable length.
func pack(items []string) (lines []string) {
	const width = 96
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(item) <= width {
			lines[last] += " " + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}
