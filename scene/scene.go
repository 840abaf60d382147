// Package scene is the schema: the data, kernel, machine and settings that
// determine a whole result, the options of a view, and their limits.
package scene

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"kernelscope/engine"
	"kernelscope/engine/machine"
	"kernelscope/engine/param"
	"kernelscope/locale"
)

// Scene determines a model. One that Parse returns is valid and has every
// default filled in.
type Scene struct {
	Data        Data    `json:"data"`
	Kernel      Kernel  `json:"kernel"`
	Machine     Machine `json:"machine,omitzero"`
	C           float64 `json:"C"`
	Standardize bool    `json:"standardize"`
}

// Penalty describes C.
var Penalty = param.Param{
	Name: "C", Label: locale.Words{En: "Penalty", Zh: "惩罚系数"}, Symbol: "C",
	Default: 10, Min: 1e-6, Max: 1e9, SliderMin: 0.01, SliderMax: 1e4, Log: true,
}

// Parse reads a scene from JSON. An empty text is the default scene. Every
// error is a *locale.Error that names the field.
func Parse(text []byte) (Scene, error) { return ParseWith(text, ParseData) }

// ParseWith is Parse, for a caller that may have read the data before.
func ParseWith(text []byte, parseData func(text []byte) (Data, error)) (Scene, error) {
	fields := readObject("scene", text)
	s := Scene{C: fields.number(Penalty), Standardize: fields.flag("standardize")}
	data, k, m := fields.take("data"), fields.take("kernel"), fields.take("machine")
	err := fields.finish()
	if err == nil {
		s.Data, err = parseData(data)
	}
	if err == nil {
		s.Kernel, err = parseKernel(k)
	}
	if err == nil {
		s.Machine, err = parseMachine(m)
	}
	return s, err
}

// UnmarshalJSON is Parse, for a scene inside another document.
func (s *Scene) UnmarshalJSON(text []byte) (err error) {
	*s, err = Parse(text)
	return err
}

// Problem returns what the scene asks the engine to solve.
func (s Scene) Problem() (p engine.Problem, err error) {
	p = engine.Problem{Sample: s.Data.Train(), C: s.C, Standardize: s.Standardize}
	p.ClassWeights, p.Balanced, p.OneVsRest, p.Threshold = s.Machine.Weights, s.Machine.Balanced, s.Machine.OneVsRest, s.Machine.Threshold
	if p.Threshold != 0 && p.Classes > 0 {
		return p, locale.Refuse("error.machine.threshold", "count", p.Classes)
	}
	p.Machine = s.Machine.Build()
	p.Kernel, err = s.Kernel.Build()
	return p, err
}

// Members is how many two-class machines the scene trains.
func (s Scene) Members() int {
	classes := s.Data.ClassCount()
	switch {
	case classes <= 2 || s.Machine.Task() != machine.Classify:
		return 1
	case s.Machine.OneVsRest:
		return classes
	}
	return classes * (classes - 1) / 2
}

// Default is the scene that the page opens on: circles under the paraboloid.
func Default() Scene {
	s, _ := Parse(nil) // Only defaults, which cannot be refused.
	return s
}

// Key is the same for equal scenes and differs otherwise.
type Key [32]byte

// Key identifies the scene.
func (s Scene) Key() Key {
	d := s.Data
	text := fmt.Appendf(nil, "%q %v %v %v %q %q %v %#v %#v %v %v|", d.Name, d.N, d.Noise, d.Seed, d.Names, d.Classes, len(d.Points), s.Kernel, s.Machine, s.C, s.Standardize)
	for _, row := range slices.Concat(d.Points, d.HeldOut) {
		for _, v := range row {
			text = binary.LittleEndian.AppendUint64(text, math.Float64bits(v))
		}
	}
	return Digest(text)
}
