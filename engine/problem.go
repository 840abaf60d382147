package engine

import (
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/locale"
)

// Problem is what to train on. A model keeps its slices, so they must not change.
type Problem struct {
	geom.Sample
	Kernel kernel.Kernel
	C      float64
	// Standardize shows the kernel each column with mean 0 and deviation 1.
	// The model still takes points in the sample's units.
	Standardize bool
	// Machine is the learner. Nil means the SVM.
	Machine machine.Machine

	// The rest is for classifiers.

	// ClassWeights multiply C, one for each class. Balanced makes them such that every class weighs the same.
	ClassWeights []float64
	Balanced     bool
	// Threshold is the f above which a point is of class 1, where there are two classes.
	Threshold float64
	// OneVsRest sets each of many classes against all the others, and not against each of them.
	OneVsRest bool
	// Pair, if set, narrows many classes to two: f > 0 stands for the second. The first may be Rest.
	Pair [2]int
}

// Votes reports whether the problem takes a Committee.
func (p Problem) Votes() bool {
	return p.Classes > 0 && p.Pair[0] == p.Pair[1] && (p.Machine == nil || p.Machine.Traits().Task == machine.Classify)
}

// prepare returns a model of the checked and scaled problem, with no solution yet.
func prepare(p Problem) (*Model, error) {
	if err := check(p); err != nil {
		return nil, err
	}
	if p.Machine == nil {
		p.Machine = machine.SVM{}
	}
	m := &Model{Problem: p, Traits: p.Machine.Traits(), Scaler: identity, scoring: make(chan struct{}, 1)}
	if p.Standardize {
		m.Scaler = NewScaler(p.Points)
	}
	if m.Traits.Task == machine.Regress {
		m.Scaler.Mean.Y, m.Scaler.Deviation.Y = 0, math.Inf(1)
	}
	m.input = machine.Input{Points: m.Scaler.ApplyAll(p.Points), Kernel: p.Kernel, C: p.C}
	if typed, ok := p.Kernel.(kernel.Judged); ok {
		judged, err := typed.On(m.input.Points)
		if err != nil {
			return nil, err
		}
		m.Kernel, m.input.Kernel = judged, judged
	}
	if err := m.measureKernel(); err != nil {
		return nil, err
	}
	if m.Traits.Definite && !m.Kernel.Definite() {
		return nil, locale.Refuse("error.machine.definite")
	}
	if m.Traits.Task == machine.Classify {
		if err := m.weighClasses(); err != nil {
			return nil, err
		}
	}
	m.aim()
	return m, nil
}

// sibling returns another prepared model of the same problem.
func (m *Model) sibling() *Model {
	return &Model{
		Problem: m.Problem, Traits: m.Traits, Scaler: m.Scaler, Targets: m.Targets,
		input: m.input, kernelSize: m.kernelSize, scoring: make(chan struct{}, 1),
	}
}

func (m *Model) measureKernel() error {
	ridge, saturates := m.Kernel.(kernel.Ridge)
	for i, point := range m.input.Points {
		// The solver adds four kernel values to get a curvature.
		const headroom = 4
		size, inner := math.Abs(m.Kernel.Eval(point, point)), 0.0
		if saturates {
			inner = ridge.Logistic().Slope*point.Dot(point) + ridge.Logistic().Offset
		}
		if !geom.Finite(point.X, point.Y, headroom*size, headroom*inner) {
			return m.refusePoint(i)
		}
		m.kernelSize = max(m.kernelSize, size)
	}
	return nil
}

// weighClasses checks the labels, and gives each point its class's weight.
func (m *Model) weighClasses() error {
	counts, err := checkClasses(m.Sample)
	if err != nil {
		return err
	}
	if m.Balanced {
		m.Balanced, m.ClassWeights = false, counts
		for class, count := range counts {
			m.ClassWeights[class] = float64(len(m.Points)) / float64(len(counts)) / count
		}
	}
	if m.ClassWeights == nil {
		return nil
	}
	if len(m.ClassWeights) != len(counts) {
		return locale.Refuse("error.machine.weights.count", "count", len(m.ClassWeights), "classes", len(counts))
	}
	if slices.Min(m.ClassWeights) <= 0 || !geom.Finite(m.ClassWeights...) {
		return locale.Refuse("error.engine.positive", "field", "machine.weights")
	}
	m.input.Weights = make([]float64, len(m.Points))
	for i, label := range m.Labels {
		m.input.Weights[i] = m.ClassWeights[geom.Class(label)]
	}
	return nil
}

