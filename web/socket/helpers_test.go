package socket

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"kernelscope/locale/accept"
	"kernelscope/service"
	"kernelscope/service/frame"
	"kernelscope/service/workload"
	"kernelscope/web/rooms"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	quick = `{"data":{"name":"moons","n":30},"kernel":{"name":"linear"}}`
	// endless trains for far longer than any test waits.
	endless = `{"data":{"name":"moons","n":20000,"noise":1},"kernel":{"name":"rbf","sigma":0.05},"C":1e9}`
	// overflowing passes the checks of a scene, and fails in training.
	overflowing = `{"data":{"points":[[1e140,0,1],[0,1e140,-1]]},"kernel":{"name":"poly","degree":12}}`
	// patience keeps a broken test from hanging. It is under a fit's time limit,
	// so a fit that should have been cancelled cannot pass by running out.
	patience = 15 * time.Second
)

type site struct {
	*Hub
	t   *testing.T
	url string
}

func serve(t *testing.T) site {
	hub := NewHub(Config{Service: &service.Service{Pool: workload.NewPool(2), Log: slog.New(slog.DiscardHandler)}, Rooms: &rooms.Registry{}, Origin: "https://public.example"})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := hub.Serve(w, r, accept.Match(r.URL.Query().Get("lang")), "hall"); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
		}
	}))
	t.Cleanup(server.Close)
	t.Cleanup(hub.Close)
	return site{hub, t, "ws" + strings.TrimPrefix(server.URL, "http")}
}

// try connects, or else returns the status and text of the refusal.
func (s site) try(query string, header http.Header) (*client, string) {
	conn, response, err := websocket.DefaultDialer.Dial(s.url+"?"+query, header)
	if response == nil {
		s.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	if err != nil {
		body, _ := io.ReadAll(response.Body)
		return nil, fmt.Sprint(response.StatusCode, " ", string(body))
	}
	s.t.Cleanup(func() { _ = conn.Close() })
	return &client{conn, s.t}, ""
}

func (s site) dial(query string) *client {
	s.t.Helper()
	c, refusal := s.try(query, nil)
	if c == nil {
		s.t.Fatal(refusal)
	}
	return c
}

type client struct {
	*websocket.Conn
	t *testing.T
}

// message is a text, or a frame with the Type "frame".
type message struct {
	ID            float64
	Type          string
	Message, Code string
	Scene         json.RawMessage
	Options       rooms.Options
	Counts        []int
	Joined        int
	kind          frame.Kind
	raw           []byte
}

func (c *client) send(format string, values ...any) {
	c.t.Helper()
	if err := c.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, values...)); err != nil {
		c.t.Fatal(err)
	}
}

func (c *client) next() (m message) {
	c.t.Helper()
	_ = c.SetReadDeadline(time.Now().Add(patience))
	kind, raw, err := c.ReadMessage()
	if err == nil && kind == websocket.TextMessage {
		err = json.Unmarshal(raw, &m)
	} else if err == nil {
		m = message{Type: "frame", kind: frame.Kind(raw[0]), ID: math.Float64frombits(binary.LittleEndian.Uint64(raw[1:]))}
	}
	if err != nil {
		c.t.Fatal(err)
	}
	m.raw = raw
	return m
}

// through reads up to and including the first message that is wanted.
func (c *client) through(wanted func(message) bool) (all []message) {
	c.t.Helper()
	for len(all) == 0 || !wanted(last(all)) {
		all = append(all, c.next())
	}
	return all
}

func (c *client) until(kind string) message {
	c.t.Helper()
	return last(c.through(func(m message) bool { return m.Type == kind }))
}

// ending reads through the end of a request, which must be of a kind.
func (c *client) ending(id float64, kind string) []message {
	c.t.Helper()
	all := c.through(func(m message) bool { return m.ID == id && (m.Type == "done" || m.Type == "error") })
	if last(all).Type != kind {
		c.t.Fatalf("want %s, got %s", kind, last(all).raw)
	}
	return all
}

// backlog returns all that was sent to the client before now.
func (c *client) backlog() []message {
	c.t.Helper()
	c.send(`{"ping":true}`)
	all := c.through(func(m message) bool { return m.Type == "pong" })
	return all[:len(all)-1]
}

// closes reads until the server ends the socket, and returns how.
func (c *client) closes() error {
	_ = c.SetReadDeadline(time.Now().Add(patience))
	for {
		if _, _, err := c.ReadMessage(); err != nil {
			return err
		}
	}
}

func last(all []message) message { return all[len(all)-1] }

// finalFrame is the picture that a "done" followed.
func finalFrame(all []message) message { return all[len(all)-2] }

// json returns the JSON in a frame.
func (m message) json(t *testing.T) []byte {
	body, err := io.ReadAll(flate.NewReader(bytes.NewReader(m.raw[9:])))
	if err != nil {
		t.Fatal(err)
	}
	return body[4 : 4+binary.LittleEndian.Uint32(body)]
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never happened:", what)
		}
	}
}
