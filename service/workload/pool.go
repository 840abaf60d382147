// Package workload keeps all that the server holds within one budget, and shares
// that and the cores fairly. docs/hosting.md has the rules.
package workload

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"time"

	"kernelscope/engine/pace"
	"kernelscope/locale"
)

// ErrBusy refuses a client that the server has no room even to keep waiting.
var ErrBusy = locale.Refuse("error.busy")

const (
	// smallJob is the most bytes of a job in the small queue.
	smallJob = 8 << 20
	// brief is how long a job computes before it counts as a long one.
	brief = 500 * time.Millisecond
)

// Kind is what can be said beforehand of a job's length.
type Kind int

// The kinds of job.
const (
	// Prompt is for what someone watches for, such as a picture.
	Prompt Kind = iota
	// Survey trains many models, each core one of its own.
	Survey
	// File reads or draws a large file.
	File
)

// Job is what a piece of work costs.
type Job struct {
	Kind Kind
	// Bytes is its peak memory, which for a Survey is that of each core.
	Bytes int64
}

// Pool admits jobs and gives them turns on the cores.
type Pool struct {
	budget budget
	turns  turns
}

// NewPool returns a pool that runs as many jobs at a time as there are cores.
func NewPool(cores int) *Pool {
	return &Pool{
		budget: budget{places: int64(max(4, 2*cores)), holders: map[*Client]struct{}{}},
		turns:  turns{cores: cores, pause: runtime.Gosched},
	}
}

// PauseWith sets how a job lets newer requests in, every few milliseconds. By default it gives
// way to the goroutines that read sockets. Call it before the first job.
func (p *Pool) PauseWith(pause func()) { p.turns.pause = pause }

// Run does a job in its turn. The work must call pace.Check often, which is where
// it gives way to others, and a panic in it comes back as an error. If it proves
// long and others need its room, it is cancelled and later called a second time.
func (p *Pool) Run(ctx context.Context, job Job, work func(context.Context) error) error {
	c, width := claim{client: p.Client(ctx), bytes: job.Bytes, job: true, overdue: job.Kind == Survey}, p.turns.cores
	if job.Kind == Survey {
		width = min(width, max(1, int(rules[long].bytes/job.Bytes)))
		c.bytes *= int64(width)
	}
	switch {
	case c.client.Presents():
		c.queue = presenting
	case job.Kind == Survey:
		c.queue = long
	case job.Bytes <= smallJob:
		c.queue = small
	case job.Kind == File:
		c.queue = files
	default:
		c.queue = large
	}
	stopped, err := p.attempt(ctx, c, width, work)
	if stopped && err != nil && ctx.Err() == nil {
		c.queue = long
		_, err = p.attempt(ctx, c, width, work)
	}
	return err
}

func (p *Pool) attempt(ctx context.Context, c claim, width int, work func(context.Context) error) (stopped bool, err error) {
	ctx, c.stop = context.WithCancel(ctx)
	defer c.stop()
	j := &job{turns: &p.turns, queue: c.queue, width: width, cancelled: ctx.Done()}
	j.overdue = func() { p.budget.change(func() { c.overdue = true }) }
	defer func() {
		p.budget.release(&c)
		stopped = c.stopped
	}()
	if err := p.budget.acquire(ctx, &c); err != nil {
		return false, err
	}
	j.begin()
	defer j.end()
	if err := ctx.Err(); err != nil {
		return false, err
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return false, work(pace.With(ctx, j))
}
