package socket

import (
	"context"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/web/questions"
	"kernelscope/web/workload"
)

// pictureTopic is the lane and outbox topic of pictures. Each question has its own.
const pictureTopic = ""

// hardLimit is the size at which a message is no longer skipped, and ends the socket.
const hardLimit = 10 * workload.MaxRequest

// session is one client's socket. Only the reading goroutine touches lanes and subjects.
type session struct {
	hub   *Hub
	conn  *websocket.Conn
	lang  locale.Lang
	out   *outbox
	tasks sync.WaitGroup
	lanes map[string]*lane
	// previous is kept because a panel may ask about the scene on the screen
	// just after the next one was sent.
	subject, previous *subject
}

func newSession(hub *Hub, conn *websocket.Conn, lang locale.Lang) *session {
	return &session{hub: hub, conn: conn, lang: lang, out: newOutbox(), lanes: map[string]*lane{}}
}

// run serves the socket until it breaks or ctx ends, and then stops all its work.
func (s *session) run(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	defer s.tasks.Wait()
	defer cancel()
	s.tasks.Go(func() {
		defer cancel()
		s.out.deliver(ctx, s.conn)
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
	extend := func(string) error { return s.conn.SetReadDeadline(time.Now().Add(readTimeout)) }
	s.conn.SetPongHandler(extend)
	s.conn.SetReadLimit(hardLimit)
	for extend("") == nil {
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
	topic := r.Ask
	var task func(context.Context) error
	if _, known := questions.Find(topic); !known && topic != pictureTopic {
		topic, err = "unknown", locale.Refuse("error.question")
	}
	if err == nil {
		task, err = s.prepare(r)
	}
	if s.lanes[topic] == nil {
		s.lanes[topic] = &lane{}
	}
	id := r.ID
	s.lanes[topic].start(ctx, &s.tasks, func(ctx context.Context) {
		if err == nil {
			err = task(ctx)
		}
		if err != nil && ctx.Err() == nil {
			refusal := workload.Explain(s.hub.Log, err)
			s.out.put(parcel{topic: topic, text: ending{ID: id, Type: "error", Message: refusal.In(s.lang), Code: refusal.Key}.encode()})
		}
	})
}

// prepare returns the work that a request asks for.
func (s *session) prepare(r request) (func(context.Context) error, error) {
	if r.Cancel {
		return func(context.Context) error { return nil }, nil
	}
	if r.Scene != nil || r.Ask == "" || s.subject == nil {
		parsed, err := scene.Parse(r.Scene)
		if err != nil {
			return nil, err
		}
		s.turnTo(parsed)
	}
	view, err := scene.ParseView(r.View)
	if err != nil {
		return nil, err
	}
	about := s.subject
	if r.Ask != "" {
		return func(ctx context.Context) error { return s.hub.answer(ctx, r, about, view, s.out.put) }, nil
	}
	return func(ctx context.Context) error { return s.hub.stream(ctx, r.ID, about, view, s.out.put) }, nil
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
