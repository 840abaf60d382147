package outbox

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/gorilla/websocket"
)

const (
	// Window is how many bytes may be unconfirmed before sending pauses. Without
	// it, the buffers of kernels and proxies would queue minutes of stale frames.
	// Confirmations are pongs, which every websocket client sends as it reads.
	Window = 64 << 10
	// PingEvery is the longest time between pings.
	PingEvery    = 20 * time.Second
	writeTimeout = 30 * time.Second
	// farewell is how long a dismissed reader has to take its last parcel.
	farewell = 2 * time.Second
)

// Confirm takes the payload of a pong.
func (b *Box) Confirm(pong string) {
	read, err := strconv.ParseUint(pong, 10, 64)
	b.mu.Lock()
	if err == nil && read <= b.sent {
		b.read = max(b.read, read)
	}
	b.mu.Unlock()
	b.stir()
}

// Deliver is the socket's one writer. It returns when a write fails, the last
// parcel is sent or ctx ends.
func (b *Box) Deliver(ctx context.Context, conn *Conn) {
	pings := time.NewTicker(PingEvery)
	defer pings.Stop()
	c := courier{box: b, conn: conn}
	for !c.finished {
		var err error
		select {
		case <-ctx.Done():
			return
		case <-pings.C:
			err = c.ping()
		case <-b.stirred:
			err = conn.batch(c.drain)
		}
		if err != nil {
			return
		}
	}
	// Closing at once could reset the connection and lose what was just written.
	select {
	case <-ctx.Done():
	case <-time.After(farewell):
	}
}

// courier is the state of one delivery. Being the only one to change box.sent,
// it may read that without the lock.
type courier struct {
	box      *Box
	conn     *Conn
	pinged   uint64
	finished bool
}

func (c *courier) drain() error {
	for p, ok := c.box.take(); ok; p, ok = c.box.take() {
		err := errors.Join(
			c.write(websocket.TextMessage, p.Head),
			c.write(websocket.BinaryMessage, p.Frame),
			c.write(websocket.TextMessage, p.Text),
		)
		p.gone()
		if err != nil {
			return err
		}
		if c.finished = p.Last; c.finished {
			return c.write(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""))
		}
	}
	if c.box.sent-c.pinged < Window/2 {
		return nil
	}
	return c.ping()
}

func (c *courier) ping() error {
	c.pinged = c.box.sent
	return c.write(websocket.PingMessage, strconv.AppendUint(nil, c.pinged, 10))
}

func (c *courier) write(kind int, message []byte) error {
	if message == nil {
		return nil
	}
	if err := c.conn.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	return c.conn.WriteMessage(kind, message)
}
