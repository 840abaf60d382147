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
	// maxConnections bounds the open sockets, beyond which each room's presenter may have seatSockets.
	maxConnections = 5000
	seatSockets    = 8
	// socketBytes is what an idle socket costs.
	socketBytes = 32 << 10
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
	limit       int
	// seated counts the open sockets of presenters, by their seat.
	seated     map[string]int
	accounting sync.Mutex
	// running counts sessions and the work of rooms.
	running sync.WaitGroup
}

// NewHub returns a hub, which the caller must Close.
func NewHub(config Config) *Hub {
	h := &Hub{Config: config, limit: maxConnections, seated: map[string]int{}}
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
	query := r.URL.Query()
	seat := query.Get("seat")
	if !h.Rooms.Seats(seat) {
		seat = ""
	}
	if !h.enter(seat) {
		return workload.ErrBusy
	}
	h.account()
	defer h.account()
	defer h.leave(seat)
	ctx, cut := context.WithCancel(h.life)
	defer cut()
	// Each socket has a share of its own, since a whole hall may have one address.
	s := &session{hub: h, out: outbox.New(), client: h.Pool.Enter("", cut)}
	defer s.client.Leave()
	s.client.Present(seat != "")
	s.Session = h.Open(lang, s.send)
	defer s.Close()
	if query.Has("room") && websocket.IsWebSocketUpgrade(r) && h.allowsOrigin(r) {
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
		s.run(s.client.In(ctx))
	}
	return nil
}

// account tells the budget what the sockets and the rooms take.
func (h *Hub) account() {
	h.accounting.Lock()
	defer h.accounting.Unlock()
	h.Pool.Occupy(int64(socketBytes*h.Sockets() + h.Rooms.Bytes()))
}

func (h *Hub) enter(seat string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	reserved := seat != "" && h.seated[seat] < seatSockets
	if h.count >= h.limit && !reserved || h.life.Err() != nil {
		return false
	}
	h.seated[seat]++
	h.count++
	h.peak = max(h.peak, h.count)
	h.running.Add(1)
	return true
}

func (h *Hub) leave(seat string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.seated[seat]--; h.seated[seat] == 0 {
		delete(h.seated, seat)
	}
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
