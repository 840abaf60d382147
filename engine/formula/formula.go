// Package formula parses and evaluates the formulas in x and y that make up a map.
package formula

import "math"

// Op is the operation of a Node.
type Op int

// The operations. Negate and Call have only a Left operand.
const (
	Number Op = iota
	Pi
	X
	Y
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
	Name        string  // of a Call's function
	Left, Right *Node
	function    func(float64) float64
}

// Formula is a parsed function of x and y.
type Formula struct {
	Source string
	Root   *Node
}

var functions = map[string]func(float64) float64{
	"sin": math.Sin, "cos": math.Cos, "exp": math.Exp, "sqrt": math.Sqrt,
	"abs": math.Abs, "tanh": math.Tanh, "log": math.Log,
}

// Eval returns the formula's value, which is NaN or infinite where it is undefined.
func (f *Formula) Eval(x, y float64) float64 { return f.Root.eval(x, y) }

func (n *Node) eval(x, y float64) float64 {
	switch n.Op {
	case Number:
		return n.Value
	case Pi:
		return math.Pi
	case X:
		return x
	case Y:
		return y
	case Negate:
		return -n.Left.eval(x, y)
	case Call:
		return n.function(n.Left.eval(x, y))
	}
	left, right := n.Left.eval(x, y), n.Right.eval(x, y)
	switch n.Op {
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
