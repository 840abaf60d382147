//go:build !amd64

package vec

const accelerated = false

// These let the package compile. Without acceleration nothing calls them.
var (
	dot         func(x, y *float64, n int) float64
	plane       func(dst, x, y *float64, n int, a, b, c float64)
	mul         func(dst, x, y *float64, n int)
	exp         func(x *float64, n int)
	bowl        func(dst, x, y *float64, n int, x0, y0, scale float64)
	addQuotient func(dst, x *float64, n int, a, b float64)
	addRows     func(dst, weights, rows *float64, n, count, stride int)
	between     func(bits *uint64, x *float64, n int, low, high float64)
)
