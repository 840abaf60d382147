package solver

import (
	"context"
	"time"

	"kernelscope/engine/pace"
)

// checkEvery is the work between looks at the context and the time. A unit of
// work is one vectorised multiply-add, or a fifth of a nanosecond.
const checkEvery = 500_000

// kernelWork is the work in one value of a kernel.
const kernelWork = 20

// clock paces a solve. Only cancellation and the time limit depend on real
// time: the search itself counts work, so that it always takes the same path.
type clock struct {
	ctx       context.Context
	deadline  time.Time
	unchecked int
	expired   bool
	err       error // why the solve has failed, once it has
}

// spend records work, and reports whether the solve has yet to fail.
func (c *clock) spend(work int) bool {
	if c.unchecked += work; c.unchecked >= checkEvery && c.err == nil {
		c.unchecked = 0
		c.err = pace.Check(c.ctx)
		c.expired = !c.deadline.IsZero() && time.Now().After(c.deadline)
	}
	return c.err == nil
}

// running reports whether the search may go on.
func (c *clock) running() bool { return c.err == nil && !c.expired }
