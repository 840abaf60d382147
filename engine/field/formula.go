package field

import (
	"kernelscope/engine/formula"
	"kernelscope/engine/vec"
)

// alongRows returns a function that gives a formula's values at (xs[i], y),
// valid until its next call. A part without y is evaluated once for all rows,
// and a part without x once for each.
func alongRows(n *formula.Node, xs []float64) func(y float64) []float64 {
	values, whole := make([]float64, len(xs)), formula.Formula{Root: n}
	if !uses(n, formula.Y) {
		for i, x := range xs {
			values[i] = whole.Eval(x, 0)
		}
		return func(float64) []float64 { return values }
	}
	if !uses(n, formula.X) {
		return func(y float64) []float64 {
			vec.Fill(values, whole.Eval(0, y))
			return values
		}
	}
	left := alongRows(n.Left, xs)
	right := left
	if n.Right != nil {
		right = alongRows(n.Right, xs)
	}
	apply := operation(*n)
	return func(y float64) []float64 {
		a := left(y)
		b := a
		if n.Right != nil {
			b = right(y)
		}
		apply(values, a, b)
		return values
	}
}

func uses(n *formula.Node, variable formula.Op) bool {
	return n != nil && (n.Op == variable || uses(n.Left, variable) || uses(n.Right, variable))
}

// operation returns a node's own step, on the values of its operands.
func operation(n formula.Node) func(dst, a, b []float64) {
	switch {
	case n.Op == formula.Add:
		return func(dst, a, b []float64) { vec.Plane(dst, 1, a, 1, b, 0) }
	case n.Op == formula.Subtract:
		return func(dst, a, b []float64) { vec.Plane(dst, 1, a, -1, b, 0) }
	case n.Op == formula.Negate:
		return func(dst, a, _ []float64) { vec.Plane(dst, -0.5, a, -0.5, a, 0) }
	case n.Op == formula.Multiply:
		return vec.Mul
	case n.Name == "exp":
		return func(dst, a, _ []float64) {
			copy(dst, a)
			vec.Exp(dst)
		}
	}
	n.Left, n.Right = &formula.Node{Op: formula.X}, &formula.Node{Op: formula.Y}
	step := formula.Formula{Root: &n}
	return func(dst, a, b []float64) {
		for i := range dst {
			dst[i] = step.Eval(a[i], b[i])
		}
	}
}
