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
	build    func(Kernel) (kernel.Kernel, error)
}

// Families lists the kernels in the picker's order.
var Families = []Family{
	{
		Name:     "map",
		Notation: "T(a)·T(b)",
		build:    func(k Kernel) (kernel.Kernel, error) { return kernel.ParseMap(k.Map) },
	},
	{
		Name:     "linear",
		Notation: "a·b",
		build:    func(Kernel) (kernel.Kernel, error) { return kernel.Linear{}, nil },
	},
	{
		Name: "poly",
		Params: []Param{
			{Name: "degree", Default: 3, Min: 1, Max: 12, SliderMin: 1, SliderMax: 8, Whole: true},
			offset(1, 0),
		},
		Notation: "(a·b + {c})^{degree}",
		build: func(k Kernel) (kernel.Kernel, error) {
			return kernel.NewPoly(int(k.Params["degree"]), k.Params["c"]), nil
		},
	},
	{
		Name:     "rbf",
		Params:   []Param{positive("sigma", 0.4, 0.02)},
		Notation: "exp(−‖a−b‖² / (2·{sigma}²))",
		build:    func(k Kernel) (kernel.Kernel, error) { return kernel.RBF{Sigma: k.Params["sigma"]}, nil },
	},
	{
		Name:     "sigmoid",
		Params:   []Param{offset(0, -3)},
		Notation: "1 / (1 + exp(−(a·b + {c})))",
		build:    func(k Kernel) (kernel.Kernel, error) { return kernel.Sigmoid{Offset: k.Params["c"]}, nil },
	},
	{
		Name:     "tanh",
		Params:   []Param{positive("gamma", 0.5, 0.01), offset(0, -3)},
		Notation: "tanh({gamma} a·b + {c})",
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
