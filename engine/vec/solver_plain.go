//go:build !amd64 || purego

package vec

import "math"

// extremes looks closely only at the blocks that hold a new record.
func extremes(r, up, down []float64, s *Span) {
	for i := nextRecord(r, up, down, 0, s); i < len(r); i = nextRecord(r, up, down, i+4, s) {
		s.scan(r[:i+4], up, down, i)
	}
}

// nextRecord returns the start of the first block, from an element on, that goes beyond a span.
func nextRecord(r, up, down []float64, from int, s *Span) int {
	rs, top, bottom := fours(&r[0], len(r)), s.Top, s.Bottom
	ups, downs := fours(&up[0], len(r))[:len(rs)], fours(&down[0], len(r))[:len(rs)]
	beyond := func(r, up, down float64) uint64 { return bit(r+up > top) | bit(r+down < bottom) }
	for i := uint(from) >> 2; i < uint(len(rs)); i++ {
		r, u, d := &rs[i], &ups[i], &downs[i]
		if beyond(r[0], u[0], d[0])|beyond(r[1], u[1], d[1])|beyond(r[2], u[2], d[2])|beyond(r[3], u[3], d[3]) != 0 {
			return int(4 * i)
		}
	}
	return len(r)
}

// partner does the same, and divides only there.
func partner(r, down, diag, row []float64, p *pairing) {
	for i := nextRival(r, down, diag, row, 0, p); i < len(r); i = nextRival(r, down, diag, row, i+4, p) {
		p.scan(r[:i+4], down, diag, row, i)
	}
}

// nextRival returns the start of the first block, from an element on, that may hold a greater gain.
func nextRival(r, down, diag, row []float64, from int, p *pairing) int {
	rs, top, self, bar := fours(&r[0], len(r)), p.top, p.self, p.gain*(1-1e-15)
	downs, diags, rows := fours(&down[0], len(r))[:len(rs)], fours(&diag[0], len(r))[:len(rs)], fours(&row[0], len(r))[:len(rs)]
	rival := func(r, down, diag, row float64) uint64 {
		slope := top - (r + down)
		return bit(slope*math.Abs(slope) >= bar*(self+diag-(row+row)))
	}
	for i := uint(from) >> 2; i < uint(len(rs)); i++ {
		r, d, g, k := &rs[i], &downs[i], &diags[i], &rows[i]
		if rival(r[0], d[0], g[0], k[0])|rival(r[1], d[1], g[1], k[1])|rival(r[2], d[2], g[2], k[2])|rival(r[3], d[3], g[3], k[3]) != 0 {
			return int(4 * i)
		}
	}
	return len(r)
}

func subtractRows(dst []float64, rows [][]float64, weights []float64, from int) {
	ds, k := fours(&dst[0], len(dst)), 0
	row := func(k int) *float64 { return &rows[k][from : from+len(dst)][0] }
	for ; k+4 <= len(rows); k += 4 {
		w := (*four)(weights[k:])
		addFour(ds, row(k), row(k+1), row(k+2), row(k+3), -w[0], -w[1], -w[2], -w[3])
	}
	if k+2 <= len(rows) {
		addTwo(ds, row(k), row(k+1), -weights[k], -weights[k+1])
		k += 2
	}
	if k < len(rows) {
		plane(&dst[0], row(k), &dst[0], len(dst), -weights[k], 1, 0)
	}
}

func dotRows(rows *[4][]float64, v []float64, dots *four) {
	vs := fours(&v[0], len(v))
	row := func(k int) []four { return fours(&rows[k][:len(v)][0], len(v))[:len(vs)] }
	ps, qs, rs, ss := row(0), row(1), row(2), row(3)
	times := func(x, y *four) float64 { return (x[0]*y[0] + x[1]*y[1]) + (x[2]*y[2] + x[3]*y[3]) }
	var p, q, r, s float64
	for i := range vs {
		v := &vs[i]
		p, q, r, s = p+times(&ps[i], v), q+times(&qs[i], v), r+times(&rs[i], v), s+times(&ss[i], v)
	}
	*dots = four{p, q, r, s}
}

func crossRows(rows *[4][]float64, v []float64, dots, w *four, dst []float64) {
	dotRows(rows, v, dots)
	subtractRows(dst, rows[:], []float64{-w[0], -w[1], -w[2], -w[3]}, 0)
}

func rotate(dst, src, x []float64, cos, sin float64) {
	ds := fours(&dst[0], len(dst))
	ss, xs := fours(&src[0], len(dst))[:len(ds)], fours(&x[0], len(dst))[:len(ds)]
	turn := func(s, x float64) (float64, float64) { return cos*s + sin*x, cos*x - sin*s }
	for i := range ds {
		d, s, x := &ds[i], &ss[i], &xs[i]
		d[0], x[0] = turn(s[0], x[0])
		d[1], x[1] = turn(s[1], x[1])
		d[2], x[2] = turn(s[2], x[2])
		d[3], x[3] = turn(s[3], x[3])
	}
}

func relayRows(rows *[4][]float64, v []float64, dots, weights *four, dst []float64, earlier *[4][]float64) {
	subtractRows(dst, earlier[:], weights[:], 0)
	dotRows(rows, v, dots)
}
