package rooms

import (
	"encoding/json"
	"sync"
	"time"

	"kernelscope/locale"
	"kernelscope/web/socket/outbox"
)

// The topics of a room's parcels. They start with a character that no question's name has.
const (
	doorTopic     = "#door"
	dataTopic     = "#data"
	pictureTopic  = "#picture"
	optionsTopic  = "#options"
	pollTopic     = "#poll"
	presenceTopic = "#presence"
	countTopic    = "#count"
)

// countDelay gathers a burst of arrivals or answers into one message.
const countDelay = 200 * time.Millisecond

// Room is one class.
type Room struct {
	keys  Keys
	owner string

	mu         sync.Mutex
	members    map[*Member]struct{}
	presenters int
	// attended is when the room was opened or a presenter last left.
	attended time.Time
	// closed is why nobody can enter any more.
	closed  *locale.Error
	stage   stage
	poll    poll
	recount *time.Timer
}

// Visitor is how to reach a client.
type Visitor struct {
	// Send must not block.
	Send func(...outbox.Parcel)
	Lang locale.Lang
	// Full asks for all the room's messages, and not only pictures and endings.
	Full bool
}

// Member is a visitor in a room.
type Member struct {
	Visitor
	room     *Room
	presents bool
	// device is the name under which the member answers polls.
	device string
}

func newRoom(keys Keys, owner string) *Room {
	return &Room{keys: keys, owner: owner, members: map[*Member]struct{}{}, attended: time.Now()}
}

// standing is how much a room is needed.
type standing struct {
	members          int
	attended         time.Time
	ended, presented bool
}

func (r *Room) standing() standing {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.presenters > 0 {
		return standing{members: len(r.members), attended: time.Now(), presented: true}
	}
	return standing{members: len(r.members), attended: r.attended, ended: r.closed == ErrEnded}
}

func (r *Room) admit(visitor Visitor, seated bool) (*Member, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed != nil {
		return nil, r.closed
	}
	if !seated && r.followers() >= MaxFollowers {
		return nil, ErrFull
	}
	m := &Member{Visitor: visitor, room: r}
	r.members[m] = struct{}{}
	m.tell(note(doorTopic, map[string]any{"type": "welcome", "code": r.keys.Code, "pin": r.keys.Pin}), r.presence(), r.poll.parcel())
	r.stage.catchUp(m)
	r.countSoon()
	return m, nil
}

func (r *Room) followers() int { return len(r.members) - r.presenters }

func (r *Room) presence() outbox.Parcel {
	return note(presenceTopic, map[string]any{"type": "presence", "presenter": r.presenters > 0})
}

// Leave takes the member out of the room.
func (m *Member) Leave() {
	r := m.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed != nil {
		return
	}
	delete(r.members, m)
	if m.presents {
		r.presenters--
		r.attended = time.Now()
		r.tell(r.presence())
	}
	if r.stage.author == m {
		r.stage.author = nil
	}
	r.countSoon()
}

// Presenter is a member that has shown the room's token.
type Presenter struct{ *Member }

// Presenting checks a token. A nil member is in no room, so no token is right.
func (m *Member) Presenting(token string) (Presenter, error) {
	if m == nil || !equal(m.room.keys.Token, token) {
		return Presenter{}, ErrToken
	}
	r := m.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed != nil {
		return Presenter{}, r.closed
	}
	if !m.presents {
		m.presents = true
		r.presenters++
		r.tell(r.presence())
		r.countSoon()
	}
	return Presenter{m}, nil
}

// close dismisses everyone, and frees all but the room's name.
func (r *Room) close(why *locale.Error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for m := range r.members {
		m.Dismiss(why)
	}
	if r.recount != nil {
		r.recount.Stop()
	}
	r.stage.stop()
	r.members, r.presenters, r.stage, r.poll = nil, 0, stage{}, poll{}
	r.closed, r.attended = why, time.Now()
}

// Dismiss tells a visitor why it cannot be in the room, and closes its socket.
func (v Visitor) Dismiss(why *locale.Error) {
	p := note(doorTopic, map[string]any{"id": 0, "type": "error", "message": why.In(v.Lang), "code": why.Key})
	p.Last = true
	v.Send(p)
}

// countSoon tells presenters how many have joined and answered, and everyone the tally if it is shown.
func (r *Room) countSoon() {
	if r.recount != nil {
		return
	}
	r.recount = time.AfterFunc(countDelay, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.recount = nil
		count := note(countTopic, map[string]any{"type": "count", "joined": r.followers(), "answered": len(r.poll.answers)})
		for m := range r.members {
			if m.presents {
				m.tell(count)
			}
		}
		if r.poll.Shown && r.poll.changed {
			r.announcePoll()
		}
	})
}

// tell sends parcels that only the full stream has.
func (m *Member) tell(parcels ...outbox.Parcel) {
	if m.Full {
		m.Send(parcels...)
	}
}

func (r *Room) tell(p outbox.Parcel) {
	parcels := []outbox.Parcel{p}
	for m := range r.members {
		m.tell(parcels...)
	}
}

func note(topic string, message map[string]any) outbox.Parcel {
	text, _ := json.Marshal(message) // Messages hold only text, counts and JSON that was checked.
	return outbox.Parcel{Topic: topic, Text: text}
}
