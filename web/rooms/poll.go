package rooms

import (
	"kernelscope/lesson"
	"kernelscope/locale"
	"kernelscope/web/socket/outbox"
)

const (
	maxChoices    = lesson.MaxChoices
	maxNameLength = 64
	// maxAnswers leaves room for devices that answered and left.
	maxAnswers = 2 * MaxFollowers
)

var (
	errPoll   = locale.Refuse("error.room.poll", "length", maxNameLength, "choices", maxChoices)
	errAnswer = locale.Refuse("error.room.answer", "length", maxNameLength)
)

// Question is what a presenter collects answers to. The zero value is none.
type Question struct {
	ID      string `json:"id"`
	Choices int    `json:"choices"`
	// Shown lets everyone see the tally.
	Shown bool `json:"shown"`
}

// Answer is one device's choice. The device's name is random, and stays on the server.
type Answer struct {
	Question string `json:"question"`
	Device   string `json:"device"`
	Choice   int    `json:"choice"`
}

type poll struct {
	Question
	answers map[string]int
	// changed is whether there are answers that the last announcement lacked.
	changed bool
}

// Ask sets the room's question. Answers are kept for as long as it stays the same.
func (p Presenter) Ask(q Question) error {
	if q != (Question{}) && (!isName(q.ID) || q.Choices < 2 || q.Choices > maxChoices) {
		return errPoll
	}
	r := p.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if q.ID != r.poll.ID || q.Choices != r.poll.Choices {
		r.poll.answers = map[string]int{}
	}
	r.poll.Question = q
	r.announcePoll()
	r.countSoon()
	return nil
}

// Answer records a choice in place of the device's earlier one. An answer to
// any but the open question is late, and is dropped.
func (m *Member) Answer(a Answer) error {
	if m == nil {
		return ErrUnknown
	}
	r := m.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if !isName(a.Device) || m.device != "" && m.device != a.Device {
		return errAnswer
	}
	if r.poll.ID == "" || a.Question != r.poll.ID {
		return nil
	}
	if a.Choice < 0 || a.Choice >= r.poll.Choices {
		return errAnswer
	}
	if _, again := r.poll.answers[a.Device]; !again && len(r.poll.answers) >= maxAnswers {
		return ErrFull
	}
	m.device = a.Device
	r.poll.answers[a.Device], r.poll.changed = a.Choice, true
	r.countSoon()
	return nil
}

func isName(name string) bool { return name != "" && len(name) <= maxNameLength }

func (r *Room) announcePoll() {
	r.poll.changed = false
	r.tell(r.poll.parcel())
}

func (p *poll) parcel() outbox.Parcel {
	message := map[string]any{"type": "poll", "question": p.ID}
	if p.Shown {
		counts := make([]int, p.Choices)
		for _, choice := range p.answers {
			counts[choice]++
		}
		message["counts"] = counts
	}
	return note(pollTopic, message)
}
