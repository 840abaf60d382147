// Package pace lets whoever starts a long computation cancel it, pause it and
// limit the cores it takes, all through its context.
package pace

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Governor shares the processor between computations.
type Governor interface {
	// Yield blocks while it is another computation's turn. It is cheap
	// otherwise, and safe to call from several goroutines.
	Yield()
	// Cores is how many goroutines the computation may keep busy just now.
	Cores() int
}

type governorKey struct{}

// With puts the computations that use the returned context under a governor.
func With(ctx context.Context, g Governor) context.Context {
	return context.WithValue(ctx, governorKey{}, g)
}

// Check waits for the computation's turn and returns the context's error.
// Long loops call it about once a millisecond.
func Check(ctx context.Context) error {
	if g, ok := ctx.Value(governorKey{}).(Governor); ok {
		g.Yield()
	}
	return ctx.Err()
}

// Batches is Each for n items, which a task takes up to size at a time: those from one index up to another.
func Batches(ctx context.Context, n, size int, task func(from, to int)) error {
	return Each(ctx, (n+size-1)/size, func(k int) error {
		task(k*size, min((k+1)*size, n))
		return nil
	})
}

// Each calls task(0) to task(n−1) on the cores that are to spare, with a Check
// before each. It stops at the first error and returns it. A task's panic is
// raised again on the caller's goroutine.
func Each(ctx context.Context, n int, task func(i int) error) error {
	return Abreast(ctx, n, Cores(ctx), task)
}

// Cores is how many the computation may keep busy just now.
func Cores(ctx context.Context) int {
	if g, ok := ctx.Value(governorKey{}).(Governor); ok {
		return g.Cores()
	}
	return runtime.GOMAXPROCS(0)
}

// Abreast is Each with so many tasks at a time.
func Abreast(ctx context.Context, n, width int, task func(i int) error) error {
	var (
		next     atomic.Int64
		once     sync.Once
		failure  error
		panicked any
	)
	stop := func(err error, recovered any) {
		once.Do(func() { failure, panicked = err, recovered })
		next.Store(int64(n))
	}
	work := func() {
		defer func() {
			if recovered := recover(); recovered != nil {
				stop(nil, recovered)
			}
		}()
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			err := Check(ctx)
			if err == nil {
				err = task(i)
			}
			if err != nil {
				stop(err, nil)
			}
		}
	}
	var helpers sync.WaitGroup
	for range min(width, n) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
	if panicked != nil {
		panic(panicked)
	}
	return failure
}
