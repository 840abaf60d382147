//go:build !amd64 || purego

package vec

import "unsafe"

// The files named plain stand in for the assembly, and keep to its contracts.
// They are shaped by WebAssembly, where each jump that Go takes, even to the top
// of a loop, costs as much as ten multiplications. So a turn of a loop does a
// lot, and a test seldom leaves the straight path.

var accelerated = true

// TermCost is about how many multiply-adds take as long as one term of SumGaussians.
const TermCost = 10

// Run is the multiple of columns at which AddRows and AddProduct are quickest.
const Run = 4

type four = [4]float64

// longest is more elements than any slice here has.
const longest = 1 << 27

// fours views n elements as blocks, which need no bounds checks within. unsafe.Slice would cost a call.
func fours(first *float64, n int) []four {
	return (*[longest / 4]four)(unsafe.Pointer(first))[: n>>2 : n>>2] //nolint:gosec // The callers have sliced n elements.
}

// after returns the element so many places after first, which must exist.
func after(first *float64, places int) *float64 {
	return (*float64)(unsafe.Add(unsafe.Pointer(first), 8*places)) //nolint:gosec // The callers have checked the bounds.
}

// bit compiles to no jump.
func bit(condition bool) (b uint64) {
	if condition {
		b = 1
	}
	return b
}

func dot(x, y *float64, n int) (sum float64) {
	xs := fours(x, n)
	ys := fours(y, n)[:len(xs)]
	for i := range xs {
		x, y := &xs[i], &ys[i]
		sum += (x[0]*y[0] + x[1]*y[1]) + (x[2]*y[2] + x[3]*y[3])
	}
	return sum
}

func plane(dst, x, y *float64, n int, a, b, c float64) {
	ds := fours(dst, n)
	xs, ys := fours(x, n)[:len(ds)], fours(y, n)[:len(ds)]
	for i := range ds {
		d, x, y := &ds[i], &xs[i], &ys[i]
		d[0] = a*x[0] + b*y[0] + c
		d[1] = a*x[1] + b*y[1] + c
		d[2] = a*x[2] + b*y[2] + c
		d[3] = a*x[3] + b*y[3] + c
	}
}

func mul(dst, x, y *float64, n int) {
	ds := fours(dst, n)
	xs, ys := fours(x, n)[:len(ds)], fours(y, n)[:len(ds)]
	for i := range ds {
		d, x, y := &ds[i], &xs[i], &ys[i]
		d[0], d[1], d[2], d[3] = x[0]*y[0], x[1]*y[1], x[2]*y[2], x[3]*y[3]
	}
}

func divide(dst, x, y *float64, n int, shift float64) {
	ds := fours(dst, n)
	xs, ys := fours(x, n)[:len(ds)], fours(y, n)[:len(ds)]
	for i := range ds {
		d, x, y := &ds[i], &xs[i], &ys[i]
		d[0], d[1], d[2], d[3] = x[0]/(y[0]+shift), x[1]/(y[1]+shift), x[2]/(y[2]+shift), x[3]/(y[3]+shift)
	}
}

func addQuotients(dst, a, b, rows *float64, n, stride int) {
	ds, as, bs := fours(dst, n), &fours(a, 4)[0], &fours(b, 4)[0]
	ps, qs := fours(rows, n)[:len(ds)], fours(after(rows, stride), n)[:len(ds)]
	rs, ss := fours(after(rows, 2*stride), n)[:len(ds)], fours(after(rows, 3*stride), n)[:len(ds)]
	b0, b1, b2, b3 := bs[0], bs[1], bs[2], bs[3]
	sum := func(p, q, r, s float64) float64 {
		p, q, r, s = 1+b0*p, 1+b1*q, 1+b2*r, 1+b3*s
		pq, rs := p*q, r*s
		return ((as[0]*q+as[1]*p)*rs + (as[2]*s+as[3]*r)*pq) / (pq * rs)
	}
	for i := range ds {
		d, p, q, r, s := &ds[i], &ps[i], &qs[i], &rs[i], &ss[i]
		d[0] += sum(p[0], q[0], r[0], s[0])
		d[1] += sum(p[1], q[1], r[1], s[1])
		d[2] += sum(p[2], q[2], r[2], s[2])
		d[3] += sum(p[3], q[3], r[3], s[3])
	}
}

func between(bits *uint64, x *float64, n int, low, high float64) {
	words, xs := (*[longest]uint64)(unsafe.Pointer(bits))[:(n+63)>>6], (*[longest / 8][8]float64)(unsafe.Pointer(x))[:n>>3] //nolint:gosec // As in fours.
	in := func(v float64) uint64 { return bit(low < v) & bit(v < high) }
	for i := range xs {
		x := &xs[i]
		words[i>>3] |= (in(x[0]) | in(x[1])<<1 | in(x[2])<<2 | in(x[3])<<3 | in(x[4])<<4 | in(x[5])<<5 | in(x[6])<<6 | in(x[7])<<7) << (i & 7 * 8)
	}
}
