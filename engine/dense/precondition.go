package dense

import "kernelscope/engine/vec"

// inverse sets dst to about (K + W⁻¹)⁻¹r, for a diagonal W of weights.
type inverse func(dst, r []float64)

// slack is the most that what a factor leaves out may add to the condition number.
const slack = 4.0

// A factor that leaves out up to leniency times as much still takes fewer products than a local inverse.
const leniency = 128

// invert suits the approximation to K's rank. A thorough one may take far longer.
func (g *gram) invert(weights []float64, thorough bool) inverse {
	n, goal := len(weights), slack/mean(weights)
	rank := mostRank
	if g.stored != nil {
		rank = mostRankIfStored
	}
	if g.exact || g.factor.extend(goal, min(rank, n/3)) || g.factored {
		return g.factor.invert(weights, goal/16)
	}
	if n <= fewPoints {
		return g.invertExactly(weights)
	}
	if !thorough && g.stored != nil && g.factor.traces[len(g.factor.columns)] <= leniency*goal {
		return g.factor.invert(weights, 0)
	}
	if g.local != nil && !thorough {
		if adapted := g.local.adapt(weights); adapted != nil {
			return adapted
		}
	}
	if thorough || n > mostStored {
		g.factor = g.newFactor(g.factor.weights) // to free its memory
	}
	if thorough {
		g.local = nil // likewise
		if f := g.newFactor(weights); f.extend(4*slack, min(3*mostRank, n/3)) {
			return f.invert(weights, 0)
		}
	}
	if g.local == nil {
		g.local = g.newLocal()
	}
	g.local.build(weights)
	return g.local.solve
}

// fewPoints is where a whole Cholesky factorisation costs no more than an approximation and its further products.
const fewPoints = 256

// invertExactly spoils the inverse that it gave last.
func (g *gram) invertExactly(weights []float64) inverse {
	n := len(weights)
	if g.halves == nil {
		g.halves = vec.Borrow(2 * n * n)
		g.whole, g.cholesky = vec.Square(g.halves.Values, n), vec.Square(g.halves.Values[n*n:], n)
		for i := range n {
			g.row(g.whole.Row(i)[i:], g.points[i], g.xs[i:], g.ys[i:])
		}
	}
	for i := range n {
		row := g.cholesky.Row(i)
		copy(row[i:], g.whole.Row(i)[i:])
		row[i] += 1 / weights[i]
	}
	g.cholesky.Factorise(1e-15, g.clock.Spend)
	return func(dst, r []float64) {
		copy(dst, r)
		g.cholesky.Solve(dst)
		g.clock.Spend(n * n)
	}
}
