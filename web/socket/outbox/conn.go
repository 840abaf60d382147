package outbox

import (
	"bufio"
	"errors"
	"net"
	"net/http"
	"sync"

	"github.com/gorilla/websocket"
)

// Conn is a websocket that can send several messages in one system call, which
// is most of what a follower costs.
type Conn struct {
	*websocket.Conn
	wire *wire
}

// Upgrade makes a websocket of a request. On failure it has answered the client.
func Upgrade(upgrader *websocket.Upgrader, w http.ResponseWriter, r *http.Request) (*Conn, error) {
	tap := tap{w, &wire{}}
	conn, err := upgrader.Upgrade(tap, r, nil)
	return &Conn{conn, tap.wire}, err
}

// tap puts a wire between a websocket and its connection.
type tap struct {
	http.ResponseWriter
	wire *wire
}

func (t tap) Hijack() (_ net.Conn, buffers *bufio.ReadWriter, err error) {
	t.wire.Conn, buffers, err = http.NewResponseController(t.ResponseWriter).Hijack()
	return t.wire, buffers, err
}

// wire is a connection whose writes gather in a buffer for as long as it has one.
type wire struct {
	net.Conn
	mu     sync.Mutex
	buffer *bufio.Writer
}

func (w *wire) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.buffer != nil {
		return w.buffer.Write(p)
	}
	return w.Conn.Write(p)
}

var buffers = sync.Pool{New: func() any { return bufio.NewWriterSize(nil, 32<<10) }}

// batch sends together all that write writes.
func (c *Conn) batch(write func() error) error {
	w, buffer := c.wire, buffers.Get().(*bufio.Writer)
	defer buffers.Put(buffer)
	buffer.Reset(w.Conn)
	w.mu.Lock()
	w.buffer = buffer
	w.mu.Unlock()

	err := write()

	w.mu.Lock()
	defer w.mu.Unlock()
	w.buffer = nil
	return errors.Join(err, buffer.Flush())
}
