package main

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/gorilla/websocket"

	"kernelscope/scene"
	"kernelscope/service/frame"
)

// patience is far beyond the longest fit that the server allows.
const patience = 3 * scene.TimeLimit

// socket is a client of /ws that waits for each answer before it asks again.
type socket struct {
	conn *websocket.Conn
	id   int
	// token, if set, presents each scene to the socket's room.
	token string
	// view, if set, goes with each scene.
	view json.RawMessage
}

// outcome is how the server answered one request. Times run from its sending.
type outcome struct {
	scene        scene.Scene
	first, total time.Duration // to the first frame, and to the end
	drafts       int           // frames before the last
	bytes        int           // of the last frame
	converged    bool
	refused      bool
	// offered is the nearest ν or component that a refusal allows.
	offered float64
}

// refusal is an error that the server sent.
type refusal struct{ code, message string }

func (r *refusal) Error() string { return "the server refused: " + r.message }

func dial(address, query string) (*socket, error) {
	// Unlike the default dialer, this one never goes through a proxy.
	conn, response, err := (&websocket.Dialer{ReadBufferSize: 16 << 10, HandshakeTimeout: patience}).Dial("ws://"+address+"/ws?"+query, nil)
	if err != nil {
		return nil, err
	}
	return &socket{conn: conn}, response.Body.Close()
}

func (s *socket) close() { _ = s.conn.Close() }

// draw asks for both pictures of a scene, and waits for "done".
func (s *socket) draw(of scene.Scene) (outcome, error) { return s.ask("", of) }

// ask waits for the whole answer to one of the panels' questions.
func (s *socket) ask(question string, about scene.Scene) (outcome, error) {
	s.id++
	request, err := json.Marshal(struct {
		ID    int             `json:"id"`
		Ask   string          `json:"ask,omitempty"`
		Token string          `json:"token,omitempty"`
		Scene scene.Scene     `json:"scene"`
		View  json.RawMessage `json:"view,omitempty"`
	}{s.id, question, s.token, about, s.view})
	if err == nil {
		err = s.conn.SetReadDeadline(time.Now().Add(patience))
	}
	start := time.Now()
	if err == nil {
		err = s.conn.WriteMessage(websocket.TextMessage, request)
	}
	o := outcome{scene: about}
	for ended := false; err == nil && !ended; {
		ended, err = s.receive(&o, start)
	}
	if err != nil {
		return o, fmt.Errorf("%s: %w", describe(about), err)
	}
	return o, nil
}

func (s *socket) receive(o *outcome, start time.Time) (ended bool, err error) {
	kind, message, err := s.conn.ReadMessage()
	if err != nil {
		return false, err
	}
	o.total = time.Since(start)
	if kind == websocket.BinaryMessage {
		if o.bytes == 0 {
			o.first = o.total
		} else {
			o.drafts++
		}
		o.bytes = len(message)
		return frame.Kind(message[0]) == frame.Answer, nil
	}
	var ending struct {
		Type, Code, Message string
		Converged           bool
		Limit               float64
	}
	if err := json.Unmarshal(message, &ending); err != nil {
		return false, err
	}
	if o.offered = ending.Limit; ending.Type == "error" {
		return true, &refusal{ending.Code, ending.Message}
	}
	o.converged = ending.Converged
	return ending.Type == "done", nil
}
