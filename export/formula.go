package export

import (
	"strconv"
	"strings"

	"kernelscope/engine/formula"
	"kernelscope/engine/kernel"
)

// How tightly Python binds an expression, loosest first.
const (
	bindsSum = iota
	bindsProduct
	bindsSign
	bindsPower
	bindsAtom
)

// numpyColumns translates the features that a kernel spells out.
func numpyColumns(k kernel.Kernel) (columns []string) {
	for _, source := range kernel.TraitsOf(k).Features {
		f, _ := formula.Parse(source) // The kernel has parsed or written it.
		columns = append(columns, numpyColumn(f))
	}
	return columns
}

// numpyColumn translates a formula into an expression with one value for each of x and y's.
func numpyColumn(f *formula.Formula) string {
	text, _ := numpy(f.Root)
	if f.Root.Constant() {
		return "np.full_like(x, " + text + ")"
	}
	return text
}

// numpyKernel translates a kernel's formula into the body of K, for an array of rows a and one row b.
func numpyKernel(f *formula.Formula) (lines []string) {
	if f.Root.Uses(formula.X, formula.Y, formula.BX, formula.BY) {
		lines = append(lines, "(ax, ay), (bx, by) = np.transpose(a), b")
	}
	if f.Root.Uses(formula.Dot) {
		lines = append(lines, "dot = a @ b")
	}
	if f.Root.Uses(formula.Dist) {
		lines = append(lines, "dist = np.hypot(*(a - b).T)")
	}
	text, _ := numpy(f.Root)
	if !f.Root.Uses(formula.X, formula.Y, formula.Dot, formula.Dist) {
		text = "np.full(len(a), " + text + ")"
	}
	return append(lines, `with np.errstate(all="ignore"):`, "    return "+text)
}

// numpy returns a node's expression and how tightly it binds. Python's own
// arithmetic raises errors or turns complex where NumPy's gives ±∞ or NaN as
// the engine's does, so risky operations on constants are left to NumPy.
func numpy(n *formula.Node) (text string, binds int) {
	switch n.Op {
	case formula.Number:
		text = strconv.FormatFloat(n.Value, 'g', -1, 64)
		if !strings.ContainsAny(text, ".e") {
			text += ".0"
		}
		return text, bindsAtom
	case formula.Pi:
		return "np.pi", bindsAtom
	case formula.X, formula.Y, formula.BX, formula.BY, formula.Dot, formula.Dist:
		return n.Name, bindsAtom
	case formula.Negate:
		return "-" + operand(n.Left, bindsSign), bindsSign
	case formula.Call:
		return "np." + n.Name + "(" + operand(n.Left, bindsSum) + ")", bindsAtom
	case formula.Add:
		return infix(n, " + ", bindsSum)
	case formula.Subtract:
		return infix(n, " - ", bindsSum)
	case formula.Multiply:
		return infix(n, " * ", bindsProduct)
	case formula.Divide:
		if n.Constant() && n.Right.Value == 0 {
			return call("np.divide", n)
		}
		return infix(n, " / ", bindsProduct)
	}
	if n.Constant() {
		return call("np.power", n)
	}
	exponent := operand(n.Right, bindsSign)
	if n.Right.Op == formula.Number {
		exponent = strings.TrimSuffix(exponent, ".0")
	}
	return operand(n.Left, bindsAtom) + "**" + exponent, bindsPower
}

func infix(n *formula.Node, operator string, binds int) (string, int) {
	return operand(n.Left, binds) + operator + operand(n.Right, binds+1), binds
}

func call(function string, n *formula.Node) (string, int) {
	return function + "(" + operand(n.Left, bindsSum) + ", " + operand(n.Right, bindsSum) + ")", bindsAtom
}

// operand brackets a node that binds less tightly than its place needs.
func operand(n *formula.Node, needs int) string {
	text, binds := numpy(n)
	if binds < needs {
		return "(" + text + ")"
	}
	return text
}
