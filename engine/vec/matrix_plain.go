//go:build !amd64 || purego

package vec

// addFour adds a·p + b·q + c·r + e·s to dst.
func addFour(dst []four, p, q, r, s *float64, a, b, c, e float64) {
	n := 4 * len(dst)
	ps, qs, rs, ss := fours(p, n)[:len(dst)], fours(q, n)[:len(dst)], fours(r, n)[:len(dst)], fours(s, n)[:len(dst)]
	for i := range dst {
		d, p, q, r, s := &dst[i], &ps[i], &qs[i], &rs[i], &ss[i]
		d[0] = d[0] + a*p[0] + b*q[0] + c*r[0] + e*s[0]
		d[1] = d[1] + a*p[1] + b*q[1] + c*r[1] + e*s[1]
		d[2] = d[2] + a*p[2] + b*q[2] + c*r[2] + e*s[2]
		d[3] = d[3] + a*p[3] + b*q[3] + c*r[3] + e*s[3]
	}
}

// addTwo adds a·p + b·q to dst.
func addTwo(dst []four, p, q *float64, a, b float64) {
	ps, qs := fours(p, 4*len(dst))[:len(dst)], fours(q, 4*len(dst))[:len(dst)]
	for i := range dst {
		d, p, q := &dst[i], &ps[i], &qs[i]
		d[0] = d[0] + a*p[0] + b*q[0]
		d[1] = d[1] + a*p[1] + b*q[1]
		d[2] = d[2] + a*p[2] + b*q[2]
		d[3] = d[3] + a*p[3] + b*q[3]
	}
}

// addSpaced is addRows for weights that lie step apart.
func addSpaced(dst, weights, rows *float64, n, count, step, stride int) {
	ds, k := fours(dst, n), 0
	for ; k+4 <= count; k += 4 {
		w, r := after(weights, k*step), after(rows, k*stride)
		addFour(ds, r, after(r, stride), after(r, 2*stride), after(r, 3*stride), *w, *after(w, step), *after(w, 2*step), *after(w, 3*step))
	}
	if k+2 <= count {
		w, r := after(weights, k*step), after(rows, k*stride)
		addTwo(ds, r, after(r, stride), *w, *after(w, step))
		k += 2
	}
	if k < count {
		plane(dst, after(rows, k*stride), dst, n, *after(weights, k*step), 1, 0)
	}
}

func addRows(dst, weights, rows *float64, n, count, stride int) {
	addSpaced(dst, weights, rows, n, count, 1, stride)
}

func addProduct(dst, a, b *float64, n, depth, dstStride, aStride, bStride int) {
	for j := range 4 {
		addSpaced(after(dst, j*dstStride), after(a, j), b, n, depth, aStride, bStride)
	}
}
