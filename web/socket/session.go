package socket

import (
	"context"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/web/questions"
	"kernelscope/web/rooms"
	"kernelscope/web/socket/outbox"
	"kernelscope/web/workload"
)

const (
	// pictureTopic is the lane and outbox topic of pictures. Each question has its own.
	pictureTopic = ""
	pongTopic    = "#pong"
	// hardLimit is the size at which a message is no longer skipped, and ends the socket.
	hardLimit = 10 * workload.MaxRequest
	// readTimeout allows for two lost pings.
	readTimeout = 3*outbox.PingEvery + 5*time.Second
)

// session is one client's socket. Only the reading goroutine touches lanes and subjects.
type session struct {
	hub   *Hub
	conn  *outbox.Conn
	lang  locale.Lang
	out   *outbox.Box
	tasks sync.WaitGroup
	lanes map[string]*lane
	// previous is kept because a panel may ask about the scene on the screen
	// just after the next one was sent.
	subject, previous *subject
	// member is nil outside a room.
	member  *rooms.Member
	showing *showing
}

// run serves the socket until it breaks or ctx ends, and then stops all its work.
func (s *session) run(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	defer s.tasks.Wait()
	defer cancel()
	s.tasks.Go(func() {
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
			err = s.hub.Pool.Read(ctx, message, func(content []byte, refusal error) { s.handle(ctx, content, refusal) })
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
		r = request{ID: salvageID(message)}
	}
	switch {
	case r.Ping:
		s.out.Put(outbox.Parcel{Topic: pongTopic, Text: []byte(`{"type":"pong"}`)})
	case r.Answer != nil:
		s.report(roomTopic, r.ID, s.member.Answer(*r.Answer))
	case r.Token != nil:
		s.report(roomTopic, r.ID, s.direct(r))
	case r.Poll != nil:
		s.report(roomTopic, r.ID, rooms.ErrToken)
	default:
		s.begin(ctx, r, err)
	}
}

// begin starts a request that concerns this client alone, or refuses it in its turn.
func (s *session) begin(ctx context.Context, r request, err error) {
	topic := r.Ask
	var task func(context.Context) error
	if _, known := questions.Find(topic); !known && topic != pictureTopic {
		topic, err = "unknown", locale.Refuse("error.question")
	}
	if err == nil {
		task, err = s.prepare(r)
	}
	id := r.ID
	s.lane(topic).start(ctx, &s.tasks, func(ctx context.Context) {
		if err == nil {
			err = task(ctx)
		}
		if ctx.Err() == nil {
			s.report(topic, id, err)
		}
	})
}

func (s *session) lane(topic string) *lane {
	if s.lanes[topic] == nil {
		s.lanes[topic] = &lane{}
	}
	return s.lanes[topic]
}

// report ends a request with an error, if there is one.
func (s *session) report(topic string, id float64, err error) {
	if err != nil {
		refusal := workload.Explain(s.hub.Log, err)
		s.out.Put(outbox.Parcel{Topic: topic, Text: ending{ID: id, Type: "error", Message: refusal.In(s.lang), Code: refusal.Key}.encode()})
	}
}

// prepare returns the work that a request asks for.
func (s *session) prepare(r request) (func(context.Context) error, error) {
	if r.Cancel {
		return func(context.Context) error { return nil }, nil
	}
	view, err := s.lookAt(r)
	if err != nil {
		return nil, err
	}
	about := s.subject
	if r.Ask != "" {
		send := func(message []byte) { s.out.Put(outbox.Parcel{Topic: r.Ask, Frame: message}) }
		return func(ctx context.Context) error { return s.hub.answer(ctx, r, about, view, send) }, nil
	}
	send := func(picture, done []byte) { s.out.Put(outbox.Parcel{Topic: pictureTopic, Frame: picture, Text: done}) }
	return func(ctx context.Context) error { return s.hub.stream(ctx, r.ID, about, view, send) }, nil
}

// lookAt makes a request's scene the subject, and returns its view.
func (s *session) lookAt(r request) (scene.View, error) {
	if r.Scene != nil || r.Ask == "" || s.subject == nil {
		parsed, err := scene.Parse(r.Scene)
		if err != nil {
			return scene.View{}, err
		}
		s.turnTo(parsed)
	}
	return scene.ParseView(r.View)
}

// turnTo makes a scene the subject, with what is remembered about it.
func (s *session) turnTo(wanted scene.Scene) {
	key := wanted.Key()
	if s.subject != nil && s.subject.key == key {
		return
	}
	if s.previous == nil || s.previous.key != key {
		s.previous = &subject{scene: wanted, key: key}
	}
	s.subject, s.previous = s.previous, s.subject
}
