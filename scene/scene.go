// Package scene reads, checks and trains a scene: the data, kernel and
// settings that determine a whole result.
package scene

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
)

// Scene determines a model. One that Parse returns is valid and has every
// default filled in.
type Scene struct {
	Data        Data    `json:"data"`
	Kernel      Kernel  `json:"kernel"`
	C           float64 `json:"C"`
	Standardize bool    `json:"standardize"`
}

// Penalty describes C.
var Penalty = Param{Name: "C", Default: 10, Min: 1e-6, Max: 1e9, SliderMin: 0.01, SliderMax: 1e4, Log: true}

// Parse reads a scene from JSON. An empty text is the default scene. Every
// error is a *locale.Error that names the field.
func Parse(text []byte) (Scene, error) {
	fields := readObject("scene", text)
	s := Scene{C: fields.number(Penalty), Standardize: fields.flag("standardize")}
	data, kernel := fields.take("data"), fields.take("kernel")
	err := fields.finish()
	if err == nil {
		s.Data, err = parseData(data)
	}
	if err == nil {
		s.Kernel, err = parseKernel(kernel)
	}
	return s, err
}

// UnmarshalJSON is Parse, for a scene inside another document.
func (s *Scene) UnmarshalJSON(text []byte) (err error) {
	*s, err = Parse(text)
	return err
}

// Default is the scene that the page opens on: circles under the paraboloid.
func Default() Scene {
	s, _ := Parse(nil) // Only defaults, which cannot be refused.
	return s
}

// Key is the same for equal scenes and differs otherwise.
type Key [sha256.Size]byte

// Key identifies the scene.
func (s Scene) Key() Key {
	d := s.Data
	text := fmt.Appendf(nil, "%q %v %v %v %q %#v %v %v|", d.Name, d.N, d.Noise, d.Seed, d.Names, s.Kernel, s.C, s.Standardize)
	for _, point := range d.Points {
		for _, v := range point {
			text = binary.LittleEndian.AppendUint64(text, math.Float64bits(v))
		}
	}
	return sha256.Sum256(text)
}
