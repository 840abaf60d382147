package socket

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

const (
	writeTimeout = 30 * time.Second
	pingEvery    = 20 * time.Second
	// readTimeout allows for two lost pings.
	readTimeout = 3*pingEvery + 5*time.Second
)

// parcel is a binary frame, a text message, or a frame and then a text.
type parcel struct {
	topic       string
	frame, text []byte
}

// outbox holds the newest unsent parcel on each topic, so a slow reader skips
// ahead, delays nobody and takes bounded memory.
type outbox struct {
	mu      sync.Mutex
	parcels []parcel
	filled  chan struct{}
}

func newOutbox() *outbox { return &outbox{filled: make(chan struct{}, 1)} }

func (o *outbox) put(p parcel) {
	o.mu.Lock()
	o.parcels = append(slices.DeleteFunc(o.parcels, func(old parcel) bool { return old.topic == p.topic }), p)
	o.mu.Unlock()
	select {
	case o.filled <- struct{}{}:
	default:
	}
}

func (o *outbox) take() (parcel, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.parcels) == 0 {
		return parcel{}, false
	}
	p := o.parcels[0]
	o.parcels = slices.Delete(o.parcels, 0, 1)
	return p, true
}

// deliver is the connection's one writer. It returns when a write fails or ctx ends.
func (o *outbox) deliver(ctx context.Context, conn *websocket.Conn) {
	pings := time.NewTicker(pingEvery)
	defer pings.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-pings.C:
			if conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeTimeout)) != nil {
				return
			}
		case <-o.filled:
			for p, ok := o.take(); ok; p, ok = o.take() {
				if write(conn, websocket.BinaryMessage, p.frame) != nil || write(conn, websocket.TextMessage, p.text) != nil {
					return
				}
			}
		}
	}
}

func write(conn *websocket.Conn, kind int, message []byte) error {
	if message == nil {
		return nil
	}
	if err := conn.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	return conn.WriteMessage(kind, message)
}
