package main

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sync/errgroup"

	"kernelscope/datasets"
	"kernelscope/web/rooms"
)

const (
	presenterGap = 100 * time.Millisecond
	explorerGap  = 500 * time.Millisecond
)

// sceneAt is a student's scene after some moves of the sliders. Students differ
// in dataset, seed and kernel, and no two scenes in a row are the same.
func sceneAt(student, move int) string {
	phase := float64(student) + float64(move)/5
	kernels := []string{
		fmt.Sprintf(`{"name":"rbf","sigma":%.4f}`, 0.4*math.Pow(2, math.Sin(phase))),
		`{"name":"map"}`, `{"name":"poly","degree":3,"c":1}`, `{"name":"linear"}`,
	}
	data := datasets.Generators[student/len(kernels)%len(datasets.Generators)].Name
	return fmt.Sprintf(`{"data":{"name":%q,"n":200,"seed":%d},"kernel":%s,"C":%.4f}`,
		data, student+1, kernels[student%len(kernels)], 10*math.Pow(10, math.Cos(phase)))
}

// hall holds the sockets of one load.
type hall struct {
	server *server
	conns  []*websocket.Conn
}

func (h *hall) dial(ctx context.Context, query string) error {
	dialer := websocket.Dialer{ReadBufferSize: 16 << 10, HandshakeTimeout: grace}
	conn, response, err := dialer.DialContext(ctx, "ws://"+h.server.Address+"/ws?"+query, nil)
	if err != nil {
		return err
	}
	h.conns = append(h.conns, conn)
	return response.Body.Close()
}

func (h *hall) empty() {
	for _, conn := range h.conns {
		_ = conn.Close() // The socket is finished with either way.
	}
}

// lecture has one presenter move the sliders of an RBF model in front of a room.
func lecture(ctx context.Context, s *server, followers, stalled int, duration time.Duration) (*results, error) {
	var keys rooms.Keys
	if err := s.call(http.MethodPost, "/api/rooms", &keys); err != nil {
		return nil, err
	}
	h := hall{server: s}
	defer h.empty()
	for range 1 + followers {
		if err := h.dial(ctx, "full&room="+keys.Code); err != nil {
			return nil, err
		}
	}
	presenter, readers := h.conns[0], h.conns[1+stalled:]
	plan := schedule{time.Now().Add(time.Second), presenterGap, int(duration / presenterGap)}
	var measured results
	var group errgroup.Group
	group.Go(func() error {
		return plan.send(ctx, presenter, func(id int) string {
			return fmt.Sprintf(`{"id":%d,"token":%q,"scene":%s,"options":{"card":"rbf","cam":"%d,17,1"}}`, id, keys.Token, sceneAt(0, id), id%180)
		})
	})
	group.Go(func() error { return new(results).watch(presenter, plan) })
	for _, reader := range readers {
		group.Go(func() error { return measured.watch(reader, plan) })
	}
	return &measured, group.Wait()
}

// lab has each student move the sliders of a scene of their own.
func lab(ctx context.Context, s *server, explorers int, duration time.Duration) (*results, error) {
	h := hall{server: s}
	defer h.empty()
	for range explorers {
		if err := h.dial(ctx, ""); err != nil {
			return nil, err
		}
	}
	start := time.Now().Add(time.Second)
	var measured results
	var group errgroup.Group
	for student, conn := range h.conns {
		plan := schedule{start.Add(explorerGap * time.Duration(student) / time.Duration(explorers)), explorerGap, int(duration / explorerGap)}
		group.Go(func() error {
			return plan.send(ctx, conn, func(id int) string { return fmt.Sprintf(`{"id":%d,"scene":%s}`, id, sceneAt(student, id)) })
		})
		group.Go(func() error { return measured.watch(conn, plan) })
	}
	return &measured, group.Wait()
}
