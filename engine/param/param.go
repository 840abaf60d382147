// Package param describes the numbers that kernels, machines and datasets take.
package param

import (
	"math"

	"kernelscope/locale"
)

// Param describes a numeric field: what is accepted, and what its slider covers.
type Param struct {
	Name      string       `json:"name"`
	Label     locale.Words `json:"label"`
	Symbol    string       `json:"symbol"`
	Default   float64      `json:"default"`
	Min       float64      `json:"min"`
	Max       float64      `json:"max"`
	SliderMin float64      `json:"sliderMin"`
	SliderMax float64      `json:"sliderMax"`
	Log       bool         `json:"log"`
	Whole     bool         `json:"whole"`
}

// Positive is the Min of a parameter that takes any number above 0.
const Positive = math.SmallestNonzeroFloat64

// Check refuses a value that the parameter does not accept.
func (p Param) Check(field string, value float64) error {
	switch {
	case p.Min == Positive && value <= 0:
		return locale.Refuse("error.positive", "field", field, "value", value)
	case value < p.Min || value > p.Max:
		return locale.Refuse("error.range", "field", field, "value", value, "min", p.Min, "max", p.Max)
	case p.Whole && value != math.Trunc(value):
		return locale.Refuse("error.whole", "field", field, "value", value)
	}
	return nil
}
