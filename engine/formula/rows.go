package formula

import (
	"fmt"
	"math"

	"kernelscope/engine/geom"
	"kernelscope/engine/vec"
)

// span is how many values of a row are worked on at a time.
const span = 256

// The registers that every program has. Each step writes one more.
const (
	inX = iota
	inY
	nought
	firstWritten
)

var noughts [span]float64

// Rows is a kernel's formula compiled to operations on rows, for one a and many b.
// It is safe for concurrent use.
type Rows struct{ steps []step }

// step fills dst from the registers left and right.
type step struct {
	left, right int
	run         operation
}

type operation func(dst, left, right []float64, a geom.Point)

// Compile returns a kernel's formula as operations on rows. What does not depend
// on b is worked out once for a span, and what is written twice is worked out once.
func (f *Formula) Compile() *Rows {
	c := compiler{known: map[string]scaled{}}
	if result := c.compile(f.Root); result != (scaled{1, firstWritten + len(c.steps) - 1}) {
		c.sum(result, scaled{0, nought})
	}
	return &Rows{c.steps}
}

// AlongX compiles a map's formula, whose x then runs along the row while its y is a's.
func (f *Formula) AlongX() *Rows { return (&Formula{Root: f.Root.withXOfB()}).Compile() }

func (n *Node) withXOfB() *Node {
	if !n.Uses(X) {
		return n
	}
	moved := *n
	if moved.Left, moved.Right = n.Left.withXOfB(), n.Right.withXOfB(); n.Op == X {
		moved.Op = BX
	}
	return &moved
}

// Row sets dst[i] to the value between a and (xs[i], ys[i]), to within rounding of Between.
func (r *Rows) Row(dst []float64, a geom.Point, xs, ys []float64) {
	stride := min(span, len(dst))
	room := vec.Borrow(len(r.steps) * stride)
	for from := 0; from < len(dst); from += span {
		n := min(span, len(dst)-from)
		given := [firstWritten][]float64{xs[from:], ys[from:], noughts[:]}
		register := func(k int) []float64 {
			if k < firstWritten {
				return given[k][:n]
			}
			return room.Values[(k-firstWritten)*stride:][:n]
		}
		for k, s := range r.steps {
			out := dst[from : from+n]
			if k < len(r.steps)-1 {
				out = register(firstWritten + k)
			}
			s.run(out, register(s.left), register(s.right), a)
		}
	}
	room.Return()
}

// scaled is a multiple of a register. The next sum multiplies at no cost.
type scaled struct {
	by       float64
	register int
}

type compiler struct {
	steps []step
	known map[string]scaled
}

func (c *compiler) emit(left, right int, run operation) scaled {
	c.steps = append(c.steps, step{left, right, run})
	return scaled{1, firstWritten + len(c.steps) - 1}
}

// plain returns a register that holds the node's values.
func (c *compiler) plain(n *Node) int {
	s := c.compile(n)
	if s.by != 1 {
		s = c.sum(s, scaled{0, nought})
	}
	return s.register
}

func (c *compiler) compile(n *Node) scaled {
	key := n.key()
	if _, ok := c.known[key]; !ok {
		c.known[key] = c.translate(n)
	}
	return c.known[key]
}

func (c *compiler) translate(n *Node) scaled {
	if !n.varies() {
		value := n.hoisted()
		return c.emit(nought, nought, func(dst, zero, _ []float64, a geom.Point) { vec.Plane(dst, 0, zero, 0, zero, value(a)) })
	}
	if factor, rest := n.factor(); rest != n {
		s := c.compile(rest)
		return scaled{factor * s.by, s.register}
	}
	switch n.Op {
	case BX:
		return scaled{1, inX}
	case BY:
		return scaled{1, inY}
	case Dot:
		return c.emit(inX, inY, func(dst, xs, ys []float64, a geom.Point) { vec.Plane(dst, a.X, xs, a.Y, ys, 0) })
	case Dist:
		return c.each(vec.Sqrt, c.plain(squaredDistance))
	case Call:
		return c.call(n)
	case Add, Subtract:
		return c.add(n.Left, map[Op]float64{Add: 1, Subtract: -1}[n.Op], n.Right)
	case Multiply:
		return c.product(c.compile(n.Left), c.compile(n.Right))
	case Divide:
		return c.quotient(c.plain(n.Left), c.plain(n.Right))
	}
	return c.power(n)
}

var squaredDistance = join(Power, &Node{Op: Dist}, number(2))

func (c *compiler) each(f func(dst, x []float64), register int) scaled {
	return c.emit(register, nought, func(dst, x, _ []float64, _ geom.Point) { f(dst, x) })
}

func (c *compiler) sum(u, v scaled) scaled {
	return c.emit(u.register, v.register, func(dst, x, y []float64, _ geom.Point) { vec.Plane(dst, u.by, x, v.by, y, 0) })
}

func (c *compiler) product(u, v scaled) scaled {
	return scaled{u.by * v.by, c.emit(u.register, v.register, func(dst, x, y []float64, _ geom.Point) { vec.Mul(dst, x, y) }).register}
}

func (c *compiler) quotient(above, below int) scaled {
	return c.emit(above, below, func(dst, x, y []float64, _ geom.Point) { vec.Divide(dst, x, y, 0) })
}

// add compiles left + sign·right.
func (c *compiler) add(left *Node, sign float64, right *Node) scaled {
	if left.varies() && right.varies() {
		u, v := c.compile(left), c.compile(right)
		return c.sum(u, scaled{sign * v.by, v.register})
	}
	row, fixed, rowSign, fixedSign := left, right, 1.0, sign
	if right.varies() {
		row, fixed, rowSign, fixedSign = right, left, sign, 1
	}
	s, shift := c.compile(row), fixed.hoisted()
	return c.emit(s.register, nought, func(dst, x, zero []float64, a geom.Point) {
		vec.Plane(dst, rowSign*s.by, x, 0, zero, fixedSign*shift(a))
	})
}

func (c *compiler) call(n *Node) scaled {
	if rate, rest := n.Left.factor(); n.Name == "exp" && rate < 0 {
		switch root := math.Sqrt(-rate); {
		case rest.Op == Dist:
			return c.emit(inX, inY, func(dst, xs, ys []float64, a geom.Point) { vec.Falloff(dst, xs, ys, a.X, a.Y, -rate) })
		case rest.key() == squaredDistance.key():
			return c.emit(inX, inY, func(dst, xs, ys []float64, a geom.Point) { vec.Gaussian(dst, xs, ys, a.X, a.Y, root) })
		}
	}
	return c.each(rowFunctions[n.Name], c.plain(n.Left))
}

var rowFunctions = map[string]func(dst, x []float64){
	"sin": vec.Sin, "cos": vec.Cos, "sqrt": vec.Sqrt, "abs": vec.Abs, "tanh": vec.Tanh, "log": vec.Log, "exp": exp,
}

func exp(dst, x []float64) {
	copy(dst, x)
	vec.Exp(dst)
}

func (c *compiler) power(n *Node) scaled {
	const mostMultiplied = 64
	exponent, fixed := n.Right.value(), n.Right.Constant()
	raised := func(to float64) *Node { return join(Power, n.Left, number(to)) }
	switch {
	case !fixed || math.Mod(2*exponent, 1) != 0 || math.Abs(exponent) > mostMultiplied:
		// The logarithm costs digits, and knows nothing of a negative base.
		base, power := c.plain(n.Left), c.plain(n.Right)
		return c.emit(base, power, func(dst, x, y []float64, _ geom.Point) {
			vec.Log(dst, x)
			vec.Mul(dst, dst, y)
			vec.Exp(dst)
			for i, v := range dst {
				if !(1e-20 < v && v < 1e20) {
					dst[i] = math.Pow(x[i], y[i])
				}
			}
		})
	case exponent < 0:
		return c.quotient(c.plain(raised(0)), c.plain(raised(-exponent)))
	case exponent == 0:
		return c.compile(number(1))
	case exponent == 0.5:
		return c.each(vec.Sqrt, c.plain(n.Left))
	case exponent == 1:
		return scaled{1, c.plain(n.Left)}
	case exponent == 2 && n.Left.Op == Dist:
		return c.emit(inX, inY, func(dst, xs, ys []float64, a geom.Point) { vec.SquaredDistances(dst, xs, ys, a.X, a.Y) })
	}
	half := max(1, math.Floor(exponent/2))
	return c.product(c.compile(raised(half)), c.compile(raised(exponent-half)))
}

// varies reports whether the node's value changes along a row.
func (n *Node) varies() bool { return n.Uses(BX, BY, Dot, Dist) }

// hoisted returns the value of a node that does not vary.
func (n *Node) hoisted() func(a geom.Point) float64 {
	if value := n.value(); n.Constant() {
		return func(geom.Point) float64 { return value }
	}
	return func(a geom.Point) float64 { return n.eval(a, a) }
}

// factor splits a constant factor off a node that varies. An extreme one is left
// where it is, since products of them could overflow in another order.
func (n *Node) factor() (by float64, rest *Node) {
	switch {
	case n.Op == Negate:
		by, rest = -1, n.Left
	case n.Op == Multiply && n.Left.Constant():
		by, rest = n.Left.value(), n.Right
	case n.Op == Multiply && n.Right.Constant():
		by, rest = n.Right.value(), n.Left
	case n.Op == Divide && n.Right.Constant():
		by, rest = 1/n.Right.value(), n.Left
	}
	if size := math.Abs(by); !(1e-9 <= size && size <= 1e9) {
		return 1, n
	}
	inner, rest := rest.factor()
	return by * inner, rest
}

// key is the same for equal trees.
func (n *Node) key() string {
	if n == nil {
		return ""
	}
	if n.Left == nil {
		return fmt.Sprint(n.Op, n.Value)
	}
	return fmt.Sprintf("%d%s(%s,%s)", n.Op, n.Name, n.Left.key(), n.Right.key())
}
