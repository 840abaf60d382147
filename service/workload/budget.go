package workload

import (
	"context"
	"slices"
	"sync"
	"time"
)

const (
	// total is what the server holds when it is busiest. The rest of 500 MB is for garbage and the program.
	total = 300 << 20
	// reserve is the part of it that only presenters may fill.
	reserve = 48 << 20
	// noticeAfter is how long a wait lasts before it is worth telling of.
	noticeAfter = 150 * time.Millisecond
)

// queue names a kind of work. Each waits apart, so a flood of one delays no other.
type queue int

const (
	presenting queue = iota
	small
	large
	long
	files
	uploads
	queues
)

// rules gives each queue the most bytes that it may hold, and its weight on the cores.
var rules = [queues]struct {
	bytes  int64
	weight time.Duration
}{
	presenting: {120 << 20, 16},
	small:      {64 << 20, 4},
	large:      {160 << 20, 4},
	long:       {120 << 20, 1},
	files:      {100 << 20, 1},
	uploads:    {100 << 20, 0},
}

// budget counts all that the server holds. Work claims its bytes beforehand, and
// waits in turn if they are not there. Caches have what is left.
type budget struct {
	mu    sync.Mutex
	lines [queues]line
	// places is how many long jobs run at once.
	places int64
	// occupied is for sockets and rooms, and held for the clients' Holds.
	occupied, held int64
	holders        map[*Client]struct{}
	caches         caches
}

// line is one queue's claims, each list oldest first.
type line struct {
	granted, waiting []*claim
	bytes            int64
}

// claim is the memory of a job or a large request.
type claim struct {
	queue  queue
	bytes  int64
	client *Client
	ready  chan struct{}
	// An overdue claim gives way if another waits: it moves among the long jobs
	// if it is a job and they have room, and is otherwise stopped.
	job, overdue, stopped bool
	stop                  func()
}

// change alters the budget, and then hands out whatever room there is.
func (b *budget) change(alter func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	alter()
	for q := range queues {
		b.serve(q)
	}
	b.caches.trim(total - b.used())
}

func (b *budget) used() int64 {
	sum := b.occupied + b.held
	for q := range queues {
		sum += b.lines[q].bytes
	}
	return sum
}

// acquire waits until a claim is granted or ctx ends. Either way, the caller must release it.
func (b *budget) acquire(ctx context.Context, c *claim) error {
	c.ready = make(chan struct{})
	b.change(func() {
		l := &b.lines[c.queue]
		place := len(l.waiting)
		for c.client.presents && place > 0 && !l.waiting[place-1].client.presents {
			place--
		}
		l.waiting = slices.Insert(l.waiting, place, c)
	})
	for notice := time.After(noticeAfter); ; {
		select {
		case <-c.ready:
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-notice:
			if tell, ok := ctx.Value(noticeKey{}).(func(bool)); ok {
				tell(true)
				defer tell(false)
			}
		}
	}
}

func (b *budget) release(c *claim) { b.change(func() { b.remove(c) }) }

func (b *budget) remove(c *claim) {
	l := &b.lines[c.queue]
	if remove(&l.granted, c) {
		l.bytes -= b.charge(c, c.queue)
	} else {
		remove(&l.waiting, c)
	}
}

func (b *budget) grant(c *claim, q queue) {
	b.remove(c)
	l := &b.lines[q]
	c.queue, l.granted, l.bytes = q, append(l.granted, c), l.bytes+b.charge(c, q)
}

// charge is what a claim counts as in a queue. However little long jobs need,
// only a few run at once, since otherwise none would end until all did.
func (b *budget) charge(c *claim, q queue) int64 {
	if q == long {
		return max(c.bytes, rules[long].bytes/b.places)
	}
	return c.bytes
}

// serve grants a queue's claims in order, passing over those of clients that have their share.
func (b *budget) serve(q queue) {
	l := &b.lines[q]
	for i := 0; i < len(l.waiting); {
		switch c := l.waiting[i]; {
		case b.hasShare(c, q):
			if !b.displace(q, c.sameClient) {
				i++
			}
		case b.fits(c, q):
			b.grant(c, q)
			close(c.ready)
		case !b.displace(q, func(*claim) bool { return true }):
			return
		}
	}
}

func (c *claim) sameClient(other *claim) bool {
	return c.client == other.client || c.client.name != "" && c.client.name == other.client.name
}

// hasShare reports whether a claim would take its client past half of a queue, to the nearest claim.
func (b *budget) hasShare(c *claim, q queue) bool {
	var own int64
	for _, other := range b.lines[q].granted {
		if c.sameClient(other) {
			own += b.charge(other, q)
		}
	}
	return own > 0 && 2*own+c.bytes > rules[q].bytes
}

// fits reports whether there is room. An empty queue always has room for one, so none can be shut out.
func (b *budget) fits(c *claim, q queue) bool {
	l, bytes, ceiling := &b.lines[q], b.charge(c, q), int64(total)
	if q != presenting {
		ceiling -= reserve
	}
	return len(l.granted) == 0 || l.bytes+bytes <= rules[q].bytes && b.used()+bytes <= ceiling
}

// displace makes the newest overdue claim among some give way, and reports whether it has left already.
func (b *budget) displace(q queue, among func(*claim) bool) bool {
	var newest *claim
	for _, c := range b.lines[q].granted {
		if among(c) && c.stopped {
			return false
		}
		if among(c) && c.overdue {
			newest = c
		}
	}
	if newest == nil || q == long || q == files {
		return false
	}
	if newest.job && len(b.lines[long].waiting) == 0 && !b.hasShare(newest, long) && b.fits(newest, long) {
		b.grant(newest, long)
		return true
	}
	newest.stopped = true
	newest.stop()
	return false
}

// Occupy sets the bytes that are outside any client's control: open sockets, and what rooms show.
func (p *Pool) Occupy(bytes int64) { p.budget.change(func() { p.budget.occupied = bytes }) }

// Usage is the state of the budget.
type Usage struct {
	// Used is the bytes of all but caches, and Cached is theirs.
	Used    int64 `json:"usedBytes"`
	Cached  int64 `json:"cachedBytes"`
	Waiting int   `json:"waiting"`
}

// Usage returns the state of the budget.
func (p *Pool) Usage() Usage {
	b := &p.budget
	b.mu.Lock()
	defer b.mu.Unlock()
	u := Usage{Used: b.used(), Cached: b.caches.bytes}
	for q := range queues {
		u.Waiting += len(b.lines[q].waiting)
	}
	return u
}
