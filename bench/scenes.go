package main

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"strconv"

	"kernelscope/datasets"
	"kernelscope/engine/kernel"
	"kernelscope/engine/param"
	"kernelscope/scene"
)

// setting is a family's default kernel, with one parameter set if it is named.
type setting struct {
	family, param string
	value         float64
}

func (s setting) kernel() scene.Kernel {
	family, err := scene.FindFamily(s.family)
	if err != nil {
		panic(err)
	}
	if s.param == "" {
		return scene.DefaultKernel(family)
	}
	return scene.DefaultKernel(family).With(s.param, s.value)
}

var defaultRBF = setting{family: "rbf"}

// moons returns a scene on the noisy moons that the targets are stated for.
func moons(n int, k setting, c float64, seed int) scene.Scene {
	return scene.Scene{Data: scene.Data{Name: "moons", N: n, Noise: 0.25, Seed: int64(seed)}, Kernel: k.kernel(), C: c}
}

// describe writes a scene as the API takes it.
func describe(s scene.Scene) string {
	text, _ := json.Marshal(s) // Its numbers are finite.
	return "`" + string(text) + "`"
}

// along returns the value at a share of a slider's length, rounded as the slider rounds.
func along(p param.Param, share float64) float64 {
	value := p.SliderMin + share*(p.SliderMax-p.SliderMin)
	if p.Log {
		value = p.SliderMin * math.Pow(p.SliderMax/p.SliderMin, share)
	} else if p.Whole {
		return min(p.SliderMax, math.Floor(value+share))
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 2, 64), 64) // It reads what it wrote.
	if p.Whole {
		return math.Round(rounded)
	}
	return rounded
}

// twoClasses are the generators that the SVM's own targets are stated for.
var twoClasses = datasets.Generators[:6]

// randomScenes draws scenes of n points evenly from the generators, the kernels
// and the sliders' ranges. It draws the same ones in every run.
func randomScenes(n, count int) []scene.Scene {
	r := rand.New(rand.NewPCG(uint64(n), 1))
	scenes := make([]scene.Scene, count)
	for i := range scenes {
		family := kernel.Families[r.IntN(len(kernel.Families))]
		k := scene.DefaultKernel(family)
		for _, p := range family.Params {
			k = k.With(p.Name, along(p, r.Float64()))
		}
		if k.Mapped() {
			k.Map = kernel.Maps[r.IntN(len(kernel.Maps))].Formulas
		}
		if k.K != "" {
			k.K = kernel.Starters[i%len(kernel.Starters)].K
		}
		name := twoClasses[r.IntN(len(twoClasses))].Name
		data := scene.Data{Name: name, N: n, Noise: along(scene.Noise, r.Float64()), Seed: int64(i)}
		scenes[i] = scene.Scene{Data: data, Kernel: k, C: along(scene.Penalty, r.Float64()), Standardize: r.IntN(2) == 0}
	}
	return scenes
}

// cornerScenes returns every generator under every kernel, with each of the
// sliders for noise, C and the kernel's parameters at either end.
func cornerScenes(n int) []scene.Scene {
	var scenes []scene.Scene
	for _, g := range twoClasses {
		for _, family := range kernel.Families {
			for corner := range 1 << (2 + len(family.Params)) {
				end := func(slider int) float64 { return float64(corner >> slider & 1) }
				k := scene.DefaultKernel(family)
				for i, p := range family.Params {
					k = k.With(p.Name, along(p, end(2+i)))
				}
				data := scene.Data{Name: g.Name, N: n, Noise: along(scene.Noise, end(0)), Seed: 1}
				scenes = append(scenes, scene.Scene{Data: data, Kernel: k, C: along(scene.Penalty, end(1))})
			}
		}
	}
	return scenes
}
