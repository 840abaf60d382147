package trained

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"kernelscope/engine"
	"kernelscope/engine/machine"
	"kernelscope/scene"
)

// twins names the class of scikit-learn that trains each machine, where it takes SVC's kernels.
var twins = map[string]string{"svm": "SVC", "nu-svm": "NuSVC", "one-class": "OneClassSVM", "svr": "SVR"}

// Estimator is how scikit-learn is told of a scene's problem, in Python where C and each parameter are variables.
type Estimator struct {
	// Class is one of the twins, if the machine has one. Penalised reports that it takes C.
	Class     string
	Penalised bool
	// Own is the arguments for the machine's parameters, and Kernel those for C and a kernel that is built in.
	Own, Kernel []string
	// Weights is the value of class_weight, if there is any.
	Weights string
}

// Estimator describes the fit's problem to scikit-learn.
func (f *Fit) Estimator() Estimator {
	m, template := f.Scene.Machine, f.Scene.Kernel.Family().Python.SVC
	e := Estimator{Class: twins[m.Family().Name], Penalised: m.Family().Penalised}
	for _, name := range slices.Sorted(maps.Keys(m.Params)) {
		e.Own = append(e.Own, name+"="+name)
	}
	// A kernel that is a multiple of scikit-learn's is made up for in C, which some machines lack.
	if withoutC, exact := strings.CutPrefix(template, "C=C, "); template != "" && e.Penalised {
		e.Kernel = strings.Split(template, ", ")
	} else if exact {
		e.Kernel = strings.Split(withoutC, ", ")
	}
	if m.Balanced && !m.Hard {
		e.Weights = `"balanced"`
	} else if m.Weights != nil && !m.Hard {
		weights := make([]string, len(m.Weights))
		for k, weight := range m.Weights {
			weights[k] = python(f.Model.Label(k)) + ": " + python(weight)
		}
		e.Weights = "{" + strings.Join(weights, ", ") + "}"
	}
	return e
}

// HardPenalty is a C that stands in for a hard margin, since it is far above every α.
func (f *Fit) HardPenalty() float64 {
	most := 1.0
	for _, member := range f.Model.Members() {
		most = max(most, slices.Max(member.Alpha))
	}
	return max(1e10, math.Pow10(2+int(math.Log10(most))))
}

// AtLargestNu reports whether ν puts a whole class of some member on its bound. scikit-learn then finds an infinite bias, and fails.
func (f *Fit) AtLargestNu() bool {
	_, hasNu := f.Scene.Machine.Params["nu"]
	return hasNu && slices.ContainsFunc(f.Model.Members(), func(m *engine.Model) bool {
		room := map[float64]float64{} // by label
		for i, alpha := range m.Alpha {
			if m.Targets == nil {
				room[1] += 1 - alpha/m.Cap(i)
			} else if m.Targets[i] != 0 {
				room[m.Targets[i]] += 1 - alpha/m.Cap(i)
			}
		}
		return slices.Min(slices.Collect(maps.Values(room))) < 1e-6
	})
}

// Twin is the one line of Python with which scikit-learn poses a scene's problem, or "" if there is none.
// A threshold is no part of the problem, and is left out.
func (f *Fit) Twin() string {
	s, m, e := f.Scene, f.Scene.Machine, f.Estimator()
	if e.Class == "" || e.Kernel == nil || s.Kernel.Mapped() || m.OneVsRest && f.Model.Classes > 0 || f.AtLargestNu() {
		return ""
	}
	values := s.Kernel.With("C", s.C)
	if f.Model.Traits.Hard {
		values = values.With("C", f.HardPenalty())
	}
	maps.Copy(values.Params, m.Params)
	arguments := slices.Concat(e.Own, e.Kernel)
	for k, argument := range arguments {
		name, value, _ := strings.Cut(argument, "=")
		arguments[k] = name + "=" + workOut(value, values)
	}
	if e.Weights != "" {
		arguments = append(arguments, "class_weight="+e.Weights)
	}
	if f.Model.Committee != nil {
		arguments = append(arguments, "break_ties=True")
	}
	// NuSVC's usual tolerance is 0.001 of the C that ν stands for, which can leave a quite different model.
	var penalty float64
	for _, member := range f.Model.Members() {
		if settled, ok := member.Machine.(machine.NuSVM); ok {
			penalty = max(penalty, settled.C)
		}
	}
	if power := math.Round(math.Log10(0.01 / penalty)); power < -3 {
		arguments = append(arguments, fmt.Sprintf("tol=1e%.0f", power))
	}
	line := e.Class + "(" + strings.Join(arguments, ", ") + ")"
	if strings.Contains(line, "Inf") {
		return ""
	}
	if s.Standardize {
		line = "make_pipeline(StandardScaler(), " + line + ")"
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
