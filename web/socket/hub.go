// Package socket serves /ws: it carries the service's messages, for one client
// or for a whole room.
package socket

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"kernelscope/locale"
	"kernelscope/service"
	"kernelscope/service/workload"
	"kernelscope/web/rooms"
	"kernelscope/web/socket/outbox"
)

const (
	// maxConnections bounds the open sockets.
	maxConnections = 5000
	// Once a crowd of so many sockets has been gone for settleTime, its memory is handed back.
	crowd      = 20
	settleTime = 2 * time.Second
)

// Config is what a Hub needs.
type Config struct {
	*service.Service
	Rooms *rooms.Registry
	// Origin, if set, is the public origin of pages that come through a proxy.
	Origin string
}

// Hub holds every open socket.
type Hub struct {
	Config
	upgrader websocket.Upgrader

	life        context.Context
	stop        context.CancelFunc
	mu          sync.Mutex
	count, peak int
	// running counts sessions and the work of rooms.
	running sync.WaitGroup
}

// NewHub returns a hub, which the caller must Close.
func NewHub(config Config) *Hub {
	h := &Hub{Config: config}
	h.life, h.stop = context.WithCancel(context.Background())
	h.upgrader = websocket.Upgrader{
		HandshakeTimeout: 10 * time.Second,
		ReadBufferSize:   1024,
		WriteBufferSize:  1024,
		WriteBufferPool:  &sync.Pool{},
		CheckOrigin:      h.allowsOrigin,
	}
	h.running.Go(func() { h.Rooms.Tend(h.life) })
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

// Serve takes over the request's connection until it closes. From is the client's
// network address. If it returns a refusal, it has written nothing.
func (h *Hub) Serve(w http.ResponseWriter, r *http.Request, lang locale.Lang, from string) error {
	if !h.enter() {
		return workload.ErrBusy
	}
	defer h.leave()
	s := &session{hub: h, out: outbox.New()}
	s.Session = h.Open(lang, func(m service.Message) { s.out.Put(outbox.Parcel{Topic: m.Topic, Frame: m.Frame, Text: m.Text}) })
	if query := r.URL.Query(); query.Has("room") && websocket.IsWebSocketUpgrade(r) && h.allowsOrigin(r) {
		ticket := rooms.Ticket{Code: query.Get("room"), Pin: query.Get("pin"), Seat: query.Get("seat"), From: from}
		visitor := rooms.Visitor{Send: s.out.Put, Lang: lang, Full: query.Has("full")}
		member, err := h.Rooms.Join(r.Context(), ticket, visitor)
		switch refusal, refused := errors.AsType[*locale.Error](err); {
		case err == nil:
			s.member = member
			defer member.Leave()
		case refused && visitor.Full:
			// A page cannot read why a handshake failed, so it is told on the socket.
			visitor.Dismiss(refusal)
		default:
			return err
		}
	}
	// On failure, Upgrade has already answered the client.
	if conn, err := outbox.Upgrade(&h.upgrader, w, r); err == nil {
		s.conn = conn
		s.run(h.life)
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
	h.peak = max(h.peak, h.count)
	h.running.Add(1)
	return true
}

func (h *Hub) leave() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.count--; h.count == 0 && h.peak >= crowd && h.life.Err() == nil {
		h.peak = 0
		time.AfterFunc(settleTime, releaseMemory)
	}
	h.running.Done()
}

// releaseMemory does what an idle process would otherwise put off for many minutes.
func releaseMemory() {
	runtime.GC() // Pools are emptied by the second collection.
	debug.FreeOSMemory()
}

// Sockets returns how many are open.
func (h *Hub) Sockets() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.count
}

// Close ends every socket and room, and waits for their work to stop. http.Server's
// Shutdown does neither.
func (h *Hub) Close() {
	h.mu.Lock()
	h.stop()
	h.mu.Unlock()
	h.running.Wait()
}
