package service

import (
	"context"
	"encoding/json"
	"sync"

	"kernelscope/engine/machine"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service/questions"
	"kernelscope/service/workload"
	"kernelscope/trained"
)

// PictureTopic is the topic of pictures. Each question has its own, which is its name.
const PictureTopic = ""

// noticeTopic goes before the topic of a request that waits, so that saying so withdraws no picture.
const noticeTopic = "#notice "

// Request is a client's message. Without Ask, it asks for the scene's pictures.
type Request struct {
	ID    float64         `json:"id"`
	Scene json.RawMessage `json:"scene"`
	View  json.RawMessage `json:"view"`
	// Ask names a question. Without a Scene, it is about the last one sent.
	Ask    string          `json:"ask"`
	Args   json.RawMessage `json:"args"`
	Cancel bool            `json:"cancel"`
	// Notify asks for a "waiting" if the work has to queue, and a "started" after it.
	Notify bool `json:"notify"`
}

// Message is a binary frame, a text after it, or both. It makes any unsent one on its topic needless.
type Message struct {
	Topic       string
	Frame, Text []byte
}

// ending is the text message that closes a request, or says that it waits.
type ending struct {
	ID      float64 `json:"id"`
	Type    string  `json:"type"`
	Message string  `json:"message,omitempty"`
	// Code is the message's key in the catalogue.
	Code string `json:"code,omitempty"`
	// Formula and Position count from 1, to a mistake in what was typed.
	Formula  int `json:"formula,omitempty"`
	Position int `json:"position,omitempty"`
	// Limit is the nearest ν that the data allows.
	Limit     float64 `json:"limit,omitempty"`
	Converged *bool   `json:"converged,omitempty"`
}

func (e ending) encode() []byte {
	text, _ := json.Marshal(e) // The id came from JSON, so it is finite.
	return text
}

// Session serves one client. One goroutine calls Begin, LookAt, Wait and Close.
type Session struct {
	// Parse reads a request's scene.
	Parse func(text []byte) (scene.Scene, error)

	service *Service
	lang    locale.Lang
	send    func(Message)
	tasks   sync.WaitGroup
	lanes   map[string]*Lane
	// previous is kept because a panel may ask about the scene on the screen
	// just after the next one was sent.
	subject, previous *subject
}

type subject struct {
	*trained.Subject
	key scene.Key
	// cache accounts for what is remembered about the scene, and release for its own points.
	cache   *workload.Cache
	release func()
}

func (s *Service) newSubject(ctx context.Context, of scene.Scene, key scene.Key) *subject {
	const pointBytes = 56
	about := &trained.Subject{Scene: of}
	cache := s.Pool.Cache(about.Forget)
	about.Grew = cache.Use
	return &subject{about, key, cache, s.Pool.Client(ctx).Hold(pointBytes * int64(len(of.Data.Points)+len(of.Data.HeldOut)))}
}

func (s *subject) close() {
	if s != nil {
		s.cache.Close()
		s.release()
	}
}

// Open starts a session. Send is called from any goroutine, and must not block.
func (s *Service) Open(lang locale.Lang, send func(Message)) *Session {
	return &Session{Parse: scene.Parse, service: s, lang: lang, send: send, lanes: map[string]*Lane{}}
}

// Wait returns once no work is under way.
func (s *Session) Wait() { s.tasks.Wait() }

// Close frees what the session remembers, which otherwise stays until its room is needed.
func (s *Session) Close() {
	s.subject.close()
	s.previous.close()
}

// Begin starts a request's work and cancels that of the last on its topic. It
// never trains. One that could not be read comes with the error, and is refused in its turn.
func (s *Session) Begin(ctx context.Context, r Request, err error) {
	topic := r.Ask
	var task func(context.Context) error
	if questions.Table[topic] == nil && topic != PictureTopic {
		topic, err = "unknown", locale.Refuse("error.question")
	}
	if err == nil {
		task, err = s.prepare(ctx, r)
	}
	if s.lanes[topic] == nil {
		s.lanes[topic] = &Lane{}
	}
	id := r.ID
	if r.Notify {
		ctx = workload.WithNotice(ctx, func(waiting bool) {
			notice := ending{ID: id, Type: "started"}
			if waiting {
				notice.Type = "waiting"
			}
			s.send(Message{Topic: noticeTopic + topic, Text: notice.encode()})
		})
	}
	s.lanes[topic].Start(ctx, &s.tasks, func(ctx context.Context) {
		if err == nil {
			err = task(ctx)
		}
		if ctx.Err() == nil {
			s.Report(topic, id, err)
		}
	})
}

// Report ends a request with an error, if there is one.
func (s *Session) Report(topic string, id float64, err error) {
	if err != nil {
		refusal := workload.Explain(s.service.Log, err)
		end := ending{ID: id, Type: "error", Message: refusal.In(s.lang), Code: refusal.Key}
		end.Formula, end.Position = locale.Number[int](refusal, "formula"), locale.Number[int](refusal, "position")
		end.Limit = machine.Offered(refusal)
		s.send(Message{Topic: topic, Text: end.encode()})
	}
}

// prepare returns the work that a request asks for.
func (s *Session) prepare(ctx context.Context, r Request) (func(context.Context) error, error) {
	if r.Cancel {
		return func(context.Context) error { return nil }, nil
	}
	_, view, err := s.LookAt(ctx, r)
	if err != nil {
		return nil, err
	}
	about, id := s.subject, r.ID
	if r.Ask != "" {
		r.Scene, r.View = nil, nil // The question may wait long for its turn.
		send := func(message []byte) { s.send(Message{Topic: r.Ask, Frame: message}) }
		return func(ctx context.Context) error {
			defer s.service.Pool.Client(ctx).Hold(int64(len(r.Args)))()
			return s.service.answer(ctx, r, about, view, send)
		}, nil
	}
	send := func(picture, done []byte) { s.send(Message{PictureTopic, picture, done}) }
	return func(ctx context.Context) error { return s.service.Stream(ctx, id, about.Subject, view, send) }, nil
}

// LookAt makes a request's scene the subject, with what is remembered about it.
func (s *Session) LookAt(ctx context.Context, r Request) (*trained.Subject, scene.View, error) {
	if r.Scene != nil || r.Ask == "" || s.subject == nil {
		wanted, err := s.Parse(r.Scene)
		if err != nil {
			return nil, scene.View{}, err
		}
		if key := wanted.Key(); s.subject == nil || s.subject.key != key {
			if s.previous == nil || s.previous.key != key {
				s.previous.close()
				s.previous = s.service.newSubject(ctx, wanted, key)
				if s.subject != nil {
					s.previous.Inherit(s.subject.Subject)
				}
			}
			s.subject, s.previous = s.previous, s.subject
		}
	}
	s.subject.cache.Use(0)
	view, err := scene.ParseView(r.View)
	return s.subject.Subject, view, err
}
