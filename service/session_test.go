package service

import (
	"bytes"
	"log/slog"
	"testing"

	"kernelscope/locale"
	"kernelscope/service/workload"
	"kernelscope/trained"
)

func TestWhatAnIdleSessionRemembersGivesWayAndComesBackTheSame(t *testing.T) {
	s := &Service{Pool: workload.NewPool(1), Log: slog.Default()}
	var last Message
	session := s.Open(locale.English, func(m Message) { last = m })
	defer session.Close()
	draw := func() (*trained.Fit, []byte) {
		session.Begin(t.Context(), Request{Scene: []byte(`{}`)}, nil)
		session.Wait()
		fit, err := session.subject.Fit(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		return fit, last.Frame
	}
	first, picture := draw()
	if again, _ := draw(); again != first {
		t.Error("the model was not remembered")
	}
	s.Pool.Cache(func() {}).Use(1 << 30)
	if again, redrawn := draw(); again == first || !bytes.Equal(picture, redrawn) {
		t.Error("the model was kept, or its picture changed")
	}
}
