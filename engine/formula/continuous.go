package formula

import "math"

// Continuous reports whether the tree shows that the formula has no jump, pole or
// undefined place. One that fails may be continuous all the same.
func (f *Formula) Continuous() bool { return !math.IsNaN(f.Root.least()) }

// least returns a lower bound on the node's value, or NaN if it may not be continuous.
func (n *Node) least() float64 {
	unknown, broken := math.Inf(-1), math.NaN()
	switch {
	case n.Constant():
		return n.value() + 0*n.value() // An infinity is broken too.
	case n.Op == Dist:
		return 0
	case n.Left == nil:
		return unknown
	}
	left, right := n.Left.least(), 0.0
	if n.Right != nil {
		right = n.Right.least()
	}
	fixed := n.Right.Constant()
	switch {
	case math.IsNaN(left) || math.IsNaN(right):
		return broken
	case n.Op == Add, n.Op == Subtract && fixed, n.Op == Multiply && min(left, right) >= 0, n.Op == Divide && fixed && right > 0:
		return n.apply(left, right)
	case n.Name == "exp", n.Name == "tanh", n.Name == "sqrt" && left >= 0, n.Name == "log" && left > 0:
		return n.function(left) // They only rise.
	case n.Name == "sin", n.Name == "cos":
		return -1
	case n.Op == Power && fixed && left >= 0 && right > 0:
		return n.apply(left, right)
	case n.Name == "abs", n.Op == Divide && left >= 0 && right > 0,
		n.Op == Power && (left > 0 || fixed && right >= 0 && math.Mod(right, 2) == 0):
		return 0
	case n.Op == Negate, n.Op == Subtract, n.Op == Multiply, n.Op == Divide && (right > 0 || fixed && right < 0),
		n.Op == Power && fixed && math.Mod(right, 2) == 1:
		return unknown
	}
	return broken
}
