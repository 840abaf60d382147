package questions

import (
	"context"
	"crypto/sha256"
	"fmt"
	"sync"
	"time"

	"kernelscope/scene"
)

const (
	// An answer is shared for long enough that a whole class asks in time.
	sharedFor   = 5 * time.Second
	sharedBytes = 16 << 20
	// entryBytes is what an answer costs beside its body.
	entryBytes = 512
)

// Shared computes an answer once for everyone who asks at about the same time,
// as a class that follows a presenter does. The zero value is ready to use.
type Shared struct {
	mu      sync.Mutex
	entries map[Key]*entry
	bytes   int
}

type entry struct {
	ready chan struct{}
	body  []byte // nil if the computation failed
}

// Key identifies an asking by all that its answer depends on.
type Key [sha256.Size]byte

// NewKey returns the key of a question about a scene.
func NewKey(name string, of scene.Key, view scene.View, args []byte) Key {
	return sha256.Sum256(fmt.Appendf(nil, "%q %x %v %v %v %s", name, of, view.Height, view.Test, view.Window, args))
}

// Do returns the answer for a key, from compute unless another asker has it or
// is about to. If that asker fails or leaves, the next one takes over.
func (s *Shared) Do(ctx context.Context, key Key, compute func() ([]byte, error)) ([]byte, error) {
	for {
		e, mine := s.claim(key)
		if mine {
			body, err := compute()
			s.settle(key, e, body, err == nil)
			return body, err
		}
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

func (s *Shared) claim(key Key) (e *entry, mine bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if e, ok := s.entries[key]; ok {
		return e, false
	}
	if s.entries == nil {
		s.entries = map[Key]*entry{}
	}
	e = &entry{ready: make(chan struct{})}
	s.entries[key] = e
	return e, true
}

func (s *Shared) settle(key Key, e *entry, body []byte, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer close(e.ready)
	if ok {
		e.body = body
	}
	size := len(body) + entryBytes
	if !ok || s.bytes+size > sharedBytes {
		delete(s.entries, key)
		return
	}
	s.bytes += size
	time.AfterFunc(sharedFor, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.entries, key)
		s.bytes -= size
	})
}
