package main

import (
	"bytes"
	"context"
	"encoding/json"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// schedule is when the changes with ids 1 to count are due.
type schedule struct {
	start time.Time
	gap   time.Duration
	count int
}

func (s schedule) due(id int) time.Time { return s.start.Add(time.Duration(id-1) * s.gap) }

func (s schedule) send(ctx context.Context, conn *websocket.Conn, request func(id int) string) error {
	for id := 1; id <= s.count; id++ {
		if err := sleepUntil(ctx, s.due(id)); err != nil {
			return err
		}
		if err := conn.WriteMessage(websocket.TextMessage, []byte(request(id))); err != nil {
			return err
		}
	}
	return nil
}

// results is what the readers of a load saw.
type results struct {
	mu                      sync.Mutex
	latencies               []time.Duration
	readers, finished       int
	updates, bytes, largest int
}

// watch reads until the last change is done. A change's latency runs from when
// it was due until the reader has it or a newer one, so neither a late sender
// nor a skipped frame flatters the server.
func (r *results) watch(conn *websocket.Conn, plan schedule) error {
	if err := conn.SetReadDeadline(plan.due(plan.count).Add(grace)); err != nil {
		return err
	}
	var message bytes.Buffer
	var seen, size int
	for seen < plan.count {
		kind, reader, err := conn.NextReader()
		if message.Reset(); err == nil {
			_, err = message.ReadFrom(reader)
		}
		if err != nil {
			break
		}
		size += message.Len()
		if kind != websocket.TextMessage || !bytes.HasPrefix(message.Bytes(), []byte(`{"id"`)) {
			continue
		}
		var ending struct {
			ID   int
			Type string
		}
		if err := json.Unmarshal(message.Bytes(), &ending); err != nil {
			return err
		}
		if ending.Type == "done" {
			r.record(plan, seen, ending.ID, size)
			seen, size = ending.ID, 0
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.readers++
	if seen == plan.count {
		r.finished++
	}
	// What never came was at least this late.
	r.wait(plan, seen, plan.count, time.Now())
	return nil
}

func (r *results) record(plan schedule, seen, id, size int) {
	now := time.Now()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.wait(plan, seen, id, now)
	r.updates, r.bytes, r.largest = r.updates+1, r.bytes+size, max(r.largest, size)
}

func (r *results) wait(plan schedule, after, through int, until time.Time) {
	for id := after + 1; id <= through; id++ {
		r.latencies = append(r.latencies, until.Sub(plan.due(id)))
	}
}

func sleepUntil(ctx context.Context, moment time.Time) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(time.Until(moment)):
		return nil
	}
}
