// Package formula parses and evaluates formulas: those in x and y that make up a
// map, and those in two points a and b that give a kernel.
package formula

import (
	"math"
	"slices"

	"kernelscope/engine/geom"
)

// Op is the operation of a Node.
type Op int

// The operations. Those before Negate have no operand, and Negate and Call only a Left one.
const (
	Number Op = iota
	Pi
	X // of a map's point, or of a
	Y
	BX
	BY
	Dot
	Dist
	Negate
	Call
	Add
	Subtract
	Multiply
	Divide
	Power
)

// Node is a part of a formula's syntax tree.
type Node struct {
	Op          Op
	Value       float64 // of a Number
	Name        string  // of a variable, or of a Call's function
	Left, Right *Node
	function    func(float64) float64
}

func number(value float64) *Node { return &Node{Op: Number, Value: value} }

func join(op Op, left, right *Node) *Node { return &Node{Op: op, Left: left, Right: right} }

// Formula is a parsed function of x and y, or of two points.
type Formula struct {
	Source string
	Root   *Node
}

var functions = map[string]func(float64) float64{
	"sin": math.Sin, "cos": math.Cos, "exp": math.Exp, "sqrt": math.Sqrt,
	"abs": math.Abs, "tanh": math.Tanh, "log": math.Log,
}

// Eval returns a map's formula's value, which is NaN or infinite where it is undefined.
func (f *Formula) Eval(x, y float64) float64 {
	return f.Root.eval(geom.Point{X: x, Y: y}, geom.Point{})
}

// Between is Eval for a kernel's formula.
func (f *Formula) Between(a, b geom.Point) float64 { return f.Root.eval(a, b) }

// Uses reports whether any of the operations is in the tree.
func (n *Node) Uses(ops ...Op) bool {
	return n != nil && (slices.Contains(ops, n.Op) || n.Left.Uses(ops...) || n.Right.Uses(ops...))
}

// Constant reports whether the tree has no variable.
func (n *Node) Constant() bool { return !n.Uses(X, Y, BX, BY, Dot, Dist) }

// value is that of a Constant tree.
func (n *Node) value() float64 { return n.eval(geom.Point{}, geom.Point{}) }

func (n *Node) eval(a, b geom.Point) float64 {
	switch n.Op {
	case Number:
		return n.Value
	case Pi:
		return math.Pi
	case X:
		return a.X
	case Y:
		return a.Y
	case BX:
		return b.X
	case BY:
		return b.Y
	case Dot:
		return a.Dot(b)
	case Dist:
		dx, dy := a.X-b.X, a.Y-b.Y
		return math.Sqrt(dx*dx + dy*dy)
	case Negate, Call:
		return n.apply(n.Left.eval(a, b), 0)
	}
	return n.apply(n.Left.eval(a, b), n.Right.eval(a, b))
}

// apply is the node's own step, on the values of its operands.
func (n *Node) apply(left, right float64) float64 {
	switch n.Op {
	case Negate:
		return -left
	case Call:
		return n.function(left)
	case Add:
		return left + right
	case Subtract:
		return left - right
	case Multiply:
		return left * right
	case Divide:
		return left / right
	}
	if right == 2 {
		return left * left
	}
	return math.Pow(left, right)
}

// Doubt estimates, generously, the error that rounding leaves in Between.
func (f *Formula) Doubt(a, b geom.Point) float64 {
	_, doubt := f.Root.doubt(a, b)
	return doubt
}

func (n *Node) doubt(a, b geom.Point) (value, doubt float64) {
	const rounding = 0x1p-51
	switch {
	case n == nil:
		return 0, 0
	case n.Op == Dot:
		return a.Dot(b), rounding * (math.Abs(a.X*b.X) + math.Abs(a.Y*b.Y))
	case n.Op == Dist:
		value = n.eval(a, b)
		return value, rounding * value
	case n.Left == nil:
		return n.eval(a, b), 0
	}
	left, leftDoubt := n.Left.doubt(a, b)
	right, rightDoubt := n.Right.doubt(a, b)
	value = n.apply(left, right)
	for _, moved := range [...]float64{value * (1 + rounding), n.apply(left+leftDoubt, right), n.apply(left, right+rightDoubt)} {
		if change := math.Abs(moved - value); geom.Finite(change) {
			doubt += change
		}
	}
	return value, doubt
}

// Undefined reports whether Between fails for want of a value, as at a pole or a
// negative root, and not because its numbers overflow.
func (f *Formula) Undefined(a, b geom.Point) bool { return f.Root.undefined(a, b) }

func (n *Node) undefined(a, b geom.Point) bool {
	for _, operand := range []*Node{n.Left, n.Right} {
		if operand != nil && !geom.Finite(operand.eval(a, b)) {
			return operand.undefined(a, b)
		}
	}
	value := n.eval(a, b)
	atZero := n.Op == Divide && n.Right.eval(a, b) == 0 || (n.Op == Power || n.Name == "log") && n.Left.eval(a, b) == 0
	return math.IsNaN(value) || atZero
}
