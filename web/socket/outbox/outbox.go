// Package outbox sends the newest news on each topic down a websocket, no
// faster than the other end reads.
package outbox

import (
	"slices"
	"sync"
)

// Parcel is messages that travel together, in this order: a text, a binary
// frame and another text. Any may be nil. Parcels are shared, so never changed.
type Parcel struct {
	Topic             string
	Head, Frame, Text []byte
	// Last closes the socket once the parcel is sent.
	Last bool
	// Gone, if set, is called once the parcel is sent or replaced.
	Gone func()
}

func (p Parcel) gone() {
	if p.Gone != nil {
		p.Gone()
	}
}

func (p Parcel) size() int { return len(p.Head) + len(p.Frame) + len(p.Text) }

// Box holds the newest unsent parcel on each topic, so a slow reader skips
// ahead, delays nobody and takes bounded memory.
type Box struct {
	mu      sync.Mutex
	parcels []Parcel
	// Counts of bytes: those written, and those that the reader has confirmed.
	sent, read uint64
	stirred    chan struct{}
}

// New returns an empty box.
func New() *Box { return &Box{stirred: make(chan struct{}, 1)} }

// Put queues parcels, each in place of any that waits on its topic. An empty
// one only withdraws. It never blocks.
func (b *Box) Put(parcels ...Parcel) {
	b.mu.Lock()
	for _, p := range parcels {
		if i := slices.IndexFunc(b.parcels, func(old Parcel) bool { return old.Topic == p.Topic }); i >= 0 {
			b.parcels[i].gone()
			b.parcels = slices.Delete(b.parcels, i, i+1)
		}
		if p.size() > 0 {
			b.parcels = append(b.parcels, p)
		}
	}
	b.mu.Unlock()
	b.stir()
}

func (b *Box) stir() {
	select {
	case b.stirred <- struct{}{}:
	default:
	}
}

// take returns the next parcel, unless the reader is a whole window behind.
func (b *Box) take() (Parcel, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.parcels) == 0 || b.sent-b.read >= Window {
		return Parcel{}, false
	}
	p := b.parcels[0]
	b.parcels = slices.Delete(b.parcels, 0, 1)
	b.sent += uint64(p.size())
	return p, true
}
