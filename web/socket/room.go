package socket

import (
	"context"
	"encoding/json"

	"kernelscope/scene"
	"kernelscope/service/frame"
	"kernelscope/trained"
	"kernelscope/web/rooms"
)

const (
	// roomTopic carries the refusals of messages to the room.
	roomTopic = "#room"
	// takeTopic carries the failures of what a session presents.
	takeTopic = "#take"
)

// showing is the scene that a session last presented.
type showing struct {
	id    float64
	about *trained.Subject
	view  scene.View
}

// direct carries out a message that has a token.
func (s *session) direct(ctx context.Context, r request) error {
	presenter, err := s.member.Presenting(*r.Token)
	if err != nil {
		return err
	}
	s.client.Present(true)
	if r.Poll != nil {
		return presenter.Ask(*r.Poll)
	}
	options, err := rooms.ParseOptions(r.Options)
	if err != nil {
		return err
	}
	if r.Scene == nil && r.Options != nil {
		if s.showing == nil || presenter.OnStage() {
			presenter.Adjust(options)
			return nil
		}
	} else {
		// A scene that cannot be read never reaches the room, nor stops what is on its way there.
		about, view, err := s.LookAt(ctx, r.Request)
		if err != nil {
			return err
		}
		s.showing = &showing{r.ID, about, view}
	}
	s.present(presenter, *s.showing, options)
	return nil
}

// present streams a scene to the room. The work belongs to the room, so it goes on if the presenter drops out.
func (s *session) present(presenter rooms.Presenter, what showing, options rooms.Options) {
	ctx, take := presenter.Begin(s.client.In(s.hub.life), options)
	s.takes.Start(ctx, &s.hub.running, func(ctx context.Context) {
		defer s.hub.account()
		defer take.Finish()
		slide, err := describe(what.about.Scene)
		if err == nil {
			err = s.hub.Stream(ctx, what.id, what.about, what.view, func(picture, done []byte) {
				slide.Picture, slide.Done = picture, done
				take.Show(slide)
			})
		}
		if ctx.Err() == nil {
			s.Report(takeTopic, what.id, err)
		}
	})
}

// describe encodes a scene for followers, who need it to carry on by themselves.
func describe(s scene.Scene) (rooms.Slide, error) {
	data, err := new(frame.Builder).Body(s.Data)
	if err != nil {
		return rooms.Slide{}, err
	}
	rest, err := json.Marshal(struct {
		scene.Scene
		Data any `json:"data,omitempty"`
	}{Scene: s})
	return rooms.Slide{Data: frame.Message(frame.Answer, 0, data), Scene: rest}, err
}
