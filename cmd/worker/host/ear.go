//go:build js

package host

import (
	"context"
	"syscall/js"

	"kernelscope/service/workload"
)

// ear lets messages in while there is work. A worker gets them only once every
// goroutine waits, so listening is a job of the pool: being the least served, it
// is given the one core every few milliseconds, and holds it for one turn of the
// browser's event loop.
type ear struct {
	pool      *workload.Pool
	first     context.Context // of a client that goes ahead of other work
	port      js.Value
	turned    chan struct{}
	tasks     int
	listening bool
}

func newEar(pool *workload.Pool, port js.Value) *ear {
	client := pool.Enter("", func() {})
	client.Present(true)
	e := &ear{pool: pool, first: client.In(context.Background()), port: port, turned: make(chan struct{}, 1)}
	port.Call("onTurn", handler(func(js.Value) { e.turned <- struct{}{} }))
	return e
}

// during starts a task, and listens until it returns.
func (e *ear) during(task func()) {
	e.tasks++
	go func() {
		task()
		e.tasks--
	}()
	if !e.listening {
		e.listening = true
		go e.listen()
	}
}

func (e *ear) listen() {
	for e.tasks > 0 {
		// Nothing cancels this job, and it cannot fail.
		_ = e.pool.Run(e.first, workload.Job{}, func(context.Context) error {
			e.port.Call("turn")
			<-e.turned
			return nil
		})
	}
	e.listening = false
}
