package dense

import (
	"math"
	"slices"

	"kernelscope/engine/vec"
)

const (
	// mostRecycled is where orthogonalising more directions costs as much as the products that they save.
	mostRecycled = 48
	// leastNovelty is the share of its energy that a direction must have apart from the newer ones. With less, its K·p loses too many digits.
	leastNovelty = 1e-4
)

// recycled is the latest directions p of conjugate gradients, with their products K·p. What
// slows one Newton step's system also slows the next, so that is solved exactly along these.
type recycled struct {
	kept [][2][]float64
	// p is an orthonormal basis of them under A = K + W⁻¹, and kp and ap are its products.
	p, kp, ap [][]float64
	room      [][]float64
	along     [2][mostRecycled]float64
}

func (c *recycled) keep(p, kp []float64) {
	var oldest [2][]float64
	if len(c.kept) == mostRecycled {
		oldest, c.kept = c.kept[0], slices.Delete(c.kept, 0, 1)
	}
	c.kept = append(c.kept, [2][]float64{append(oldest[0][:0], p...), append(oldest[1][:0], kp...)})
}

// rebase finds the basis for some weights.
func (c *recycled) rebase(weights []float64, clock *Clock) {
	c.p, c.kp, c.ap = c.p[:0], c.kp[:0], c.ap[:0]
	c.room = append(c.room, table(3*len(c.kept)-len(c.room), len(weights))...)
	for k, kept := range slices.Backward(c.kept) {
		p, kp, ap, along := c.room[3*k], c.room[3*k+1], c.room[3*k+2], c.along[0][:]
		energy := func() float64 {
			vec.Divide(ap, p, weights, 0)
			vec.Axpy(ap, 1, kp)
			return vec.Dot(p, ap)
		}
		copy(p, kept[0])
		copy(kp, kept[1])
		whole := energy()
		dots(along, c.ap, p)
		vec.SubtractRows(p, c.p, along, 0)
		vec.SubtractRows(kp, c.kp, along, 0)
		if left := energy(); left > leastNovelty*whole {
			for _, v := range c.room[3*k : 3*k+3] {
				scale(v, 1/math.Sqrt(left))
			}
			c.p, c.kp, c.ap = append(c.p, p), append(c.kp, kp), append(c.ap, ap)
		}
		clock.Spend(3 * len(c.p) * len(p))
	}
}

// start takes the best step along the basis, and what that accounts for from the residual r.
func (c *recycled) start(d step, r []float64) {
	along := c.along[0][:len(c.p)]
	dots(along, c.p, r)
	vec.SubtractRows(r, c.ap, along, 0)
	scale(along, -1)
	vec.SubtractRows(d.coef, c.p, along, 0)
	vec.SubtractRows(d.f, c.kp, along, 0)
}

// deflate makes z conjugate to the basis, but for what rounding has left of r along it.
func (c *recycled) deflate(z, r []float64) {
	along, left := c.along[0][:len(c.p)], c.along[1][:]
	dots(along, c.ap, z)
	dots(left, c.p, r)
	vec.Axpy(along, -1, left)
	vec.SubtractRows(z, c.p, along, 0)
}
