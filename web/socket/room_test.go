package socket

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"kernelscope/scene"
	"kernelscope/service/frame"
	"kernelscope/web/rooms"
	"kernelscope/web/socket/outbox"
)

func (s site) room() rooms.Keys {
	keys, err := rooms.Mint(s.t.Context())
	if err == nil {
		err = s.Rooms.Open(keys, "lectern")
	}
	if err != nil {
		s.t.Fatal(err)
	}
	return keys
}

// class is a room with a presenter, a plain follower and a page.
type class struct {
	site
	rooms.Keys
	presenter, plain, page *client
}

func gather(t *testing.T) class {
	s := serve(t)
	keys := s.room()
	return class{s, keys, s.dial("room=" + keys.Code), s.dial("room=" + strings.ToLower(keys.Code)), s.dial("full&room=" + keys.Code)}
}

func (c class) direct(format string, values ...any) {
	c.t.Helper()
	c.presenter.send(`{"token":%q,%s}`, c.Token, fmt.Sprintf(format, values...))
}

// show presents a scene and waits until the followers have it.
func (c class) show(id float64, scene, options string) (toPage []message) {
	c.t.Helper()
	c.direct(`"id":%v,"scene":%s,"options":%s`, id, scene, options)
	c.plain.ending(id, "done")
	return c.page.ending(id, "done")
}

func (c class) undisturbed() {
	c.t.Helper()
	for _, m := range slices.Concat(c.plain.backlog(), c.page.backlog()) {
		c.t.Errorf("a follower got %.80q", m.raw)
	}
}

func TestEveryoneGetsThePresentersPicture(t *testing.T) {
	c := gather(t)
	c.direct(`"id":5,"scene":%s`, quick)
	want := finalFrame(c.presenter.ending(5, "done")).raw
	_ = c.presenter.Close()
	for _, follower := range []*client{c.plain, c.page, c.dial("room=" + c.Code)} {
		all := follower.ending(5, "done")
		if !bytes.Equal(finalFrame(all).raw, want) {
			t.Error("a follower's picture differs")
		}
		for _, m := range all {
			if bytes.Contains(m.raw, []byte(c.Token)) || follower != c.page && m.Type != "frame" && m.Type != "done" {
				t.Errorf("a follower got %s", m.raw)
			}
		}
	}
}

func TestOnlyTheTokenPresents(t *testing.T) {
	c := gather(t)
	c.show(1, quick, `{"card":"a"}`)
	intruder := c.dial("seat=" + c.Seat + "&room=" + c.Code)
	for _, token := range []string{"", c.Pin, c.Seat, c.Token + "0", c.room().Token} {
		for _, rest := range []string{`"scene":{}`, `"options":{}`, `"poll":{"id":"q","choices":2}`} {
			intruder.send(`{"id":2,"token":%q,%s}`, token, rest)
			intruder.ending(2, "error")
		}
	}
	intruder.send(`{"id":3,"scene":{},"options":{"card":"b"}}`)
	intruder.ending(3, "done")
	c.undisturbed()
	c.dial("room="+c.Code).ending(1, "done")
}

func TestAnUnknownOrEndedRoomIsRefused(t *testing.T) {
	c := gather(t)
	if _, refusal := c.try("room=NOWHERE", nil); !strings.Contains(refusal, "no class has this code") {
		t.Errorf("refusal %q", refusal)
	}
	if err := c.Rooms.End(c.Keys, "lectern"); err != nil {
		t.Fatal(err)
	}
	for follower, want := range map[*client]string{
		c.dial("full&room=NOWHERE"): "error.room.unknown", c.dial("full&room=" + c.Code): "error.room.ended",
		c.plain: "error.room.ended", c.page: "error.room.ended",
	} {
		if got := follower.until("error").Code; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if err := follower.closes(); !websocket.IsCloseError(err, websocket.CloseNormalClosure) {
			t.Error(err)
		}
	}
}

func TestARefusedSceneLeavesThePicture(t *testing.T) {
	c := gather(t)
	c.show(1, quick, `{}`)
	for _, request := range []string{`"scene":{"C":0}`, `"options":{"a":1}`, `"options":{"a":"` + strings.Repeat("x", scene.MaxOptions) + `"}`} {
		c.direct(`"id":2,%s`, request)
		c.presenter.ending(2, "error")
	}
	c.undisturbed()

	// Drafts of an abandoned fit must not be what the room is left with.
	c.direct(`"id":3,"scene":%s`, endless)
	c.plain.until("frame")
	c.direct(`"id":4,"scene":%s`, overflowing)
	c.presenter.ending(4, "error")
	c.plain.ending(1, "done")
	c.dial("room="+c.Code).ending(1, "done")
}

