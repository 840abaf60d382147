package socket

import (
	"context"
	"strings"
	"testing"

	"kernelscope/service/frame"
	"kernelscope/service/workload"
)

func TestAPresenterGetsSocketsOnAFullServer(t *testing.T) {
	s := serve(t)
	s.limit = 2
	keys := s.room()
	s.dial("")
	s.dial("room=" + keys.Code)
	for _, query := range []string{"", "room=" + keys.Code, "seat=" + keys.Pin} {
		if c, refusal := s.try(query, nil); c != nil || !strings.Contains(refusal, "busy") {
			t.Errorf("%q got in, or was told %q", query, refusal)
		}
	}
	s.dial("room=" + keys.Code + "&seat=" + keys.Seat)
	for range seatSockets - 1 {
		s.dial("seat=" + keys.Seat)
	}
	if c, _ := s.try("seat="+keys.Seat, nil); c != nil {
		t.Error("a seat opens any number of sockets")
	}
}

func TestQueuedWorkSaysSoIfAskedAndAPresenterPassesIt(t *testing.T) {
	s := serve(t)
	keys := s.room()
	// This job fills the queue of large scenes, and leaves a core free.
	begun, finish := make(chan struct{}), make(chan struct{})
	go func() {
		_ = s.Pool.Run(t.Context(), workload.Job{Bytes: 200 << 20}, func(context.Context) error {
			close(begun)
			<-finish
			return nil
		})
	}()
	<-begun
	const large = `{"data":{"name":"moons","n":1000},"kernel":{"name":"linear"}}`
	page, script, presenter := s.dial(""), s.dial(""), s.dial("")
	script.send(`{"id":1,"scene":%s}`, large)
	page.send(`{"id":1,"notify":true,"scene":%s}`, large)
	if first := page.next(); first.Type != "waiting" || first.ID != 1 {
		t.Errorf("the page was told %s", first.raw)
	}
	presenter.send(`{"seat":%q}`, keys.Seat)
	presenter.send(`{"id":1,"scene":%s}`, large)
	presenter.ending(1, "done")
	close(finish)
	if all := page.ending(1, "done"); all[0].Type != "started" {
		t.Errorf("then it was told %s", all[0].raw)
	}
	if all := script.ending(1, "done"); all[0].Type != "frame" {
		t.Errorf("the script was told %s", all[0].raw)
	}
}

func TestAllThatASocketHoldsIsCountedUntilItCloses(t *testing.T) {
	s := serve(t)
	c := s.dial("")
	c.send(`{"id":1,"ask":"recording","scene":{"data":{"points":[[0,1,1],[2,3,-1]]}}}`)
	c.through(func(m message) bool { return m.kind == frame.Answer })
	eventually(t, "only the socket and its points are held", func() bool { return s.Pool.Usage().Used == socketBytes+2*56 })
	if s.Pool.Usage().Cached == 0 {
		t.Error("the recording is not counted")
	}
	_ = c.Close()
	eventually(t, "all is freed", func() bool { return s.Pool.Usage() == workload.Usage{} })
}
