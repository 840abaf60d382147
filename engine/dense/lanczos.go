package dense

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"kernelscope/engine/vec"
)

// eigenpair belongs to the centred kernel matrix. Its vector has length 1.
type eigenpair struct {
	value, residual float64
	vector          []float64
}

// leading returns the largest eigenpairs, and how many products they took.
func leading(g *gram, wanted int, noise float64) (pairs []eigenpair, products int) {
	const usualBlock = 2
	pairs, products = lanczos(g, wanted, usualBlock, noise)
	// A search sees as many copies of an eigenvalue as it has starts, so two may hide a third.
	for k := 2; k < len(pairs) && g.clock.Running(); k++ {
		if a, b := pairs[k-2].value, pairs[k-1].value; a-b < 1e-5*a && b > clearOfRounding*noise {
			again, more := lanczos(g, wanted, wanted, noise)
			if g.clock.Running() {
				pairs = again
			}
			return pairs, products + more
		}
	}
	return pairs, products
}

// krylov is an orthonormal basis of vectors with mean 0.
type krylov struct {
	vectors [][]float64
	// images holds K times each of the first vectors, in the basis as it then was.
	images [][]float64
	random *rand.Rand
	n      int
}

// add puts what is new in v into the basis, or else a random vector, and returns v in the basis.
func (k *krylov) add(v []float64) []float64 {
	shift(v, -mean(v))
	whole := floats.Norm(v, 2)
	parts := orthogonalise(v, k.vectors)
	if len(k.vectors) == k.n-1 {
		return parts
	}
	shift(v, -mean(v))
	length := floats.Norm(v, 2)
	if length <= 1e-14*whole {
		k.addRandom()
		return parts
	}
	scale(v, 1/length)
	k.vectors = append(k.vectors, v)
	return append(parts, length)
}

func (k *krylov) addRandom() {
	v := make([]float64, k.n)
	for i := range v {
		v[i] = k.random.Float64()
	}
	k.add(v)
}

// ritz returns the best eigenpairs within the vectors that have images, largest first and in the basis.
func (k *krylov) ritz() []eigenpair {
	m := len(k.images)
	small := mat.NewSymDense(m, nil)
	for j, image := range k.images {
		for i, v := range image[:j+1] {
			small.SetSym(i, j, v)
		}
	}
	var eigen mat.EigenSym
	if !eigen.Factorize(small, true) {
		return nil
	}
	pairs, vectors := make([]eigenpair, m), eigen.RawQ()
	for c, value := range eigen.RawValues() {
		y, beyond := make([]float64, m), make([]float64, len(k.vectors)-m)
		for j, image := range k.images {
			if y[j] = vectors.At(j, c); len(image) > m {
				vec.Axpy(beyond[:len(image)-m], y[j], image[m:])
			}
		}
		pairs[m-1-c] = eigenpair{value, floats.Norm(beyond, 2), y}
	}
	return pairs
}

// restart keeps only some Ritz pairs, whose vectors it writes out, and the vectors that await their images.
func (k *krylov) restart(pairs []eigenpair) {
	m := len(k.images)
	k.images = k.images[:0]
	var kept [][]float64
	for j, pair := range pairs {
		pairs[j].vector = make([]float64, k.n)
		combine(pairs[j].vector, k.vectors[:m], pair.vector)
		kept, k.images = append(kept, pairs[j].vector), append(k.images, append(make([]float64, j), pair.value))
	}
	k.vectors = append(kept, k.vectors[m:]...)
}

// lanczos is the block method with thick restarts.
func lanczos(g *gram, wanted, block int, noise float64) (pairs []eigenpair, products int) {
	const aim, mostProducts = 1e-7, 3000
	k := &krylov{random: rand.New(rand.NewPCG(1, 2)), n: len(g.points)} //nolint:gosec // The starts must repeat.
	for range block {
		k.addRandom()
	}
	keep, stride := wanted+block+4, max(10, 2*block)
	for goal := keep + stride/2; wanted > 0; goal = len(k.images) + stride {
		for m := len(k.images); m < min(goal, len(k.vectors)); m++ {
			image := make([]float64, k.n)
			g.times(image, k.vectors[m])
			if !g.clock.Spend(4 * m * k.n) {
				return nil, products
			}
			k.images, products = append(k.images, k.add(image)), products+1
		}
		if pairs = k.ritz(); pairs == nil {
			g.clock.Require(math.NaN())
			return nil, products
		}
		rough := slices.ContainsFunc(pairs[:wanted], func(p eigenpair) bool { return p.residual > aim*p.value+noise })
		if !rough || products >= mostProducts || !g.clock.Running() {
			k.restart(pairs[:wanted])
			return pairs[:wanted], products
		}
		if len(pairs) >= keep+stride {
			k.restart(pairs[:keep])
		}
	}
	return nil, 0
}
