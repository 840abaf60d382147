package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sync/errgroup"

	"kernelscope/datasets"
	"kernelscope/web"
	"kernelscope/web/rooms"
)

const (
	followers, stalled, explorers = 1000, 50, 200
	// grace is how long after the last change its picture may still arrive.
	grace = 10 * time.Second
	// rest is how long the server is left alone before it is compared with its start.
	rest         = 6 * time.Second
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

func wholeClass(ctx context.Context, b *bench) error {
	heading("A whole class", "%d followers, of whom %d never read, get %d changes a second. Then %d explorers make %d each. Each load lasts %v.",
		followers, stalled, time.Second/presenterGap, explorers, time.Second/explorerGap, b.lasting)
	var idle [2]web.Metrics
	resident := b.server.Memory()
	if err := b.server.call(http.MethodGet, "/metrics", &idle[0]); err != nil {
		return err
	}
	table("Load", "Median", "95%", "99%", "Slowest", "Ended on the last scene", "Mean update", "Largest", "Server's processor time", "Peak resident so far")
	for i, load := range []func(context.Context, *bench, *results) error{lecture, lab} {
		var r results
		busy := b.server.ProcessorTime()
		if err := load(ctx, b, &r); err != nil {
			return err
		}
		within := func(share float64) time.Duration {
			return quantile(r.latencies, share, func(d time.Duration) time.Duration { return d })
		}
		row([]string{"Followers", "Explorers"}[i], within(0.5), within(0.95), within(0.99), within(1), fmt.Sprint(r.finished, " of ", r.readers),
			kilobytes(r.bytes/max(r.updates, 1)), kilobytes(r.largest), b.server.ProcessorTime()-busy, megabytes(b.server.PeakMemory()))
	}
	err := errors.Join(sleepUntil(ctx, time.Now().Add(rest)), b.server.call(http.MethodGet, "/metrics", &idle[1]))
	table("Idle", "Sockets", "Goroutines", "Live heap", "Resident")
	row("Before anyone came", idle[0].Sockets, idle[0].Goroutines, megabytes(idle[0].LiveBytes), megabytes(resident))
	row(fmt.Sprint(rest, " after everyone left"), idle[1].Sockets, idle[1].Goroutines, megabytes(idle[1].LiveBytes), megabytes(b.server.Memory()))
	return err
}

// withHall opens so many sockets for as long as use runs.
func withHall(s *server, count int, query string, use func([]*websocket.Conn) error) error {
	var conns []*websocket.Conn
	for range count {
		seat, err := dial(s.Address, query)
		if err != nil {
			return err
		}
		defer seat.close()
		conns = append(conns, seat.conn)
	}
	return use(conns)
}

// lecture has one presenter move the sliders of an RBF model in front of a room.
func lecture(ctx context.Context, b *bench, measured *results) error {
	var keys rooms.Keys
	if err := b.server.call(http.MethodPost, "/api/rooms", &keys); err != nil {
		return err
	}
	return withHall(b.server, 1+followers, "full&room="+keys.Code, func(conns []*websocket.Conn) error {
		plan := schedule{time.Now().Add(time.Second), presenterGap, int(b.lasting / presenterGap)}
		var group errgroup.Group
		group.Go(func() error {
			return plan.send(ctx, conns[0], func(id int) string {
				return fmt.Sprintf(`{"id":%d,"token":%q,"scene":%s,"options":{"card":"rbf","cam":"%d,17,1"}}`, id, keys.Token, sceneAt(0, id), id%180)
			})
		})
		group.Go(func() error { return new(results).watch(conns[0], plan) })
		for _, reader := range conns[1+stalled:] {
			group.Go(func() error { return measured.watch(reader, plan) })
		}
		return group.Wait()
	})
}

// lab has each student move the sliders of a scene of their own.
func lab(ctx context.Context, b *bench, measured *results) error {
	return withHall(b.server, explorers, "", func(conns []*websocket.Conn) error {
		start := time.Now().Add(time.Second)
		var group errgroup.Group
		for student, conn := range conns {
			plan := schedule{start.Add(explorerGap * time.Duration(student) / explorers), explorerGap, int(b.lasting / explorerGap)}
			group.Go(func() error {
				return plan.send(ctx, conn, func(id int) string { return fmt.Sprintf(`{"id":%d,"scene":%s}`, id, sceneAt(student, id)) })
			})
			group.Go(func() error { return measured.watch(conn, plan) })
		}
		return group.Wait()
	})
}
