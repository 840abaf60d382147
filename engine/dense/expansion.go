package dense

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/solver"
	"kernelscope/engine/vec"
)

// mostCondition bounds Σ WᵢK(xᵢ, xᵢ). Beyond it, rounding in K outweighs the penalty on w.
const mostCondition = 1e14

// expansion holds w as its coefficients.
type expansion struct {
	*gram
	inverse inverse
	// laboured reports that a step has taken many products.
	laboured bool
	earlier  recycled
}

func (*expansion) move(float64) {}

func (e *expansion) solution(s *search) solver.Solution {
	// The running f may have drifted from the kernel's own.
	drift := make([]float64, len(s.f))
	e.sample(func(i, _ int, row []float64) { drift[i] = vec.Dot(row, s.coef) + s.b - s.f[i] })
	return solver.Solution{Coef: slices.Clone(s.coef), B: s.b, Violation: s.relative(drift)}
}

// direct solves (K + W⁻¹)Δa + Δb = W⁻¹·lack by conjugate gradients. With a bias, ΣΔa = 0.
func (e *expansion) direct(s *search, lack []float64) step {
	const manyProducts, mostProducts = 80, 200
	n, forcing := len(lack), 1e-3
	vectors := table(9, n)
	d := step{coef: vectors[0], f: vectors[1]}
	weights, r, z, p, kp, scratch, ofOnes := vectors[2], vectors[3], vectors[4], vectors[5], vectors[6], vectors[7], vectors[8]
	copy(weights, s.weights)
	if !s.Quadratic {
		s.temper(weights, lack)
		e.inverse, forcing = nil, 0.35
	}
	if e.inverse == nil {
		e.inverse = e.invert(weights, e.laboured)
	}
	if s.Bias {
		vec.Fill(scratch, 1)
		e.inverse(ofOnes, scratch)
	}
	weighed := func(v []float64) float64 {
		vec.Mul(scratch, weights, v)
		return vec.Dot(scratch, v)
	}
	vec.Divide(r, lack, weights, 0)
	e.earlier.rebase(weights, s.clock)
	e.earlier.start(d, r)
	for products, last := 0, math.Inf(1); ; products++ {
		if s.Bias {
			by := vec.Dot(ofOnes, r) / floats.Sum(ofOnes)
			shift(r, -by)
			shift(d.f, by)
			d.b += by
		}
		// In this norm, the residual bounds the error in Δf.
		miss, size := weighed(r), weighed(d.f)
		if miss <= forcing*forcing*size || largest(r) < 1e-10 {
			break
		}
		e.inverse(z, r)
		if s.Bias {
			vec.Axpy(z, -floats.Sum(z)/floats.Sum(ofOnes), ofOnes)
		}
		e.earlier.deflate(z, r)
		now := vec.Dot(r, z)
		vec.Plane(p, 1, z, now/last, p, 0)
		e.times(kp, p)
		vec.Divide(z, p, weights, 0)
		floats.Add(z, kp)
		length := now / vec.Dot(p, z)
		if len(e.earlier.p) > 0 && (!(length > 0) || products == manyProducts) {
			// Under a steep loss, rounding in the recycled directions can break or stall the search, which is sound without them.
			e.earlier, last = recycled{}, math.Inf(1)
			continue
		}
		if !(length > 0) || products >= mostProducts || !s.clock.Running() {
			d.doubt = min(1, largest(r))
			break
		}
		if e.local != nil && n <= mostPoints { // Other preconditioners need few products.
			e.earlier.keep(p, kp)
		}
		vec.Axpy(d.coef, length, p)
		vec.Axpy(d.f, length, kp)
		vec.Axpy(r, -length, z)
		last, e.laboured = now, e.laboured || products > manyProducts
	}
	vec.Plane(scratch, 1, d.f, 0, d.f, -d.b)
	d.slope, d.curvature = vec.Dot(s.coef, scratch), max(0, vec.Dot(d.coef, scratch))
	return d
}

// temper suits the weights to coefficients that lack some of their pull. At the optimum it changes nothing.
func (s *search) temper(weights, lack []float64) {
	const longest, mostRatio = 32, 3
	for i, v := range lack {
		// Where the loss flattens out, Newton's steps are too short. A primal-dual method would weigh
		// a point by its coefficient in place of its pull, and half of that takes the fewest steps.
		weight := weights[i] / 2
		if ratio := s.coef[i] / s.pull[i]; ratio > 0 {
			weight += weight * min(ratio, mostRatio)
		}
		// A point whose coefficient is far out counts as heavier, which keeps the right side small.
		weights[i] = max(weight, math.Abs(v)/(longest+4*math.Abs(s.f[i])), 1e-60)
	}
}
