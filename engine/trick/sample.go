package trick

import (
	"slices"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
)

// Seen reports whether the model learnt from point i, as a member of a committee may not have.
func Seen(m *engine.Model, i int) bool { return m.Traits.Task != machine.Classify || m.Targets[i] != 0 }

// byClass lists the points of each class, or else all of them as one.
func byClass(m *engine.Model, labelled bool) [][]int {
	groups := make([][]int, 1)
	if labelled {
		groups = make([][]int, m.ClassCount())
	}
	for i := range m.Points {
		class := 0
		if labelled {
			class = geom.Class(m.Labels[i])
		}
		groups[class] = append(groups[class], i)
	}
	return groups
}

// inProportion thins groups evenly to so many items in all, and leaves at least one of each.
func inProportion(groups [][]int, most int) [][]int {
	total, largest := len(slices.Concat(groups...)), least(len(groups), func(k int) float64 { return -float64(len(groups[k])) })
	thin, left := make([][]int, len(groups)), most
	for k, group := range groups {
		if k != largest {
			thin[k] = evenly(group, max(1, most*len(group)/total))
			left -= len(thin[k])
		}
	}
	thin[largest] = evenly(groups[largest], left)
	return thin
}

// evenly returns a copy of at most so many items, evenly spaced.
func evenly[T any](items []T, most int) []T {
	chosen := make([]T, min(most, len(items)))
	for k := range chosen {
		chosen[k] = items[k*len(items)/len(chosen)]
	}
	return chosen
}

// part returns the model's problem on some of its points. They keep its standardisation
// and its classes' weights, since their own would pose another problem.
func part(m *engine.Model, indices []int) engine.Problem {
	p := m.Problem
	p.Sample, p.Standardize = geom.Sample{}, false
	for k, i := range indices {
		p.Add(m.Sample, i)
		if p.Points[k] = m.Scaler.Apply(m.Points[i]); m.Traits.Task == machine.Regress {
			p.Points[k].Y = m.Targets[i]
		}
	}
	return p
}

// scatter returns the coefficients of all n points, given those of some.
func scatter(coef []float64, indices []int, n int) []float64 {
	all := make([]float64, n)
	for k, i := range indices {
		all[i] = coef[k]
	}
	return all
}
