package service

import (
	"context"
	"sync"
)

// Lane runs one task at a time. A new task cancels the running one and replaces
// any that waits, so the last word on a lane is always the newest task's.
type Lane struct {
	mu      sync.Mutex
	cancel  context.CancelFunc
	next    func()
	running bool
}

// Start runs a task in its turn, on a goroutine that the group counts.
func (l *Lane) Start(ctx context.Context, group *sync.WaitGroup, task func(context.Context)) {
	ctx, cancel := context.WithCancel(ctx)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.cancel != nil {
		l.cancel()
	}
	l.cancel = cancel
	l.next = func() {
		defer cancel()
		task(ctx)
	}
	if !l.running {
		l.running = true
		group.Go(l.drain)
	}
}

func (l *Lane) drain() {
	for {
		l.mu.Lock()
		task := l.next
		l.next, l.running = nil, task != nil
		l.mu.Unlock()
		if task == nil {
			return
		}
		task()
	}
}
