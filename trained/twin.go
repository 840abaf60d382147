package trained

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"kernelscope/scene"
)

// twins names the class of scikit-learn that trains each machine, where it takes SVC's kernels.
var twins = map[string]string{"svm": "SVC", "nu-svm": "NuSVC", "one-class": "OneClassSVM", "svr": "SVR"}

// Twin is the one line of Python with which scikit-learn poses a scene's problem, or "" if there is none.
func (f *Fit) Twin() string {
	s, m := f.Scene, f.Scene.Machine
	class, template := twins[m.Family().Name], s.Kernel.Family().Python.SVC
	// A kernel that is a multiple of scikit-learn's is made up for in C, which one class lacks.
	rescaled := m.Name == "one-class" && !strings.HasPrefix(template, "C=C,")
	if class == "" || template == "" || s.Kernel.Mapped() || rescaled || m.Hard || f.Model.Threshold != 0 || m.OneVsRest && f.Model.Classes > 0 {
		return ""
	}
	var arguments []string
	for _, name := range slices.Sorted(maps.Keys(m.Params)) {
		arguments = append(arguments, name+"="+python(m.Params[name]))
	}
	for argument := range strings.SplitSeq(template, ", ") {
		if name, value, _ := strings.Cut(argument, "="); name != "C" || m.Penalised() {
			arguments = append(arguments, name+"="+workOut(value, s.Kernel.With("C", s.C)))
		}
	}
	if m.Balanced {
		arguments = append(arguments, `class_weight="balanced"`)
	} else if m.Weights != nil {
		weights := make([]string, len(m.Weights))
		for k, weight := range m.Weights {
			weights[k] = python(f.Model.Label(k)) + ": " + python(weight)
		}
		arguments = append(arguments, "class_weight={"+strings.Join(weights, ", ")+"}")
	}
	line := class + "(" + strings.Join(arguments, ", ") + ")"
	switch {
	case strings.Contains(line, "Inf"):
		return ""
	case s.Standardize:
		return "make_pipeline(StandardScaler(), " + line + ")"
	}
	return line
}

// workOut gives the value of an argument, which is a string or a quotient of numbers and parameters.
func workOut(argument string, k scene.Kernel) string {
	var quotient float64
	for i, term := range strings.Split(argument, " / ") {
		value, err := strconv.ParseFloat(term, 64)
		if given, ok := k.Params[term]; ok {
			value = given
		} else if err != nil {
			return argument
		}
		if i > 0 {
			value = quotient / value
		}
		quotient = value
	}
	return python(quotient)
}

func python(v float64) string { return fmt.Sprintf("%.10g", v) }
