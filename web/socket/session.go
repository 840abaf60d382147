package socket

import (
	"context"
	"encoding/json"
	"regexp"
	"strconv"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"kernelscope/scene"
	"kernelscope/service"
	"kernelscope/service/workload"
	"kernelscope/web/rooms"
	"kernelscope/web/socket/outbox"
)

const (
	pongTopic = "#pong"
	// hardLimit is the size at which a message is no longer skipped, and ends the socket.
	hardLimit = 10 * scene.MaxRequest
	// readTimeout allows for two lost pings.
	readTimeout = 3*outbox.PingEvery + 5*time.Second
)

// request is the service's, with what only a socket has.
type request struct {
	service.Request
	// Ping asks for a pong, since a page cannot see the protocol's own.
	Ping bool `json:"ping"`
	// Seat, if it is a room's, says that this is a presenter's own page. Any other says that it is not.
	Seat *string `json:"seat"`
	// Token addresses the room, with a Scene, Options or both, or with a Poll.
	Token   *string         `json:"token"`
	Options json.RawMessage `json:"options"`
	Poll    *rooms.Question `json:"poll"`
	Answer  *rooms.Answer   `json:"answer"`
}

// session is one client's socket.
type session struct {
	*service.Session
	hub    *Hub
	conn   *outbox.Conn
	out    *outbox.Box
	client *workload.Client
	// member is nil outside a room.
	member  *rooms.Member
	showing *showing
	takes   service.Lane
}

// send queues a message, which counts against the client until it has been written.
func (s *session) send(m service.Message) {
	s.out.Put(outbox.Parcel{Topic: m.Topic, Frame: m.Frame, Text: m.Text, Gone: s.client.Hold(int64(len(m.Frame) + len(m.Text)))})
}

// run serves the socket until it breaks or ctx ends, and then stops all its work.
func (s *session) run(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	var writer sync.WaitGroup
	defer writer.Wait()
	defer s.Wait()
	defer cancel()
	writer.Go(func() {
		defer cancel()
		s.out.Deliver(ctx, s.conn)
	})
	closed := make(chan struct{})
	context.AfterFunc(ctx, func() {
		defer close(closed)
		// The goodbye is a courtesy: the peer may be gone already.
		goodbye := websocket.FormatCloseMessage(websocket.CloseGoingAway, "")
		_ = s.conn.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(200*time.Millisecond))
		_ = s.conn.Close()
	})
	s.read(ctx)
	cancel()
	<-closed
}

func (s *session) read(ctx context.Context) {
	extend := func() error { return s.conn.SetReadDeadline(time.Now().Add(readTimeout)) }
	s.conn.SetPongHandler(func(payload string) error {
		s.out.Confirm(payload)
		return extend()
	})
	s.conn.SetReadLimit(hardLimit)
	for extend() == nil {
		_, message, err := s.conn.NextReader()
		if err == nil {
			err = s.hub.Pool.Read(ctx, message, -1, func(content []byte, refusal error) {
				err := s.hub.Pool.Decode(ctx, len(content), func() error {
					s.handle(ctx, content, refusal)
					return nil
				})
				if err != nil && ctx.Err() == nil {
					s.Report(roomTopic, salvageID(content), err)
				}
			})
		}
		if err != nil {
			return
		}
	}
}

// handle checks a message and starts its work. It never trains.
func (s *session) handle(ctx context.Context, message []byte, err error) {
	var r request
	if err == nil {
		err = scene.DecodeRequest(message, &r)
	}
	if err != nil {
		r = request{Request: service.Request{ID: salvageID(message)}}
	}
	switch {
	case r.Ping:
		s.out.Put(outbox.Parcel{Topic: pongTopic, Text: []byte(`{"type":"pong"}`)})
	case r.Seat != nil:
		s.client.Present(s.hub.Rooms.Seats(*r.Seat))
	case r.Answer != nil:
		s.Report(roomTopic, r.ID, s.member.Answer(*r.Answer))
	case r.Token != nil:
		s.Report(roomTopic, r.ID, s.direct(ctx, r))
	case r.Poll != nil:
		s.Report(roomTopic, r.ID, rooms.ErrToken)
	default:
		s.Begin(ctx, r.Request, err)
	}
}

var idPattern = regexp.MustCompile(`"id"\s*:\s*(-?\d{1,18})`)

// salvageID finds the id of a message that cannot be read whole, so that its
// sender still gets an ending.
func salvageID(message []byte) float64 {
	match := idPattern.FindSubmatch(message[:min(len(message), 1024)])
	if match == nil {
		return 0
	}
	id, _ := strconv.ParseFloat(string(match[1]), 64) // The pattern admits only numbers.
	return id
}
