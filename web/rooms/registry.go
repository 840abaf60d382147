// Package rooms lets a class follow a presenter. It keeps each room's members,
// latest picture and poll, in memory only. docs/classroom.md has the protocol.
package rooms

import (
	"cmp"
	"context"
	"crypto/subtle"
	"sync"
	"time"

	"kernelscope/locale"
)

// The limits on rooms.
const (
	MaxRooms     = 200
	MaxFollowers = 2000
	// IdleLimit is how long a room lasts with no presenter in it.
	IdleLimit = 2 * time.Hour
	// fairShare is how many rooms an address can count on. It gets more only while
	// there are fewer than plentiful in all, so that the rest are left for others.
	fairShare  = 20
	plentiful  = MaxRooms / 2
	sweepEvery = time.Minute
)

// The refusals that concern rooms.
var (
	ErrUnknown = locale.Refuse("error.room.unknown")
	ErrEnded   = locale.Refuse("error.room.ended")
	ErrFull    = locale.Refuse("error.room.full", "limit", MaxFollowers)
	ErrTooMany = locale.Refuse("error.room.many")
	ErrToken   = locale.Refuse("error.room.token")
)

// Registry holds a server's rooms. The zero value is ready to use.
type Registry struct {
	mu      sync.Mutex
	rooms   map[string]*Room
	guesses guesses
}

// Open makes the room of some keys, unless it is there already. The owner is
// the network address that asks.
func (g *Registry) Open(keys Keys, owner string) error {
	room, err := g.claim(keys, owner)
	if err == nil && room.standing().ended {
		return ErrEnded
	}
	return err
}

// End closes the room of some keys. It is remembered as ended until it expires.
func (g *Registry) End(keys Keys, owner string) error {
	room, err := g.claim(keys, owner)
	if err == nil {
		room.close(ErrEnded)
	}
	return err
}

func (g *Registry) claim(keys Keys, owner string) (*Room, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if room := g.rooms[keys.Code]; room != nil {
		if !equal(room.keys.Token, keys.Token) {
			return nil, ErrToken
		}
		return room, nil
	}
	if err := g.makeSpace(owner); err != nil {
		return nil, err
	}
	if g.rooms == nil {
		g.rooms = map[string]*Room{}
	}
	g.rooms[keys.Code] = newRoom(keys, owner)
	return g.rooms[keys.Code], nil
}

// makeSpace sees that an owner may have one more room, if need be in place of another.
// A room with its presenter in it never gives way. An empty one does, since its token can
// bring it back, and so does one beyond its owner's share. The owner with the most rooms
// loses first, and loses the smallest and then the stalest.
func (g *Registry) makeSpace(owner string) error {
	held := map[string]int{}
	for _, room := range g.rooms {
		held[room.owner]++
	}
	overShare := held[owner] >= fairShare && len(g.rooms) >= plentiful
	if !overShare && len(g.rooms) < MaxRooms {
		return nil
	}
	var least *Room
	var its standing
	for _, room := range g.rooms {
		s := room.standing()
		if s.presented || s.members > 0 && held[room.owner] <= fairShare || overShare && room.owner != owner {
			continue
		}
		if least == nil || cmp.Or(held[least.owner]-held[room.owner], s.members-its.members, s.attended.Compare(its.attended)) < 0 {
			least, its = room, s
		}
	}
	if least == nil {
		return ErrTooMany
	}
	g.forget(least)
	return nil
}

func (g *Registry) forget(room *Room) {
	delete(g.rooms, room.keys.Code)
	room.close(ErrUnknown)
}

// Ticket is what a client shows to enter a room. Pin and Seat are optional.
type Ticket struct {
	Code, Pin, Seat string
	// From is the client's network address.
	From string
}

// Join adds a visitor to the room on a ticket. The caller must make the member Leave.
func (g *Registry) Join(ctx context.Context, ticket Ticket, visitor Visitor) (*Member, error) {
	code := Tidy(ticket.Code)
	// A ticket with a pin is no guess: a wrong pin looks the same as a wrong code.
	guessing := ticket.Pin == ""
	if guessing {
		if err := g.guesses.wait(ctx, ticket.From); err != nil {
			return nil, err
		}
	}
	g.mu.Lock()
	room := g.rooms[code]
	g.mu.Unlock()
	if room == nil && guessing {
		g.guesses.miss(ticket.From, code)
	}
	if room == nil || !guessing && !equal(room.keys.Pin, ticket.Pin) {
		return nil, ErrUnknown
	}
	return room.admit(visitor, equal(room.keys.Seat, ticket.Seat))
}

// Tend expires idle rooms until ctx ends, and then closes the rest.
func (g *Registry) Tend(ctx context.Context) {
	sweeps := time.NewTicker(sweepEvery)
	defer sweeps.Stop()
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-sweeps.C:
		}
		g.guesses.sweep()
		g.mu.Lock()
		for _, room := range g.rooms {
			if ctx.Err() != nil || time.Since(room.standing().attended) >= IdleLimit {
				g.forget(room)
			}
		}
		g.mu.Unlock()
	}
}

func equal(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }
