package formula

import (
	"cmp"
	"math"
	"slices"
)

// mostProducts is where a grid of products stops being quicker than evaluating the formula beside the contours.
const mostProducts = 6

// Product is a function of the two points' x times one of their y. A nil factor is 1.
type Product struct{ Across, Up *Rows }

// Mixed reports whether it has both factors.
func (p Product) Mixed() bool { return p.Across != nil && p.Up != nil }

// Products writes a kernel's formula as a short sum of products, or returns nil.
// At most one lacks Across, and one Up.
func (f *Formula) Products() (products []Product) {
	compile := func(n *Node) *Rows {
		if n == nil {
			return nil
		}
		return (&Formula{Root: n}).Compile()
	}
	for _, p := range f.Root.separate() {
		products = append(products, Product{compile(p.across), compile(p.up)})
	}
	return products
}

// pair is a Product as two trees.
type pair struct{ across, up *Node }

func squaredGap(a, b Op) *Node {
	return join(Power, join(Subtract, &Node{Op: a}, &Node{Op: b}), number(2))
}

// separate returns the pairs that add up to the node, or nil.
func (n *Node) separate() []pair {
	switch {
	case !n.Uses(Y, BY, Dot, Dist):
		return []pair{{across: n}}
	case !n.Uses(X, BX, Dot, Dist):
		return []pair{{up: n}}
	case n.Op == Dot:
		return []pair{{across: join(Multiply, &Node{Op: X}, &Node{Op: BX})}, {up: join(Multiply, &Node{Op: Y}, &Node{Op: BY})}}
	case n.Op == Dist:
		return nil
	case n.Op == Power && n.Left.Op == Dist && n.Right.Constant():
		return raise([]pair{{across: squaredGap(X, BX)}, {up: squaredGap(Y, BY)}}, n.Right.value()/2)
	}
	left, minusOne := n.Left.separate(), []pair{{across: number(-1)}}
	switch {
	case n.Op == Negate:
		return multiply(left, minusOne)
	case n.Op == Add:
		return add(left, n.Right.separate())
	case n.Op == Subtract:
		return add(left, multiply(n.Right.separate(), minusOne))
	case n.Op == Multiply:
		return multiply(left, n.Right.separate())
	case n.Op == Divide:
		return multiply(left, raise(n.Right.separate(), -1))
	case n.Op == Power && n.Right.Constant():
		return raise(left, n.Right.value())
	case n.Name == "exp" && left != nil && !slices.ContainsFunc(left, pair.mixed):
		product := []pair{{}}
		for _, p := range left {
			product = multiply(product, []pair{p.each(func(own *Node) *Node { return &Node{Op: Call, Name: n.Name, Left: own, function: n.function} })})
		}
		return product
	}
	return nil
}

func (p pair) mixed() bool { return p.across != nil && p.up != nil }

// each applies to both factors a function that distributes over their product.
func (p pair) each(f func(*Node) *Node) pair {
	for _, factor := range []**Node{&p.across, &p.up} {
		if *factor != nil {
			*factor = f(*factor)
		}
	}
	return p
}

// add gathers the pairs that share a factor.
func add(sum, more []pair) []pair {
	if sum == nil || more == nil {
		return nil
	}
	plus := func(a, b *Node) *Node { return join(Add, cmp.Or(a, number(1)), cmp.Or(b, number(1))) }
	sum = slices.Clone(sum)
	for _, p := range more {
		if i := slices.IndexFunc(sum, func(q pair) bool { return q.up.key() == p.up.key() }); i >= 0 {
			sum[i].across = plus(sum[i].across, p.across)
		} else if i := slices.IndexFunc(sum, func(q pair) bool { return q.across.key() == p.across.key() }); i >= 0 {
			sum[i].up = plus(sum[i].up, p.up)
		} else if sum = append(sum, p); len(sum) > mostProducts {
			return nil
		}
	}
	return sum
}

// times is the product of two factors.
func times(a, b *Node) *Node {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	return join(Multiply, a, b)
}

func multiply(left, right []pair) []pair {
	if left == nil || right == nil {
		return nil
	}
	sum := []pair{}
	for _, p := range left {
		for _, q := range right {
			product := pair{times(p.across, q.across), times(p.up, q.up)}
			if product.mixed() && product.across.Constant() {
				product = pair{up: times(product.across, product.up)}
			}
			sum = add(sum, []pair{product})
		}
	}
	return sum
}

// raise takes only whole powers, since a factor may be negative where its product is not.
func raise(base []pair, exponent float64) []pair {
	switch {
	case exponent != math.Trunc(exponent):
		return nil
	case len(base) == 1:
		return []pair{base[0].each(func(own *Node) *Node { return join(Power, own, number(exponent)) })}
	case exponent < 1 || exponent >= mostProducts:
		return nil
	}
	power := base
	for range int(exponent) - 1 {
		power = multiply(power, base)
	}
	return power
}