// aim sets the targets, as the task has them.
func (m *Model) aim() {
	if m.Classes > 0 || m.Traits.Task != machine.Classify {
		m.Threshold = 0
	}
	switch {
	case m.Traits.Task == machine.Regress:
		m.Targets = make([]float64, len(m.Points))
		for i, p := range m.Points {
			m.Targets[i] = p.Y
		}
	case m.Traits.Task != machine.Classify || m.Votes():
	case m.Classes == 0:
		m.Targets = m.Labels
	default:
		m.Targets = make([]float64, len(m.Points))
		for i, label := range m.Labels {
			if class := geom.Class(label); class == m.Pair[1] {
				m.Targets[i] = 1
			} else if class == m.Pair[0] || m.Pair[0] == Rest {
				m.Targets[i] = -1
			}
		}
	}
	m.input.Targets = m.Targets
}

func check(p Problem) error {
	unfit := slices.IndexFunc(p.Points, func(q geom.Point) bool { return !geom.Finite(q.X, q.Y) })
	switch invalid := kernel.TraitsOf(p.Kernel).Invalid; {
	case p.Labels != nil && len(p.Labels) != len(p.Points):
		return locale.Refuse("error.engine.lengths", "field", "labels", "count", len(p.Labels), "points", len(p.Points))
	case unfit >= 0:
		return locale.Refuse("error.engine.point", "index", unfit+1)
	case len(p.Points) == 0:
		return locale.Refuse("error.engine.empty")
	case p.C <= 0 || !geom.Finite(p.C):
		return locale.Refuse("error.engine.positive", "field", "C")
	case p.Kernel == nil:
		return locale.Refuse("error.engine.kernel")
	case invalid != "":
		return locale.Refuse("error.engine.positive", "field", "kernel."+invalid)
	}
	return nil
}

// checkClasses refuses labels that a classifier cannot learn from, and counts each class.
func checkClasses(s geom.Sample) ([]float64, error) {
	if s.Labels == nil {
		return nil, locale.Refuse("error.engine.unlabelled")
	}
	counts := make([]float64, s.ClassCount())
	for i, label := range s.Labels {
		if class := geom.Class(label); class >= len(counts) || s.Label(class) != label {
			return nil, locale.Refuse("error.engine.label", "index", i+1, "label", label)
		}
		counts[geom.Class(label)]++
	}
	switch empty := slices.Index(counts, 0); {
	case empty >= 0 && s.Classes > 0:
		return nil, locale.Refuse("error.engine.class.empty", "label", empty)
	case empty >= 0:
		return nil, locale.Refuse("error.engine.class", "present", s.Labels[0], "missing", -s.Labels[0])
	}
	return counts, nil
}

// refusePoint says why the kernel is not finite at training point i.
func (m *Model) refusePoint(i int) error {
	place := []any{"index", i + 1, "x", m.Points[i].X, "y", m.Points[i].Y}
	explicit, ok := kernel.AsExplicit(m.Kernel)
	if traits := kernel.TraitsOf(m.Kernel); ok && traits.Typed {
		features, key := make([]float64, explicit.Dim()), "error.engine.map"
		explicit.Features(features, m.input.Points[i])
		if m.Standardize {
			key = "error.engine.map.standardized"
		}
		if d := slices.IndexFunc(features, func(v float64) bool { return !geom.Finite(v) }); d >= 0 {
			return locale.Refuse(key, append(place, "formula", d+1, "source", traits.Features[d])...)
		}
	}
	return locale.Refuse("error.engine.overflow.point", place...)
}
