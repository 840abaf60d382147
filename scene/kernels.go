package scene

import (
	"math"

	"kernelscope/engine/kernel"
)

// Family is a kind of kernel. Controls, links, validation and exports all
// follow from its entry in Families.
type Family struct {
	Name string `json:"name"`
	// Params are the kernel's numbers. Tuning varies the first.
	Params []Param `json:"params"`
	// Notation is K(a, b), with a {placeholder} for each parameter.
	Notation string `json:"notation"`
	Python   Python `json:"-"`
	build    func(Kernel) (kernel.Kernel, error)
}

// Python is a kernel in an exported script, where C and each parameter are variables.
type Python struct {
	// SVC is the arguments that give scikit-learn's SVC the same problem.
	SVC string
	// NumPy is K for an array of rows a and one row b.
	NumPy string
	// Centre reports that shifting every row alike leaves the model as it is,
	// so that the script may centre them to keep their digits.
	Centre bool
}

var linearPython = Python{SVC: `C=C, kernel="linear"`, NumPy: "a @ b", Centre: true}

// Families lists the kernels in the picker's order.
var Families = []Family{
	{
		Name:     "map",
		Notation: "T(a)·T(b)",
		Python:   linearPython,
		build:    func(k Kernel) (kernel.Kernel, error) { return kernel.ParseMap(k.Map) },
	},
	{
		Name:     "linear",
		Notation: "a·b",
		Python:   linearPython,
		build:    func(Kernel) (kernel.Kernel, error) { return kernel.Linear{}, nil },
	},
	{
		Name: "poly",
		Params: []Param{
			{Name: "degree", Default: 3, Min: 1, Max: 12, SliderMin: 1, SliderMax: 8, Whole: true},
			offset(1, 0),
		},
		Notation: "(a·b + {c})^{degree}",
		Python:   Python{SVC: `C=C, kernel="poly", degree=degree, gamma=1, coef0=c`, NumPy: "(a @ b + c) ** degree"},
		build: func(k Kernel) (kernel.Kernel, error) {
			return kernel.NewPoly(int(k.Params["degree"]), k.Params["c"]), nil
		},
	},
	{
		Name:     "rbf",
		Params:   []Param{positive("sigma", 0.4, 0.02)},
		Notation: "exp(−‖a−b‖² / (2·{sigma}²))",
		Python: Python{
			SVC:    `C=C, kernel="rbf", gamma=0.5 / sigma / sigma`,
			NumPy:  "np.exp(-(((a - b) / sigma) ** 2).sum(axis=1) / 2)",
			Centre: true,
		},
		build: func(k Kernel) (kernel.Kernel, error) { return kernel.RBF{Sigma: k.Params["sigma"]}, nil },
	},
	{
		Name:     "sigmoid",
		Params:   []Param{offset(0, -3)},
		Notation: "1 / (1 + exp(−(a·b + {c})))",
		Python:   Python{SVC: `C=C / 2, kernel="sigmoid", gamma=0.5, coef0=c / 2`, NumPy: "1 / (1 + np.exp(-(a @ b + c)))"},
		build:    func(k Kernel) (kernel.Kernel, error) { return kernel.Sigmoid{Offset: k.Params["c"]}, nil },
	},
	{
		Name:     "tanh",
		Params:   []Param{positive("gamma", 0.5, 0.01), offset(0, -3)},
		Notation: "tanh({gamma} a·b + {c})",
		Python:   Python{SVC: `C=C, kernel="sigmoid", gamma=gamma, coef0=c`, NumPy: "np.tanh(gamma * (a @ b) + c)"},
		build: func(k Kernel) (kernel.Kernel, error) {
			return kernel.Tanh{Gamma: k.Params["gamma"], Offset: k.Params["c"]}, nil
		},
	},
}

func offset(initial, sliderMin float64) Param {
	return Param{Name: "c", Default: initial, Min: -math.MaxFloat64, Max: math.MaxFloat64, SliderMin: sliderMin, SliderMax: 3}
}

func positive(name string, initial, sliderMin float64) Param {
	return Param{
		Name: name, Default: initial, Min: math.SmallestNonzeroFloat64, Max: math.MaxFloat64,
		SliderMin: sliderMin, SliderMax: 10, Log: true,
	}
}

// NamedMap is a ready-made T: R² → R³.
type NamedMap struct {
	Name     string    `json:"name"`
	Formulas [3]string `json:"formulas"`
}

// Maps lists the ready-made maps, the default first.
var Maps = []NamedMap{
	{"paraboloid", [3]string{"x", "y", "x^2+y^2"}},
	{"saddle", [3]string{"x", "y", "x*y"}},
	{"quadratic", [3]string{"x^2", "sqrt(2)*x*y", "y^2"}},
	{"cubic", [3]string{"x", "y", "x^3"}},
	{"wave", [3]string{"x", "y", "sin(1.5*pi*x)"}},
	{"bump", [3]string{"x", "y", "exp(-(x^2+y^2))"}},
}
