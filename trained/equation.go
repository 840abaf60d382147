package trained

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"kernelscope/engine/formula"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/look"
)

// isProduct reports whether a formula needs no brackets after a coefficient.
func isProduct(source string) bool {
	f, err := formula.Parse(source)
	return err == nil && unicode.IsLetter(rune(source[0])) && !slices.Contains([]formula.Op{formula.Add, formula.Subtract, formula.Divide}, f.Root.Op)
}

// Equation writes f out to three digits, as the kernel sees x and y. It is empty if
// that would be long, or if the terms cancel so much that three digits would be false.
func (f *Fit) Equation() string {
	const mostFeatures, longest, sample = 10, 72, 64
	m := f.Model
	w, explicit := m.Weights()
	names := kernel.TraitsOf(m.Features()).Features
	if _, constant := m.Constant(); !explicit || constant || f.Together || m.Traits.Task == machine.Regress || len(w) > mostFeatures || len(names) < len(w) {
		return ""
	}
	sizes, lifted := make([]float64, len(w)), make([]float64, len(w))
	reach, all := 0.0, math.Abs(m.B)
	for i := 0; i < len(m.Points); i += 1 + len(m.Points)/sample {
		m.Features().Features(lifted, m.Scaler.Apply(m.Points[i]))
		reach = max(reach, math.Abs(m.Decision(m.Points[i])))
		for d := range w {
			sizes[d] = max(sizes[d], math.Abs(w[d]*lifted[d]))
		}
	}
	var text strings.Builder
	write := func(coefficient, size float64, name string) {
		if size < 1e-4*reach {
			return
		}
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(math.Abs(coefficient), 'e', 2, 64), 64)
		text.WriteString(map[bool]string{true: " − ", false: " + "}[coefficient < 0])
		if rounded != 1 || name == "" {
			text.WriteString(look.Number(rounded) + " ")
		}
		text.WriteString(name)
	}
	for d, weight := range w {
		name := strings.Join(strings.Fields(names[d]), "")
		if poly, ok := m.Features().(*kernel.Poly); ok {
			weight, name = weight*poly.Monomials()[d].Weight, poly.Monomials()[d].Powers()
		} else if !isProduct(name) {
			name = "(" + name + ")"
		}
		write(weight, sizes[d], look.Formula(name))
		all += sizes[d]
	}
	write(m.B, math.Abs(m.B), "")
	equation := strings.NewReplacer("=  + ", "= ", "=  − ", "= −").Replace("f = " + strings.TrimRight(text.String(), " "))
	if all > 20*reach || len([]rune(equation)) > longest {
		return ""
	}
	return equation
}
