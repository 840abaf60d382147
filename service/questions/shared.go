package questions

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"kernelscope/scene"
	"kernelscope/service/workload"
)

const (
	// An answer is shared for long enough that a whole class asks in time.
	sharedFor = 5 * time.Second
	// entryBytes is what an answer costs beside its body.
	entryBytes = 512
)

// Shared computes an answer once for everyone who asks at about the same time,
// as a class that follows a presenter does. The zero value is ready to use.
type Shared struct {
	entries sync.Map // of *entry, by Key
}

type entry struct {
	ready chan struct{}
	body  []byte // nil if the computation failed
}

// Key identifies an asking by all that its answer depends on.
type Key scene.Key

// NewKey returns the key of a question about a scene.
func NewKey(name string, of scene.Key, view scene.View, args []byte) Key {
	seen, _ := json.Marshal(view) // It came from JSON.
	return Key(scene.Digest(fmt.Appendf(nil, "%q %x %s %s", name, of, seen, args)))
}

// Do returns the answer for a key, from compute unless another asker has it or
// is about to. If that asker fails or leaves, the next one takes over. A presenter
// waits for nobody, since the other may be far back in a queue.
func (s *Shared) Do(ctx context.Context, pool *workload.Pool, key Key, compute func() ([]byte, error)) ([]byte, error) {
	for {
		mine := &entry{ready: make(chan struct{})}
		found, taken := s.entries.LoadOrStore(key, mine)
		if !taken {
			body, err := compute()
			s.settle(pool, key, mine, body, err == nil)
			return body, err
		}
		if pool.Client(ctx).Presents() {
			return compute()
		}
		e := found.(*entry)
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-e.ready:
			if e.body != nil {
				return e.body, nil
			}
		}
	}
}

func (s *Shared) settle(pool *workload.Pool, key Key, e *entry, body []byte, ok bool) {
	defer close(e.ready)
	if !ok {
		s.entries.Delete(key)
		return
	}
	e.body = body
	// The timer names the entry by its key alone, so as not to keep a dropped answer alive.
	drop := sync.OnceFunc(func() { s.entries.Delete(key) })
	cache := pool.Cache(drop)
	cache.Use(int64(cap(body) + entryBytes))
	time.AfterFunc(sharedFor, func() {
		drop()
		cache.Close()
	})
}
