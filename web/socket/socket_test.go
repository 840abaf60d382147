package socket

import (
	"bytes"
	"encoding/json"
	"net/http"
	"runtime/pprof"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"kernelscope/scene"
	"kernelscope/service/frame"
)

func TestDoneFollowsTheFinalPicture(t *testing.T) {
	c := serve(t).dial("")
	c.send(`{"id":7,"scene":%s}`, quick)
	final := finalFrame(c.ending(7, "done"))
	var picture frame.Picture
	if err := json.Unmarshal(final.json(t), &picture); err != nil {
		t.Fatal(err)
	}
	if final.kind != frame.Final || final.ID != 7 || picture.Train.At.Count != 30 || picture.Lift.Points.Count != 30 {
		t.Errorf("frame of kind %d for id %v: %s", final.kind, final.ID, final.json(t))
	}
}

func TestErrorsLeaveTheSocketUsable(t *testing.T) {
	c := serve(t).dial("")
	for request, cause := range map[string]string{
		`{"id":1,"scene":{"C":-1}}`:                                        "C",
		`{"id":1,"scene":{"colour":1}}`:                                    "colour",
		`{"id":1,"scene":` + overflowing + `}`:                             "overflow",
		`{"id":1,"scenery":{}}`:                                            "scenery",
		`{"id":1,"scene":`:                                                 "JSON",
		`{"id":1,"view":{"window":[1,0,0,1]}}`:                             "window",
		`{"id":1,"ask":"riddle"}`:                                          "ask",
		`{"id":1,"token":"x"}`:                                             "token",
		`{"id":1,"answer":{"device":"d"}}`:                                 "room",
		`{"id":1,"poll":{"id":"q","choices":2}}`:                           "token",
		`{"id":1,"scene":"` + strings.Repeat("x", scene.MaxRequest) + `"}`: "10 MB",
	} {
		c.send("%s", request)
		if got := last(c.ending(1, "error")).Message; !strings.Contains(got, cause) {
			t.Errorf("%.60s: %q does not name %q", request, got, cause)
		}
		c.send(`{"id":2,"scene":%s}`, quick)
		c.ending(2, "done")
	}
}

func TestErrorsAreInTheSocketsLanguage(t *testing.T) {
	c := serve(t).dial("lang=zh")
	c.send(`[`)
	if got := c.until("error").Message; !strings.Contains(got, "请求") {
		t.Error(got)
	}
}

func TestTheNewestRequestHasTheLastWord(t *testing.T) {
	c := serve(t).dial("")
	c.send(`{"id":1,"scene":%s}`, endless)
	for id := 2; id <= 40; id++ {
		c.send(`{"id":%d,"scene":{"data":{"name":"xor","n":%d}}}`, id, 20+id)
	}
	var newest float64
	for _, m := range c.ending(40, "done") {
		if m.ID < newest {
			t.Errorf("%v came after %v", m.ID, newest)
		}
		newest = m.ID
	}
	if late := c.backlog(); len(late) > 0 {
		t.Errorf("%v came after the newest had ended", late[0].ID)
	}
}

// training reports whether any goroutine is at work on a picture.
func training() bool {
	var stacks bytes.Buffer
	_ = pprof.Lookup("goroutine").WriteTo(&stacks, 1)
	return bytes.Contains(stacks.Bytes(), []byte("(*Service).Stream"))
}

func TestALongFitSendsDraftsAndStopsWithItsSocket(t *testing.T) {
	s := serve(t)
	c := s.dial("")
	c.send(`{"id":3,"scene":%s}`, endless)
	if first := c.next(); first.kind != frame.Draft || first.ID != 3 || !training() {
		t.Fatalf("the first message is a %s of kind %d", first.Type, first.kind)
	}
	_ = c.Close()
	eventually(t, "the session ends", func() bool { return s.Sockets() == 0 })
	if training() {
		t.Error("the fit outlived its socket")
	}
}

func TestCloseEndsSocketsAndTheirWork(t *testing.T) {
	s := serve(t)
	keys := s.room()
	alone, presenter := s.dial(""), s.dial("room="+keys.Code)
	alone.send(`{"id":1,"scene":%s}`, endless)
	presenter.send(`{"id":1,"token":%q,"scene":%s}`, keys.Token, endless)
	alone.backlog()
	presenter.backlog()
	s.Close()
	if training() || s.Sockets() != 0 {
		t.Error("Close returned early")
	}
	if err := alone.closes(); !websocket.IsCloseError(err, websocket.CloseGoingAway) {
		t.Error(err)
	}
	if c, _ := s.try("", nil); c != nil {
		t.Error("a closed hub took a socket")
	}
}

func TestOnlyOwnPagesAndPlainClientsConnect(t *testing.T) {
	s := serve(t)
	own := "http" + strings.TrimPrefix(s.url, "ws")
	for _, query := range []string{"", "room=" + s.room().Code} {
		for origin, want := range map[string]bool{
			"": true, own: true, "https://public.example": true,
			"https://other.example": false, "http://public.example": false, own + "1": false, "null": false,
		} {
			header := http.Header{}
			if origin != "" {
				header.Set("Origin", origin)
			}
			if c, refusal := s.try(query, header); (c != nil) != want || !want && !strings.HasPrefix(refusal, "403") {
				t.Errorf("origin %q with %q: %q", origin, query, refusal)
			}
		}
	}
}

func TestAQuestionIsAboutTheLastScene(t *testing.T) {
	c := serve(t).dial("")
	c.send(`{"id":1,"scene":{"data":{"points":[[0,1,1],[2,3,-1]]}}}`)
	c.send(`{"id":2,"ask":"points"}`)
	answer := last(c.through(func(m message) bool { return m.kind == frame.Answer }))
	if got := string(answer.json(t)); answer.ID != 2 || got != `{"points":[[0,1,1],[2,3,-1]]}` {
		t.Error(answer.ID, got)
	}
}
