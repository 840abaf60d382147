package workload

import (
	"cmp"
	"slices"
	"sync"
	"time"
)

const (
	// quantum is how long a job runs before it looks whether another is owed a turn.
	quantum = 5 * time.Millisecond
	// A job that has not looked for so long is deep in a library, such as PNG's
	// encoder. Pictures then run beside it, rather than wait for it.
	deafAfter = 4 * quantum
)

// turns hands each free core to the queue that has had the least time for its
// weight, and there to the job that has had the least. A short job therefore
// overtakes long ones, and no queue starves.
type turns struct {
	mu      sync.Mutex
	cores   int
	pause   func()
	running []*job
	waiting []*job
	// spent is each queue's time over its weight, and front the most that one had when it got a core.
	spent [queues]time.Duration
	front time.Duration
}

// job is a pace.Governor.
type job struct {
	turns     *turns
	queue     queue
	width     int // the most cores that it has memory for
	cancelled <-chan struct{}
	overdue   func()

	mu sync.Mutex // held while the job waits, which stops all its goroutines
	// served stops at brief, so long jobs take turns however old they are.
	served  time.Duration
	since   time.Time
	granted chan struct{}
	running bool

	dealt time.Time // when it got its core; guarded by turns.mu
}

func (j *job) begin() {
	if j.queue == long {
		j.served = brief
	}
	j.turns.mu.Lock()
	j.await()
}

func (j *job) end() {
	j.turns.mu.Lock()
	defer j.turns.mu.Unlock()
	j.release()
	j.turns.deal()
}

// Yield implements pace.Governor.
func (j *job) Yield() {
	j.mu.Lock()
	defer j.mu.Unlock()
	ran := time.Since(j.since)
	if ran < quantum || !j.running {
		return
	}
	j.turns.pause()
	outstayed := j.served < brief && j.served+ran >= brief
	if outstayed {
		j.overdue()
	}
	j.turns.mu.Lock()
	j.release()
	j.served = min(j.served+ran, brief)
	if outstayed && (j.queue == small || j.queue == large) {
		j.queue = long
	}
	j.await()
}

// Cores implements pace.Governor.
func (j *job) Cores() int {
	j.turns.mu.Lock()
	defer j.turns.mu.Unlock()
	return min(1+max(0, j.turns.cores-len(j.turns.running)), j.width)
}

// release frees the job's core. The caller holds turns.mu.
func (j *job) release() {
	if j.running {
		j.running = false
		remove(&j.turns.running, j)
		j.turns.spent[j.queue] += time.Since(j.since) / rules[j.queue].weight
	}
}

// deal hands out the free cores. The caller holds turns.mu.
func (t *turns) deal() {
	for {
		var next *job
		spare := len(t.running) < t.cores
		if !spare && !t.hasDeafCore() {
			return
		}
		for _, j := range t.waiting {
			if (spare || j.queue != long && j.queue != files) && (next == nil || t.before(j, next)) {
				next = j
			}
		}
		if next == nil {
			return
		}
		remove(&t.waiting, next)
		t.running, next.dealt = append(t.running, next), time.Now()
		t.front = max(t.front, t.spent[next.queue])
		close(next.granted)
	}
}

func (t *turns) before(a, b *job) bool {
	return cmp.Or(cmp.Compare(t.spent[a.queue], t.spent[b.queue]), cmp.Compare(a.served, b.served)) < 0
}

// hasDeafCore reports whether some core has only a deaf job on it. None gets more than two jobs.
func (t *turns) hasDeafCore() bool {
	heeding := 0
	for _, j := range t.running {
		if time.Since(j.dealt) < deafAfter {
			heeding++
		}
	}
	return heeding < t.cores && len(t.running) < 2*t.cores
}

func remove[T comparable](list *[]T, item T) (found bool) {
	place := slices.Index(*list, item)
	if place >= 0 {
		*list = slices.Delete(*list, place, place+1)
	}
	return place >= 0
}

// await blocks until the job has a core or is cancelled. The caller holds
// turns.mu, which await unlocks.
func (j *job) await() {
	t := j.turns
	// A queue that was idle has saved up one turn at most.
	t.spent[j.queue] = max(t.spent[j.queue], t.front-quantum)
	j.granted = make(chan struct{})
	t.waiting = append(t.waiting, j)
	t.deal()
	t.mu.Unlock()
	for waits := true; waits; {
		select {
		case <-j.granted:
			waits = false
		case <-j.cancelled:
			waits = false
		case <-time.After(deafAfter):
			t.mu.Lock()
			t.deal()
			t.mu.Unlock()
		}
	}
	t.mu.Lock()
	j.running = !remove(&t.waiting, j)
	t.mu.Unlock()
	j.since = time.Now()
}
