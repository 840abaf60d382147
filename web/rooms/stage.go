package rooms

import (
	"bytes"
	"context"
	"encoding/json"

	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/web/socket/outbox"
)

// Options is the part of the presenter's page that needs no training: the
// camera, the lesson card, the panel. The server only passes it on.
type Options map[string]string

// ParseOptions reads options from JSON. An empty text has none.
func ParseOptions(text []byte) (Options, error) {
	var options Options
	if len(text) > scene.MaxOptions || len(text) > 0 && json.Unmarshal(text, &options) != nil {
		return nil, locale.Refuse("error.room.options", "limit", scene.MaxOptions)
	}
	return options, nil
}

// Slide is one picture of a scene, encoded once for the whole room.
type Slide struct {
	// Data is a binary frame of the scene's data, which is sent only when it
	// changes, and Scene is JSON of the rest.
	Data  []byte
	Scene json.RawMessage
	// Picture is a binary frame. Done follows it, unless it is a draft.
	Picture, Done []byte
}

// stage is what a room is looking at.
type stage struct {
	// settled is the latest slide that was no draft.
	shown, settled *Slide
	options        Options
	// take is the newest request, and author the member who made it.
	take   *Take
	author *Member
}

// Take is one request to show a scene. Only the room's newest has any effect.
type Take struct {
	room   *Room
	cancel context.CancelFunc
	// options wait here for the take's first picture, so that no follower sees
	// a card beside the picture of the card before.
	options Options
	waiting bool
}

// Begin starts a take and cancels the one before. Its work is to use the returned context, and to call Finish.
func (p Presenter) Begin(ctx context.Context, options Options) (context.Context, *Take) {
	r := p.room
	ctx, cancel := context.WithCancel(ctx)
	take := &Take{room: r, cancel: cancel, options: options, waiting: true}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed != nil {
		cancel()
		return ctx, take
	}
	r.stage.stop()
	r.stage.take, r.stage.author = take, p.Member
	return ctx, take
}

// Adjust changes the options that go with the newest take.
func (p Presenter) Adjust(options Options) {
	r := p.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if take := r.stage.take; take != nil && take.waiting {
		take.options = options
		return
	}
	r.setOptions(options)
}

// OnStage reports whether the newest take is this presenter's, and not another tab's.
func (p Presenter) OnStage() bool {
	p.room.mu.Lock()
	defer p.room.mu.Unlock()
	return p.room.stage.author == p.Member
}

// Show sends a slide to everyone.
func (t *Take) Show(slide Slide) {
	r := t.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stage.take != t {
		return
	}
	if t.waiting {
		t.waiting, r.stage.options = false, t.options
	}
	r.show(&slide)
}

// Finish ends the take. If it failed, the room is left with its last whole picture.
func (t *Take) Finish() {
	t.cancel()
	r := t.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stage.take != t {
		return
	}
	r.stage.take = nil
	if t.waiting {
		r.setOptions(t.options)
	}
	if settled := r.stage.settled; settled != nil && settled != r.stage.shown {
		r.show(settled)
	}
}

func (r *Room) setOptions(options Options) {
	r.stage.options = options
	r.tell(note(optionsTopic, map[string]any{"type": "options", "options": options}))
}

func (r *Room) show(slide *Slide) {
	s := &r.stage
	withData := s.shown == nil || !bytes.Equal(s.shown.Data, slide.Data)
	if s.shown = slide; slide.Done != nil {
		s.settled = slide
	}
	parcels := s.parcels(withData)
	for m := range r.members {
		m.Send(parcels[m.Full]...)
	}
}

func (s *stage) catchUp(m *Member) {
	if s.shown != nil {
		m.Send(s.parcels(true)[m.Full]...)
	}
}

// parcels carries the shown slide, by whether a member takes the full stream.
func (s *stage) parcels(withData bool) map[bool][]outbox.Parcel {
	plain := outbox.Parcel{Topic: pictureTopic, Frame: s.shown.Picture, Text: s.shown.Done}
	headed := plain
	headed.Head = note(pictureTopic, map[string]any{"type": "scene", "scene": s.shown.Scene, "options": s.options}).Text
	// Options that are still unsent belong to an earlier picture, so they are withdrawn.
	full := []outbox.Parcel{{Topic: dataTopic, Frame: s.shown.Data}, {Topic: optionsTopic}, headed}
	if !withData {
		full = full[1:]
	}
	return map[bool][]outbox.Parcel{false: {plain}, true: full}
}

func (s *stage) stop() {
	if s.take != nil {
		s.take.cancel()
	}
}
