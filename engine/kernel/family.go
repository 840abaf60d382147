package kernel

import (
	"math"

	"kernelscope/engine/param"
	"kernelscope/locale"
)

// Families lists the kernels in the picker's order.
var Families = []Family{
	mapFamily,
	linearFamily,
	polyFamily,
	rbfFamily,
	laplacianFamily,
	sigmoidFamily,
	tanhFamily,
	formulaFamily,
}

// Family is a kind of kernel. Controls, links, validation and exports all follow from it.
type Family struct {
	Name  string       `json:"name"`
	Title locale.Words `json:"title"`
	// Params are the kernel's numbers. Tuning varies the first.
	Params []param.Param `json:"params,omitempty"`
	// Map is the default T of a family that takes one.
	Map []string `json:"map,omitempty"`
	// K is the default formula of a family that takes one.
	K string `json:"k,omitempty"`
	// Notation is K(a, b), with a {placeholder} for each parameter.
	Notation string `json:"notation"`
	// ByGamma is the family as scikit-learn states it, for a choice that gives gamma.
	ByGamma *Form `json:"byGamma,omitempty"`
	// Since is the version of links and scene files that first had it, if not the first.
	Since  int                        `json:"since,omitempty"`
	Python Python                     `json:"-"`
	Build  func(Spec) (Kernel, error) `json:"-"`
}

// Form is another way to state a family's kernels.
type Form struct {
	Params   []param.Param `json:"params"`
	Notation string        `json:"notation"`
	Python   Python        `json:"-"`
}

// Stated returns the family with the parameters, notation and Python of a choice that does or does not give gamma.
func (f Family) Stated(byGamma bool) Family {
	if form := f.ByGamma; byGamma && form != nil {
		f.Params, f.Notation, f.Python = form.Params, form.Notation, form.Python
	}
	return f
}

// Spec is a choice of kernel from a family.
type Spec struct {
	Name   string
	Params map[string]float64
	Map    []string
	K      string
}

// Python is a kernel in an exported script, where C and each parameter are variables.
type Python struct {
	// NumPy is K for an array of rows a and one row b. A Formula has its own.
	NumPy string
	// SVC is the arguments that give scikit-learn's SVC the same problem, if it has the kernel built in.
	SVC string
	// Centre reports that shifting every row alike leaves the model as it is,
	// so that the script may centre them to keep their digits.
	Centre bool
}

var width = param.Param{
	Name: "sigma", Label: locale.Words{En: "Width", Zh: "宽度"}, Symbol: "σ",
	Default: 0.4, Min: param.Positive, Max: math.MaxFloat64, SliderMin: 0.02, SliderMax: 10, Log: true,
}

func offset(initial, sliderMin float64) param.Param {
	return param.Param{
		Name: "c", Label: locale.Words{En: "Constant", Zh: "常数项"}, Symbol: "c",
		Default: initial, Min: -math.MaxFloat64, Max: math.MaxFloat64, SliderMin: sliderMin, SliderMax: 3,
	}
}
