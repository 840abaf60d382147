package formula

import "math"

// Definite reports whether a kernel's formula is built, by the rules that keep a kernel a dot
// product, from a·b, the RBF, the Laplacian and constants. One that fails may be one all the same.
func (f *Formula) Definite() bool { return f.Root.definite() }

func (n *Node) definite() bool {
	switch {
	case n.Constant():
		return n.value() >= 0
	case n.Op == Add, n.Op == Multiply:
		return n.Left.definite() && n.Right.definite()
	case n.Op == Divide:
		return n.Left.definite() && n.Right.Constant() && n.Right.value() > 0
	case n.Op == Power:
		return n.Left.definite() && n.Right.Constant() && n.Right.value() >= 0 && math.Mod(n.Right.value(), 1) == 0
	case n.Name == "exp":
		rate, rest := n.Left.factor()
		return n.Left.definite() || rate < 0 && (rest.Op == Dist || rest.key() == squaredDistance.key())
	}
	return n.Op == Dot
}