func TestOptionsTravelAloneButNeverAheadOfTheirPicture(t *testing.T) {
	c := gather(t)
	c.show(1, quick, `{"card":"a"}`)
	c.direct(`"options":{"card":"a","cam":"1,2,3"}`)
	if m := c.page.next(); m.Type != "options" || m.Options["cam"] != "1,2,3" {
		t.Errorf("got %.80q", m.raw)
	}
	c.undisturbed()
	if got := c.dial("full&room=" + c.Code).until("scene").Options["cam"]; got != "1,2,3" {
		t.Errorf("a newcomer's camera is %q", got)
	}

	c.direct(`"id":2,"scene":%s,"options":{"card":"b"}`, endless)
	c.direct(`"options":{"card":"b","step":"1"}`)
	all := c.page.through(func(m message) bool { return m.Options["card"] == "b" })
	if last(all).Type != "scene" || !strings.Contains(string(last(all).Scene), "rbf") {
		t.Errorf("the card came in %s", last(all).raw)
	}
	if last(all).Options["step"] != "1" {
		c.page.through(func(m message) bool { return m.Options["step"] == "1" })
	}
}

func TestASecondTabBringsItsOwnScene(t *testing.T) {
	c := gather(t)
	c.show(1, quick, `{}`)
	c.dial("room="+c.Code).send(`{"id":50,"token":%q,"scene":{}}`, c.Token)
	c.page.ending(50, "done")
	c.direct(`"options":{"cam":"along"}`)
	if m := c.page.until("scene"); m.Options["cam"] != "along" || !strings.Contains(string(m.Scene), "linear") {
		t.Errorf("got %s", m.raw)
	}
}

func TestAnUpdateHoldsTheWholeSceneInUnder20KB(t *testing.T) {
	c := gather(t)
	random := rand.New(rand.NewPCG(1, 2))
	moons, _ := scene.Parse([]byte(`{"data":{"name":"moons"}}`))
	for id, kernel := range []string{`"rbf"`, `"rbf","sigma":0.1`, `"poly"`, `"map"`, `"tanh"`} {
		own := scene.Own(moons.Data.Train(), scene.Names{X: "width"})
		for i := range own.Points {
			own.Points[i][0] += random.NormFloat64() / 100
			own.Points[i][1] += random.NormFloat64() / 100
		}
		data, _ := json.Marshal(own)
		text := fmt.Sprintf(`{"data":%s,"kernel":{"name":%s}}`, data, kernel)
		all := c.show(float64(id+1), text, `{"card":"a"}`)
		sent := all[slices.IndexFunc(all, func(m message) bool { return m.kind == frame.Answer })]
		head := all[len(all)-3]
		got, err := scene.Parse(fmt.Appendf(nil, `{"data":%s,%s`, sent.json(t), head.Scene[1:]))
		if want, _ := scene.Parse([]byte(text)); err != nil || got.Key() != want.Key() {
			t.Errorf("%s: the follower has another scene (%v)", kernel, err)
		}
		if size := len(sent.raw) + len(head.raw) + len(finalFrame(all).raw) + len(last(all).raw); size >= 20000 {
			t.Errorf("%s: %d bytes", kernel, size)
		}
	}
}

func TestAFollowerThatStopsReadingSkipsAhead(t *testing.T) {
	c := gather(t)
	const updates = 24
	var size int
	for id := 1.0; id <= updates; id++ {
		c.direct(`"id":%v,"scene":{"data":{"n":1500,"name":"blobs"},"kernel":{"name":"linear"}}`, id)
		size = len(finalFrame(c.presenter.ending(id, "done")).raw)
	}
	if updates*size < 2*outbox.Window {
		t.Fatalf("%d updates of %d bytes are too few to tell", updates, size)
	}
	for _, follower := range []*client{c.plain, c.page} {
		stale := 0
		for _, m := range follower.ending(updates, "done") {
			stale += len(m.raw)
		}
		if stale > outbox.Window+3*size {
			t.Errorf("%d bytes were queued", stale)
		}
	}
}

func TestAPollCrossesTheSocket(t *testing.T) {
	c := gather(t)
	c.direct(`"poll":{"id":"q","choices":3,"shown":true}`)
	c.page.through(func(m message) bool { return m.Counts != nil })
	c.page.send(`{"answer":{"question":"q","device":"d","choice":2}}`)
	c.page.through(func(m message) bool { return slices.Equal(m.Counts, []int{0, 0, 1}) })

	lectern := c.dial("full&room=" + c.Code)
	lectern.send(`{"token":%q,"options":{}}`, c.Token)
	if got := lectern.until("count").Joined; got != 2 {
		t.Errorf("%d joined", got)
	}
}
