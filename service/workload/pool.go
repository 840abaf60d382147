// Package workload bounds the server's work and shares it fairly.
package workload

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"golang.org/x/sync/semaphore"

	"kernelscope/engine/pace"
	"kernelscope/locale"
)

// ErrBusy refuses work that the server has no room for.
var ErrBusy = locale.Refuse("error.busy")

const (
	// Jobs on few points have their own allowance, so large ones cannot shut them out.
	smallPoints = 400
	smallJobs   = 256
	// Larger jobs share largeBytes, by an estimate of their peak memory.
	largeBytes   = 400 << 20
	maxJobBytes  = 32 << 20
	largeUploads = 8
	// patience is how long work may wait for room before it is refused.
	patience = 3 * time.Second
)

// Pool admits jobs and gives them turns on the cores.
type Pool struct {
	small, large, uploads *semaphore.Weighted
	turns                 turns
}

// NewPool returns a pool that runs as many jobs at a time as there are cores.
func NewPool(cores int) *Pool {
	return &Pool{
		small:   semaphore.NewWeighted(smallJobs),
		large:   semaphore.NewWeighted(largeBytes),
		uploads: semaphore.NewWeighted(largeUploads),
		turns:   turns{free: cores},
	}
}

// Run does a job on so many points. The job must call pace.Check often, which
// is where it gives way to others. A panic in it comes back as an error.
func (p *Pool) Run(ctx context.Context, points int, work func(context.Context) error) (err error) {
	allowance, weight := p.small, int64(1)
	if points > smallPoints {
		allowance, weight = p.large, min(8*int64(points)*int64(points), maxJobBytes)
	}
	if err := p.admit(ctx, allowance, weight); err != nil {
		return err
	}
	defer allowance.Release(weight)

	j := &job{turns: &p.turns, cancelled: ctx.Done()}
	j.begin()
	defer j.end()
	if err := ctx.Err(); err != nil {
		return err
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work(pace.With(ctx, j))
}

func (p *Pool) admit(ctx context.Context, allowance *semaphore.Weighted, weight int64) error {
	if allowance.TryAcquire(weight) {
		return nil
	}
	waiting, stop := context.WithTimeout(ctx, patience)
	defer stop()
	if allowance.Acquire(waiting, weight) == nil {
		return nil
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return ErrBusy
}
