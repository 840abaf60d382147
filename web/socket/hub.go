// Package socket serves /ws: it streams pictures of scenes, and answers the
// panels' questions about them.
package socket

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"kernelscope/locale"
	"kernelscope/web/questions"
	"kernelscope/web/workload"
)

// maxConnections bounds the open sockets.
const maxConnections = 5000

// Config is what a Hub needs.
type Config struct {
	Pool *workload.Pool
	Log  *slog.Logger
	// Origin, if set, is the public origin of pages that come through a proxy.
	Origin string
}

// Hub holds every open socket.
type Hub struct {
	Config
	upgrader websocket.Upgrader
	answers  questions.Shared

	life     context.Context
	stop     context.CancelFunc
	mu       sync.Mutex
	count    int
	sessions sync.WaitGroup
}

// NewHub returns a hub, which the caller must Close.
func NewHub(config Config) *Hub {
	h := &Hub{Config: config}
	h.life, h.stop = context.WithCancel(context.Background())
	h.upgrader = websocket.Upgrader{
		HandshakeTimeout: 10 * time.Second,
		ReadBufferSize:   1024,
		WriteBufferSize:  32 << 10,
		WriteBufferPool:  &sync.Pool{},
		CheckOrigin:      h.allowsOrigin,
	}
	return h
}

func (h *Hub) allowsOrigin(r *http.Request) bool {
	header := r.Header.Get("Origin")
	if header == "" || strings.EqualFold(header, h.Origin) {
		return true
	}
	origin, err := url.Parse(header)
	return err == nil && strings.EqualFold(origin.Host, r.Host)
}

// Serve takes over the request's connection until it closes. It returns
// workload.ErrBusy, having written nothing, if there is no room for it.
func (h *Hub) Serve(w http.ResponseWriter, r *http.Request, lang locale.Lang) error {
	if !h.enter() {
		return workload.ErrBusy
	}
	defer h.leave()
	// On failure, Upgrade has already answered the client.
	if conn, err := h.upgrader.Upgrade(w, r, nil); err == nil {
		newSession(h, conn, lang).run(h.life)
	}
	return nil
}

func (h *Hub) enter() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.count >= maxConnections || h.life.Err() != nil {
		return false
	}
	h.count++
	h.sessions.Add(1)
	return true
}

func (h *Hub) leave() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.count--
	h.sessions.Done()
}

// Close ends every socket and waits for its work to stop. http.Server's
// Shutdown does neither.
func (h *Hub) Close() {
	h.mu.Lock()
	h.stop()
	h.mu.Unlock()
	h.sessions.Wait()
}
