package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"kernelscope/engine/kernel"
	"kernelscope/scene"
	"kernelscope/service/frame"
	"kernelscope/service/questions"
)

// crowd is a load on the server, all from one address.
type crowd struct {
	name string
	// gather prepares the load, which it adds to a throng.
	gather func(context.Context, *throng) error
}

var crowds = []crowd{
	{"200 PNG figures of the default scene at once", figures},
	{"Ten 10 MB imports with hundreds of columns", wideImports},
	{"150 sockets open Solver on 2,000 points, and stay", idleSolvers},
	{"260 students open Tune on scenes of their own, at 400 points", tuning(260, 400)},
	{"16 open Tune at 2,000 points", tuning(16, 2000)},
	{"One socket asks for a slow scene and all its panels", everyPanel},
	{"Eight uploads and eight socket messages stall, and a 1 MB import follows", stalls},
}

// throng is the requests of a crowd. They all start at once, and end with its context.
type throng struct {
	address           string
	requests          []func() error
	finished, refused atomic.Int64
	failure           atomic.Pointer[error]
}

func (t *throng) add(request func() error) { t.requests = append(t.requests, request) }

// run makes every request, and counts how they end.
func (t *throng) run(ctx context.Context) {
	var group sync.WaitGroup
	for _, request := range t.requests {
		group.Go(func() {
			err := request()
			if _, refused := errors.AsType[*refusal](err); refused {
				t.refused.Add(1)
			} else if err == nil {
				t.finished.Add(1)
			} else if ctx.Err() == nil {
				t.failure.Store(&err)
			}
		})
	}
	group.Wait()
}

// dial opens a socket for as long as ctx lasts.
func (t *throng) dial(ctx context.Context) (*socket, error) {
	s, err := dial(t.address, "")
	if err == nil {
		context.AfterFunc(ctx, s.close)
	}
	return s, err
}

func (t *throng) post(ctx context.Context, path string, body []byte) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+t.address+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, response.Body)
	if response.StatusCode != http.StatusOK {
		err = &refusal{message: response.Status}
	}
	return errors.Join(err, response.Body.Close())
}

func figures(ctx context.Context, t *throng) error {
	for range 200 {
		t.add(func() error { return t.post(ctx, "/api/figure?format=png", []byte(`{"scene":{}}`)) })
	}
	return nil
}

// wideFile returns a CSV file of 300 columns of digits and one of labels, of at most so many bytes.
func wideFile(size int) []byte {
	const columns = 300
	var file []byte
	for column := range columns {
		file = fmt.Appendf(file, "c%d,", column)
	}
	file = append(file, "label\n"...)
	random := rand.New(rand.NewPCG(1, 1))
	for line := 0; len(file)+2*columns+2 <= size; line++ {
		for range columns {
			file = append(file, byte('0'+random.IntN(10)), ',')
		}
		file = append(file, "ab"[line%2], '\n')
	}
	return file
}

const importPath = "/api/import?name=wide.csv&x=c0&y=c1&label=label"

func wideImports(ctx context.Context, t *throng) error {
	file := wideFile(scene.MaxRequest)
	for range 10 {
		t.add(func() error { return t.post(ctx, importPath, file) })
	}
	return nil
}

// idleSolvers has them come two at a time, since the load is what they leave behind.
func idleSolvers(ctx context.Context, t *throng) error {
	door := make(chan struct{}, 2)
	for student := range 150 {
		s, err := t.dial(ctx)
		if err != nil {
			return err
		}
		t.add(func() error {
			door <- struct{}{}
			defer func() { <-door }()
			_, err := s.ask("recording", moons(2000, defaultRBF, 10, student))
			return err
		})
	}
	return nil
}

func tuning(students, points int) func(context.Context, *throng) error {
	return func(ctx context.Context, t *throng) error {
		for student := range students {
			own := moons(points, defaultRBF, 10, student)
			s, err := t.dial(ctx)
			if err == nil {
				_, err = s.draw(own)
			}
			if err != nil {
				return err
			}
			t.add(func() error { return s.askAll(own, "landscape") })
		}
		return nil
	}
}

func everyPanel(ctx context.Context, t *throng) error {
	s, err := t.dial(ctx)
	asked := []string{""}
	for name := range questions.Table {
		asked = append(asked, name)
	}
	t.add(func() error { return s.askAll(hardest(0), asked...) })
	return err
}

// askAll asks questions all at once, and waits until each has ended. Only a refusal as busy counts as one.
func (s *socket) askAll(about scene.Scene, asked ...string) error {
	var compared []map[string]any
	for _, family := range kernel.Families {
		compared = append(compared, map[string]any{"kernel": scene.DefaultKernel(family), "C": about.C})
	}
	err := s.conn.SetReadDeadline(time.Time{})
	for _, question := range asked {
		s.id++
		request := map[string]any{"id": s.id, "ask": question, "scene": about, "args": map[string]any{}}
		if question == "kernels" {
			request["args"] = map[string]any{"settings": compared}
		}
		err = errors.Join(err, s.conn.WriteJSON(request))
	}
	for open := len(asked); err == nil && open > 0; {
		var kind int
		var message []byte
		if kind, message, err = s.conn.ReadMessage(); err != nil {
			break
		}
		var ending struct{ Code, Message string }
		if kind == websocket.TextMessage && json.Unmarshal(message, &ending) == nil && ending.Code == "error.busy" {
			return &refusal{ending.Code, ending.Message}
		}
		if kind == websocket.TextMessage || frame.Kind(message[0]) == frame.Answer {
			open--
		}
	}
	return err
}

func stalls(ctx context.Context, t *throng) error {
	part := wideFile(1 << 20)
	for range 8 {
		upload, err := new(net.Dialer).DialContext(ctx, "tcp", t.address)
		if err != nil {
			return err
		}
		context.AfterFunc(ctx, func() { _ = upload.Close() })
		s, err := t.dial(ctx)
		if err != nil {
			return err
		}
		message, err := s.conn.NextWriter(websocket.TextMessage)
		if err != nil {
			return err
		}
		// The writes end when the server cuts them off, or the connections close.
		go func() { _, _ = message.Write(part) }()
		go func() {
			_, _ = fmt.Fprintf(upload, "POST %s HTTP/1.1\r\nHost: %s\r\nContent-Length: %d\r\n\r\n%s", importPath, t.address, scene.MaxRequest, part)
		}()
	}
	t.add(func() error { return t.post(ctx, importPath, part) })
	return sleepUntil(ctx, time.Now().Add(probeGap))
}
