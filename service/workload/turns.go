package workload

import (
	"runtime"
	"slices"
	"sync"
	"time"
)

// quantum is how long a job runs before it looks whether another is owed a turn.
const quantum = 5 * time.Millisecond

// turns hands each free core to the waiting job that has had the least time so
// far. A short job therefore overtakes long ones, which share what is left.
type turns struct {
	mu      sync.Mutex
	free    int
	waiting []*job // least served first
}

// job is a pace.Governor.
type job struct {
	turns     *turns
	cancelled <-chan struct{}

	mu      sync.Mutex // held while the job waits, which stops all its goroutines
	served  time.Duration
	since   time.Time
	granted chan struct{}
	running bool
}

func (j *job) begin() {
	j.turns.mu.Lock()
	j.await()
}

func (j *job) end() {
	j.turns.mu.Lock()
	defer j.turns.mu.Unlock()
	j.release()
}

// Yield implements pace.Governor.
func (j *job) Yield() {
	j.mu.Lock()
	defer j.mu.Unlock()
	ran := time.Since(j.since)
	if ran < quantum || !j.running {
		return
	}
	// Sockets are read by goroutines that need a core too.
	runtime.Gosched()
	t := j.turns
	t.mu.Lock()
	j.served += ran
	j.since = time.Now()
	if len(t.waiting) == 0 || t.waiting[0].served >= j.served {
		t.mu.Unlock()
		return
	}
	j.release()
	j.await()
}

// Cores implements pace.Governor.
func (j *job) Cores() int {
	j.turns.mu.Lock()
	defer j.turns.mu.Unlock()
	return 1 + j.turns.free
}

// release passes the job's core on. The caller holds turns.mu.
func (j *job) release() {
	if !j.running {
		return
	}
	j.running = false
	t := j.turns
	if len(t.waiting) == 0 {
		t.free++
		return
	}
	close(t.waiting[0].granted)
	t.waiting = slices.Delete(t.waiting, 0, 1)
}

// await blocks until the job has a core or is cancelled. The caller holds
// turns.mu, which await unlocks.
func (j *job) await() {
	t := j.turns
	if t.free > 0 {
		t.free--
		j.running = true
	} else {
		j.granted = make(chan struct{})
		place := len(t.waiting)
		for place > 0 && t.waiting[place-1].served > j.served {
			place--
		}
		t.waiting = slices.Insert(t.waiting, place, j)
		t.mu.Unlock()
		select {
		case <-j.granted:
		case <-j.cancelled:
		}
		t.mu.Lock()
		place = slices.Index(t.waiting, j)
		if j.running = place < 0; !j.running {
			t.waiting = slices.Delete(t.waiting, place, place+1)
		}
	}
	t.mu.Unlock()
	j.since = time.Now()
}
